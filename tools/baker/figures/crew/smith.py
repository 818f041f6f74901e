"""The smith, who beats time with her hammer and laughs. She wears her goggles on her brow."""

import math
from dataclasses import replace

import numpy as np

from baker.figures.captain.wardrobe import patterned
from baker.figures.crew.palette import GOLD, IRON, LEATHER, RED, STEEL, WOOD, complexion, toned
from baker.figures.crew.person import SIDES, Face, Shot, head_place, skull
from baker.figures.rig import middle_joint, strand
from baker.solid import Model, Part, Point, blend, box, capsule, cylinder, ellipsoid, torus, unit, vector

_SKIN = complexion("7c3c3c c07450 dc9464 f0b07c fcc894")
_HAIR = toned("7c4428 b87830 e0a83c f8d060 fff0a0")
_SHIRT = toned("143040 145054 1c7064 289070 50b484")
_HIDE = toned("381c28 582c2c 78402c 945430 b07040")
_LENS = replace(toned("1c3c78 2468ac 2cb0d8 6ce0f0 c8fcff"), gloss=0.5)
_FACE = Face(
    views=(
        "..............  ..............  ..............",
        "..............  ..............  ..............",
        "..KKK....KKK..  ....KKK...KKK.  ......KKK...K.",
        "...WI....IW...  .....WI...WI..  .......WI...I.",
        "...wi....iw...  .....wi...wi..  .......wi...i.",
        ".bb........ss.  ...bb.......s.  .....bb.......",
        ".....MTTM.....  .......MTTM...  ........MTT...",
        "......mm......  ........mm....  .........mm...",
    ),
    portrait=(
        ".......................",
        "...BBBB.........BBBB...",
        "..B...................B",
        ".K..KKKK.......KKKK..K.",
        "..KKWWIIK.....KIWIWKK..",
        "...WWIWII.....WIIIW....",
        "...WWiIIi.....WiIiW....",
        ".....iii.......iii.....",
        ".bbb........n......ss..",
        "bbfbf......nn.....ssss.",
        ".bbb..M..........M.s...",
        "......MMMMMMMMMMMM.....",
        ".......MTTTTTTTTM......",
        ".......MMMMMMMMMM......",
        "........MMmmmmMM.......",
        "..........mmmm.........",
    ),
    colours={
        **dict.fromkeys("KI", "2c1830"),
        **dict.fromkeys("WwT", "fff8ec"),
        **dict.fromkeys("nf", "c07450"),
        "B": "985828",
        "i": "2c7c94",
        "b": "f08468",
        "s": "906058",
        "m": "e86068",
        "M": "781c34",
    },
)
# For each frame: how far the hammer is raised, from 0 to 1, and how far her shoulders rise.
_SWING = ((0, -1), (0.2, 0), (0.6, 0), (0.9, 1), (1, 1), (0.7, 0))
_ARM_BONE = 5.6


def figure(shot: Shot) -> Model:
    lift, rise = (0.8, 0) if shot.portrait else _SWING[shot.frame]
    head = head_place((0, -1.6, 32 + rise), shot)
    # Seen from the side, she swings the hammer out in front, clear of her head.
    aside = abs(shot.turn) == 2
    rest = (8, -10.6, 17) if aside else (12.4, -6, 18)
    hand = vector(rest) + vector((1, 0, 6)) * lift
    return Model.of(
        _head(shot).placed(head),
        _FACE.stamps(shot, head, blinking=shot.frame == 0 and not shot.portrait),
        _trunk().moved((0, 0, rise)),
        _legs(),
        _arm((-7.6, 0, 23.4 + rise), (-8, -3.4, 15.4 + rise)),
        _arm((7.6, 0, 23.4 + rise), hand),
        _hammer().turned(y=(62 if aside else 52) - 50 * lift).turned(z=-70 if aside else 0).moved(hand),
    )


