"""The maze's bot. It gives a player's commands, and knows what the screen shows or has shown."""
