"""This package draws what stands round the view: the minimap, the log and the buttons."""
