"""This package holds the panels that open over the maze and the tavern."""
