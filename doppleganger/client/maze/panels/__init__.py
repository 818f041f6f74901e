"""What opens over the maze and the tavern."""
