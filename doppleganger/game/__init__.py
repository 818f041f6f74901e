"""This package ties a campaign to the zone being played. Commands go in, and events come out."""
