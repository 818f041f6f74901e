"""The albatross, who has a storm of his own and has never made a good landing."""
