"""Particles are short-lived pictures that change nothing: flourishes, flashes and flying coins."""

import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache

from pymunk import Vec2d

from doppleganger.client.drawing.canvas import Canvas
from doppleganger.client.drawing.darkening import haunted
from doppleganger.client.drawing.palette import WHITE, Colour
from doppleganger.client.drawing.sprites import Sprite, frames, played
from doppleganger.client.scene.camera import Camera
from doppleganger.client.scene.depth import Standing, depth_of
from doppleganger.core.marks import Mark

_THINNED_WITHIN, _THIN = 3.0, 0.25
_MOST_AT_ONCE = 1500
"""A mod whose triggers run wild must not bring the drawing to a halt."""
_IN_FRONT = 0.4
_HOP = 0.55
"""This share of a flight is spent hopping out, before it homes in on the captain."""
_HOP_HEIGHT = 26
_HER_BELT = 18
_FLAT_RISE, _FLAT_WIDTH = 16, 1.4
"""A flat picture rises less than this many pixels, and is this many times as wide as it is tall."""


@cache
def is_flat(animation: str) -> bool:
    """Tell a pool or a ring, which reaches about as far above its anchor as below, from what stands up."""
    above = max(frame.anchor_y for frame in frames(animation))
    below = max(frame.height - frame.anchor_y for frame in frames(animation))
    width = max(frame.width for frame in frames(animation))
    return above - below < _FLAT_RISE and width >= _FLAT_WIDTH * (above + below)


@dataclass(slots=True, kw_only=True)
class _Timed:
    at: Vec2d
    seconds: float
    age: float = 0.0

    @property
    def progress(self) -> float:
        return self.age / self.seconds


@dataclass(slots=True, kw_only=True)
class Flourish(_Timed):
    animation: str
    height: int = 0
    tint: Colour = WHITE
    nearer: float = _IN_FRONT
    """This is added to the depth, to put the particle in front of whoever stands there, or behind."""
    follows: Callable[[], Vec2d] | None = None
    lies: bool = False
    """One that lies is drawn on the ground, under everybody and under the marks of danger."""
    hostile: bool = False
    """Whether it is one of her own pictures that her double has caused, and so takes the double's tones."""

    @property
    def frame(self) -> Sprite:
        frame = played(self.animation, self.progress)
        return haunted(frame) if self.hostile else frame


@dataclass(slots=True, kw_only=True)
class Flash(_Timed):
    mark: Mark


@dataclass(slots=True, kw_only=True)
class Flight(_Timed):
    frames: tuple[Sprite, ...]
    lands: Vec2d


class Particles:
    def __init__(self, camera: Camera) -> None:
        self._camera = camera
        self._passing: list[_Timed] = []

    def __len__(self) -> int:
        return len(self._passing)

    def add(self, particle: Flourish | Flash | Flight) -> None:
        if len(self._passing) < _MOST_AT_ONCE:
            self._passing.append(particle)

    def flashes(self) -> list[Flash]:
        return [each for each in self._passing if isinstance(each, Flash)]

    def update(self, seconds: float) -> None:
        for particle in self._passing:
            particle.age += seconds
            if isinstance(particle, Flourish) and particle.follows:
                particle.at = particle.follows()
        self._passing = [particle for particle in self._passing if particle.progress < 1]

    def draw_on_the_ground(self, canvas: Canvas) -> None:
        for each in self._passing:
            if isinstance(each, Flourish) and each.lies and each.age >= 0:
                x, y = self._camera.on_canvas(each.at)
                canvas.draw(each.frame, x, y, each.tint)

    def standing(self, thin_near: Vec2d | None = None) -> Iterator[Standing]:
        """Those near that spot are thinned, so that no smoke hides an attack that is coming there."""
        for each in self._passing:
            if isinstance(each, Flourish) and not each.lies and each.age >= 0:
                (x, y), frame = self._camera.on_canvas(each.at), each.frame
                is_thin = thin_near is not None and each.at.get_distance(thin_near) < _THINNED_WITHIN
                tint = each.tint.faded(_THIN) if is_thin else each.tint
                yield depth_of(each.at) + each.nearer, (frame, x, y - each.height, tint)

    def draw_overhead(self, canvas: Canvas, captain: Vec2d) -> None:
        for each in self._passing:
            if isinstance(each, Flight) and each.age >= 0:
                self._draw_flight(canvas, each, captain)

    def _draw_flight(self, canvas: Canvas, flight: Flight, captain: Vec2d) -> None:
        hop, homing = min(flight.progress / _HOP, 1), max(0, (flight.progress - _HOP) / (1 - _HOP)) ** 2
        x, y = self._camera.on_canvas(
            flight.at.interpolate_to(flight.lands, hop).interpolate_to(captain, homing)
        )
        height = 4 + _HOP_HEIGHT * math.sin(hop * math.pi) + _HER_BELT * homing
        canvas.draw(flight.frames[int(flight.age * 14) % len(flight.frames)], x, y - round(height))
