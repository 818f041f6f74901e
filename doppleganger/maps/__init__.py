"""Tiled files in, checked zones out."""
