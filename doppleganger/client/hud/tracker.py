"""The tracker, under the purse, shows the current step of each quest. It takes no click.

In a fight it keeps only this zone's steps, and it fades away while any of the fight is behind it.
"""

from typing import NamedTuple

from doppleganger.campaign.objectives import Objective
from doppleganger.client.drawing.box import Box
from doppleganger.client.drawing.lettering import BODY
from doppleganger.client.drawing.palette import BETTER, CREAM, FAINT, GOLD, NIGHT, WHITE
from doppleganger.client.drawing.sprites import sprite
from doppleganger.client.hud.cover import Fading
from doppleganger.client.play.session import Session
from doppleganger.client.ui.widgets import Ui
from doppleganger.client.ui.wording import Line
from doppleganger.game.quest_wording import reward_text, step_text, zone_name

_LEFT, _TEXT_WIDTH, _INDENT, _PADDING = 5, 138, 14, 3
_MOST_LINES = 11
"""More would reach the lines of the feed."""


class _Entry(NamedTuple):
    lines: list[Line]
    is_here: bool


class Tracker:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._laid_out: tuple[object, list[_Entry]] = None, []
        self._top, self._fading = 0, Fading()

    def update(self, seconds: float, top: int) -> None:
        game, self._top = self._session.game, top
        world = game.world
        fighting = any(enemy.awake for enemy in world.active_enemies) or world.questing.defence is not None
        due = [each for each in game.objectives if not fighting or self._is_here(each)]
        if world.voyage or (world.boss and world.boss.awake):
            due = []
        depends_on = due, world.zone.id, self._wave(), self._session.shell.say.translator.language
        if depends_on != self._laid_out[0]:
            self._laid_out = depends_on, self._lay_out(due, brief=fighting)
        self._fading.update(seconds, self._session.scene, self._place())

    def box(self) -> Box | None:
        """Return where it lies, if it shows."""
        return self._place() if self._fading.opacity else None

    def draw(self, ui: Ui) -> None:
        if (box := self.box()) is None:
            return
        ui.canvas.fill(box, NIGHT.faded(0.78 * self._fading.opacity))
        ui.canvas.fill(box._replace(width=1), GOLD.faded(0.7 * self._fading.opacity))
        top = box.y + 1
        for entry in self._laid_out[1]:
            pin = WHITE.faded(self._fading.opacity * (1 if entry.is_here else 0.45))
            ui.canvas.draw(sprite("pin/quest"), box.x + _INDENT // 2 + 1, top + 6, pin)
            for line in entry.lines:
                ui.text(line.text, box.x + _INDENT, top, line.colour.faded(self._fading.opacity))
                top += BODY.line_height
            top += _PADDING

    def _place(self) -> Box | None:
        if not (entries := self._laid_out[1]):
            return None
        lines = [line for entry in entries for line in entry.lines]
        width = max(BODY.width(line.text) for line in lines) + _INDENT + _PADDING + 1
        return Box(_LEFT, self._top, width, len(lines) * BODY.line_height + len(entries) * _PADDING + 1)

    def _is_here(self, objective: Objective) -> bool:
        game = self._session.game
        return objective.zone == game.world.zone.id if objective.zone else not game.aboard

    def _wave(self) -> tuple[str, int, int] | None:
        defence = self._session.game.world.questing.defence
        return (defence.quest, max(defence.waves_sent, 1), len(defence.step.waves)) if defence else None

    def _lay_out(self, due: list[Objective], *, brief: bool) -> list[_Entry]:
        """This zone's come first. Short of room, the names go, and then each step is cut to one line."""
        due = sorted(due, key=self._is_here, reverse=True)
        for named in (not brief, False):
            entries = [_Entry(self._lines_of(each, named=named), self._is_here(each)) for each in due]
            if sum(len(entry.lines) for entry in entries) <= _MOST_LINES:
                return entries
        steps = (self._step_of(each) for each in due[: _MOST_LINES - 2])
        return [
            _Entry([step._replace(text=BODY.shortened(step.text, _TEXT_WIDTH))], entry.is_here)
            for step, entry in zip(steps, entries, strict=False)
        ]

    def _lines_of(self, objective: Objective, *, named: bool) -> list[Line]:
        say, game, step = self._session.shell.say, self._session.game, self._step_of(objective)
        lines = [Line(BODY.shortened(say.name(objective.quest), _TEXT_WIDTH), GOLD)] * named
        lines += [step._replace(text=text) for text in BODY.wrapped(step.text, _TEXT_WIDTH)]
        if objective.zone and not self._is_here(objective):
            place = zone_name(say, game.content, objective.zone)
            lines += [Line(BODY.shortened(place, _TEXT_WIDTH), FAINT)] * (place not in step.text)
        return lines

    def _step_of(self, objective: Objective) -> Line:
        say, content, step = self._session.shell.say, self._session.game.content, objective.step
        if step is None:
            return Line(reward_text(say, content, objective.person), BETTER)
        text = step_text(say, content, step)
        if (wave := self._wave()) and wave[0] == objective.quest:
            text = say("quest/step/wave", step=text, wave=wave[1], waves=wave[2])
        return Line(text + f" {objective.done}/{step.count}" * (step.count > 1), CREAM)
