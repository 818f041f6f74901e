"""The score, one tune to a module."""
