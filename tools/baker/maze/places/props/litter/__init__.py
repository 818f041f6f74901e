"""Three small things for each element to leave lying about."""