def _head(shot: Shot) -> Model:
    sway = math.sin(shot.phase) * 0.6
    cap = ellipsoid((0, 1, 1), (7.3, 6.6, 6.6))
    plait = [
        (-6, 0, -3.4),
        (-6.6 + sway / 2, -2.4, -6),
        (-6.2 + sway, -4.4, -8.4),
        (-5.8 + sway, -5.8, -10.6),
    ]
    return Model.of(
        skull(_SKIN, jaw_width=6),
        Part(cap.sliced((0, -5, 3.4), (0, -0.75, -0.65)), _HAIR, "hair"),
        Part(ellipsoid((0, 2.6, 8), (3.4, 3.2, 2.6)), _HAIR),
        (Part(ellipsoid(knot, 2 - 0.15 * index), _HAIR) for index, knot in enumerate(plait)),
        Part(ellipsoid((-5.6 + sway, -6.4, -12.4), 1.2), RED),
        Part(cap.grown(0.4).intersect(box((0, 0, 4.2), (9, 9, 0.9))), _HIDE, "goggles"),
        (_goggle().turned(x=-25, z=side * 14).moved((side * 3, -4.8, 5.4)) for side in SIDES),
    )


def _goggle() -> Model:
    return Model.of(
        Part(cylinder((0, 1, 0), (0, -1.2, 0), 2.7), LEATHER, "goggles"),
        Part(ellipsoid((0, -1.2, 0), (2, 0.8, 2)), _LENS, "goggles"),
    )


def _trunk() -> Model:
    body = blend([ellipsoid((0, 0, 14), (7.6, 6, 5)), ellipsoid((0, -0.8, 21.4), (7.8, 5.6, 4.8))], 2)
    bib = body.grown(0.5).intersect(box((0, -6, 18), (4.6, 6, 5.4), 1))
    stitched = replace(_HIDE, shift=lambda points: 1 * (np.abs(points[:, 2] - 5.6) < 0.5))
    skirt = cylinder((0, -0.4, 4.4), (0, 0, 14), 8, 7.4).intersect(box((0, -6, 9.4), (6.6, 5, 5), 1.5))
    return Model.of(
        Part(body, _SHIRT, "body"),
        Part(bib, _HIDE, "apron"),
        Part(skirt, stitched, "apron"),
        (
            Part(body.grown(0.6).intersect(box((side * 3.8, 0, 21), (0.8, 9, 7))), _HIDE, "apron")
            for side in SIDES
        ),
        (Part(ellipsoid((side * 3.4, -6.4, 22), 0.8), GOLD) for side in SIDES),
        Part(body.grown(1).intersect(box((0, 0, 15), (12, 12, 0.9))), IRON),
        Part(box((0, -7, 15), (1.5, 0.6, 1.3)), GOLD),
        Part(torus((0, -7.8, 9.6), 2.2, 0.7, (0, 1, 0)).sliced((0, 0, 11), (0, 0, 1)), STEEL),
        Part(torus((0, -0.8, 25.6), 3.4, 1.2), RED),
    )


def _arm(shoulder: Point, hand: Point) -> Model:
    """Bare and brawny, between a rolled sleeve and a gauntlet."""
    side = math.copysign(1, shoulder[0])
    elbow = middle_joint(shoulder, hand, _ARM_BONE, (side, 0.3, -0.5))
    upper, forearm = unit(elbow - vector(shoulder)), unit(vector(hand) - elbow)
    return Model.of(
        Part(strand([shoulder, elbow, hand], [3, 2.4, 1.8]), _SKIN),
        Part(ellipsoid(shoulder, 3.3), _SHIRT),
        Part(torus(vector(shoulder) + upper * 1.8, 2.5, 0.9, upper), _SHIRT),
        Part(cylinder(vector(hand) - forearm * 2.8, hand, 2.6, 2), _HIDE),
        Part(ellipsoid(hand, 2.2), _HIDE),
    ).welded(f"arm {side}")


def _legs() -> Model:
    return Model.of(
        (Part(capsule((side * 3.8, 0, 11), (side * 4.4, 0, 3.6), 3.6, 2.5), IRON) for side in SIDES),
        (Part(capsule((side * 4.4, 0, 1.9), (side * 6, -4, 1.7), 2.2, 1.9), LEATHER) for side in SIDES),
    )


def _hammer() -> Model:
    banded = patterned(STEEL, lambda points: np.abs(points[:, 0]) < 1.2, GOLD)
    return Model.of(
        Part(capsule((0, 0, -4), (0, 0, 10), 0.9), WOOD),
        Part(box((0, 0, 10.4), (4.4, 2.4, 2.6), rounding=0.8), banded),
    )
