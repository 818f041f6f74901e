"""What makes any figure read as an elite: its size, the colours of its traits, and a seal under it."""

import math
from functools import lru_cache

import numpy as np

from doppleganger.client.drawing.painter import Piece
from doppleganger.client.drawing.palette import GOLD, Colour
from doppleganger.client.drawing.sprites import Sprite, looped
from doppleganger.content.rules import Rules
from doppleganger.core.clock import ticks
from doppleganger.maps.placements import Elite
from doppleganger.world.actors import Actor, Enemy

ENLARGEMENT = 1.4
_EACH_COLOUR, _SEAL_TURNS = ticks(1), ticks(1.2)
_SEALS = ((0.42, "seal/22"), (0.52, "seal/28"), (math.inf, "seal/36"))


def is_enlarged(actor: Actor) -> bool:
    """Tell whether it is an elite that has only its common picture."""
    return isinstance(actor, Enemy) and actor.elite is not None and actor.look == actor.kind.look


def colour_of(rules: Rules, elite: Elite, tick: int) -> Colour:
    """The colours of its traits take turns."""
    if not elite.traits:
        return GOLD
    return Colour.of(rules.elite_traits[elite.traits[tick // _EACH_COLOUR % len(elite.traits)]].colour)


def seal_under(actor: Actor, x: int, y: int, colour: Colour, tick: int) -> Piece:
    name = next(name for largest, name in _SEALS if actor.radius < largest)
    return looped(name, tick / _SEAL_TURNS), x, y, colour


@lru_cache(maxsize=512)
def enlarged(frame: Sprite) -> Sprite:
    """Sample a doubled copy whose corners are rounded (Scale2x), which keeps diagonal lines smooth."""
    pixels = np.pad(np.ascontiguousarray(frame.pixels).view(np.uint32)[..., 0], 1)
    centre, doubled = pixels[1:-1, 1:-1], np.empty((2 * frame.height, 2 * frame.width), np.uint32)
    vertical, horizontal = (pixels[:-2, 1:-1], pixels[2:, 1:-1]), (pixels[1:-1, :-2], pixels[1:-1, 2:])
    is_an_edge = np.not_equal(*vertical) & np.not_equal(*horizontal)
    for row, above in enumerate(vertical):
        for column, beside in enumerate(horizontal):
            doubled[row::2, column::2] = np.where(is_an_edge & (above == beside), above, centre)
    rows, columns = (
        ((np.arange(int(size * ENLARGEMENT)) + 0.5) * 2 / ENLARGEMENT).astype(int)
        for size in (frame.height, frame.width)
    )
    sampled = np.ascontiguousarray(doubled[np.ix_(rows, columns)])[..., None].view(np.uint8)
    return Sprite(sampled, round(frame.anchor_x * ENLARGEMENT), round(frame.anchor_y * ENLARGEMENT))
