"""What the captain comes upon on the way: shrines, cursed chests, buried treasure and things that break."""
