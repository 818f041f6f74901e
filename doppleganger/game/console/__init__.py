"""The playtester's console. A line is a command like any other, so a replay repeats it."""
