"""The atmosphere is the glow of a zone's lights, and its weather."""

import math
from collections.abc import Sequence
from dataclasses import replace
from functools import cache, lru_cache

import numpy as np
import scipy
from numpy.typing import NDArray
from pymunk import Vec2d

from doppleganger.client.drawing.box import Box
from doppleganger.client.drawing.canvas import Canvas
from doppleganger.client.drawing.painter import Piece
from doppleganger.client.drawing.palette import CLEAR, Colour
from doppleganger.client.drawing.sprites import Sprite
from doppleganger.client.scene.autumn import draw_autumn
from doppleganger.client.scene.camera import whole
from doppleganger.client.scene.tile_art import Scattered
from doppleganger.core.isometric import TILE_WIDTH, to_pixels
from doppleganger.maps.placements import Light

_GLOW, _HAZE = 0.28, 0.14
_GLOOM = Colour.of("140c38").faded(0.3)
"""Under fog or plankton it is night, and the captain and the ghost carry light with them."""
_CARRIED_RADIUS, _CARRIED = 4, 0.16
_GLOW_STEPS = 10
_NIGHTS = ("fog", "plankton")
_VEILS = {
    "fog": Colour.of("c4a8f0").faded(0.15),
    "sun": Colour.of("1d3570").faded(0.13),
    "salt": Colour.of("50206c").faded(0.12),
}
"""A veil of this colour drifts over the ground. By day, it is the shadows of clouds."""
_FOG_SIZE, _FOG_STEPS = (640, 320), 5
_FLAKES_PER_PIXEL = 1 / 2600
_EMBER_EVERY = 6
_ASH, _EMBER = Colour.of("d8cfd0").faded(0.7), Colour.of("ffb04a")
_MOTES = {"salt": (Colour.of("ffffff"), 34, 5), "plankton": (Colour.of("8cf8e0"), 2, -7)}
"""Motes of this colour twinkle as they drift, by these pixels a second across and down."""
_DITHER = np.array([[0, 2], [3, 1]]) / 4


class Atmosphere:
    def __init__(self, lights: Sequence[Light], weather: str | None) -> None:
        glows = [
            (_glow(round(light.radius * 2) / 2), *whole(to_pixels(light.at)), Colour.of(light.colour))
            for light in lights
        ]
        self._lights = Scattered([(glow[0].box_at(glow[1], glow[2]), glow) for glow in glows])
        self._weather = weather

    @property
    def gloom(self) -> Colour:
        """Return the shade that lies over the ground and over all that is flat on it."""
        return _GLOOM if self._weather in _NIGHTS else CLEAR

    def pieces_under(self, box: Box) -> list[Piece]:
        """Return the lights that fall on a box, placed in the zone's pixels."""
        return [(glow, x, y, colour.faded(_GLOW + _HAZE)) for glow, x, y, colour in self._lights.within(box)]

    def draw_under(
        self, canvas: Canvas, view: Box, seconds: float, bearers: Sequence[tuple[Vec2d, Colour]]
    ) -> None:
        """Draw the lights and the weather on the ground alone, so that the fighters stay crisp."""
        night = self._weather in _NIGHTS
        for at, colour in bearers if night else ():
            x, y = whole(to_pixels(at))
            canvas.draw(_carried_glow(colour), x - view.x, y - view.y)
        self._draw_lights(canvas, view, seconds, _GLOW)

    def draw_over(self, canvas: Canvas, view: Box, seconds: float) -> None:
        if self._weather in _VEILS:
            _draw_veil(canvas, view, seconds, _VEILS[self._weather])
        self._draw_lights(canvas, view, seconds, _HAZE)
        if self._weather == "autumn":
            draw_autumn(canvas, view, seconds)
        if self._weather == "ash":
            _draw_ash(canvas, view, seconds)
        if self._weather in _MOTES:
            _draw_motes(canvas, view, seconds, *_MOTES[self._weather])

    def _draw_lights(self, canvas: Canvas, view: Box, seconds: float, strength: float) -> None:
        for glow, x, y, colour in self._lights.within(view):
            flicker = 0.88 + 0.08 * math.sin(seconds * 2.3 + x) + 0.04 * math.sin(seconds * 9 + y)
            canvas.draw(glow, x - view.x, y - view.y, colour.faded(strength * flicker))


