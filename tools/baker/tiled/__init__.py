"""Writers of Tiled tilesets: corner terrains for the ground, and image collections for props."""
