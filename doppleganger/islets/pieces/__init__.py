"""Set pieces: finding them, checking them, and joining them to an islet."""
