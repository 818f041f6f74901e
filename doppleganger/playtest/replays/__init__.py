"""This package records a game as its start and its commands, and plays it again."""
