"""The spirits who fight beside the captain."""