def make_veils() -> None:
    """Make the weather's pictures ahead of the zones that need them."""
    for colour in _VEILS.values():
        _fog(colour)


def _draw_veil(canvas: Canvas, view: Box, seconds: float, colour: Colour) -> None:
    width, height = _FOG_SIZE
    # The veil moves in steps of two pixels, so that its dithering does not shimmer.
    left, top = (round(seconds * 4) * 2 - view.x) % width - width, -view.y % height - height
    for y in range(top, view.height, height):
        for x in range(left, view.width, width):
            canvas.draw(_fog(colour), x, y)


def _draw_ash(canvas: Canvas, view: Box, seconds: float) -> None:
    for flake in range(round(view.width * view.height * _FLAKES_PER_PIXEL)):
        ember, pace = flake % _EMBER_EVERY == 0, 1 + flake * 7 % 10 / 10
        x = flake * 397 + seconds * 9 * pace + 6 * math.sin(seconds * pace + flake) - view.x
        y = flake * flake * 131 + seconds * pace * (-14 if ember else 16) - view.y
        size = 1 + (flake % 3 == 1)
        canvas.fill(Box(round(x) % view.width, round(y) % view.height, size, 1), _EMBER if ember else _ASH)


def _draw_motes(canvas: Canvas, view: Box, seconds: float, colour: Colour, across: int, down: int) -> None:
    for mote in range(round(view.width * view.height * _FLAKES_PER_PIXEL / 2)):
        pace, shine = 1 + mote * 7 % 10 / 10, math.sin(seconds * 1.3 + mote * 2.4)
        x = round(mote * 397 + seconds * across * pace + 5 * math.sin(seconds * pace + mote) - view.x)
        y = round(mote * mote * 131 + seconds * down * pace - view.y)
        spot = Box(x % view.width, y % view.height, 1, 1)
        if shine > 0.9:
            canvas.fill(spot._replace(x=spot.x - 1, width=3), colour.faded(0.5))
            canvas.fill(spot._replace(y=spot.y - 1, height=3), colour.faded(0.5))
        canvas.fill(spot, colour.faded(0.9 if shine > 0 else 0.4))


@cache
def _glow(radius: float) -> Sprite:
    half_width = max(2, round(radius * TILE_WIDTH / math.sqrt(2)))
    half_height = half_width * 2 // 3
    down, across = np.ogrid[-1 : 1 : 2j * half_height, -1 : 1 : 2j * half_width]
    strength = np.clip(1 - np.hypot(across, down), 0, 1) ** 1.4
    return Sprite(_white(strength, _GLOW_STEPS), half_width, half_height + 4, is_light=True).trimmed()


@cache
def _carried_glow(colour: Colour) -> Sprite:
    return _dyed(_glow(_CARRIED_RADIUS), colour.faded(_CARRIED))


def _dyed(white: Sprite, colour: Colour) -> Sprite:
    """Colour a sprite once, since untinted sprites are drawn faster."""
    return replace(white, pixels=(white.pixels * np.array(colour, np.float32)).round().astype(np.uint8))


@lru_cache(maxsize=len(_VEILS))
def _fog(colour: Colour) -> Sprite:
    """Make banks of fog that are longer than they are deep, and repeat without a seam."""
    noise = np.random.default_rng(0).random(_FOG_SIZE[::-1])
    banks = np.fft.irfft2(scipy.ndimage.fourier_gaussian(np.fft.rfft2(noise), (13, 46), n=_FOG_SIZE[0]))
    white = _white(np.clip((banks - banks.mean()) / banks.std() * 0.36 + 0.3, 0, 1), _FOG_STEPS)
    return _dyed(Sprite(white), colour)


def _white(opacity: NDArray[np.float64], steps: int) -> NDArray[np.uint8]:
    """Make white pixels in a few flat steps of opacity with dithered edges, like the rest of the art."""
    rows, columns = opacity.shape
    dither = np.tile(_DITHER * 0.6, (rows // 2 + 1, columns // 2 + 1))[:rows, :columns]
    stepped = np.floor(opacity * steps + dither) / steps
    pixels = np.full((*opacity.shape, 4), 255, np.uint8)
    pixels[..., 3] = np.clip(stepped, 0, 1) * 255
    return pixels
