"""The captain and her ghost, who share one skeleton, one wardrobe and most of their poses."""
