"""Game time. The rules count ticks and never read a clock, so a game can be repeated exactly."""

TICKS_PER_SECOND = 60
TICK = 1 / TICKS_PER_SECOND


def ticks(seconds: float) -> int:
    return round(seconds * TICKS_PER_SECOND)
