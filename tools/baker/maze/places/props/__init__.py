"""What stands in the corridors, at a scale where a wall is 192 pixels tall."""
