"""How any deserter stands, walks, flinches and falls. Each adds its own hands and attacks."""

import math
from dataclasses import dataclass, replace
from typing import Literal

from baker.figures.rig import cycle
from baker.solid import Point, vector

Mood = Literal["calm", "fierce", "pain"]


@dataclass(frozen=True)
class Pose:
    """Hands are measured from the hips, and feet from the ground. The -x hand comes first."""

    hands: tuple[Point, Point]
    shift: Point = (0, 0, 0)
    """How far the hips are from where they stand."""
    lean: float = 0
    twist: float = 0
    fall: float = 0
    feet: tuple[Point, Point] = ((-3.6, 0, 0), (3.6, 0, 0))
    points: Point = (0, 0, 1)
    """The direction of what is in its hands."""
    effort: float = 0
    """How far its tool is worked, from 0 to 1: a bow drawn, or a drum's skin struck."""
    sway: float = 0
    """The phase of whatever flutters."""
    mood: Mood = "calm"


def breathing(rest: Pose) -> list[Pose]:
    return [
        replace(rest, shift=vector(rest.shift) + vector((0, 0, 0.6 * math.cos(phase) - 0.5)), sway=phase)
        for phase in cycle(4)
    ]


def marching(rest: Pose, stride: float, lift: float, swings: tuple[float, float]) -> list[Pose]:
    """`swings` is how far each hand swings, which is 0 for one that carries something."""

    def step(phase: float) -> Pose:
        swing, raised = math.cos(phase), math.sin(phase + 0.5)
        first, second = (vector(hand) for hand in rest.hands)
        return replace(
            rest,
            shift=(0, 0, math.cos(2 * phase + 2) - 0.3),
            lean=rest.lean + 6,
            twist=rest.twist - 7 * swing,
            hands=(first + vector((0, swings[0] * swing, 0)), second - vector((0, swings[1] * swing, 0))),
            feet=(
                (-3.2, 1 - stride * swing, lift * max(0.0, -raised)),
                (3.2, 1 + stride * swing, lift * max(0.0, raised)),
            ),
            sway=phase,
        )

    return [step(phase) for phase in cycle(6)]


def flinching(rest: Pose, flung: tuple[Point, Point]) -> list[Pose]:
    stung = replace(
        rest, shift=(0, 2.5, 0), lean=-16, hands=flung, feet=((-4.4, -3, 3), (4, 2, 0)), sway=1, mood="pain"
    )
    return [stung, replace(rest, shift=(0, 1.5, -1.5), lean=12, sway=3, mood="pain")]


def falling(stung: Pose, legs: float, spread: tuple[Point, Point]) -> list[Pose]:
    """He goes over backward, and his heels come down last. `legs` is the height of his hips."""

    def over(fall: float, height: float, heels: float, sway: float) -> Pose:
        reach = legs * math.sin(math.radians(fall)) * (1 - heels / legs / 3)
        return replace(
            stung,
            shift=(0, -fall / 16, height - legs),
            lean=-16 + fall / 5,
            fall=fall,
            hands=spread if fall > 60 else stung.hands,
            feet=((-5, -fall / 16 - reach, heels), (5.5, -fall / 16 - reach, heels * 0.7)),
            sway=sway,
        )

    return [
        stung,
        over(20, legs + 4, 7, 1),
        over(55, legs + 1, legs, 2),
        over(84, 4.5, legs, 3),
        over(76, 6, 5, 4),
        over(84, 4.5, 0, 5),
    ]
