"""The icons of whispers and omens."""
