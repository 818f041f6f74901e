"""Patches of ground that an attack covers."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from pymunk import Vec2d

from doppleganger.content.bosses import Move
from doppleganger.world.actors import TOWARD_VIEWER, Actor, Blow
from doppleganger.world.physics.space import Layer

FROM_AFAR = Vec2d(-9, -5)
"""From a mark to where a cannonball that falls on it seems to come from."""
_SPOT_SPACING = 0.6
_ARC_STEPS = 24


@dataclass(frozen=True, slots=True)
class Mark:
    shape: Literal["circle", "slice", "lane"]
    at: Vec2d
    size: float
    """A circle's or slice's radius, or a lane's length."""
    breadth: float = 360
    """A slice's arc in degrees, or a lane's width."""
    facing: Vec2d = TOWARD_VIEWER

    def touches(self, at: Vec2d, radius: float) -> bool:
        """Whether a body there does."""
        offset = at - self.at
        if self.shape == "lane":
            across = abs(offset.cross(self.facing))
            return (
                -radius <= offset.dot(self.facing) <= self.size + radius
                and across <= self.breadth / 2 + radius
            )
        if (distance := offset.length) > self.size + radius:
            return False
        width = math.asin(radius / distance) if distance > radius else math.pi
        return abs(self.facing.get_angle_between(offset)) <= math.radians(self.breadth) / 2 + width

    def outline(self, share: float = 1, steps: int = _ARC_STEPS) -> list[Vec2d]:
        """From `at`, of the mark grown that far. The first point can see all the others."""
        reach = self.facing * self.size * share
        if self.shape == "lane":
            side = self.facing.perpendicular() * self.breadth / 2
            return [side, side + reach, reach - side, -side]
        rim = [reach.rotated_degrees(self.breadth * (step / steps - 0.5)) for step in range(steps + 1)]
        return rim if self.breadth >= 360 else [Vec2d.zero(), *rim]

    def spots(self) -> Iterator[Vec2d]:
        """Where to show that it has struck."""
        if self.shape == "circle":
            yield self.at
        elif self.shape == "lane":
            steps = range(2, int(self.size / _SPOT_SPACING) + 1)
            yield from (self.at + self.facing * step * _SPOT_SPACING for step in steps)
        else:
            yield from (self.at + point for point in self.outline(0.8)[1::2])


@dataclass(slots=True, eq=False, kw_only=True)
class Hazard:
    """In ticks of the world: it is marked, it lands, and it may go on hurting until it ends."""

    mark: Mark
    blow: Blow
    hurts: Layer
    began: int
    lands: int
    ends: int = 0
    look: str = ""
    missile: str = ""
    """What flies to it from `thrown_from` while it is marked."""
    thrown_from: Vec2d = TOWARD_VIEWER
    move: Move | None = None

    def __post_init__(self) -> None:
        self.lands = max(self.lands, self.began + 1)
        self.ends = max(self.ends, self.lands)

    @property
    def only_warns(self) -> bool:
        """What comes down a lane does the hurting instead."""
        return self.move is not None and self.move.manner in {"charge", "volley"}

    def needs(self, actor: Actor, tick: int) -> bool:
        """Whether it is a blow that this actor has yet to strike with its own body."""
        return self.blow.attacker is actor and tick < self.lands and not self.missile
