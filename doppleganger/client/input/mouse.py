"""The mouse aims, clicks and scrolls."""

from enum import Enum, auto

from pymunk import Vec2d

from doppleganger.client.input.actions import FixedAction
from doppleganger.client.input.intent import InputContext, Intent


class Button(Enum):
    LEFT = auto()
    RIGHT = auto()


_ACTIONS = {Button.LEFT: FixedAction.PRIMARY, Button.RIGHT: FixedAction.SECONDARY}


class Mouse:
    def __init__(self) -> None:
        self._moved_to: Vec2d | None = None
        self._pressed: list[FixedAction] = []
        self._held: set[FixedAction] = set()
        self._scrolled = 0

    def move_to(self, point: Vec2d) -> None:
        self._moved_to = point

    def press(self, button: Button) -> None:
        self._pressed.append(_ACTIONS[button])
        self._held.add(_ACTIONS[button])

    def release(self, button: Button) -> None:
        self._held.discard(_ACTIONS[button])

    def scroll(self, lines: int) -> None:
        self._scrolled += lines

    def take_intent(self, context: InputContext) -> Intent:
        """A mouse at rest does not aim, so that another device can."""
        intent = Intent(
            aim=self._moved_to,
            pressed=tuple(self._pressed),
            held=frozenset(self._held),
            scroll=self._scrolled,
        )
        self._moved_to, self._pressed, self._scrolled = None, [], 0
        return intent

    def let_go(self) -> None:
        self._held.clear()
