"""The keyboard walks, and gives the actions that the player has bound to its keys."""

from pymunk import Vec2d

from doppleganger.client.input import keys
from doppleganger.client.input.intent import FixedAction, InputAction, Intent
from doppleganger.saves.controls import WALKING
from doppleganger.saves.settings import Settings

_DIRECTIONS = {control: keys.ARROWS[control.upper()] for control in WALKING}


class Keyboard:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self.shift_held = False
        self._pressed: list[InputAction] = []
        self._held: dict[str, InputAction] = {}
        """Each key that is down keeps the action that it had when it was pressed."""

    def press(self, key: str) -> None:
        action = FixedAction.PAUSE if key == keys.BACK else next(iter(self._settings.controls_on(key)), None)
        if action:
            self._pressed.append(action)
            self._held[key] = action

    def release(self, key: str) -> None:
        self._held.pop(key, None)

    def take_intent(self) -> Intent:
        held = {*self._held.values(), *([FixedAction.STAND_STILL] if self.shift_held else [])}
        move = sum((way for control, way in _DIRECTIONS.items() if control in held), Vec2d.zero())
        pressed, self._pressed = tuple(self._pressed), []
        return Intent(move=move, pressed=pressed, held=frozenset(held))

    def let_go(self) -> None:
        """Shift is left as it is, because it does nothing alone and every click reports it afresh."""
        self._held.clear()
