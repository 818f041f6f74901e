"""What outlives a zone: the captain's bag, gear, skills, gold and experience."""
