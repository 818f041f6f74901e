"""The Elemental Maze's pictures and sound."""
