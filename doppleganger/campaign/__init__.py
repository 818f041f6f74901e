"""What outlives a zone: her bag, gear, skills, gold and experience."""
