"""What a zone holds: its enemies, encounters, loot and people."""
