"""The icons of skills, forks and statuses."""
