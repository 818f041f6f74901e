"""What a pose of the Commandant's holds."""

from dataclasses import dataclass
from typing import Literal

from baker.solid import Point

GRIPS = ((-8, -15, 3), (8, -15, 3))
"""This is where his hands are on the ballista's handles."""


@dataclass(frozen=True)
class Pose:
    """His hands are measured from his hips, and angles are in degrees."""

    hands: tuple[Point, Point] = GRIPS
    holds: Literal["", "mirror", "sword", "flag"] = ""
    """This is in his +x hand."""
    lean: float = -4
    crouch: float = 0
    nod: float = 0
    face: Literal["smug", "aiming", "shouting", "dazed"] = "smug"
    hat: float = 0
    """How far it has jumped off his head."""
    skewered: bool = False
    """Whether his own bolt is through his hat."""
    fan: float = 0.8
    """How far his peacock's tail of arrows is spread."""
    sway: float = 0
    """The phase of whatever flutters."""
    draw: float = 0.3
    """How far the string is wound back. Below 0 it has sprung past its rest."""
    load: Literal["", "bolt", "sheaf"] = "bolt"
    pitch: float = 4
    slew: float = 0
    """The ballista's turn on its carriage."""
    roll: float = 0
    """The turn of the wheels."""
    kick: float = 0
    """How far the whole carriage has rolled back."""
    rear: float = 0
    """How far its nose has jumped."""
    mantlets: float = 0
    """How far its armour hangs open, from 0 to 1."""
    smear: bool = False
    wreck: float = 0
    """How far it has fallen apart, from 0 to 1."""
    dust: float = 0
