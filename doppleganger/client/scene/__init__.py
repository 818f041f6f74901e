"""The isometric picture of a zone."""
