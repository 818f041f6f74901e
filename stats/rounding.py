"""Rounding as players expect it, which is not Python's half-to-even."""

import math

# 1.005 is stored a hair below the half that its author wrote.
_FLOAT_NOISE = 1e-9
_ALWAYS_WHOLE = 2.0**52


def round_half_away(value: float, decimals: int = 0) -> float:
    """Round to `decimals` places, with halves going away from zero."""
    scale = 10.0**decimals
    scaled = abs(value) * scale
    if scaled >= _ALWAYS_WHOLE:
        return value
    rounded = math.floor(scaled + 0.5 + _FLOAT_NOISE)
    return (rounded if value > 0 else -rounded) / scale
