"""An iron-bound chest, from shut to open."""

from dataclasses import replace

import numpy as np

from baker.maze.places.props.studio import GOLD, IRON, SIDES, STEEL, VOID, WOOD, picture, stacked, toned
from baker.maze.places.relief import Relief
from baker.maze.places.walls.light import RADIANCE
from baker.scenery.surfaces import mottle, planked
from baker.sheet import Frame
from baker.solid import Model, Part, Shape, box, capsule, cylinder, ellipsoid

_HALF_LENGTH, _HALF_DEPTH, _RIM = 33, 17, 28
_STRAPS = (-31, -15, 15, 31)
# For each frame: how far the lid is open, and the size of the glints.
_OPENING = ((0, 0), (14, 0), (45, 3), (82, 7), (104, 5))


def chest() -> list[Frame]:
    body = Model.of(_coffer(), _hoard())
    lids = [_lid().turned(x=-angle, about=(0, _HALF_DEPTH, _RIM)) for angle, _ in _OPENING]
    return [
        stacked(picture(Model.of(body, lid)), _glints(size))
        for lid, (_, size) in zip(lids, _OPENING, strict=True)
    ]


def _coffer() -> Model:
    hollow = box((0, 0, _RIM), (_HALF_LENGTH - 3, _HALF_DEPTH - 3, 8))
    walls = box((0, 0, _RIM / 2), (_HALF_LENGTH, _HALF_DEPTH, _RIM / 2)).cut(hollow)
    front = -_HALF_DEPTH - 1
    return Model.of(
        Part(walls, planked(WOOD, 2, 7)),
        (Part(box((0, 0, z), (_HALF_LENGTH + 1, -front, 2), 1.2).cut(hollow), IRON) for z in (2, _RIM - 2)),
        (Part(box((x, front + 1, _RIM / 2), (3, 1.6, _RIM / 2), 1.2), IRON) for x in _STRAPS),
        (Part(ellipsoid((x, front - 0.5, z), 1.4), GOLD) for x in _STRAPS for z in (4, 14, 24)),
        Part(box((0, front, 19), (6.5, 2, 7.5), 2), GOLD),
        Part(ellipsoid((0, front - 1.5, 20.5), (2, 1, 2)), VOID),
        Part(capsule((0, front - 1.5, 20), (0, front - 1.5, 16), 1), VOID),
    )


def _hoard() -> Model:
    random = np.random.default_rng(4)
    coins = replace(GOLD, shift=lambda points: np.round(mottle(points * (1, 1, 2), 2) * 0.7))
    coin = Model.of(Part(cylinder((0, 0, -0.5), (0, 0, 0.5), 3), GOLD))
    return Model.of(
        Part(ellipsoid((0, 0, _RIM - 1), (29, 13, 11)), coins),
        (
            coin.turned(x=tilt, y=x).moved((x, -7, _RIM + 8 - x * x / 90))
            for x, tilt in random.uniform((-24, 10), (24, 70), (12, 2))
        ),
        Part(ellipsoid((-11, -10, _RIM + 5), 3), toned("480c30 801838 c02c48 f05860 ffb0a8", 0.6)),
        Part(ellipsoid((14, -10, _RIM + 4), 2.6), toned("0c3048 146078 209ca8 48d8c8 c0fff0", 0.6)),
    )


def _vault(half_length: float, radius: float, centre: float = 0) -> Shape:
    barrel = cylinder((centre - half_length, 0, _RIM), (centre + half_length, 0, _RIM), radius)
    return barrel.sliced((0, 0, _RIM + 0.5), (0, 0, -1))


def _lid() -> Model:
    staves = replace(WOOD, shift=lambda at: -1 * (np.arctan2(at[:, 1], at[:, 2] - _RIM) % 0.42 < 0.08))
    hollow = cylinder((3 - _HALF_LENGTH, 0, _RIM), (_HALF_LENGTH - 3, 0, _RIM), _HALF_DEPTH - 2.5)
    return Model.of(
        Part(_vault(_HALF_LENGTH, _HALF_DEPTH).cut(hollow), staves),
        Part(
            _vault(_HALF_LENGTH - 2, _HALF_DEPTH - 2).cut(hollow.grown(-1)),
            toned("40101c 701c2c 90283c a83448 c85058"),
        ),
        (Part(_vault(3, _HALF_DEPTH + 1.4, x).cut(hollow), IRON) for x in _STRAPS),
        Part(box((0, -_HALF_DEPTH, _RIM + 2.4), (_HALF_LENGTH + 1, 1.4, 1.8), 1), IRON),
        (Part(ellipsoid((x, -y, _RIM + z), 1.4), GOLD) for x in _STRAPS for y, z in ((17.5, 6), (11, 15))),
        Part(box((0, -_HALF_DEPTH - 1, _RIM + 3), (3.5, 2, 4.5), 1.5), GOLD),
        (Part(capsule((side * 34, -5, _RIM + 5), (side * 34, 5, _RIM + 5), 1.2), STEEL) for side in SIDES),
    )


def _glints(size: int) -> Frame:
    art = Relief(80, 80)
    for x, y, share in ((34, 40, 1), (58, 45, 0.7), (18, 47, 0.6), (48, 26, 0.5)) if size else ():
        star = np.sqrt(np.abs(art.x - x)) + np.sqrt(np.abs(art.y - y)) <= np.sqrt(size * share)
        art.paint(star, RADIANCE, 6.4 - art.distance_to((x, y)) / 3)
    return Frame(art.image(), (40, 80))
