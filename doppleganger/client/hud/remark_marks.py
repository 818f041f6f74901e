"""Whoever aboard has something new to say has a small bubble by their head."""

import math

from doppleganger.campaign.small_talk import remark_due
from doppleganger.client.drawing.sprites import sprite
from doppleganger.client.play.session import Session
from doppleganger.client.ui.widgets import Ui
from doppleganger.core.words import ThingKind

_BETWEEN_ASKINGS = 0.1
_BY_THE_HEAD = (19, -47)
"""This is clear of the person's name, and of the mark of a quest."""


class RemarkMarks:
    """One person is asked at a time, because asking them all would take much of a frame."""

    def __init__(self, session: Session) -> None:
        self._session = session
        self.marked: set[str] = set()
        self._wait, self._turn, self._heard = 0.0, 0, 0

    def update(self, seconds: float) -> None:
        game = self._session.game
        self._wait -= seconds
        if not game.aboard:
            self.marked.clear()
        elif len(game.progress.heard) != self._heard:
            self._heard = len(game.progress.heard)
            self.marked = {person for person in self.marked if remark_due(game.campaign, person)}
        elif self._wait <= 0 and (people := game.world.usable(ThingKind.PERSON)):
            self._wait, self._turn = _BETWEEN_ASKINGS, (self._turn + 1) % len(people)
            person = people[self._turn].person or ""
            (self.marked.add if remark_due(game.campaign, person) else self.marked.discard)(person)

    def draw(self, ui: Ui) -> None:
        scene = self._session.scene
        for person in scene.world.usable(ThingKind.PERSON) if self.marked else ():
            if person.person in self.marked:
                x, y = scene.camera.on_canvas(person.at)
                bob = round(1.4 * math.sin(ui.seconds * 4 + person.id))
                ui.canvas.draw(sprite("mood/remark"), x + _BY_THE_HEAD[0], y + _BY_THE_HEAD[1] + bob)
