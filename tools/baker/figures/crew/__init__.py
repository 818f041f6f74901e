"""The people who live aboard, and the things that stand on deck with them."""
