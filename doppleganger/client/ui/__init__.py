"""Widgets, and the words that they show."""
