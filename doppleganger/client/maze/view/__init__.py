"""The first-person view."""
