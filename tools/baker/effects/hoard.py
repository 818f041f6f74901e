"""Cleón's treasure: the chest at twice its size, brimming, on a heap of gold."""

import math
from dataclasses import replace

import numpy as np
from PIL import Image

from baker.effects.canvas import WHITE, Canvas, scatter
from baker.effects.treasure import GOLD, OPENING, VIEW, chest_model
from baker.sheet import Frame
from baker.solid import (
    Floats,
    Material,
    Model,
    Part,
    blend,
    capsule,
    cylinder,
    ellipsoid,
    render,
    rock,
    torus,
)

_SIZE, _PERCH = 2, 7
_HEAP_RADIUS = 40
_GEMS = tuple(Material(colour, gloss=0.7) for colour in ("f03858", "38d8c8", "9858f0", "58d858"))
_PEARL = Material("fff0f0", gloss=0.6)
_GLINTS = ((-4, -42, 1.5), (20, -54, 0.9), (-24, -56, 0.7), (-34, -6, 0.6), (30, 0, 0.7), (4, -70, 0.6))


def closed() -> list[Frame]:
    return [_hoard(lid=0, hop=0)]


def opening() -> list[Frame]:
    return [_glinting(_hoard(lid, hop), glint) for lid, hop, glint in OPENING]


def _hoard(lid: float, hop: float) -> Frame:
    chest = Model.of(chest_model(lid).scaled(_SIZE), _contents() if lid > 20 else ())
    return render(Model.of(_heap(), chest.moved((0, 0, _PERCH + hop))), VIEW)


def _coin_edges(points: Floats) -> Floats:
    """Ovals in staggered rows, each tilted its own way, with shadow between them."""
    right, down, _ = VIEW.project(points).T
    column, across = np.divmod(right, 5)
    row, along = np.divmod(down + np.round(np.sin(column * 2.3) * 2), 4)
    on_coin = np.hypot((across - 2.5) / 2.6, (along - 1.5) / 1.7) < 1
    bright, deep = np.sin(column * 12.9 + row * 78.2) > 0.4, (along > 3) & (across < 3)
    return np.asarray(np.where(on_coin, bright, -1 - deep))


_COINS = replace(GOLD, gloss=0, shift=_coin_edges, steps=(-0.1, 0.45, 0.95))


def _heap() -> Model:
    drifts = [
        ellipsoid((*_around(bearing, 25), 0), (11 + 5 * chance, 11 + 5 * chance, 5 + 5 * chance))
        for bearing, chance in scatter(7, seed=2)
    ]
    mound = blend([ellipsoid((0, 0, 0), (33, 29, 11)), *drifts], 3).sliced((0, 0, 0), (0, 0, -1))
    strays = [_around(bearing, _HEAP_RADIUS + 1 + 5 * chance) for bearing, chance in scatter(13, seed=4)]
    gems = ((-20, -24, 7), (12, -24, 9), (32, -8, 7), (28, -24, 4), (-4, -33, 5), (30, 16, 7))
    return Model.of(
        Part(mound, _COINS),
        (Part(cylinder((*spot, 0), (*spot, 1), 2.4), GOLD) for spot in strays),
        (Part(rock(spot, 3, seed, facets=9), _GEMS[seed % 4]) for seed, spot in enumerate(gems)),
        _goblet().turned(y=-14).moved((-30, -16, 5)),
    )


def _around(bearing: float, distance: float) -> tuple[float, float]:
    return distance * math.cos(bearing), distance * math.sin(bearing)


def _contents() -> Model:
    gems = ((-13, -4, 23), (12, -5, 23), (15, 4, 22), (-4, -8, 23))
    pearls = (
        (7, -9, 22.6),
        (8, -12, 21.6),
        (9, -15.4, 21),
        (9.6, -16.6, 18),
        (11, -16.6, 15),
        (14, -16.6, 14),
    )
    return Model.of(
        Part(ellipsoid((0, 0, 18), (21, 13, 8)), _COINS),
        (Part(rock(spot, 3, seed, facets=9), _GEMS[seed]) for seed, spot in enumerate(gems)),
        (Part(ellipsoid(spot, 1.6), _PEARL) for spot in pearls),
        _crown().turned(x=8, y=10).moved((0, 0, 26)),
    )


def _crown() -> Model:
    points = [_around(math.tau * point / 6, 5.4) for point in range(6)]
    return Model.of(
        Part(ellipsoid((0, 0, 2), (4.8, 4.8, 4)), Material("c82850")),
        Part(torus((0, 0, 0.6), 5.4, 1.5), _PEARL),
        (Part(capsule((x, y, 2), (x * 1.2, y * 1.2, 8), 1.6, 0.6), GOLD) for x, y in points),
    )


def _goblet() -> Model:
    return Model.of(
        Part(cylinder((0, 0, 0), (0, 0, 9), 1.2), GOLD),
        Part(ellipsoid((0, 0, 14), (4.6, 4.6, 6.4)).sliced((0, 0, 14), (0, 0, 1)), GOLD),
        Part(cylinder((0, 0, 13), (0, 0, 14.2), 3.4), _GEMS[0]),
    )


def _glinting(hoard: Frame, size: int) -> Frame:
    reach = 96
    canvas = Canvas(reach)
    for x, y, share in _GLINTS if size else ():
        canvas.paint(canvas.twinkle(x, y, size * share + 1), "ffe870")
        canvas.paint(canvas.twinkle(x, y, size * share), WHITE)
    picture = Image.new("RGBA", (2 * reach, 2 * reach))
    for layer in (hoard, canvas.frame()):
        picture.alpha_composite(layer.image, (reach - layer.anchor[0], reach - layer.anchor[1]))
    return Frame(picture, (reach, reach)).trimmed()
