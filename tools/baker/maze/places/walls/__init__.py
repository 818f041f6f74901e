"""The textures of the corridors, a module for each element."""
