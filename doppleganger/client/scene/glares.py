"""The light of a glare on the ground, and the shadow that the ghost casts in it."""

import math
from collections.abc import Callable, Iterator
from itertools import pairwise

import numpy as np
from pymunk import Vec2d

from doppleganger.client.drawing.box import Box
from doppleganger.client.drawing.canvas import Canvas
from doppleganger.client.drawing.palette import GHOST, NIGHT, WHITE, Colour
from doppleganger.client.drawing.shapes import Shape, flat
from doppleganger.core.clock import ticks
from doppleganger.core.isometric import to_pixels
from doppleganger.core.shadows import Shadow
from doppleganger.world.ongoing import Hazard

_WARNING, _LIGHT, _CORE = Colour.of("ff5c14"), Colour.of("ffc428"), Colour.of("fff8d0")
_HEAT, _GLOW = Colour.of("ff9420"), Colour.of("ffd868")
_SHADE = Colour.of("062838")
_DEGREES_A_STEP = 7.5
_IN_VIEW = 8
"""The warning's front takes the whole wind-up to go this many tiles, which is about as far as the view."""
_FALLOFF = (0, 1.6, 2.3, 3, 3.7, 4.4, 5.2, 6, 7, 8)
"""The light is a step dimmer beyond each of these distances."""
_MOTES, _MOTE_LIFE = 70, ticks(1.6)
_RAYS, _RAY_DEGREES, _RAY_TURN = 12, 9, ticks(24)
_DYING_DOWN = ticks(0.25)
_Span = tuple[float, float]
_Brush = Callable[[Shape, Colour, float, float], None]


