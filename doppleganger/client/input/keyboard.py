"""The keyboard walks, and gives the action that each key has on the screen in front."""

from pymunk import Vec2d

from doppleganger.client.input.actions import DIRECTIONS, FixedAction, InputAction
from doppleganger.client.input.intent import InputContext, Intent
from doppleganger.client.input.keys import action_on
from doppleganger.saves.controls import WALKING
from doppleganger.saves.settings import Settings

_WAYS = dict(zip(WALKING, DIRECTIONS.values(), strict=True))


class Keyboard:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self.shift_held = False
        self._pressed: list[str] = []
        self._down: dict[str, InputAction | None] = {}
        """Each key that is down keeps the action that it had when it was pressed."""

    def press(self, key: str) -> None:
        self._pressed.append(key)
        self._down[key] = None

    def release(self, key: str) -> None:
        self._down.pop(key, None)

    def take_intent(self, context: InputContext) -> Intent:
        begun = [(key, action_on(key, self._settings, context)) for key in self._pressed]
        self._pressed = []
        self._down |= {key: action for key, action in begun if key in self._down}
        held = {*filter(None, self._down.values()), *([FixedAction.STAND_STILL] if self.shift_held else [])}
        move = sum((way for control, way in _WAYS.items() if control in held), Vec2d.zero())
        return Intent(move, pressed=tuple(action for _, action in begun if action), held=frozenset(held))

    def let_go(self) -> None:
        """Shift is left as it is, because it does nothing alone and every click reports it afresh."""
        self._down.clear()
