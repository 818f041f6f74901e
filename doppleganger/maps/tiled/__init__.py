"""Reads what Tiled saves. Nothing here knows the game."""
