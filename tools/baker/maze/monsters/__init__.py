"""The maze's monsters, large and seen from the front. Each module draws one, at any `Beat`."""
