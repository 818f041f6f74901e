"""Flames, which are flat and face the viewer, whether they burn on a canvas or on a model."""

import math
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from baker.effects.canvas import Canvas, Spot, scatter
from baker.solid import Camera, Floats, Material, Model, Part, Pattern, Point, Shape, Transform, vector

_BANDS = (0.2, 0.45, 0.72)


class Fire(NamedTuple):
    """Its colours, from the outline to the heart."""

    ink: str
    rim: str
    body: str
    bright: str
    heart: str

    def glow(self, heat: Pattern) -> Material:
        """`heat` runs from 0 at the rim to 1 at the heart."""
        return Material(
            self.body, glow=True, tones=self, shift=lambda points: np.digitize(heat(points), _BANDS) - 2
        )


HEX = Fire("501060", "c020b0", "ff4fd8", "ffa8f0", "fff4ff")
EMBER = Fire("781c24", "e03c1c", "ff8424", "ffd75e", "fffbd8")


@dataclass(frozen=True)
class Flame:
    fire: Fire
    radius: float
    height: float
    phase: float = 0

    def heat(self, across: Floats, up: Floats) -> Floats:
        """Positive inside, and 1 at the heart, which is at (0, 0)."""
        rise = np.maximum(up, 0) / self.height
        swayed = across / self.radius + 0.42 * rise * np.sin(rise * 6.5 - self.phase)
        licks = 0.2 * rise * np.sin(swayed * 7 + self.phase + 2)
        belly = np.hypot(swayed, np.minimum(up, 0) / (self.radius * 0.8))
        heat: Floats = 1 - np.hypot(belly, rise * 0.55) - 0.45 * rise**0.9 + licks
        return heat

    def paint(self, canvas: Canvas, at: Spot) -> None:
        heat = self.heat(canvas.x - at[0], at[1] - canvas.y)
        for threshold, colour in zip((0, *_BANDS), self.fire[1:], strict=True):
            canvas.paint(heat > threshold, colour)

    def model(self, at: Point, camera: Camera, nearer: float = 0) -> Model:
        """`nearer` brings it toward the viewer, in front of what is burning."""

        def heat(points: Floats) -> Floats:
            return self.heat(points[:, 0], points[:, 2])

        def distance(points: Floats) -> Floats:
            return np.maximum(-heat(points) * self.radius, np.abs(points[:, 1]) - 0.3)

        reach = self.radius * 1.3
        sheet = Shape(distance, (-reach, -0.3, -reach), (reach, 0.3, self.height * 1.25))
        right, down, away = camera.axes
        place = Transform(np.column_stack([right, away, -down]), vector(at) - away * nearer)
        return Model.of(Part(sheet, self.fire.glow(heat), transform=place))


def pyre(fire: Fire, size: float, phase: float, camera: Camera) -> list[Model]:
    """A ring of flames round a dying figure, tall behind it and low in front."""
    flames = []
    for bearing, luck in scatter(11 if size else 0, seed=2):
        behind = (1 + math.sin(bearing)) / 2
        radius = size * (0.16 + 0.16 * behind + 0.08 * luck)
        flame = Flame(fire, radius, radius * (3 + 3.5 * behind), phase + 9 * luck)
        foot = camera.to_model((math.cos(bearing), math.sin(bearing), 0)) * (12 + size * 0.4)
        flames.append(flame.model(foot + vector((0, 0, radius + 3)), camera))
    return flames
