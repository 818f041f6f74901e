"""The pictures of the powers of unique gear. The anchor is on the ground, or in the middle of a missile."""
