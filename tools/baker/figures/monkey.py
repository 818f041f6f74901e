"""The coconut-throwing monkey, and its grey-maned chief."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, field, replace

import numpy as np

from baker.figures.rig import cycle, middle_joint, on_pixel_grid, strand
from baker.sheet import Frame
from baker.solid import (
    Camera,
    Material,
    Model,
    Part,
    Point,
    Stamp,
    Transform,
    blend,
    capsule,
    ellipsoid,
    render,
    vector,
)

_SIDES = (-1, 1)
_FURRY = (-0.15, 0.3, 0.82)
_FLAT = (-0.7, -0.25, 0.92)
_COCONUT = Material("60402c", gloss=0.3, shift=lambda points: np.sin(points[:, 0] * 2.6) > 0.6)
_MANE = Material("d0d0e0", steps=_FURRY)
_BANDANA = Material("e83440", steps=_FURRY)
_FEATURES = {"K": "2c1428", "W": "ffffff", "Y": "ffe040", "M": "781c34", "m": "e06068", "n": "a05848"}
# The eye on the viewer's left; the other mirrors it.
_EYES = {"sly": ("KK", "WK", "WK"), "angry": ("K.", "WK", "WK"), "shut": ("K.", ".K", "K.")}
_CHIEF_EYES = {
    "sly": ("KK..", ".YKK", ".YK."),
    "angry": ("KK..", ".YKK", ".YK."),
    "shut": ("KK.", "..K", "KK."),
}
_MOUTHS = {"sly": ("n..n", ".nn."), "angry": ("WMMW", ".mm."), "shut": (".MM.", ".mm.")}
_CHIEF_MOUTHS = {
    "sly": (".MMMM.", "MW..WM"),
    "angry": ("MWMMWM", "MMMMMM", ".WmmW."),
    "shut": (".MMMM.", ".MmmM."),
}


@dataclass(frozen=True)
class Breed:
    name: str
    fur: Material
    skin: Material
    size: float = 1
    chief: bool = False
    features: Mapping[str, str] = field(default_factory=_FEATURES.copy)
    crest: Model = field(default_factory=Model)
    """Whatever else stands on its head."""
    spines: Model = field(default_factory=Model)
    """Whatever stands on its back, measured from the hips."""


@dataclass(frozen=True)
class Pose:
    """It throws with its -x hand. Hands are measured from the hips, feet from the ground."""

    hips: Point = (0, 1, 7.5)
    lean: float = 16
    twist: float = 0
    fall: float = 0
    hands: tuple[Point, Point] = ((-7.5, -4, 3), (7, -4, -4))
    feet: tuple[Point, Point] = ((-3.6, 0, 0), (3.6, 0, 0))
    tail: float = 0
    armed: bool = True
    mood: str = "sly"


BREEDS = (
    Breed("monkey", Material("a4502c", steps=_FURRY), Material("ffd0a0", steps=_FLAT)),
    Breed(
        "monkey.elite", Material("584468", steps=_FURRY), Material("f0a890", steps=_FLAT), 1.45, chief=True
    ),
)


def draw(pose: Pose, camera: Camera) -> dict[str, Frame]:
    return {breed.name: picture(breed, pose, camera) for breed in BREEDS}


def picture(breed: Breed, pose: Pose, camera: Camera) -> Frame:
    return render(_monkey(breed, pose, camera), camera)


def _monkey(breed: Breed, pose: Pose, camera: Camera) -> Model:
    root = Transform.move(pose.hips) @ Transform.turn(x=-pose.fall)
    chest = root @ Transform.turn(x=pose.lean) @ Transform.turn(z=pose.twist)
    brawn = 1.25 if breed.chief else 1
    trunk = Model.of(
        Part(capsule((0, 0, 0.8), (0, 0, 5.5), 3.8, 3.4 * brawn), breed.fur),
        Part(ellipsoid((0, -2, 2.4), (2.7, 2.3, 3.4)), breed.skin),
    )
    body = Model.of(
        Model.of(trunk.welded("trunk"), breed.spines).placed(chest),
        _tail(breed, pose, camera).placed(Transform.move(pose.hips) @ Transform.turn(y=pose.fall * 0.9)),
        (_limbs(breed, pose, side, root, chest, brawn) for side in _SIDES),
    )
    # It looks a little toward the viewer, so that its face shows in profile.
    cheat = -camera.yaw * 0.28 if abs(camera.yaw) <= 90 else 0
    attitude = Transform.turn(x=-pose.fall) @ Transform.turn(x=-12, z=cheat)
    centre = (chest.apply((0, 0, 8)) + attitude.apply((0, -2, 4.4))) * breed.size
    place = Transform(attitude.rotation, on_pixel_grid(centre, camera), breed.size)
    return Model.of(body.scaled(breed.size), _head(breed, pose).placed(place))


def _head(breed: Breed, pose: Pose) -> Model:
    mask = [ellipsoid((side * 2, -3.2, 0.4), (2.7, 2.4, 3)) for side in _SIDES]
    muzzle = ellipsoid((0, -4, -2.6), (3.9, 2.8, 2.4))
    eye = (_CHIEF_EYES if breed.chief else _EYES)[pose.mood]
    mouth = (_CHIEF_MOUTHS if breed.chief else _MOUTHS)[pose.mood]
    return Model.of(
        Part(ellipsoid((0, 0, 0), (5.8, 5.2, 5.3)), breed.fur, "head"),
        Part(blend([*mask, muzzle], 0.6), breed.skin, "head"),
        (Part(ellipsoid((side * 6.6, 0.4, 0.4), (2.2, 1.3, 2.4)), breed.fur, "head") for side in _SIDES),
        (Part(ellipsoid((side * 6.9, -0.4, 0.3), (1.4, 1, 1.6)), breed.skin, "head") for side in _SIDES),
        _regalia(pose) if breed.chief else _tuft(breed),
        breed.crest,
        Stamp((-2.1, -5.5, 0.4), eye, breed.features, onto="head"),
        Stamp((2.1, -5.5, 0.4), [row[::-1] for row in eye], breed.features, onto="head"),
        Stamp((0, -6.6, -3), mouth, breed.features, onto="head"),
    )


def _tuft(breed: Breed) -> list[Part]:
    tips = ((-1.8, -1, 7.2), (0.6, -2, 7.8), (2.4, 0, 6.8))
    return [Part(capsule((0, -0.5, 4.2), tip, 1.5, 0.4), breed.fur, "head") for tip in tips]


def _regalia(pose: Pose) -> Model:
    angles = np.radians(np.linspace(-95, 95, 8))
    ruff = [vector((math.sin(angle), 0, -math.cos(angle))) for angle in angles]
    flutter = math.sin(pose.tail) * 1.5
    ties = [[(1, 5, 3), (side * 2 + 3, 8, 4 + side), (side * 3 + 5, 10, 2 + flutter)] for side in _SIDES]
    return Model.of(
        (Part(capsule(ray * 4.2, ray * 8.4 + (0, -0.6, -1.4), 2.8, 0.5), _MANE, "mane") for ray in ruff),
        (Part(capsule((x, 2.6, -1), (x * 1.5, 6, -7.5), 3.2, 0.6), _MANE, "mane") for x in (-2.6, 0, 2.6)),
        Part(ellipsoid((0, 0, 0.5), (6.2, 5.8, 5.6)).sliced((0, 0, 1.8), (0, -0.2, -1)), _BANDANA),
        (Part(strand(tie, [1.1, 1.2, 0.4]), _BANDANA) for tie in ties),
    )


def _limbs(breed: Breed, pose: Pose, side: int, root: Transform, chest: Transform, brawn: float) -> Model:
    shoulder, hand = chest.apply((side * 3.4 * brawn, 0, 6)), root.apply(pose.hands[side > 0])
    elbow = middle_joint(shoulder, hand, 5.2, (side, 0.8, -0.2))
    hip, ankle = root.apply((side * 2.2, 0, -0.5)), vector(pose.feet[side > 0]) + vector((0, 0, 1.2))
    knee = middle_joint(hip, ankle, 4, root.rotation @ vector((side * 0.7, -1, 0)))
    toes = ankle + root.rotation @ vector((side * 0.8, -2.4, 0))
    coconut = Model.of(Part(ellipsoid((0, 0, 0), 3.3), _COCONUT)).moved(hand + vector((-0.6, -0.8, 2.8)))
    return Model.of(
        Part(strand([shoulder, elbow, hand], [1.7 * brawn, 1.3 * brawn, 1.3 * brawn]), breed.fur),
        Part(ellipsoid(hand, 1.8 * brawn), breed.skin),
        Part(strand([hip, knee, ankle], [2.1, 1.6, 1.1]), breed.fur, "trunk"),
        Part(capsule(ankle, toes, 1.2, 1.3), breed.skin),
        coconut if pose.armed and side < 0 else (),
    )


def _tail(breed: Breed, pose: Pose, camera: Camera) -> Model:
    """A spiral that tightens toward its tip, swung across the view so that the curl always shows."""
    points, heading = [vector((0, 2.5, 0))], math.radians(-15)
    for link in range(13):
        points.append(points[-1] + vector((0, math.cos(heading), math.sin(heading))) * (3.2 - link * 0.1))
        heading += math.radians(32 if link < 3 else 4 - (link - 3) * 9.5) + 0.05 * math.sin(
            pose.tail + link / 2
        )
    tail = Model.of(Part(strand(points, np.linspace(1.2, 0.8, len(points)).tolist()), breed.fur))
    across_view = math.copysign(80, camera.yaw - 1) - camera.yaw
    return tail.turned(z=across_view + 12 * math.sin(pose.tail), about=points[0])


def _idle(phase: float) -> Pose:
    toss = math.sin(phase)
    return Pose(
        hips=(0, 1, 7.2 + 0.7 * math.cos(phase)), hands=((-8.5, -4, 3 + 1.4 * toss), (7, -4, -4)), tail=phase
    )


def _scamper(phase: float) -> Pose:
    swing, lift = math.cos(phase), math.sin(phase + 0.5)
    return Pose(
        hips=(0, 1, 8.4 + 1.4 * math.cos(2 * phase + 0.6)),
        lean=32,
        twist=-14 * swing,
        hands=((-7.5, -2 + 2 * swing, 4), (6.5, -5 - 5 * swing, -3 + 2 * swing)),
        feet=((-3, 1 - 5 * swing, 4 * max(0.0, -lift)), (3, 1 + 5 * swing, 4 * max(0.0, lift))),
        tail=phase,
    )


_COCKED = Pose(
    hips=(0, 3, 8.5),
    lean=-16,
    twist=-40,
    hands=((-9, 6, 16), (5, -9, 8)),
    feet=((-3.6, 3, 0), (3.4, -4, 3)),
    tail=2,
    mood="angry",
)
_THROWN = Pose(
    hips=(0, -2, 7.5),
    lean=34,
    twist=40,
    hands=((-4, -15, 9), (8, 4, 4)),
    feet=((-3.6, 5, 2), (3.4, -5, 0)),
    tail=4,
    armed=False,
    mood="angry",
)
_STUNG = Pose(
    hips=(0, 3, 8.5),
    lean=-20,
    hands=((-10, -2, 10), (10, -2, 11)),
    feet=((-4, -2, 3), (3.6, 2, 0)),
    armed=False,
    mood="shut",
)
_SPRAWLED = replace(
    _STUNG, hips=(0, 0, 3.8), lean=4, fall=82, hands=((-11, 1, 8), (11, 1, 5)), feet=((-5, -7, 0), (5, -6, 0))
)

ANIMATIONS = {
    "idle": [_idle(phase) for phase in cycle(6)],
    "walk": [_scamper(phase) for phase in cycle(8)],
    "attack.windup": [
        Pose(hips=(0, 1, 6), lean=24, twist=-10, hands=((-9, -1, 3), (7, -5, -2)), mood="angry"),
        replace(_COCKED, lean=0, twist=-20, hands=((-11, 1, 11), (7, -6, 4)), feet=Pose.feet, tail=1),
        _COCKED,
        replace(_COCKED, hips=(0, 4, 9), lean=-26, twist=-52, hands=((-8, 9, 18), (4, -8, 11)), tail=3),
    ],
    "attack.strike": [
        _THROWN,
        replace(_THROWN, hips=(0, -3, 6.5), lean=46, twist=55, hands=((2, -12, -2), (8, 4, 7)), tail=5),
        replace(
            _THROWN, hips=(0, -1, 6.5), lean=30, twist=22, hands=((-4, -8, -3), (8, 0, 0)), feet=Pose.feet
        ),
        Pose(hands=((-7, 0, -1), (7, -4, -4)), armed=False),
    ],
    "hurt": [
        _STUNG,
        Pose(hips=(0, 2, 6), lean=22, hands=((-7, -5, 9), (7, -5, 9)), armed=False, mood="shut"),
    ],
    "death": [
        _STUNG,
        replace(_STUNG, hips=(0, 2, 13), fall=20, feet=((-5, -4, 9), (5, -3, 7)), tail=1),
        replace(_STUNG, hips=(0, 1, 11), lean=-5, fall=58, feet=((-5, -6, 12), (5, -6, 9)), tail=2),
        replace(_SPRAWLED, feet=((-5, -4, 8), (5, -5, 6)), tail=3),
        replace(_SPRAWLED, hips=(0, 0, 5.5), fall=74, feet=((-5, -7, 4), (5, -6, 5)), tail=4),
        _SPRAWLED,
    ],
}
