"""Short-lived sprites: blows, smoke, magic, treasure and small wildlife."""
