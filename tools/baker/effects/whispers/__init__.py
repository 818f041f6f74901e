"""The pictures of the ring's whispers."""
