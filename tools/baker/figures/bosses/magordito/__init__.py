"""The cursed bounty hunter, and his sorcery."""