class GlarePicture:
    """Bearings are in degrees from the middle of the shadow, or of the beam if there is no shadow."""

    def __init__(self, hazard: Hazard, shadow: Shadow | None, lamp: tuple[int, int]) -> None:
        mark = hazard.mark
        self._hazard, self._shadow, self.lamp, self._size = hazard, shadow, lamp, mark.size
        self._ahead = shadow.facing if shadow else mark.facing
        self._is_a_beam = mark.shape == "slice"
        middle = self._ahead.get_angle_degrees_between(mark.facing) if self._is_a_beam else 0
        self._span = middle - mark.breadth / 2, middle + mark.breadth / 2

    def draw_light(self, canvas: Canvas, tick: int) -> None:
        hazard, span = self._hazard, self._span
        if hazard.landings:
            strength = min((hazard.ends - tick) / _DYING_DOWN, 1)
            self._draw_blaze(canvas, tick, strength)
            self._draw_motes(canvas, tick, strength)
        else:
            front = _IN_VIEW * (tick - hazard.began) / max(hazard.lands - hazard.began, 1)
            self._light(canvas.fill_shape, span, (0, self._size), _WARNING.faded(0.34))
            self._light(canvas.fill_shape, span, (0, front), _WARNING.faded(0.2))
            self._light(canvas.light_shape, span, (0, front), _WARNING.faded(0.7))
            self._light(canvas.fill_shape, span, (front, front + 0.08), _LIGHT)
        for bearing in span if self._is_a_beam else ():
            is_shaded = self._shadow and abs(bearing) < self._shadow.arc / 2
            end = self._shadow.start if self._shadow and is_shaded else self._size
            self._edge(
                canvas, [self._at(bearing, 0), self._at(bearing, end)], WHITE if hazard.landings else _WARNING
            )

    def draw_shadow(self, canvas: Canvas) -> None:
        """It is drawn whole, even between beams, so that she can be in it before one comes round."""
        if (shadow := self._shadow) and shadow.start < self._size:
            left, right = span = -shadow.arc / 2, shadow.arc / 2
            self._fill(canvas.fill_shape, span, (shadow.start, self._size), _SHADE.faded(0.6))
            near = [self._at(bearing, shadow.start) for bearing in _steps(span)]
            self._edge(canvas, [self._at(left, self._size), *near, self._at(right, self._size)], GHOST)

    def _draw_blaze(self, canvas: Canvas, tick: int, strength: float) -> None:
        """A thin wash warms the ground, whatever its colour, and then the light multiplies it."""
        span, everywhere = self._span, (0, self._size)
        self._light(canvas.fill_shape, span, everywhere, _HEAT.faded(0.31 * strength))
        self._light(canvas.light_shape, span, everywhere, _LIGHT.faded(0.5 * strength))
        for step, (near, far) in enumerate(pairwise(_FALLOFF)):
            share = 1 - step / (len(_FALLOFF) - 1)
            self._light(
                canvas.light_shape, span, (near, min(far, self._size)), _GLOW.faded(0.56 * share * strength)
            )
        for ray in self._rays(tick):
            self._light(canvas.light_shape, ray, everywhere, _CORE.faded(0.14 * strength))

    def _draw_motes(self, canvas: Canvas, tick: int, strength: float) -> None:
        """Sparks fly outward from the lamp, and rise."""
        for mote in range(_MOTES):
            age = (tick / _MOTE_LIFE + mote * 0.37) % 1
            bearing = (mote * 137.5 - self._ahead.angle_degrees + 180) % 360 - 180
            is_shaded = self._shadow and abs(bearing) < self._shadow.arc / 2
            distance = 1 + mote * 0.83 % 6 + 1.5 * age
            if self._span[0] < bearing < self._span[1] and distance < self._size and not is_shaded:
                x, y = (self._at(bearing, distance) - (0, 12 * age)).int_tuple
                shine = math.sin(math.pi * age) * strength
                canvas.fill(Box(x - 2, y, 5, 1), _CORE.faded(0.7 * shine))
                canvas.fill(Box(x, y - 2, 1, 5), _CORE.faded(0.7 * shine))
                canvas.fill(Box(x - 1, y - 1, 3, 3), WHITE.faded(0.6 * shine))

    def _rays(self, tick: int) -> Iterator[_Span]:
        turned = 360 * tick / _RAY_TURN - self._ahead.angle_degrees
        for ray in range(0 if self._is_a_beam else _RAYS):
            start = (turned + 360 * ray / _RAYS + 180) % 360 - 180
            yield start, start + _RAY_DEGREES

    def _light(self, brush: _Brush, span: _Span, reach: _Span, colour: Colour) -> None:
        """Fill a part of the ground, except where the shadow lies on it."""
        (first, last), (near, far) = span, reach
        half, start = (self._shadow.arc / 2, self._shadow.start) if self._shadow else (0, far)
        self._fill(brush, (first, min(last, -half)), reach, colour)
        self._fill(brush, (max(first, -half), min(last, half)), (near, min(far, start)), colour)
        self._fill(brush, (max(first, half), last), reach, colour)

    def _fill(self, brush: _Brush, span: _Span, reach: _Span, colour: Colour) -> None:
        near, far = reach
        if span[0] < span[1] and near < far:
            angles = self._ahead.angle + np.radians(_steps(span))
            rays = np.column_stack([np.cos(angles), np.sin(angles)]) @ (to_pixels((1, 0)), to_pixels((0, 1)))
            corners = np.hstack([rays[:-1] * near, rays[:-1] * far, rays[1:] * far, rays[1:] * near])
            brush(flat(corners), colour, *self.lamp)

    def _edge(self, canvas: Canvas, points: list[Vec2d], colour: Colour) -> None:
        for ink, shifts in ((NIGHT, (-1, 2)), (colour, (0, 1))):
            for start, end in pairwise(points):
                aside = Vec2d(0, 1) if abs(end.x - start.x) > abs(end.y - start.y) else Vec2d(1, 0)
                for shift in shifts:
                    canvas.line(start + aside * shift, end + aside * shift, ink)

    def _at(self, bearing: float, distance: float) -> Vec2d:
        return to_pixels(self._ahead.rotated_degrees(bearing) * distance) + self.lamp


def draw_glares(canvas: Canvas, glares: list[GlarePicture], tick: int) -> None:
    for glare in glares:
        glare.draw_light(canvas, tick)
    # The beams of one lamp share their shadow.
    for glare in {glare.lamp: glare for glare in glares}.values():
        glare.draw_shadow(canvas)


def _steps(span: _Span) -> list[float]:
    count = math.ceil((span[1] - span[0]) / _DEGREES_A_STEP)
    return [span[0] + (span[1] - span[0]) * step / count for step in range(count + 1)]
