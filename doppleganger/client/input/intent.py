"""An intent is what the player asks for, whichever device it comes from."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Protocol

from pymunk import Vec2d

from doppleganger.client.input.actions import InputAction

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
    scroll: int = 0
    """The player has scrolled down by this many lines since the last intent."""


@dataclass(frozen=True, slots=True)
class InputContext:
    """A device is told this much of the screen, so that one button can mean different things."""

    offers: Callable[[InputAction], bool]
    """This returns whether an action would do something now. Ask only when a button goes down."""
    in_the_maze: bool = False


class Device(Protocol):
    def take_intent(self, context: InputContext) -> Intent:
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
        scroll=sum(intent.scroll for intent in intents),
    )
