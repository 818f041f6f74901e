"""This package holds the title and the campaign's screens, one to a module."""
