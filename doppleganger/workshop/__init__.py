"""The level designer's tools: making, checking, picturing and opening islands."""
