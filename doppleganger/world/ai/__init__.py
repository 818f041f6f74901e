"""How those whom the player does not steer choose and move."""
