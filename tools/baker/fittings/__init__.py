"""What plunder buys for the ship. Each function of a `turn` gives that moment of a loop, from 0 to 1."""
