"""One module per screen or panel."""
