"""The props of the ghost island's graveyard."""
