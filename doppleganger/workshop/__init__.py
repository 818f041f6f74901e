"""This package holds the level designer's tools for making, checking, picturing and opening islands."""
