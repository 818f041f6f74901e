"""The captain's ship: one model, cut into tiles for the deck and seen whole on the title screen."""
