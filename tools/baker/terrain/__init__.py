"""Paints the ground: corner-terrain tiles whose ragged edges join in any order."""
