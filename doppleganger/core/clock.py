"""Game time. The rules count ticks and never read a clock, so a game can be repeated exactly."""

TICKS_PER_SECOND = 60
TICK = 1 / TICKS_PER_SECOND
FOREVER = 1000
"""What lasts this many seconds is shown as having no end."""
_AN_AGE = 1e9
"""No time is longer than this many seconds, so that its ticks can always be counted."""


def ticks(seconds: float) -> int:
    if not -_AN_AGE <= seconds <= _AN_AGE:
        seconds = max(-_AN_AGE, min(seconds, _AN_AGE))
    return round(seconds * TICKS_PER_SECOND)
