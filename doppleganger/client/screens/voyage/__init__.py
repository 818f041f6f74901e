"""The panels of a voyage on the Uncharted Sea, from the harbour to the homecoming."""
