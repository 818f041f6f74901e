"""The mouse aims, and its two buttons attack, use, walk and shoot."""

from pymunk import Vec2d

from doppleganger.client.input.intent import FixedAction, Intent
from doppleganger.client.input.keys import Button

_ACTIONS = {Button.PRIMARY: FixedAction.PRIMARY, Button.SECONDARY: FixedAction.SHOOT}


class Mouse:
    def __init__(self) -> None:
        self._moved_to: Vec2d | None = None
        self._pressed: list[FixedAction] = []
        self._held: set[FixedAction] = set()

    def move_to(self, point: Vec2d) -> None:
        self._moved_to = point

    def press(self, button: Button) -> None:
        self._pressed.append(_ACTIONS[button])
        self._held.add(_ACTIONS[button])

    def release(self, button: Button) -> None:
        self._held.discard(_ACTIONS[button])

    def take_intent(self) -> Intent:
        """A mouse at rest does not aim, so that another device can."""
        intent = Intent(aim=self._moved_to, pressed=tuple(self._pressed), held=frozenset(self._held))
        self._moved_to, self._pressed = None, []
        return intent

    def let_go(self) -> None:
        self._held.clear()
