"""The cook, who lifts his ladle to smell the broth. His apron bears the blue band of Galicia."""

import math
from dataclasses import replace

import numpy as np

from baker.figures.captain.wardrobe import patterned
from baker.figures.crew.palette import GOLD, IRON, LEATHER, LINEN, RED, STEEL, complexion, toned
from baker.figures.crew.person import SIDES, Face, Shot, arm, head_place, skull
from baker.figures.rig import strand
from baker.solid import Model, Part, blend, box, capsule, cylinder, ellipsoid, torus, vector

_SKIN = complexion("8a4446 d48464 eca47c fcc094 ffd4ac")
_NOSE = toned("8a3446 cc5c58 e87464 f48c74 ffc0a0")
_HAIR = toned("281828 3c2430 503034 684038 885844")
_SKY = toned("1c3c78 2468ac 2c8cd0 44acec 7cd0fc")
_BROTH = toned("7c3428 c06428 e08c2c f4ac3c ffd068")
_FACE = Face(
    views=(
        "...BB....BB...  .....BB...BB..  .......BB...B.",
        "..B........B..  ....B.......B.  ......B.......",
        "...WI....IW...  .....WI...WI..  .......WI...I.",
        "...wi....iw...  .....wi...wi..  .......wi...i.",
        ".bb........bb.  ..bbb.......b.  ....bbb.......",
        "..............  ..............  ..............",
        "..............  ..............  ..............",
        "..............  ..............  ..............",
        "......MM......  ........MM....  .........MM...",
    ),
    portrait=(
        ".......................",
        "....BBBB.......BBBB....",
        "..BBBBBBB.....BBBBBBB..",
        "..BB...............BB..",
        ".....KKK.......KKK.....",
        "....KWIWK.....KIWWK....",
        "....WWIIW.....WIIWW....",
        "....WWIIW.....WIIW.....",
        ".bbb...............bbb.",
        "bbbbb..............bbb.",
        ".bbb...................",
        ".......................",
        ".......................",
        ".......................",
        ".......................",
        ".......MMMMMMMMMM......",
        ".......MMWWWWWWMM......",
        "........MMMMMMMM.......",
        ".........MMmmmM........",
        "..........MMMM.........",
    ),
    colours={
        **dict.fromkeys("KBIi", "2c1830"),
        **dict.fromkeys("Ww", "ffffff"),
        "b": "f8907c",
        "m": "e86068",
        "M": "781c34",
    },
)
# For each frame: how far the ladle is raised, from 0 to 1, and how far he rises on his toes.
_TASTING = ((0, 0), (0.4, 0), (0.9, 1), (1, 1), (0.7, 1), (0.2, 0))


def figure(shot: Shot) -> Model:
    lift, rise = _TASTING[shot.frame]
    head = head_place((0, -1.6, 30.5 + rise), shot)
    # Facing right, he holds the ladle out in front, or his head would hide it.
    rest = (8, -11, 18) if shot.turn == 2 else (12, -5.5, 18)
    hand = vector(rest) + vector((-1, -2, 2.5)) * lift
    return Model.of(
        Model.of(_head(lift), _toque(shot)).placed(head),
        _FACE.stamps(shot, head, blinking=shot.frame in (2, 3)),
        _trunk().moved((0, 0, rise)),
        _legs(),
        arm((-6.6, 0, 21.5 + rise), (-8, -4.4, 14.5 + rise), LINEN, _SKY, _SKIN),
        arm((6.6, 0, 21.5 + rise), hand, LINEN, _SKY, _SKIN),
        _ladle().turned(y=14 - 20 * lift).moved(hand),
    )


def _head(delight: float) -> Model:
    curl = ((0.7, -6.6, -2.1), (2.8, -6.4, -2.7), (5, -5.8, -2.7), (6.8, -5.4, -1.7), (7, -5.4, -0.5))
    halves = [[(side * x, y, z + delight * x / 9) for x, y, z in curl] for side in SIDES]
    return Model.of(
        skull(_SKIN, jaw_width=6.6),
        Part(ellipsoid((0, -2.6, -5.4), (4.8, 3.8, 2.8)), _SKIN, "face"),
        Part(ellipsoid((0, -6.8, -0.7), (1.5, 1.5, 1.3)), _NOSE),
        Part(ellipsoid((0, 2.2, 0.8), (7.1, 5, 4.4)), _HAIR),
        (Part(ellipsoid((side * 7, 0, -1), (1.1, 1.1, 1.6)), _SKIN) for side in SIDES),
        (Part(strand(half, [0.7, 1.05, 0.75, 0.5, 0.4]), _HAIR, "moustache") for half in halves),
    )


def _toque(shot: Shot) -> Model:
    pleated = replace(LINEN, shift=lambda points: -1 * (np.arctan2(points[:, 0], points[:, 1]) % 0.55 < 0.14))
    lean = math.sin(shot.phase - 1) * 0.7 - 0.8
    puffs = [
        ellipsoid((lean + 4.4 * math.sin(angle), 0.6 + 3.8 * math.cos(angle), 11.6), 3.1)
        for angle in np.linspace(0, math.tau, 7, endpoint=False)
    ]
    return Model.of(
        Part(cylinder((0, 0.2, 4.6), (0, 0.6, 10), 5.6, 5.2), pleated),
        Part(cylinder((0, 0.2, 4.4), (0, 0.3, 5.6), 5.9), _SKY),
        Part(blend([*puffs, ellipsoid((lean, 0.6, 13), (4.6, 4, 2.8))], 0.3), LINEN),
    )


def _trunk() -> Model:
    belly = blend([ellipsoid((0, -1, 14), (8.6, 7.8, 7.2)), ellipsoid((0, 0, 20.5), (6.6, 5, 4))], 2)
    banded = patterned(LINEN, lambda points: np.abs(points[:, 0] * 0.6 + points[:, 2] - 10) < 1.5, _SKY)
    apron = cylinder((0, -1, 5.5), (0, -1, 14), 7.8, 8.5).intersect(box((0, -7, 10), (6.4, 5, 4.6), 1.5))
    return Model.of(
        Part(belly, LINEN, "jacket"),
        Part(apron, banded),
        Part(belly.grown(0.6).intersect(box((0, 0, 14), (12, 12, 0.8))), RED),
        (Part(capsule((0, 7.4, 14), (side * 2.4, 8, 10.5), 1.2, 0.8), RED) for side in SIDES),
        (
            Part(ellipsoid((side * 2.4, y, z), 0.8), GOLD)
            for side in SIDES
            for y, z in ((-8.1, 16.4), (-6.8, 19))
        ),
        Part(torus((0, -0.6, 23), 4, 1.4), RED),
        (Part(capsule((0, -5.8, 22), (side * 1.8, -6.6, 20.2), 1.1, 0.6), RED) for side in SIDES),
    )


def _legs() -> Model:
    return Model.of(
        (Part(capsule((side * 3.6, 0, 10), (side * 3.8, 0, 3.6), 3.4, 2.3), IRON) for side in SIDES),
        (Part(capsule((side * 3.8, 0, 1.7), (side * 5.4, -4, 1.5), 1.9, 1.7), LEATHER) for side in SIDES),
    )


def _ladle() -> Model:
    bowl = ellipsoid((1.6, -1, 11), 3.1).sliced((1.6, -1, 11), (0, -0.3, 1))
    return Model.of(
        Part(capsule((0, 0, -4), (0, 0, 9), 0.7), STEEL),
        Part(bowl, STEEL),
        Part(cylinder((1.6, -1, 10.6), (1.6, -1.18, 11.2), 2.2), _BROTH),
    ).welded("ladle")
