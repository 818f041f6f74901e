"""This package draws sprites and text on the low-resolution canvas."""
