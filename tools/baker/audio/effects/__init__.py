"""The sound effects, grouped by what makes them."""
