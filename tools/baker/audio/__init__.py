"""Synthesises the music and the sound effects."""
