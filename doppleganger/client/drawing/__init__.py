"""Pixels: sprites, text, and the low-resolution canvas that they are drawn on."""
