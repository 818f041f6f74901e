"""Speech bubbles show the lines that are said in passing. They take no click and never pause the game."""

from doppleganger.campaign.story import CAPTAIN
from doppleganger.client.drawing.box import Box
from doppleganger.client.drawing.palette import INK
from doppleganger.client.drawing.sprites import sprite
from doppleganger.client.hud.timed_effects import height_of_timed_effects
from doppleganger.client.play.session import Session
from doppleganger.client.scene.poses import height_of
from doppleganger.client.ui.moods import face_of
from doppleganger.client.ui.widgets import Ui
from doppleganger.core.clock import ticks
from doppleganger.core.events import Event, Spoke, ZoneEntered
from doppleganger.world.ghost import GHOST

_LEAST_SECONDS, _LETTERS_PER_SECOND = 1.4, 20
_WIDTH, _WIDTH_IN_A_CORNER = 170, 132
_PADDING = 5
_ABOVE_A_HEAD = 14
_FROM_THE_CORNER = (5, 62)
"""This is at the bottom right, above the tray."""
_CLEAR_OF_THE_TOP = 46
_STALE_AFTER = ticks(2)


class Bubbles:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._lines: list[Spoke] = []
        self._age = 0.0
        self._last_aside_at = 0

    @property
    def line(self) -> Spoke | None:
        """Return the line that shows now. Idle talk waits for the end of a fight."""
        game = self._session.game
        if not self._lines or game.speech or not game.world.captain.alive:
            return None
        return None if self._lines[0].idly and self._is_fighting() else self._lines[0]

    def notice(self, event: Event) -> None:
        if isinstance(event, ZoneEntered):
            self._lines, self._age = [], 0.0
        elif isinstance(event, Spoke):
            self._drop_stale_lines(event)
            self._lines = sorted([*self._lines, event], key=lambda line: line.idly)
            self._age *= self._lines[0] is not event

    def _drop_stale_lines(self, news: Spoke) -> None:
        """What is said of this moment does not wait behind what was said of an earlier one."""
        now = self._session.game.world.tick
        if not news.idly:
            if now - self._last_aside_at > _STALE_AFTER:
                self._lines[1:] = [line for line in self._lines[1:] if line.idly]
            self._last_aside_at = now

    def update(self, seconds: float) -> None:
        if (line := self.line) is None:
            self._age = 0.0
            return
        self._age += seconds
        if self._age > _LEAST_SECONDS + len(self._text_of(line)) / _LETTERS_PER_SECOND:
            self._lines, self._age = self._lines[1:], 0.0

    def draw(self, ui: Ui) -> None:
        """In a fight, or when the speaker is not there, the bubble keeps to a corner."""
        if (line := self.line) is None:
            return
        head = None if self._is_fighting() else self._head_of(line.speaker)
        face = face_of(self._session.look_of(line.speaker or ""), line.mood)
        text = self._text_of(line)
        if line.speaker and not face:
            text = f"{ui.say.name(line.speaker)}: {text}"
        rows = ui.reading.wrapped(text, _WIDTH if head else _WIDTH_IN_A_CORNER)
        indent = face.width + _PADDING if face else 0
        tall = len(rows) * ui.reading.line_height
        width = indent + max(map(ui.reading.width, rows), default=0) + 2 * _PADDING + 2
        height, window = max(tall, face.height if face else 0) + 2 * _PADDING, ui.canvas.box
        box = Box(window.right - width, window.bottom - height, width, height)
        if head:
            left = min(max(head[0] - width // 2, 0), window.right - width)
            box = box._replace(x=left, y=max(head[1] - box.height, _CLEAR_OF_THE_TOP))
        else:
            effects = height_of_timed_effects(self._session.game.world) + _PADDING
            box = box.moved(-_FROM_THE_CORNER[0], -max(_FROM_THE_CORNER[1], effects))
        ui.frame("bubble", box)
        if head:
            ui.canvas.draw(sprite("ui/bubble.tail"), head[0], box.bottom + 1)
        if face:
            ui.canvas.draw(face, box.x + _PADDING + face.width // 2, box.centre_y)
        for number, row in enumerate(rows):
            y = box.centre_y - tall // 2 + number * ui.reading.line_height
            ui.text(row, box.x + _PADDING + indent + 1, y, INK, ui.reading)

    def _text_of(self, line: Spoke) -> str:
        return self._session.shell.say(line.text, **self._session.game.figures())

    def _is_fighting(self) -> bool:
        return any(enemy.awake for enemy in self._session.game.world.active_enemies)

    def _head_of(self, speaker: str | None) -> tuple[int, int] | None:
        """A ghost that is not raised, or is out of sight, speaks from the ring."""
        scene, world = self._session.scene, self._session.scene.world
        if speaker not in {CAPTAIN, GHOST}:
            return None
        ghost = world.ghost if speaker == GHOST else None
        actor = ghost if ghost and scene.camera.shows(ghost.at) else world.captain
        x, y = scene.camera.on_canvas(scene.figures.position(actor))
        return x, y - height_of(actor) - _ABOVE_A_HEAD
