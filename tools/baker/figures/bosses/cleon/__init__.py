"""The undead pirate captain, his double, and their fire."""
