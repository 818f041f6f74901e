"""The gunner, who leans on a cannon's rammer, and holds out the knee that has an arrow through it."""

import math

import numpy as np

from baker.figures.captain.wardrobe import patterned
from baker.figures.crew.palette import GOLD, IRON, LEATHER, LINEN, RED, STEEL, WOOD, complexion, toned
from baker.figures.crew.person import SIDES, Face, Shot, arm, head_place, skull
from baker.figures.rig import strand
from baker.solid import (
    Model,
    Part,
    Point,
    blend,
    box,
    capsule,
    cylinder,
    ellipsoid,
    hull,
    torus,
    unit,
    vector,
)

_SKIN = complexion("4c2434 7c4434 a06040 bc7c50 d49864")
_HAIR = toned("5c1c24 a03020 d85020 f47830 ffac58")
_KERCHIEF = patterned(
    toned("103438 145848 1c8058 30a868 70d088"),
    lambda points: np.sin(points[:, 0] * 1.3) * np.sin(points[:, 1] * 1.3 + points[:, 2]) > 0.75,
    LINEN,
)
_JERSEY = patterned(LINEN, lambda points: points[:, 2] % 4 < 1.8, toned("141c48 1c2c6c 24408c 3054a8 5078cc"))
_BREECHES = toned("201c34 30304c 444868 585c80 7c84a8")
_FLEECE = toned("484058 787088 a8a0b0 d0c8d0 f0ecf0")
_KEG = patterned(WOOD, lambda points: np.abs(np.abs(points[:, 2] - 4.2) - 2.4) < 0.7, IRON)
_FACE = Face(
    views=(
        "..............  ..............  ..............",
        "..BBB....BBB..  ....BBB...BBB.  ......BBB...B.",
        "..KKK....KKK..  ....KKK...KKK.  ......KKK...K.",
        "...WI....IW...  .....WI...WI..  .......WI...I.",
        "...wi....iw...  .....wi...wi..  .......wi...i.",
        ".bb........bb.  ...bb.......b.  .....bb.......",
        ".....MTTGM....  .......MTGM...  ........MTG...",
        "..............  ..............  ..............",
    ),
    portrait=(
        "...............BBBB....",
        "..BBBBB.......B....B...",
        ".......B...............",
        ".KKKKKKK.......KKKKK.K.",
        "..KKWWIIK.....KIWIWKK..",
        "...WWIWII.....WIIIW....",
        "...WWiIIi.....WiIiW....",
        ".....iii.......iii.....",
        ".bbb........n.....bbb..",
        "bfbfb......nn....bfbfb.",
        ".bbb.............M.bb..",
        ".......MM......MMM.....",
        "........MMMMMMMTM......",
        ".........TTTTGTM.......",
        "..........mmmm.........",
        ".......................",
    ),
    colours={
        **dict.fromkeys("KI", "24142c"),
        **dict.fromkeys("WwT", "fff8ec"),
        **dict.fromkeys("nf", "7c4434"),
        "B": "6c2020",
        "i": "48a058",
        "b": "cc6c50",
        "G": "ffd450",
        "m": "c85058",
        "M": "541428",
    },
)
_KNEE = vector((8.6, -6, 18))
"""It is high enough to show above the box of a speech."""
_VANE = ((7.4, 0.3), (9.6, 2.9), (15, 2.9), (12, 0.3))
# By eighths of a turn from the viewer. The arrow turns less than she does, so that it is never seen end on.
_ARROW_TURN = (0, 12, 20, 160, 180)


def figure(shot: Shot) -> Model:
    rise = 0 if shot.portrait else round(0.7 * math.sin(shot.phase))
    head = head_place((0, -1.4, 33 + rise), shot)
    turn = 0 if shot.portrait else math.copysign(_ARROW_TURN[abs(shot.turn)], shot.turn) - shot.turn * 45
    quiver = 0 if shot.portrait else 5 * math.sin(2 * shot.phase)
    # Seen from her right, the rammer would hide her face, so she holds it further back.
    back = 6 if shot.turn == 2 else -3
    return Model.of(
        _head(shot).placed(head),
        _FACE.stamps(shot, head, blinking=shot.frame == 3 and not shot.portrait),
        _trunk().moved((0, 0, rise)),
        _legs(),
        _arrow().turned(y=-32 + quiver).turned(z=turn).moved(_KNEE),
        arm((-5.8, 0, 25 + rise), (-11.4, back, 23), _JERSEY, LEATHER, _SKIN),
        arm((5.8, 0, 25 + rise), (6, 1, 17 + rise), _JERSEY, LEATHER, _SKIN),
        _rammer((-10.6, back, 0), (-12.6, back, 38)),
    )


