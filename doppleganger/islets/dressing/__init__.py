"""A theme's ground, props and lights, laid on a landscape."""
