"""This package holds the panels that the campaign and the maze both use."""
