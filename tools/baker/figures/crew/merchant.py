"""The merchant, who tosses a coin while she waits, under a pack of other people's property."""

import math
from dataclasses import replace

import numpy as np

from baker.figures.captain.wardrobe import patterned
from baker.figures.crew.palette import BLACK_HAIR, GOLD, LEATHER, LINEN, RED, STEEL, WOOD, complexion, toned
from baker.figures.crew.person import SIDES, Face, Shot, arm, head_place, skull
from baker.figures.rig import strand
from baker.solid import Material, Model, Part, blend, box, capsule, cylinder, ellipsoid, hull, torus

_SKIN = complexion("582834 94503c b46c48 cc8858 dc9c68")
_SCARF = toned("3c1858 602880 8434a4 a848c4 cc74dc")
_SKIRT = toned("143040 145054 1c7064 289070 50b484")
_APRON = toned("7c3428 c06428 e08c2c f4ac3c ffd068")
_MINTED = replace(GOLD, shift=lambda points: -2 * (np.abs(np.hypot(points[:, 0], points[:, 2]) - 1) < 0.25))
_FACE = Face(
    views=(
        "..............  ..............  ..............",
        "..............  ..............  ..............",
        "..KKK....KKK..  ....KKK...KKK.  ......KKK...K.",
        "...WI....IW...  .....WI...WI..  .......WI...I.",
        "...wi....iw...  .....wi...wi..  .......wi...i.",
        "..bb......bb..  ....bb........  ......bb......",
        "......mmm.....  ........mmm...  .........mm...",
        "..............  ..............  ..............",
    ),
    portrait=(
        "..............BBB..",
        ".BBB.........B...B.",
        "...BBBB............",
        "K...........KKKKK.K",
        ".KKKKKK.....KWIWIK.",
        ".KWWIWI.....WWIII..",
        "..WWiIi.....WWiIi..",
        "...Wiii.......ii...",
        "..s.......n........",
        ".bsb.....nn......b.",
        ".bbs.........M.....",
        "......MMMMMMM......",
        ".......mWWGWm......",
        "........mmmm.......",
    ),
    colours={
        **dict.fromkeys("KBI", "2c1830"),
        **dict.fromkeys("Ww", "fff8ec"),
        "i": "845020",
        "b": "d06c54",
        "n": "a05840",
        "s": "f0c098",
        "m": "a82440",
        "M": "801c38",
        "G": "ffc830",
    },
)
# For each frame: the height of her hand, and of the coin above it.
_TOSS = ((23.5, 2.8), (25.5, 7), (25, 12), (24.5, 13), (24.5, 8), (23, 2.8))


def figure(shot: Shot) -> Model:
    dip = -1 if shot.frame in (0, 5) else 0
    hand_height, flight = (26, 6.5) if shot.portrait else _TOSS[shot.frame]
    head = head_place((0, -1.4, 33 + dip), shot)
    coin = Model.of(Part(cylinder((0, -0.5, 0), (0, 0.5, 0), 2), _MINTED if shot.portrait else GOLD))
    return Model.of(
        _head(shot).placed(head),
        _FACE.stamps(shot, head, blinking=shot.frame == 5),
        _skirts(),
        Model.of(_bodice(), _pack(shot)).moved((0, 0, dip)),
        arm((-5, 0, 25 + dip), (-5.6, -3, 18), LINEN, _SCARF, _SKIN),
        arm((5, 0, 25 + dip), (12, -5.5, hand_height - 2), LINEN, _SCARF, _SKIN),
        coin.turned(x=shot.frame * 60, z=-shot.camera.yaw).moved((13.4, -6, hand_height - 2 + flight)),
    )


def _head(shot: Shot) -> Model:
    spotted = patterned(_SCARF, lambda points: np.cos(points[:, ::2] * 1.9).sum(axis=1) > 1.45, LINEN)
    wrap = ellipsoid((0, 0.6, 2), (7.5, 7, 6.6)).sliced((0, -6, 4.6), (0.1, -0.4, -1))
    flutter = math.sin(shot.phase) * 0.8
    return Model.of(
        skull(_SKIN, jaw_width=5),
        Part(ellipsoid((0, 2.2, -0.6), (7.2, 5.6, 6.4)), BLACK_HAIR, "hair"),
        Part(
            strand([(-1, -4.4, 4.8), (-4.7, -3.4, 3.8), (-6.4, -2, 0)], [0.9, 1.2, 0.8]), BLACK_HAIR, "hair"
        ),
        Part(strand([(2, -4.4, 4.8), (5.2, -3, 3.8), (6.4, -2, 0)], [0.9, 1.1, 0.8]), BLACK_HAIR, "hair"),
        Part(strand([(4, 1, -4), (4.4, -2, -8), (3.6, -3.4, -12)], [2, 1.7, 0.8]), BLACK_HAIR, "hair"),
        Part(wrap, spotted if shot.portrait else _SCARF, "scarf"),
        Part(ellipsoid((-3, -2, 8.2), 1.7), _SCARF),
        (
            Part(strand([(-3, -2, 8.4), (-3 + side * 2.4, -1.5, 10.4), tip], [0.8, 1.5, 0.4]), _SCARF)
            for side, tip in ((-1, (-8, -1, 10 + flutter)), (1, (1.2, -1, 12 - flutter)))
        ),
        (Part(torus((side * 7.2, -1.4, -4.2), 1.6, 0.5, (side * 0.2, -1, 0)), GOLD) for side in SIDES),
    )


