"""This package turns Tiled files into checked zones."""
