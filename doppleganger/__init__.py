"""DoppleGanger, the game. Its public interface is the command line and the file formats, not this code."""
