"""A bot that plays the real game through the same commands as the mouse."""
