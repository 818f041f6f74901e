"""The picture and the name on the maze's menu."""
