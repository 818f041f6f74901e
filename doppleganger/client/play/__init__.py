"""This package runs a campaign in the window: its clock, its steering and its autosave."""
