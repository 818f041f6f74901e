"""Scenarios: scripts that speak, offer choices, and read and change characters' numbers."""
