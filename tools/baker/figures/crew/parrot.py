"""The parrot: a scarlet macaw in a very small hat, on the perch that he takes everywhere."""

import math
from dataclasses import dataclass, replace

import numpy as np

from baker.figures.crew.palette import GOLD, WOOD, toned
from baker.figures.rig import strand
from baker.solid import (
    Model,
    Part,
    Stamp,
    blend,
    capsule,
    cylinder,
    ellipsoid,
    hull,
    torus,
)

_SIDES = (-1, 1)
_SCARLET = toned("5c1030 a81c30 dc2c34 f44c3c ff8458")
_YELLOW = toned("7c4020 d08820 f4bc28 ffdc40 fff490")
_BLUE = toned("181c58 203c9c 2864d4 3c90f0 78c4ff")
_GREEN = toned("104040 187048 28a04c 48c858 90e878")
_CHEEK = toned("a88090 e0c8c8 f8ece4 fff8f0 ffffff")
_HORN = replace(toned("70485c b89880 e4d0a0 f8ecc0 fffce4"), gloss=0.3)
_BLACK = toned("14101c 201828 302840 443c58 686080")
_ROPE = toned("5c3c30 987048 c49c60 e0c080 f4e0a8")
_BAR = 19.0
"""This is the height of the perch."""
_NECK = (0, -1.5, 14.5)
_EYE_COLOURS = {"K": "201828", "W": "ffffff", "y": "ffd840", "r": "dc2c34", "b": "78c4ff"}
_SMALL_EYES = {"open": ("KW", "KK"), "shut": ("..", "KK"), "dazed": ("K.K", ".K.", "K.K")}
PORTRAIT_EYES = {
    "open": "......... ..KKKKK.. .KyyyyyK. KyyKKWyyK KyyKKKyyK KyyKKKyyK .KyyyyyK. ..KKKKK.. .........",
    "happy": "......... ......... ...KKK... ..KKKKK.. .KK...KK. KK.....KK ......... .r.r.r... r.r.r....",
    "angry": "KKK...... .KKKKK... .KyyKKKKK KyyKKKKKK KyyKKKyyK KyyKKKyyK .KyyyyyK. ..KKKKK.. .........",
    "shocked": "..KKKKK.. .KWWWWWK. KWWWWWWWK KWWWWWWWK KWWWKWWWK KWWWWWWWK KWWWWWWWK .KWWWWWK. ..KKKKK..",
    "sad": "......KK. ...KKKK.. KKKKyyyK. KyyKKWyyK KyyKKKyyK KbbKKKbbK .KbbbbbK. .bKKKKK.. .bb......",
    "sly": "......... ......... ......... KKKKKKKKK KKKKKKKKK KyyyKKKyK .KyyKKKK. ..KKKKK.. .........",
}
"""Each is the eye of a bird who looks to the right."""


@dataclass(frozen=True)
class Pose:
    bob: float = 0
    tilt: float = 0
    """The head is cocked by this many degrees."""
    wings: float = 0
    """They are folded at 0, and spread at 1."""
    beak: float = 0
    swing: float = 0
    """He has swung this many degrees round the perch."""
    eyes: str = "open"


IDLE = (
    Pose(),
    Pose(bob=-1, tilt=6),
    Pose(bob=-1, tilt=16, beak=0.5),
    Pose(tilt=16),
    Pose(tilt=4, eyes="shut"),
    Pose(bob=1, wings=0.22),
    Pose(bob=1, wings=0.34, tilt=-6),
    Pose(wings=0.1),
)
HURT = tuple(Pose(bob=bob, wings=wings, beak=1, eyes="shut") for bob, wings in ((1, 0.7), (2, 1), (1, 0.5)))
FAINTING = (
    Pose(wings=1, beak=1, eyes="dazed"),
    *(Pose(wings=0.6, beak=0.7, swing=swing, eyes="dazed") for swing in (20, 60, 110, 160, 135, 145)),
)


def figure(pose: Pose, glance: float) -> Model:
    """His head is turned by `glance`, since a bird looks at things sideways."""
    eyes = [Stamp((side * 4.6, -2.6, 5), _SMALL_EYES[pose.eyes], _EYE_COLOURS, 3, "face") for side in _SIDES]
    bird = _bird(pose, glance, Model.of(eyes)).scaled(0.92)
    return Model.of(_perch(), bird.turned(y=pose.swing).moved((0, 0, _BAR + 1)))


def portrait(eyes: str) -> Model:
    eye = Stamp((-4.6, -2.4, 4.8), PORTRAIT_EYES[eyes].split(), _EYE_COLOURS, 3, "face")
    return Model.of(_perch(), _bird(Pose(wings=0.12, beak=0.35), 32, Model.of(eye)).moved((0, 0, _BAR + 1)))


