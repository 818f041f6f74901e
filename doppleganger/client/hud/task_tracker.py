"""On an islet the tracker shows its task: the name, what to do now, how far it has come, and the flood."""

import math

from doppleganger.client.drawing.box import Box
from doppleganger.client.drawing.lettering import BODY
from doppleganger.client.drawing.palette import BETTER, CREAM, GOLD, MANA, NIGHT, WHITE, WORSE
from doppleganger.client.drawing.sprites import sprite
from doppleganger.client.hud.cover import Fading
from doppleganger.client.hud.task_maps import draw_scrap
from doppleganger.client.play.session import Session
from doppleganger.client.scene.scraps import SCRAP_SIZE
from doppleganger.client.ui.widgets import Ui
from doppleganger.client.ui.wording import Line, Wording
from doppleganger.world.state import World
from doppleganger.world.voyages.tasks import task_marks

_LEFT, _TEXT_WIDTH, _INDENT, _PADDING = 5, 148, 14, 3
_BAR = 6
_DIMMEST = 0.3
"""It never fades right away, since a fight is when its bar matters."""
_FLOOD_IS_NEAR = 6


class TaskTracker:
    def __init__(self, session: Session) -> None:
        self._session, self._fading = session, Fading()
        self._lines: list[Line] = []
        self._share: float | None = None
        self._top, self._has_a_scrap = 0, False

    def update(self, seconds: float, top: int) -> None:
        world, self._top = self._session.game.world, top
        lines = [] if world.boss and world.boss.awake else _lines_for(self._session.shell.say, world)
        self._lines = [
            line._replace(text=text) for line in lines for text in BODY.wrapped(line.text, _TEXT_WIDTH)
        ]
        self._share = world.task.report(world).share if world.task else None
        self._has_a_scrap = any(mark.scrap for mark in task_marks(world)[:1])
        self._fading.update(seconds, self._session.scene, self.box())

    def box(self) -> Box | None:
        """Return where it lies with its scrap of map, if it shows."""
        if not self._lines:
            return None
        note = self._note()
        return note._replace(height=note.height + (SCRAP_SIZE[1] + 2) * self._has_a_scrap)

    def draw(self, ui: Ui) -> None:
        if not self._lines:
            return
        box, opacity = self._note(), max(self._fading.opacity, _DIMMEST)
        ui.canvas.fill(box, NIGHT.faded(0.78 * opacity))
        ui.canvas.fill(box._replace(width=1), GOLD.faded(0.7 * opacity))
        ui.canvas.draw(sprite("pin/quest"), box.x + _INDENT // 2 + 1, box.y + 7, WHITE.faded(opacity))
        for number, line in enumerate(self._lines):
            ui.text(
                line.text, box.x + _INDENT, box.y + 1 + number * BODY.line_height, line.colour.faded(opacity)
            )
        if self._share is not None:
            bar = Box(box.x + _INDENT, box.bottom - _BAR - 1, box.width - _INDENT - _PADDING - 1, 3)
            ui.canvas.fill(bar, CREAM.faded(0.25 * opacity))
            ui.canvas.fill(bar._replace(width=round(bar.width * min(self._share, 1))), GOLD.faded(opacity))
        if self._has_a_scrap:
            draw_scrap(ui, self._session.scene, Box(box.x, box.bottom + 2, *SCRAP_SIZE), self._fading.opacity)

    def _note(self) -> Box:
        width = max(BODY.width(line.text) for line in self._lines) + _INDENT + _PADDING + 1
        height = len(self._lines) * BODY.line_height + _PADDING + 1 + _BAR * (self._share is not None)
        return Box(_LEFT, self._top, width, height)


def _lines_for(say: Wording, world: World) -> list[Line]:
    if world.voyage is None:
        return []
    name = Line(BODY.shortened(say.name(world.voyage.course.task), _TEXT_WIDTH), GOLD)
    if world.task is None:
        return [name, Line(say("task/won/go"), BETTER)]
    report = world.task.report(world)
    step = Line(
        say(report.text, done=report.done, needed=report.needed), WORSE if report.is_urgent else CREAM
    )
    return [name, step, *_of_the_flood(say, world)]


def _of_the_flood(say: Wording, world: World) -> list[Line]:
    if (flood := world.flood) is None:
        return []
    if flood.reach < 0:
        return [Line(say("flood/warning", seconds=math.ceil(-flood.reach)), MANA)]
    if (lead := flood.lead_at(world.captain.at)) < 0:
        return [Line(say("flood/wading"), WORSE)]
    if flood.reach >= flood.plain.high_water:
        return [Line(say("flood/high"), MANA)]
    return [Line(say("flood/behind", paces=max(round(lead), 2)), WORSE if lead < _FLOOD_IS_NEAR else MANA)]
