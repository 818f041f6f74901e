"""Morty, the ghost of a young pirate, who lounges on the air with his hands behind his head."""

import math
from dataclasses import replace

import numpy as np

from baker.figures.crew.palette import complexion, toned
from baker.figures.crew.person import SIDES, Face, Shot, head_place, skull
from baker.figures.rig import strand
from baker.solid import Material, Model, Part, blend, capsule, ellipsoid, torus

_SKIN = complexion("2c6850 88d094 b0ecac d4fcc8 ecffdc")
_HAIR = toned("1c4c44 307c54 48a060 68c070 98dc88")
_WOOL = toned("1c3c40 285c50 387c60 4c9c70 70bc84")
_SHIRT = toned("2c6850 78c894 a8e8b0 d8fcd4 f4fff0")
_TAIL = toned("246450 48b478 68dc94 90f8b0 c8ffd0")
_MOTE = Material("b8ffc8", glow=True, outline=False)
_FACE = Face(
    views=(
        "..............  ..............  ..............",
        "..............  ..............  ..............",
        "...ll....ll...  .....ll...ll..  .......ll...l.",
        "..KKKK..KKKK..  ....KKKK.KKKK.  ......KKKK.KK.",
        "...wi....iw...  .....wi...wi..  .......wi...i.",
        ".........m....  ...........m..  ........m.....",
        ".....mmmm.....  .......mmmm...  .........mm...",
        "..............  ..............  ..............",
    ),
    portrait=(
        "...................",
        "...................",
        "..llll.......llll..",
        ".llllll.....llllll.",
        "KKKKKKKK....KKKKKKK",
        ".WWiIIW.....WWiIIW.",
        "..Wiii.......Wiii..",
        "...ll.....l...ll...",
        ".b.b.....ll.....b.b",
        "..b............m...",
        "....m.........mm...",
        ".....mmmmmmmmm.....",
        ".........WW........",
        "...................",
    ),
    colours={
        **dict.fromkeys("KI", "183c3c"),
        **dict.fromkeys("Ww", "ffffff"),
        **dict.fromkeys("lb", "88d094"),
        "i": "246450",
        "m": "2c6850",
    },
)


def figure(shot: Shot) -> Model:
    bob = round(1.4 * math.sin(shot.phase))
    head = head_place((0, 0.6, 33 + bob), shot)
    # In profile his arms turn with his head, or an elbow would hide his face.
    arms = Model.of(map(_arm, SIDES)).turned(z=-24 * shot.turn if abs(shot.turn) <= 2 else 0)
    return Model.of(
        _head(shot).placed(head),
        _FACE.stamps(shot, head, blinking=shot.frame in (3, 4)),
        Model.of(_body(), _tail(shot), arms).moved((0, 0, bob)),
        _motes(shot),
    )


def _head(shot: Shot) -> Model:
    knitted = replace(_WOOL, shift=lambda points: -1 * (np.arctan2(points[:, 0], points[:, 1]) % 0.5 < 0.16))
    droop = (-7.4, 6, 4.6 + 0.6 * math.cos(shot.phase))
    cap = blend(
        [ellipsoid((0, 1, 4.4), (6.8, 6.4, 5)), strand([(-1, 2, 7), (-4.6, 4, 7.6), droop], [4, 4, 3.2])]
    )
    fringe = (((-1, -5, 4), (-4.4, -5, 2.4)), ((1, -5, 4), (0, -6.2, 2.4)), ((3, -4.6, 4), (5.4, -4, 2)))
    return Model.of(
        skull(_SKIN, jaw_width=4.8),
        Part(ellipsoid((0, 2.2, -0.4), (7, 5.2, 5.6)), _HAIR, "hair"),
        (Part(capsule(root, tip, 1.4, 0.6), _HAIR, "hair") for root, tip in fringe),
        (Part(capsule((side * 6, 0, 1), (side * 7.4, -1, -4), 1.6, 0.5), _HAIR, "hair") for side in SIDES),
        Part(cap.sliced((0, 0, 2.6), (0, -0.3, -1)), knitted, "cap"),
        Part(torus((0, 0.6, 3.6), 6.1, 1.4, (0, 0.3, 1)), replace(_TAIL, shift=knitted.shift)),
    )


def _body() -> Model:
    trunk = blend([capsule((0, -2.6, 18), (0, 0, 23), 4), ellipsoid((0, 0.4, 24), (5.2, 3.6, 3))], 1)
    striped = replace(_SHIRT, shift=lambda points: -2 * (points[:, 2] % 3.4 < 1.3))
    waistcoat = trunk.grown(0.5).cut(ellipsoid((0, -5, 21), (3.4, 6, 12))).sliced((0, 0, 17), (0, 0, -1))
    return Model.of(
        Part(trunk, striped, "trunk"),
        Part(waistcoat, _WOOL, "trunk"),
        Part(torus((0, -3, 16.4), 3.5, 1.1, (0, 0.4, 1)), _HAIR),
    )


def _arm(side: int) -> Model:
    shoulder, elbow, hand = (side * 4.6, 0.4, 25), (side * 12.4, 1.6, 30), (side * 5, 5, 34)
    return Model.of(
        Part(capsule(shoulder, (side * 8.4, 1, 27), 2.1), _SHIRT),
        Part(strand([shoulder, elbow, hand], [1.6, 1.6, 1.4]), _SKIN),
    )


def _tail(shot: Shot) -> Model:
    """It curls across the view, so that its hook shows from every side."""
    spine = ((0, 16), (0.4, 11.6), (3, 8), (7.4, 6.4), (11.4, 8), (12.6, 11.4), (10.6, 13.4))
    points = [
        (x, 0, z + link * 0.25 * math.sin(shot.phase - link * 0.8)) for link, (x, z) in enumerate(spine)
    ]
    tail = Model.of(Part(strand(points, [3.8, 3.6, 2.9, 2.1, 1.5, 1, 0.5]), _TAIL))
    return tail.turned(z=(180 if shot.turn < 0 else 0) - shot.camera.yaw).moved((0, -3.2, 0))


def _motes(shot: Shot) -> list[Part]:
    ages = [(shot.frame + lead) % 6 / 6 for lead in (1, 4)]
    return [
        Part(ellipsoid((x + 1.5 * math.sin(age * 6), -3, 6 + 14 * age), 1.3 - 0.7 * age), _MOTE)
        for x, age in zip((-8, -12), ages, strict=True)
    ]
