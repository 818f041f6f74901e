"""This panel shows a scenario's speech and choices, with the speaker's portrait."""

from functools import partial
from typing import Protocol

from doppleganger.client.app.layer import Actions
from doppleganger.client.app.screen import Screen
from doppleganger.client.app.shell import Shell
from doppleganger.client.drawing.box import Box
from doppleganger.client.drawing.lettering import HEADING
from doppleganger.client.drawing.palette import GHOST, GOLD, INK, WHITE, Colour
from doppleganger.client.drawing.sprites import Sprite
from doppleganger.client.input.actions import CLICKS, FixedAction, Pick
from doppleganger.client.panels.story_picture import StoryPicture
from doppleganger.client.ui.widgets import Ui
from doppleganger.core.commands import Answer
from doppleganger.core.words import LEAVE
from doppleganger.game.game import Game
from doppleganger.game.maze_game import MazeGame
from stats import Speech

_WIDTH = 560
_PADDING = 16
_LETTERS_PER_SECOND = 90
_INPUT_PAUSE = 0.9
"""After this many seconds without a click or Space, the next one is not meant for the fight."""
_CHOICE_PADDING = 8
_LONGEST_SKIP = 200
_LISTENING = Colour(0.45, 0.42, 0.55)
_SIDE = 0.14
"""A portrait stands this far along the parchment from its end."""


class Talk(Protocol):
    """A conversation needs this much of the campaign's session or the maze's."""

    shell: Shell
    lead: str

    @property
    def game(self) -> Game | MazeGame: ...

    def submit(self, command: Answer, /) -> None: ...

    def portrait_of(self, who: str, mood: str | None) -> tuple[Sprite, int, int] | None:
        """Return a picture, its zoom, and how far below the parchment's top it stands."""


