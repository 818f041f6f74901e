"""The work that the crew do aboard, for gold and scrap."""
