"""Bodies, walls, and the queries that find them."""
