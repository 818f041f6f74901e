"""This package reads what Tiled saves. Nothing here knows the game."""
