"""The pictures of the interface: wood, rope, brass and parchment, and the icons on them."""
