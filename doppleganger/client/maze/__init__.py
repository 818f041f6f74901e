"""This package shows the Elemental Maze in the window."""
