"""This package puts the client together for each command that needs a window."""
