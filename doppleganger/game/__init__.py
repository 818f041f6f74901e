"""Ties a campaign to the zone being played. Commands go in, events come out."""
