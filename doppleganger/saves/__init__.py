"""What is kept on disk: the three save slots and the settings."""
