"""An intent is what the player asks of the captain, whichever device it comes from."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum, auto
from typing import Protocol

from pymunk import Vec2d

from doppleganger.saves.controls import Control


class FixedAction(StrEnum):
    """These actions, unlike a `Control`, cannot be rebound."""

    PRIMARY = auto()
    """The captain attacks, uses or walks to whatever is aimed at."""
    SHOOT = auto()
    STAND_STILL = auto()
    """While this is held, the primary action strikes toward the aim without moving."""
    PAUSE = auto()


InputAction = Control | FixedAction
_STILL = Vec2d.zero()


@dataclass(frozen=True, slots=True)
class Intent:
    move: Vec2d = _STILL
    """The captain should walk this way on the screen, where y grows downward. Only the direction counts."""
    aim: Vec2d | None = None
    """The player aims at this point of the canvas. It is None if the device is not aiming."""
    pressed: tuple[InputAction, ...] = ()
    """These actions have begun since the last intent, in this order."""
    held: frozenset[InputAction] = frozenset()


class Device(Protocol):
    def take_intent(self) -> Intent:
        """Return what the device asks for now. Each press is reported once."""

    def let_go(self) -> None:
        """Treat the buttons that are down as released, until they are pressed again."""


def combined(intents: Sequence[Intent]) -> Intent:
    """Add up the moves and the actions of several devices. The first device that aims decides the aim."""
    return Intent(
        move=sum((intent.move for intent in intents), _STILL),
        aim=next((intent.aim for intent in intents if intent.aim is not None), None),
        pressed=tuple(action for intent in intents for action in intent.pressed),
        held=frozenset(action for intent in intents for action in intent.held),
    )
