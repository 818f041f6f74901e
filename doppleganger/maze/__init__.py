"""The Elemental Maze's rules: the tavern, the floors and the turn-based fights."""