class ConversationScreen(Screen):
    first_widget = None

    def __init__(self, session: Talk, *, interrupts: bool = False) -> None:
        """A speech that `interrupts` play takes no click, Space or digit until the player stops."""
        super().__init__(session.shell)
        self._session = session
        self._letters = 0.0
        self._other: str | None = None
        self._deaf_for = _INPUT_PAUSE * interrupts
        self._moods: dict[str | None, str | None] = {}
        """Whoever listens keeps the face that they last spoke with."""
        self._picture = StoryPicture(self.shell)
        self._follow_the_speech()

    def update(self, seconds: float) -> None:
        self._letters += seconds * _LETTERS_PER_SECOND
        self._deaf_for -= seconds
        self._picture.update(seconds)

    def actions(self) -> Actions:
        speech = self._session.game.speech
        choices = speech.choices if speech else ()
        back = partial(self._answer, choices.index(LEAVE)) if LEAVE in choices else self._skip
        actions: Actions = {FixedAction.BACK: back}
        actions[FixedAction.ACCEPT] = self._go_on
        actions |= dict.fromkeys((*CLICKS, FixedAction.ALTERNATIVE), self._go_on_unless_fighting)
        if self._deaf_for <= 0:
            actions |= {Pick(index + 1): partial(self._answer, index) for index in range(len(choices))}
        return actions

    def _go_on_unless_fighting(self) -> None:
        if self._deaf_for > 0:
            self._deaf_for = _INPUT_PAUSE
        else:
            self._go_on()

    def draw(self, ui: Ui) -> None:
        if (speech := self._session.game.speech) is None:
            return
        self._picture.draw(ui)
        room = _WIDTH - 2 * _PADDING
        lines = ui.reading.wrapped(self._said(speech.text), room)
        choices = [
            ui.reading.wrapped(f"{number}. {self._said(choice)}", room - 2 * _CHOICE_PADDING)
            for number, choice in enumerate(speech.choices, start=1)
        ]
        below = (
            sum(len(each) * ui.reading.line_height + _CHOICE_PADDING + 3 for each in choices)
            or ui.reading.line_height
        )
        height = max(len(lines), 2) * ui.reading.line_height + below + 2 * _PADDING + 2
        box = Box(ui.canvas.box.centre_x - _WIDTH // 2, ui.canvas.box.bottom - height - 14, _WIDTH, height)
        self._draw_speakers(ui, speech, box)
        top = self._draw_text(ui, lines, box.inset(_PADDING))
        if not choices:
            ui.button("conversation/skip", Box(ui.canvas.box.right - 86, 6, 80, 20), self._skip)
        if self._deaf_for > 0:
            return
        if choices:
            self._draw_choices(ui, choices, Box(box.x + _PADDING, top + 4, room, 0))
        else:
            ui.text(
                ui.say("conversation/go_on"),
                box.right - _PADDING - 4,
                box.bottom - 24,
                INK.faded(0.6),
                align="right",
            )

    def _draw_speakers(self, ui: Ui, speech: Speech, box: Box) -> None:
        """The lead stands at the left, and whoever else spoke last at the right, mirrored to face them."""
        lead = self._session.lead
        if speech.speaker not in {None, lead}:
            self._other = speech.speaker
        places = {
            lead: box.x + round(box.width * _SIDE),
            self._other: box.right - round(box.width * _SIDE),
        }
        for who, centre in () if self._picture.name else places.items():
            if who and (found := self._session.portrait_of(who, self._moods.get(who))):
                (picture, zoom, below), turn = found, 1 if who == lead else -1
                x, y, width, height = (zoom * side for side in picture.box_at(0, 0))
                overhang = max(0, centre - x - box.right + _PADDING) if turn < 0 else 0
                into = Box(centre - overhang + x * turn, box.y + below + y, width * turn, height)
                tint = WHITE if speech.speaker in {who, None} else _LISTENING
                ui.canvas.draw_part(picture, Box(0, 0, picture.width, picture.height), into, tint)
        ui.frame("parchment", box)
        if speech.speaker:
            name = ui.say.name(speech.speaker)
            plate = Box.around(places[speech.speaker], box.y - 2, HEADING.width(name) + 20, 24)
            ui.frame("tooltip", plate)
            ui.text(
                name,
                plate.centre_x,
                plate.y + 2,
                GHOST if speech.speaker == "ghost" else GOLD,
                HEADING,
                "centre",
            )

    def _said(self, key: str) -> str:
        return self.shell.say(key, **self._session.game.figures())

    def _draw_text(self, ui: Ui, lines: list[str], box: Box) -> int:
        letters = int(self._letters)
        for number, line in enumerate(lines):
            ui.text(line[: max(letters, 0)], box.x, box.y + number * ui.reading.line_height, INK, ui.reading)
            letters -= len(line)
        return box.y + max(len(lines), 2) * ui.reading.line_height

    def _draw_choices(self, ui: Ui, choices: list[list[str]], box: Box) -> None:
        for index, lines in enumerate(choices):
            box = box._replace(height=len(lines) * ui.reading.line_height + _CHOICE_PADDING)
            face = ui.plank(f"choice/{index}", box, partial(self._answer, index))
            ui.paragraph("\n".join(lines), face.moved(_CHOICE_PADDING, 3), face=ui.reading)
            box = box.moved(0, box.height + 3)

    def _go_on(self) -> None:
        """The first press shows the rest of the line, and the next goes on."""
        if speech := self._session.game.speech:
            if self._letters < (whole := len(self._said(speech.text))):
                self._letters = whole
            elif not speech.choices:
                self._answer(None)

    def _skip(self) -> None:
        """Skip to the next choice, which only the player can make."""
        for _ in range(_LONGEST_SKIP):
            if (speech := self._session.game.speech) and not speech.choices:
                self._answer(None)

    def _follow_the_speech(self) -> None:
        game = self._session.game
        if speech := game.speech:
            self._moods[speech.speaker] = speech.mood
        if (picture := game.picture if isinstance(game, Game) else None) != self._picture.name:
            self._other = None
            self._picture.show(picture)

    def _answer(self, choice: int | None) -> None:
        self._session.submit(Answer(choice))
        self._letters = self._deaf_for = 0
        self._follow_the_speech()
        if self._session.game.speech is None:
            self.close()
