"""Overlays that draw on a zone need the way from its tiles to the glass."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray
from pymunk import Vec2d

from doppleganger.client.devtools.overlays.widgets import OverlayGui
from doppleganger.client.drawing.palette import Colour
from doppleganger.client.scene.scene import Scene
from doppleganger.client.ui.widgets import Ui
from doppleganger.core.isometric import to_pixels
from doppleganger.core.marks import Mark
from doppleganger.world.actors import Actor, Enemy

_TO_PIXELS = np.array([to_pixels(Vec2d(1, 0)), to_pixels(Vec2d(0, 1))])


class ZoneOverlayGui(OverlayGui):
    def __init__(self, ui: Ui, scene: Scene) -> None:
        super().__init__(ui)
        self.scene = scene

    def name_of(self, character: str, number: int | None = None) -> str:
        return self.say.name(character) + (f" #{number}" if number else "")

    def name_of_actor(self, actor: Actor) -> str:
        return self.name_of(
            self.scene.world.character_of(actor.id), actor.id if isinstance(actor, Enemy) else None
        )

    def on_glass(self, at: Vec2d) -> Vec2d:
        return (to_pixels(at) - self.scene.camera.view[:2]) * self.scale

    def all_on_glass(self, tiles: Sequence[Vec2d] | NDArray[np.float64]) -> NDArray[np.float64]:
        pixels: NDArray[np.float64] = np.asarray(tiles, np.float64).reshape(-1, 2) @ _TO_PIXELS
        pixels -= self.scene.camera.view[:2]
        return pixels * self.scale

    def trace(self, tiles: Sequence[Vec2d], colour: Colour, weight: float = 1) -> None:
        points = self.all_on_glass(tiles)
        self.glass.lines(points[:-1], points[1:], colour, weight)

    def outline(self, mark: Mark, colour: Colour, weight: float = 1) -> None:
        rim = [mark.at + point for point in mark.outline()]
        self.trace([*rim, rim[0]], colour, weight)
