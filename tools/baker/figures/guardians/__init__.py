"""The guardians of the Uncharted Sea."""
