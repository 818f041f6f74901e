"""What is shown over the zone while she plays."""
