"""This package draws the isometric picture of a zone."""
