"""The old scholar, who leans on his stick and puffs at his pipe."""

import math
from dataclasses import replace

import numpy as np

from baker.figures.captain.wardrobe import patterned
from baker.figures.crew.palette import EMBER, GOLD, LEATHER, LINEN, RED, VAPOUR, WOOD, complexion, toned
from baker.figures.crew.person import SIDES, Face, Shot, arm, head_place, skull
from baker.figures.rig import strand
from baker.solid import Model, Part, blend, box, capsule, cylinder, ellipsoid

_SKIN = complexion("8a4446 d08c78 e8ac90 f8c8a8 ffdcc0")
_NOSE = toned("8a4446 d07868 e89480 f4ac90 ffd4b8")
_COAT = toned("1c1c50 243480 2c4ca8 3868cc 5c94e8")
_WHISKERS = toned("686088 a8a8c8 d4d8e8 f4f4f8 ffffff")
_FACE = Face(
    views=(
        ".hhhh....hhhh.  ...hhhh...hhh.  .....hhhh..hh.",
        "..ggg....ggg..  ....ggg...ggg.  ......ggg...g.",
        ".glWIggggIWlg.  .ggglWIgggWIg.  ..gggglWIgggI.",
        ".glwig..giwlg.  ...glwig.gwig.  .....glwig.gi.",
        "..ggg....ggg..  ....ggg...gg..  ......ggg...g.",
        "..............  ..............  ..............",
        "..............  ..............  ..............",
        "..............  ..............  ..............",
    ),
    portrait=(
        "........nnnnnnn........",
        "...hhhh.........hhhh...",
        ".hhhhhhhh.....hhhhhhhh.",
        "hhHHHHHH.......HHHHHHhh",
        "....gggg.......gggg....",
        "...gllllg.....gllllg...",
        "gggWlKKKlg.g.glKKKlWg..",
        "..glKWIIlgg.gglWIIKlg..",
        "..gllWIIlg...glWIIllg..",
        "...gllllg.....gllllg...",
        "..b.gggg.......gggg.b..",
        ".bbb...............bb..",
        ".......................",
        ".......................",
        ".......................",
        ".......................",
        ".......................",
        ".......................",
    ),
    colours={
        **dict.fromkeys("KIi", "2c2850"),
        **dict.fromkeys("Wwh", "ffffff"),
        "H": "b8b4cc",
        "g": "c08428",
        "l": "d4ecf4",
        "b": "f4a090",
        "n": "e8ac90",
    },
)
_PIPE_BOWL = (8, -8.6, -4.4)


def figure(shot: Shot) -> Model:
    dip = -1 if shot.frame >= 3 else 0
    head = head_place((0, -3, 34.5 + dip), shot)
    pipe_side = -1 if shot.turn < 0 else 1
    return Model.of(
        Model.of(_head(shot), _beard(shot), _pipe(shot, pipe_side)).placed(head),
        _FACE.stamps(shot, head, blinking=shot.frame == 4),
        _coat(dip),
        arm((-4.6, -0.5, 26.5 + dip), (-10.5, -4.5, 21), _COAT, GOLD, _SKIN),
        arm((4.6, -0.5, 26.5 + dip), (8.4, -4.4, 17 + dip), _COAT, GOLD, _SKIN),
        _book().turned(x=-12, y=-14, z=55).moved((6.4, -3.6, 20 + dip)),
        Part(
            strand(
                [(-12, -4, 0.8), (-11, -4.4, 9), (-11.4, -4.4, 15), (-10.5, -4.5, 24)], [0.8, 0.9, 0.9, 1]
            ),
            WOOD,
        ),
        Part(ellipsoid((-10.5, -4.5, 24.6), 1.7), GOLD),
    )


def _head(shot: Shot) -> Model:
    swing = math.sin(shot.phase) * 0.7
    banded = patterned(RED, lambda points: np.abs(points[:, 2] - 6.2) < 0.5, GOLD)
    cap = Model.of(
        Part(cylinder((0, 0, 5.4), (0, 0, 9.6), 4.8, 4).grown(0.3), banded),
        Part(
            strand([(0, 0, 10), (-4.4, 0, 10.2), (-6, 0, 8), (-6.6 + swing, 0, 5.6)], [0.7, 0.5, 0.5, 1.1]),
            GOLD,
        ),
    )
    return Model.of(
        skull(_SKIN, jaw_width=4.6),
        Part(ellipsoid((0, -6.4, -1.4), (1.4, 1.6, 1.5)), _NOSE),
        Part(ellipsoid((0, 2.8, -1.4), (6.8, 4.6, 4.6)), _WHISKERS, "hair"),
        (
            Part(
                capsule((side * 6, 1, height), (side * 9.4, 1.6, height * 1.7 + 1), 2, 0.5), _WHISKERS, "hair"
            )
            for side in SIDES
            for height in (-1.2, 1.4)
        ),
        cap.turned(x=-8, y=-5),
    )


