"""This package draws the HUD, which is shown over the zone during play."""
