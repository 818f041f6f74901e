"""What stands round the view: the minimap, the party, the log and the buttons."""
