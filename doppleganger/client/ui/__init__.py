"""This package holds the widgets, and the words that they show."""
