"""Magordito and Cleón, and the fire and faces that they have in common."""
