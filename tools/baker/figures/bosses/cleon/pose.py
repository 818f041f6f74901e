"""What a pose of Cleón's holds, and the stances that several animations share."""

from dataclasses import dataclass
from typing import Literal

from baker.solid import Point


@dataclass(frozen=True)
class Swipe:
    """The fire that trails his blade: an arc about `centre`, from one direction through another."""

    centre: Point
    start: Point
    middle: Point
    width: float = 30


@dataclass(frozen=True)
class Pose:
    """His cutlass is in his -x hand. Hands and feet are measured from the ground beneath him."""

    hips: Point = (0, 0, 34)
    lean: float = 4
    twist: float = 0
    nod: float = 0
    sword_hand: Point = (-30, -8, 40)
    blade: Point = (-0.62, -0.5, -0.45)
    gun_hand: Point = (31, -8, 45)
    gun: Point = (0.55, -0.35, 0.9)
    feet: tuple[Point, Point] = ((-11, -2, 0), (11, 2, 0))
    trail: float = 0
    """Degrees by which the tails of his coat fly back."""
    sway: float = 0
    """The phase of whatever flutters: his plumes, his beard and every flame."""
    heat: float = 1
    """How fiercely he burns; at 0 he has gone out."""
    jaw: Literal["shut", "roaring"] = "shut"
    swipe: Swipe | None = None
    blade_fire: float = 0
    flash: float = 0
    """The size of the fire at his pistol's muzzle."""
    pyre: float = 0
    """The size of the fire that swallows him."""
    fallen: float | None = None
    """Once he is a heap of bones, how far above it his skull still is."""


WIDE = ((-13, 8, 0), (12, -9, 0))
LUNGE = ((-11, -16, 0), (12, 10, 0))
CROUCHED = Pose((0, 1, 29), 18, sword_hand=(-22, -17, 32), blade=(-0.3, -1, 0.1), gun_hand=(24, -14, 36))
