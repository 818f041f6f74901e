"""The movement buttons and the directions walk the party."""

from functools import partial

from doppleganger.client.app.layer import Actions
from doppleganger.client.drawing.box import Box
from doppleganger.client.drawing.lettering import BODY
from doppleganger.client.drawing.palette import (
    GOLD,
)
from doppleganger.client.input.actions import GO_ON, FixedAction, InputAction
from doppleganger.client.input.intent import Intent
from doppleganger.client.maze.hud.buttons import big_button, cells_of, rows_in
from doppleganger.client.maze.session import MazeSession
from doppleganger.client.ui.widgets import Ui
from doppleganger.maze import commands as do
from doppleganger.maze.exploring import ahead, faces_the_exit
from doppleganger.maze.state import FixtureKind

_COMMANDS: dict[InputAction, do.WalkingCommand] = {
    FixedAction.UP: do.Advance(),
    FixedAction.LEFT: do.Turn(right=False),
    FixedAction.RIGHT: do.Turn(right=True),
    **dict.fromkeys(GO_ON, do.Interact()),
}
_BUTTONS = {
    "forward": FixedAction.UP,
    "turn_left": FixedAction.LEFT,
    "interact": FixedAction.ACCEPT,
    "turn_right": FixedAction.RIGHT,
}
_IN_ONE_ROW = ("turn_left", "forward", "turn_right", "interact")
_IN_TWO_ROWS = ("", "forward", "", "turn_left", "interact", "turn_right")
_HELD_AFTER = 0.3


class Walking:
    def __init__(self, session: MazeSession) -> None:
        self._session = session
        self._next: do.WalkingCommand | None = None
        """This move was asked for during a step, and is made after it."""
        self._held_for: float | None = None

    def actions(self) -> Actions:
        return {action: partial(self._press, action) for action in _COMMANDS}

    def follow(self, intent: Intent) -> None:
        if FixedAction.UP not in intent.held:
            self._held_for = None

    def stop(self) -> None:
        self._next = self._held_for = None

    def update(self, seconds: float) -> None:
        """While forward is held the party walks on, and stops short of a wall or a monster."""
        session, expedition = self._session, self._session.table.expedition
        self._held_for = None if self._held_for is None else self._held_for + seconds
        onward = ahead(expedition)
        clear = expedition.floor.is_walkable(onward) and not expedition.floor.group_at(onward)
        if not (session.busy or session.game.speech):
            command, self._next = self._next, None
            if command or (clear and (self._held_for or 0) > _HELD_AFTER):
                session.submit(command or do.Advance())

    def draw(self, ui: Ui, box: Box, view: Box | None) -> None:
        expedition = self._session.table.state.expedition
        fixture = expedition and expedition.floor.fixture_at(ahead(expedition))
        usable = (
            "exit"
            if expedition and faces_the_exit(expedition)
            else fixture.kind
            if fixture and fixture.answers
            else ""
        )
        places = _IN_ONE_ROW if rows_in(box) == 1 else _IN_TWO_ROWS
        for name, action in _BUTTONS.items():
            lit, cell = bool(usable) and name == "interact", cells_of(box, len(places))[places.index(name)]
            face = "talk" if lit and usable == FixtureKind.MASON else name
            big_button(
                ui,
                f"maze/button/{face}",
                f"icon/maze.{face}",
                cell,
                partial(self._ask, _COMMANDS[action]),
                lit=lit,
            )
            ui.keycap(action, cell.x + 9, cell.y + 3, in_the_maze=True)
        if usable and view and not self._session.busy:
            if ui.hotspots.add(
                "maze/ahead", view.centred(view.width // 2, view.height), partial(self._ask, do.Interact())
            ):
                ui.cursor = "use"
            hint = ui.say(f"maze/use/{usable}")
            ui.frame("tooltip", Box.around(view.centre_x, view.y + 14, BODY.width(hint) + 16, 19))
            ui.text(hint, view.centre_x, view.y + 7, GOLD, align="centre")

    def _press(self, action: InputAction) -> None:
        self._held_for = 0 if action is FixedAction.UP else None
        self._ask(_COMMANDS[action])

    def _ask(self, command: do.WalkingCommand) -> None:
        self._next = command
        if self._session.table.state.expedition and not self._session.table.fight:
            self.update(0)
