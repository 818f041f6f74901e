"""This package plays the music and the sounds."""