def _bird(pose: Pose, glance: float, eyes: Model) -> Model:
    head = Model.of(_head(pose), eyes).turned(y=pose.tilt).turned(z=glance).moved(_NECK)
    body = Model.of(_body(), (_wing(side, pose.wings) for side in _SIDES), head)
    feet = (
        Part(capsule((side * 2, 0, 3), (side * 2 + toe, -1.8, -0.6), 0.9), _BLACK)
        for side in _SIDES
        for toe in (-0.8, 0.8)
    )
    return Model.of(body.moved((0, 0, pose.bob)), feet)


def _body() -> Model:
    feathered = replace(
        _SCARLET,
        shift=lambda points: -1 * ((points[:, 2] + 0.9 * np.abs(np.sin(points[:, 0] * 1.1))) % 3 < 0.5),
    )
    trunk = blend([ellipsoid((0, 0.4, 8), (5, 4.8, 6.4)), capsule((0, -0.6, 10), _NECK, 4.2, 3.6)], 1)
    tail = (
        Part(strand([(x, 3, 4), (x * 2.2, 6.4, -3), (x * 3.6, 8.4, tip)], [1.9, 1.6, 0.6]), colour)
        for x, tip, colour in ((-1.1, -9, _BLUE), (1.1, -9, _BLUE), (0, -14, _SCARLET))
    )
    return Model.of(Part(trunk, feathered, "body"), tail)


def _wing(side: int, spread: float) -> Model:
    """It is modelled hanging from the shoulder, in bands of scarlet, yellow, green and blue."""
    bands = ((_SCARLET, -1.4, 2.6, 3.4), (_YELLOW, -4.2, 2.3, 3.9), (_GREEN, -6, 1.9, 3.7))
    coverts = (Part(ellipsoid((0, -z * 0.14, z), (thick, wide, 2.8)), each) for each, z, thick, wide in bands)
    flights = (
        Part(capsule((0, y, -6), (side * fan * spread, y * 0.6 + 3, -13.5 + abs(y) * 0.5), 1.7, 0.7), _BLUE)
        for y, fan in ((-1.6, -4), (0.6, 0), (2.6, 4))
    )
    return Model.of(coverts, flights).turned(y=-side * (6 + 112 * spread)).moved((side * 4.3, 0.4, 13))


def _head(pose: Pose) -> Model:
    hook = strand([(0, -4, 4.4), (0, -7.4, 3.8), (0, -9, 1), (0, -8.2, -1.8)], [2.7, 2.4, 1.5, 0.4])
    jaw = Model.of(Part(strand([(0, -3.6, 1.2), (0, -6.4, 0)], [2.2, 1.2]), _BLACK))
    return Model.of(
        Part(ellipsoid((0, 0, 4), (5.4, 5.4, 5.2)), _SCARLET, "body"),
        (Part(ellipsoid((side * 3, -2.1, 4.2), (2.5, 3, 3.3)), _CHEEK, "face") for side in _SIDES),
        Part(hook, _HORN),
        jaw.turned(x=34 * pose.beak, about=(0, -2, 2)),
        _hat().turned(x=6, y=14).moved((0.8, 0.8, 8.6)),
    )


def _hat() -> Model:
    corners = [(5.6 * math.sin(turn), -5.6 * math.cos(turn)) for turn in np.radians((0, 120, 240)).tolist()]
    sides = list(zip(corners, corners[1:] + corners[:1], strict=True))
    brim = hull([(x * spread, y * spread, z) for x, y in corners for spread, z in ((0.8, 0), (1, 2.2))])
    return Model.of(
        Part(brim.grown(0.4), _BLACK),
        Part(ellipsoid((0, 0, 2), (2.5, 2.5, 2.3)), _BLACK),
        (Part(capsule((*one, 2.5), (*other, 2.5), 0.6), GOLD) for one, other in sides),
        Part(strand([(-1.6, 1, 3), (-3.4, 2.4, 6), (-6, 4, 6.4)], [0.8, 1.3, 0.5]), _CHEEK),
    )


def _perch() -> Model:
    grain = replace(WOOD, shift=lambda points: -1 * (np.sin(points[:, 2] * 1.3 + points[:, 0] * 2) > 0.75))
    return Model.of(
        Part(cylinder((0, 0, 0), (0, 0, 2.4), 6.4, 5.2), WOOD),
        Part(strand([(0, 0, 2), (0.6, 0, 10), (0, 0, _BAR)], [1.9, 1.5, 1.4]), grain),
        Part(capsule((-9, 0, _BAR), (9, 0, _BAR), 1.3), WOOD),
        (Part(torus((0.3, 0, z), 1.7, 0.8), _ROPE) for z in (3.6, 5.2, _BAR - 2.6)),
        (Part(ellipsoid((side * 9.4, 0, _BAR), 1.8), GOLD) for side in _SIDES),
    )
