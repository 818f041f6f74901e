"""Where the maze happens: its corridors, what stands in them, the tavern and the tower."""
