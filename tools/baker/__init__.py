"""Makes all of the game's art and sound from code. `tools/bake.py` runs it."""
