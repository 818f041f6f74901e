"""The props of the ghost island's drowned fortress town."""
