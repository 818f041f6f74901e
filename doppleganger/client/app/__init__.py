"""This package holds the window and the stack of screens, and knows no screen by name."""
