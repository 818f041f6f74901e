"""The skeleton pirate, and his bosun."""
