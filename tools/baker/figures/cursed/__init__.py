"""Creatures that the curse has turned to black glass, split by magenta light."""
