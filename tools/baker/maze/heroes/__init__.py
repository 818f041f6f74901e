"""Portraits of the heroes for hire, the beast and the Archmage, at the scale of the crew's."""