def _beard(shot: Shot) -> Model:
    wag = math.sin(shot.phase) * 0.9
    combed = replace(_WHISKERS, shift=lambda points: -1 * (points[:, 0] / (points[:, 2] + 24) % 0.13 < 0.03))
    fall = strand([(0, -3, -6), (0, -3.6, -10), (wag, -3.6, -14), (1 + wag, -4.4, -17)], [4.2, 3.6, 2, 0.5])
    cheeks = [capsule((side * 5.4, -1.4, -3), (side * 2, -3, -7), 1.4, 2.6) for side in SIDES]
    moustache = [
        [(side * 0.8, -6.8, -3), (side * 3.2, -6.6, -3.8), (side * 5.4, -5.6, -5.4)] for side in SIDES
    ]
    return Model.of(
        Part(blend([fall, *cheeks], 1), combed, "beard"),
        (Part(strand(half, [1, 1.4, 0.5]), _WHISKERS, "moustache") for half in moustache),
        Part(ellipsoid((0, -6.8, -4.8), (1.3, 0.6, 0.7)), toned("541438 6c1c34 8a3444 a84850 a84850")),
    )


def _pipe(shot: Shot, side: int) -> Model:
    """It changes sides with his facing, so that its smoke stays clear of his face."""
    x, y, z = _PIPE_BOWL
    puffs = [(shot.frame + lead) % 6 / 6 for lead in (1, 4)]
    return Model.of(
        Part(
            strand([(side, -7, -4.8), (side * 4, -8.4, z - 1.8), (side * x, y, z - 1.8)], [0.5, 0.6, 0.7]),
            LEATHER,
        ),
        Part(capsule((side * x, y, z - 1), (side * x, y, z + 1), 1.6).sliced((0, 0, z + 1), (0, 0, 1)), WOOD),
        Part(ellipsoid((side * x, y, z + 1), (1, 1, 0.6)), EMBER),
        (
            Part(
                ellipsoid((side * (x + 1 + 3 * age), y, z + 3 + 11 * age), 0.7 + math.sin(age * 3.4)), VAPOUR
            )
            for age in puffs
        ),
    )


def _coat(dip: float) -> Model:
    hunch = ellipsoid((0, 0.4, 25 + dip), (5.2, 4.6, 4.6))
    cloth = blend([cylinder((0, 1, 3.2), (0, 1, 23), 7, 4), hunch], 2)
    folded = replace(_COAT, shift=lambda points: -1 * (np.arctan2(points[:, 0], points[:, 1]) % 0.9 < 0.14))
    braided = patterned(
        folded,
        lambda points: (points[:, 2] < 4.5) | ((np.abs(points[:, 0]) < 0.7) & (points[:, 1] < 0)),
        GOLD,
    )
    return Model.of(
        Part(cloth, braided, "coat"),
        Part(cylinder((0, 0.4, 23.5 + dip), (0, -0.6, 29 + dip), 6.8, 4), _COAT),
        Part(cylinder((0, 1, 14), (0, 1, 15.8), 5.5, 5.2), LEATHER, "coat"),
        (Part(box((side * 3.8, -3.6, 10), (1.5, 0.8, 0.5)), GOLD, "coat") for side in SIDES),
        (Part(capsule((side * 2.8, 0, 1.7), (side * 3.8, -5.4, 1.3), 1.9, 1.4), LEATHER) for side in SIDES),
    )


def _book() -> Model:
    return Model.of(
        Part(box((0, 0.3, 0.3), (0.8, 2.9, 3.8)), LINEN),
        Part(box((-1.5, 0, 0.4), (0.3, 1.6, 0.6)), GOLD),
        (Part(box((side * 1.1, 0, 0), (0.5, 3, 3.9)), RED) for side in SIDES),
    ).welded("book")