def _bodice() -> Model:
    trunk = blend([capsule((0, 0, 18), (0, 0, 22), 3.6), ellipsoid((0, -0.5, 23.6), (5, 4, 3.4))], 1.5)
    corset = trunk.grown(0.25).sliced((0, 0, 22.8), (0, 0, 1))
    laced = patterned(LEATHER, lambda points: (np.abs(points[:, 0]) < 1) & (points[:, 2] % 1.5 < 0.5), GOLD)
    return Model.of(
        Part(trunk, LINEN),
        Part(corset, laced),
        Part(capsule((0, -0.6, 25.6), (0, -0.6, 29), 2.2), _SKIN),
        (Part(torus((side * 3.4, 0.4, 23.4), 3.4, 0.7, (1, 0, 0)), LEATHER) for side in SIDES),
    ).welded("bodice")


def _skirts() -> Model:
    bell = blend([cylinder((0, 0, 4.5), (0, 0, 15), 8, 5.6), ellipsoid((0, 0, 15), (5.6, 5.4, 3.4))], 0.5)
    pleated = replace(_SKIRT, shift=lambda points: -1 * (np.arctan2(points[:, 0], points[:, 1]) % 0.7 < 0.16))
    apron = bell.grown(0.4).intersect(box((0, -6, 12.5), (4.2, 5, 5.2), rounding=2))
    return Model.of(
        Part(bell, patterned(pleated, lambda points: np.abs(points[:, 2] - 6) < 0.6, GOLD), "skirt"),
        Part(apron, patterned(_APRON, lambda points: (points[:, 0] + 0.5) % 2.8 < 1, LINEN), "skirt"),
        Part(torus((0, 0, 17.8), 3.8, 1.1), RED, "skirt"),
        Part(blend([ellipsoid((5, -5, 13), 2), ellipsoid((4.6, -4.4, 15.8), 1)], 1), WOOD),
        (
            Part(
                strand([(side * 3, 0, 6), (side * 3, -1, 1.6), (side * 4, -4.6, 1.4)], [2, 1.9, 1.4]), LEATHER
            )
            for side in SIDES
        ),
    )


def _pack(shot: Shot) -> Model:
    woven = replace(WOOD, shift=lambda points: -1 * (points[:, 2] % 2.6 < 0.8))
    # The blades keep to the side nearer the viewer; behind her head they would look like horns.
    near = 1 if shot.turn < 0 else -1
    rattle = math.sin(shot.phase) * 3
    return Model.of(
        Part(box((0, 8.6, 23), (8.4, 3.8, 8), rounding=1.6), woven, "pack"),
        Part(box((0, 8.6, 30.4), (9, 4.3, 0.9)), LEATHER, "pack"),
        (Part(box((side * 4, 8.6, 23), (0.8, 4.1, 8.2)), LEATHER, "pack") for side in SIDES),
        (Part(box((side * 4, 12.6, 25), (1.1, 0.6, 1.1)), GOLD, "pack") for side in SIDES),
        Part(capsule((-7.5, 10, 14), (7.5, 10, 14), 2.3), RED),
        _cutlass().turned(x=-8, y=18 * near).moved((7.4 * near, 8, 33)),
        _cutlass().scaled(0.85).turned(x=-14, y=52 * near).moved((6.5 * near, 11, 28)),
        _bottle("40c860").turned(y=rattle - 22 * near).moved((-8.4 * near, 7, 31)),
        _bottle("f04858").turned(y=-rattle).moved((1, 11, 32)),
        _bottle("40b0f0").turned(y=rattle * 2).moved((-10.6, 7, 21)),
        _bottle("f070c0").turned(y=-rattle * 2).moved((10.6, 9, 19)),
    )


def _cutlass() -> Model:
    outline = ((-1, 3), (1, 3), (2, 11), (-1.6, 10), (1.2, 15))
    return Model.of(
        Part(hull([(x, side * 0.6, z) for x, z in outline for side in SIDES]), STEEL),
        Part(capsule((-2.2, 0, 3), (2.2, 0, 3), 0.8), GOLD),
        Part(capsule((0, 0, -3), (0, 0, 3), 0.9), RED),
    )


def _bottle(colour: str) -> Model:
    glass = blend([capsule((0, 0, 1), (0, 0, 3), 2.1), capsule((0, 0, 4), (0, 0, 6.6), 0.9)], 1)
    return Model.of(
        Part(glass, Material(colour, gloss=0.6, steps=LINEN.steps)),
        Part(cylinder((0, 0, 7), (0, 0, 8.6), 1), WOOD),
    )
