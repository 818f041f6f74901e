"""The diver, who wades on the spot through a sea that is not there. His face shows in the helmet's port."""

import math
from dataclasses import replace

import numpy as np

from baker.figures.crew.palette import IRON, LEATHER, RED, complexion, toned
from baker.figures.crew.person import SIDES, Face, Shot, arm, head_place
from baker.figures.rig import strand
from baker.solid import Material, Model, Part, blend, box, capsule, cylinder, ellipsoid, torus

_BRASS = replace(toned("5c3028 985828 cc8c30 f0b840 ffe488"), gloss=0.3)
_COPPER = toned("4c2430 80402c b0602c d8843c f4b060")
_CANVAS = toned("24304c 30586c 40808c 58a8a8 88d0c4")
_SKIN = complexion("8a4446 d48464 eca47c fcc094 ffd4ac")
_WHISKERS = toned("787498 b0b0c8 dcdce8 f4f4fc ffffff")
_GLASS = Material("2c4c74", gloss=0.6)
_STARFISH = toned("7c2448 c83c64 f05c78 ff8490 ffb8b0")
_PORT = 6.1
_FACE = Face(
    views=(
        "..BBB..BBB..  ....BBB..BB.  ......BBB.B.",
        "...WI..IW...  .....WI..WI.  .......WI.I.",
        "...wi..iw...  .....wi..wi.  .......wi.i.",
        "............  ............  ............",
        "............  ............  ............",
    ),
    portrait=(
        ".......................",
        ".....BBBBB...BBBBB.....",
        "....BBBBBB...BBBBBB....",
        ".......................",
        "......KKK.....KKK......",
        ".....KWIWK...KIWWK.....",
        ".....WWIIW...WIIWW.....",
        ".....WWIIW...WIIWW.....",
        *["......................."] * 8,
        "..........MMM..........",
        ".......................",
    ),
    colours={**dict.fromkeys("KIi", "2c1830"), **dict.fromkeys("Ww", "ffffff"), "B": "787498", "M": "781c34"},
)


def figure(shot: Shot) -> Model:
    rise, stroke = round(0.5 + 0.6 * math.sin(shot.phase)), math.cos(shot.phase)
    head = head_place((0, -1, 30 + rise), shot)
    return Model.of(
        _helmet().placed(head),
        _FACE.stamps(shot, head, blinking=shot.frame == 4),
        _suit().moved((0, 0, rise)),
        _legs(),
        (
            arm(
                (side * 7, 0, 19 + rise),
                (side * (11 + 2 * stroke), -5 + 2 * stroke, 15),
                _CANVAS,
                _BRASS,
                LEATHER,
            )
            for side in SIDES
        ),
        _hose(shot),
    )


def _helmet() -> Model:
    port = cylinder((0, -14, -0.8), (0, 0, -0.8), _PORT)
    moustache = ((0.6, -7, -2.8), (2.4, -6.8, -3.3), (4.2, -6.2, -3.8))
    rays = (math.tau * number / 5 for number in range(5))
    starfish = Model.of(
        Part(
            capsule((0, 0, 0), (3.2 * math.cos(ray), 3.2 * math.sin(ray), -0.7), 1.1, 0.6), _STARFISH, "star"
        )
        for ray in rays
    )
    return Model.of(
        Part(ellipsoid((0, 0, 0), 9).cut(port), _BRASS),
        Part(ellipsoid((0, -1.5, -0.8), (6.6, 5.4, 6.6)), _SKIN, "face"),
        Part(ellipsoid((0, -7, -1.6), 1.2), _STARFISH),
        (
            Part(strand([(side * x, y, z) for x, y, z in moustache], [0.8, 1, 0.5]), _WHISKERS)
            for side in SIDES
        ),
        Part(torus((0, -6.2, -0.8), _PORT + 0.7, 0.9, (0, 1, 0)), _COPPER),
        (Part(torus((side * 8.4, 0.5, 0), 3, 0.9, (1, 0, 0)), _COPPER) for side in SIDES),
        (Part(ellipsoid((side * 8.2, 0.5, 0), (1.3, 2.6, 2.6)), _GLASS) for side in SIDES),
        Part(cylinder((0, 0, 8.4), (0, 0, 10.6), 1.8), _COPPER),
        starfish.moved((0, 0, 9.5)).turned(x=28, y=-38),
    )


def _suit() -> Model:
    bolts = np.linspace(0, math.tau, 10, endpoint=False)
    return Model.of(
        Part(blend([ellipsoid((0, 0, 13), (6.8, 5.6, 6)), ellipsoid((0, 0, 18), (7, 5, 4))]), _CANVAS),
        Part(cylinder((0, -0.5, 19), (0, -0.5, 22.5), 8, 6), _COPPER),
        (Part(ellipsoid((7.6 * math.sin(at), 7.6 * math.cos(at) - 0.5, 20), 0.8), _BRASS) for at in bolts),
        Part(cylinder((0, 0, 10.4), (0, 0, 12.4), 6.8), LEATHER),
        (Part(box((x, y, 11.4), (1.5, 1, 1.9)), IRON) for x, y in ((-3.6, -6), (0, -7), (3.6, -6))),
    )


def _legs() -> Model:
    return Model.of(
        (Part(capsule((side * 3.2, 0, 9), (side * 3.8, 0, 3.6), 3, 2.6), _CANVAS) for side in SIDES),
        (Part(box((side * 4.2, -1.2, 1.8), (2.8, 4, 1.8), 1.2), IRON) for side in SIDES),
        (Part(ellipsoid((side * 4.2, -4.4, 1.6), (2.6, 1.8, 1.6)), _BRASS) for side in SIDES),
    )


def _hose(shot: Shot) -> Model:
    """It ends on the ground, joined to nothing."""
    sway = 0.6 * math.sin(shot.phase)
    points = [(0, 7, 32), (-3, 11, 31), (-8 + sway, 11, 22), (-10, 9, 8), (-13, 6, 1.2), (-16, 0, 1.2)]
    return Model.of(Part(strand(points, [1.2] * 6), RED), Part(ellipsoid(points[-1], 1.7), _BRASS))
