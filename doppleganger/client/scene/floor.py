"""The colour of the floor is worked out from its art, since reading the picture back would stall a frame."""

from collections.abc import Iterable

import numpy as np
from pymunk import Vec2d

from doppleganger.client.drawing.box import Box
from doppleganger.client.drawing.painter import Piece
from doppleganger.client.drawing.palette import Colour
from doppleganger.client.scene.atmosphere import Atmosphere
from doppleganger.client.scene.camera import whole
from doppleganger.client.scene.ground import Ground
from doppleganger.client.scene.scenery import Scenery
from doppleganger.core.isometric import to_pixels

_WIDTH, _HEIGHT = 64, 32
_EVERY = 4
"""One pixel in so many is looked at, across and down."""


class Floor:
    def __init__(self, background: Colour, ground: Ground, scenery: Scenery, atmosphere: Atmosphere) -> None:
        self._background, self._ground = background, ground
        self._scenery, self._atmosphere = scenery, atmosphere
        self._known: dict[Box, Colour] = {}

    def colour_at(self, at: Vec2d) -> Colour:
        """Return the mean colour round a place: the ground, what lies flat on it, and the light on both."""
        x, y = whole(to_pixels(at))
        box = Box(x - x % _WIDTH, y - y % _HEIGHT, _WIDTH, _HEIGHT)
        if box not in self._known:
            flat = [*self._ground.pieces_under(box), *self._scenery.pieces_under(box)]
            unlit = _mean(self._background, flat, box).under(self._atmosphere.gloom)
            self._known[box] = _mean(unlit, self._atmosphere.pieces_under(box), box)
        return self._known[box]


def _mean(base: Colour, pieces: Iterable[Piece], box: Box) -> Colour:
    picture = np.full((box.height // _EVERY, box.width // _EVERY, 3), base[:3])
    for sprite, x, y, tint in pieces:
        own = sprite.box_at(x - box.x, y - box.y)
        left, top = max(-(-own.x // _EVERY), 0), max(-(-own.y // _EVERY), 0)
        under = picture[top:, left:]
        over = sprite.pixels[top * _EVERY - own.y :: _EVERY, left * _EVERY - own.x :: _EVERY]
        over = over[: under.shape[0], : under.shape[1]]
        if over.size:
            under, tinted = under[: over.shape[0], : over.shape[1]], over * np.divide(tint, 255)
            under += (tinted[..., :3] - (0 if sprite.is_light else under)) * tinted[..., 3:]
    return Colour(*picture.clip(0, 1).mean(axis=(0, 1)).tolist())
