"""This package keeps the slots, the checkpoints, the maze's save and the settings on disk."""
