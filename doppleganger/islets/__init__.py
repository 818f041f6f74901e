"""Generated islets: ground laid in a theme, with set pieces that were made in Tiled."""
