"""This package holds the tools for playtesters and modders."""
