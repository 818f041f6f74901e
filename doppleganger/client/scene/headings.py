"""A picture may be baked for each of many headings, so that it points the way that it goes."""

import math
from functools import cache

from doppleganger.client.drawing.sprites import has_sprite

_HEADINGS = 32


def pointing(picture: str, across: float, down: float) -> str:
    """Name the sprite that points along a line on the screen. A round picture has only the one."""
    return _names(picture)[round(math.atan2(-down, across) * _HEADINGS / math.tau) % _HEADINGS]


@cache
def _names(picture: str) -> tuple[str, ...]:
    plain = f"fx/{picture}"
    return tuple(f"{plain}/{step}" if has_sprite(f"{plain}/0") else plain for step in range(_HEADINGS))
