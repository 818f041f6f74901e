"""The view is drawn from the walls forward."""

import math

from doppleganger.client.drawing.box import Box
from doppleganger.client.drawing.palette import (
    DANGER,
    Colour,
)
from doppleganger.client.maze.session import MazeSession
from doppleganger.client.maze.tableau import Place
from doppleganger.client.maze.view.corridors import Corridors
from doppleganger.client.maze.view.dressing import Dressing
from doppleganger.client.maze.view.flourishes import draw_motes
from doppleganger.client.maze.view.foes import draw_foes, monster_boxes
from doppleganger.client.maze.view.sights import draw_sights
from doppleganger.client.ui.widgets import Ui

_HARDEST_SHAKE = 5


class View:
    def __init__(self, session: MazeSession) -> None:
        self._session = session
        self._corridors = Corridors()
        self._dressing: Dressing | None = None

    def draw(self, ui: Ui, place: Place, box: Box, target: int | None) -> dict[int, Box]:
        """Draw the view, which may spill over its box, and return where each monster stands."""
        if self._corridors.picture.height != box.height:
            self._corridors = Corridors(box.height)
        session, corridors = self._session, self._corridors
        eye, jolt = session.animations.eye, session.animations.jolt
        if self._dressing is None or self._dressing.floor is not place.floor:
            self._dressing = Dressing(place.floor)
        if corridors.paint(self._dressing, eye):
            ui.canvas.refresh(corridors.picture)
        force = min(1 + jolt.what / 8, _HARDEST_SHAKE) * (1 - jolt.progress) * bool(jolt.what)
        shaken = box.moved(round(force * math.sin(jolt.age * 70)), 0) if ui.settings.shake else box
        flicker = (0.025 * math.sin(ui.seconds * 9) + 0.02 * math.sin(ui.seconds * 23)) * ui.settings.flashes
        light = (0.8 if session.shown.monsters else 0.96) + flicker
        ui.canvas.draw(corridors.picture, shaken.x, shaken.y, Colour(light, light, light))
        draw_sights(ui, session, place, self._dressing, corridors.depths, shaken)
        draw_motes(ui, place.floor.element, box, eye.quarters)
        bodies = monster_boxes(session, shaken)
        draw_foes(ui, session, bodies, target)
        if ui.settings.flashes:
            ui.canvas.fill(box, DANGER.faded(force / _HARDEST_SHAKE * 0.3))
        return bodies
