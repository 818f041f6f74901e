"""The hermit crab who wears a lighthouse."""
