"""This package is the playtester's console. A line is a command like any other, so a replay repeats it."""
