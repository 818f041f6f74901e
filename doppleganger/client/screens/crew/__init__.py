"""The panels at which the crew work for the captain."""
