"""The Elemental Maze in the window."""
