"""The logbook: her best voyages, all that she has found, and the ship's fittings."""
