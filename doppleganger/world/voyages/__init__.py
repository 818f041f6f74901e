"""What happens on an islet of a voyage."""
