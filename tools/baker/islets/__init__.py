"""What stands on the islets of a voyage."""