def _head(shot: Shot) -> Model:
    sway = math.sin(shot.phase) * 0.7
    cap = ellipsoid((0, 0.6, 1.4), (7.3, 6.7, 6.4)).sliced((0, -5, 4), (0, -0.45, -0.9))
    curls = [
        ellipsoid((side * x + sway * (z < -4), y, z), size)
        for side in SIDES
        for x, y, z, size in ((7, 1.6, -0.6, 2.7), (7, 2.6, -4.6, 2.6), (3, 5, -2, 3.6), (3, 5.4, -6.4, 2.8))
    ]
    return Model.of(
        skull(_SKIN, jaw_width=5.4),
        Part(cap, _KERCHIEF),
        (Part(curl, _HAIR) for curl in curls),
        Part(ellipsoid((4.4, 0, 7), 1.7), _KERCHIEF),
        (
            Part(capsule((4.4, 0, 7), (x + sway, 0, z), 1, 1.5), _KERCHIEF)
            for x, z in ((4.6, 10.6), (8.4, 8.6))
        ),
        Part(torus((-6.8, -1.8, -4.4), 1.5, 0.55, (0, 1, 0)), GOLD),
    )


def _trunk() -> Model:
    body = blend([ellipsoid((0, 0, 16.6), (5.2, 4, 3.4)), ellipsoid((0, -0.6, 23), (5.8, 4.6, 4.2))], 2)
    return Model.of(
        Part(body, _JERSEY, "body"),
        Part(body.grown(0.7).intersect(box((0, 0, 16.6), (9, 9, 1.6))), LEATHER),
        Part(box((0, -4.8, 16.6), (1.5, 0.6, 1.4)), GOLD),
        Part(strand([(-4.4, -3, 15), (-5.6, -3.6, 12), (-4, -4.6, 9.6)], [1.8, 1.4, 0.5]), LINEN),
    )


def _legs() -> Model:
    """The bad one rests on a keg."""
    ankle = (8.4, -5, 10.6)
    return Model.of(
        Part(capsule((-2.6, 0, 14), (-3.2, 0, 6), 3, 2.3), _BREECHES),
        Part(strand([(-3.2, 0, 6), (-3.2, 0, 1.8), (-4.4, -3.6, 1.6)], [2.4, 2, 1.8]), LEATHER),
        Part(capsule((2.6, 0, 14), _KNEE, 3, 2.4), _BREECHES),
        Part(ellipsoid(_KNEE, (3, 3, 2.8)), LINEN),
        Part(strand([_KNEE, ankle, (9, -8, 10.2)], [2, 1.9, 1.6]), LEATHER),
        Part(ellipsoid((8.4, -5.6, 4.2), (4.6, 4.6, 8)).intersect(box((8.4, -5.6, 4.2), (6, 6, 4.2))), _KEG),
    )


def _arrow() -> Model:
    """It lies along x, with its middle in her knee."""
    return Model.of(
        Part(capsule((-6, 0, 0), (13, 0, 0), 0.75), GOLD),
        Part(cylinder((-5.4, 0, 0), (-10.4, 0, 0), 2.2, 0.1), STEEL),
        (Part(hull([(x, y, side * z) for x, z in _VANE for y in (-0.7, 0.7)]), RED) for side in SIDES),
    ).moved((0, -1.4, 0))


def _rammer(foot: Point, top: Point) -> Model:
    along = unit(vector(top) - vector(foot))
    return Model.of(
        Part(capsule(foot, top, 0.9), WOOD),
        Part(capsule(vector(top) - along * 2, vector(top) + along * 3, 2.7), _FLEECE),
        Part(torus(vector(top) - along * 4.6, 1.3, 0.7, along), GOLD),
    )
