"""The angler: mostly jaw, under a fisherman's hat, with a rod of its own growing."""

import math
from dataclasses import dataclass, replace

from baker.figures.reef.features import GULLET, PALE, SIDES, Mood, curve, eyes, fin, skin, tooth
from baker.figures.rig import cycle, middle_joint, strand
from baker.solid import (
    Camera,
    Material,
    Model,
    Part,
    Point,
    Transform,
    blend,
    capsule,
    cylinder,
    ellipsoid,
    vector,
)

_HIDE, _JAW, _FIN = skin("d0344c"), skin("f47858"), skin("1cb09c")
_HAT = skin("ffd030", 0.35)
_ROD = Material("f8e4b8", steps=PALE)
_LURE = Material("c8ff5c", glow=True)
_HINGE = (0, 6, -2)


@dataclass(frozen=True)
class Pose:
    centre: Point = (0, 0, 17)
    tilt: float = 0
    roll: float = 0
    gape: float = 14
    tip: Point = (0, -19, 24)
    """The end of the rod, measured from the body."""
    lure: Point | None = (0, 0, -6)
    """Where the lure hangs from that end, unless it has been cast."""
    stride: float | None = None
    mood: Mood = "cross"


def angler(pose: Pose, camera: Camera) -> Model:
    place = Transform.move(pose.centre) @ Transform.turn(x=pose.tilt, y=pose.roll)
    wag = 3 * math.sin(pose.stride or 0)
    return Model.of(
        Model.of(
            _head().turned(x=-pose.gape * 0.35, about=_HINGE),
            _jaw().turned(x=pose.gape * 0.65, about=_HINGE),
            Part(ellipsoid((0, 0, -2), (9.5, 9, 4.5)), GULLET),
            Part(capsule((0, 6, 0), (wag / 2, 16, 0), 8, 2.6), _HIDE, "body"),
            fin((wag / 2, 16, 0), [(wag, 23, up) for up in (-5, -1.5, 2, 5.5)], _FIN, 1.8).welded("tail"),
            (
                fin((side * 10, 4, -1), [(side * 17, 6, up) for up in (-4, -1, 2)], _FIN).welded(f"{side}")
                for side in SIDES
            ),
            _rod(pose),
        ).placed(place),
        eyes(
            (5.2, -7.4, 6.4),
            3,
            pose.mood,
            _HIDE,
            place @ Transform.turn(-pose.gape * 0.35, about=_HINGE),
            camera,
        ),
        (_leg(pose, side, place) for side in SIDES),
    )


def _head() -> Model:
    dome = ellipsoid((0, 0, -1), (12, 11.5, 12)).sliced((0, 0, -1), (0, 0, -1))
    crown = ellipsoid((0, 0, 0), (6, 6, 6)).sliced((0, 0, 0), (0, 0, -1))
    hat = Model.of(Part(blend([crown, cylinder((0, 1.5, -0.8), (0, 1, 1), 9.5, 6)], 0.6), _HAT))
    return Model.of(
        Part(dome, _HIDE, "body"),
        hat.turned(x=-16).moved((0, 2, 10)),
        (
            tooth(
                (10.4 * math.sin(a), -10 * math.cos(a), -1), (10.4 * math.sin(a), -10.4 * math.cos(a), -4), 1
            )
            for a in (-0.85, -0.28, 0.28, 0.85)
        ),
    )


def _jaw() -> Model:
    bowl = ellipsoid((0, -2, -2), (13, 13, 8)).sliced((0, 0, -2), (0, 0, 1))
    fangs = ((-1.2, 3.5), (-0.62, 6), (0, 4), (0.62, 6), (1.2, 3.5))
    roots = ((vector((11.6 * math.sin(a), -2 - 11.6 * math.cos(a), -2)), long) for a, long in fangs)
    return Model.of(
        Part(bowl, _JAW),
        Part(ellipsoid((0, -2, -2), (10.6, 10.6, 0.8)), GULLET),
        (tooth(root, root + vector((0, -0.6, long)), 1.4) for root, long in roots),
    )


def _rod(pose: Pose) -> Model:
    tip = vector(pose.tip)
    path = curve([(0, 0, 14), (0, tip[1] * 0.1 + 2, tip[2] + 9), tip], 6)
    rod = Part(strand(path, [1.2, 1.1, 1, 0.9, 0.8, 0.7]), _ROD)
    if pose.lure is None:
        return Model.of(rod)
    lure = tip + vector(pose.lure)
    hook = [lure + vector(at) for at in ((0, 0, -2), (0, 0, -6), (-1.5, -1.5, -7.5), (-3, -3, -5))]
    return Model.of(
        rod,
        Part(capsule(tip, lure, 0.55), _ROD),
        Part(ellipsoid(lure, 2.9), _LURE),
        Part(strand(hook, [0.7, 0.7, 0.7, 0.5]), _ROD),
    )


