"""Models of the props that stand on the islands."""
