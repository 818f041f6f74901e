"""The Uncharted Sea, as its charts show it."""