def _leg(pose: Pose, side: int, place: Transform) -> Model:
    hip, foot = place.apply((side * 6, 3, -7)), vector((side * 8, 1, 1.2))
    if pose.stride is not None:
        phase = pose.stride + math.pi * (side > 0)
        foot += (0, -4.5 * math.cos(phase), 3.5 * max(0.0, -math.sin(phase)))
    if abs(pose.roll) > 90:
        foot = place.apply((side * 8, 1, -17))
    return Model.of(
        Part(strand([hip, middle_joint(hip, foot, 5.4, (side, -0.4, 0)), foot], [2.4, 1.7, 1.4]), _FIN),
        fin(foot, [foot + vector((side * 1.5 + toe, -5, 0)) for toe in (-2.5, 0, 2.5)], _FIN, 1.3),
    ).welded(f"leg {side}")


def _wait(phase: float) -> Pose:
    swing = math.sin(phase)
    return Pose(
        (0, 0, 17 + 0.6 * math.cos(phase)),
        gape=14 + 5 * swing,
        tip=(0, -19, 24 + swing),
        lure=(2 * swing, 0, -6),
    )


def _waddle(phase: float) -> Pose:
    swing = math.sin(phase)
    return Pose((0, 0, 17.5 + math.cos(2 * phase)), 3, 8 * swing, lure=(-3 * swing, 1, -5), stride=phase)


def _reel(pull: float) -> Pose:
    return Pose(
        (0, 2 + 3 * pull, 16), -8 - 12 * pull, gape=6, tip=(0, -22 + 7 * pull, 9 + 5 * pull), lure=None
    )


_REARED = Pose((0, 3, 19), -18, gape=62, tip=(0, -10, 30), lure=(0, 3, -5))
_SNAPPED = Pose((0, -7, 15), 12, gape=0, tip=(0, -17, 27), lure=(0, 5, 1))
_BACKSWING = Pose((0, 3, 17), -16, gape=24, tip=(0, 20, 24), lure=(0, 5, -4))
_JOLTED = Pose((0, 3, 18), -16, 8, gape=40, tip=(3, -11, 29), lure=(3, -4, 1), mood="crossed")
_BELLY_UP = Pose((0, 2, 11), 0, 160, gape=26, tip=(8, -22, 5), lure=(0, -5, 0), mood="crossed")

ANIMATIONS = {
    "idle": [_wait(phase) for phase in cycle(6)],
    "walk": [_waddle(phase) for phase in cycle(6)],
    "attack.windup": [
        Pose((0, 1, 15), 3, gape=24),
        replace(_REARED, tilt=-10, gape=44),
        _REARED,
        replace(_REARED, centre=(0, 4, 20), tilt=-22, gape=72),
    ],
    "attack.strike": [_SNAPPED, replace(_SNAPPED, lure=(0, -5, -2)), Pose((0, -3, 16), 5, gape=6), Pose()],
    "reel.windup": [
        Pose(tilt=-4, tip=(0, -8, 31), lure=(0, -5, -3)),
        replace(_BACKSWING, tilt=-10, tip=(0, 8, 32), lure=(0, -2, -6)),
        _BACKSWING,
        replace(_BACKSWING, tilt=-22, tip=(0, 24, 19), lure=(0, 2, -5)),
    ],
    "reel.strike": [
        Pose((0, -4, 16), 14, gape=26, tip=(0, -28, 19), lure=None),
        Pose((0, -2, 16), 8, gape=20, tip=(0, -27, 16), lure=None),
        *[_reel(0), _reel(1)] * 3,
    ],
    "hurt": [_JOLTED, Pose((0, 1, 15), 4, -6, gape=4, mood="crossed")],
    "death": [
        _JOLTED,
        replace(_JOLTED, centre=(0, 3, 23), roll=50),
        replace(_BELLY_UP, centre=(0, 3, 21), roll=110, tip=(4, -18, 18)),
        _BELLY_UP,
        replace(_BELLY_UP, centre=(0, 2, 13), roll=170, gape=36),
        _BELLY_UP,
    ],
}
