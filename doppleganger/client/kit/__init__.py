"""The playtester's kit: overlays, the console, and control of time."""
