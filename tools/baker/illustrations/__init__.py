"""Flat pictures: the treasure map and the title screen."""
