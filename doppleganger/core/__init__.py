"""The words that every other package shares: commands, events, time, chance and errors."""
