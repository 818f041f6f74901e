"""This package holds the debugging overlays and the console."""
