"""The bot on the Uncharted Sea."""
