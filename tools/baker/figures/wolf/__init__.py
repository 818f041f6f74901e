"""The ghost island's wolf, and the Grey Widow who leads the pack."""
