"""The actors: models on simple skeletons, and the poses that animate them."""
