"""This package draws the first-person view."""
