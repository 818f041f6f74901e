"""Bombs and the powder keg."""

from collections.abc import Mapping
from typing import NamedTuple

import numpy as np

from baker.figures.rig import strand
from baker.sheet import Frame
from baker.solid import (
    FACINGS,
    Camera,
    Floats,
    Material,
    Model,
    Part,
    Stamp,
    cylinder,
    ellipsoid,
    render,
)

_IRON = Material("3c3c5c", gloss=0.55, tones=("1c1830", "28243e", "343452", "44486c", "7080ac"))
_BRASS = Material("f0b040")
_FUSE = Material("f0dcb0")
_FLAME = Material("ff9020", glow=True, outline=False)
_SPARK_COLOURS = {"W": "ffffff", "Y": "ffe850", "o": "ff8424"}
_SPARKS = (("o.Y.o", ".YWY.", "YWWWY", ".YWY.", "o.Y.o"), ("Y.o.Y", ".WYW.", "oYWYo", ".WYW.", "Y.o.Y"))
_SKULL = (
    "..WWWWW..",
    ".WWWWWWw.",
    ".WKKWKKw.",
    ".WKKWKKw.",
    ".WWWKWWw.",
    "W.WWWWw.w",
    ".WW.W.ww.",
    "W.......w",
)
_SKULL_COLOURS = {"W": "fff8e4", "w": "e4ccc0", "K": "38142c"}


class Powder(NamedTuple):
    """How a bomb looks. `spark` colours the letters W, Y and o, from its heart outward."""

    casing: Material
    flame: Material
    spark: Mapping[str, str]


BLACK_POWDER = Powder(_IRON, _FLAME, _SPARK_COLOURS)


def bomb(powder: Powder, radius: float, flicker: int | None = None) -> Model:
    """Its fuse is at the top, and is lit if it has a `flicker`, which picks the shape of the spark."""
    tip = (1.4, 0, radius + 3.4)
    unlit = Model.of(
        Part(ellipsoid((0, 0, 0), radius), powder.casing),
        Part(cylinder((0, 0, radius - 0.6), (0, 0, radius + 1), 1.4), _BRASS),
        Part(strand([(0, 0, radius), (0.2, 0, radius + 2.2), tip], [0.6, 0.6, 0.6]), _FUSE),
    )
    if flicker is None:
        return unlit
    spark = Stamp(tip, _SPARKS[flicker % 2], powder.spark, 3, onto="spark")
    return Model.of(unlit, Part(ellipsoid(tip, 2.3), powder.flame, "spark"), spark)


def flying_bomb(powder: Powder = BLACK_POWDER) -> list[Frame]:
    return [
        render(bomb(powder, 4.4, frame).turned(y=25 + 90 * frame), Camera(elevation=0)) for frame in range(4)
    ]


def keg_sprites() -> dict[str, list[Frame]]:
    """It is an actor, so it needs every facing; all of them show the skull."""
    looks = {"idle": keg(), "hurt": keg().turned(y=7)}
    frames = {animation: render(model, Camera(elevation=24)) for animation, model in looks.items()}
    return {f"keg/{animation}/{facing}": [frame] for animation, frame in frames.items() for facing in FACINGS}


def keg() -> Model:
    paint = Material("e0302c", shift=_seams, tones=("641438", "941c38", "c02834", "e43c34", "ff7048"))
    lid = Material("b02830", shift=lambda points: -1 * (points[:, 0] % 4 < 0.9))
    staves = ellipsoid((0, 0, 8.5), (9.4, 9.4, 14)).intersect(cylinder((0, 0, 0), (0, 0, 17), 10))
    hoops = [cylinder((0, 0, height), (0, 0, height + 1.6), 8.6) for height in (1, 14.4)]
    fuse = strand([(0, 0, 16), (0.4, 0, 20), (2.6, 0, 22.4), (5.4, 0, 21.6)], [0.9, 0.8, 0.8, 0.8])
    return Model.of(
        Part(staves.cut(cylinder((0, 0, 15), (0, 0, 19), 6.2)), paint, "staves"),
        Part(cylinder((0, 0, 14), (0, 0, 16.2), 6.4), lid),
        (Part(hoop, _IRON) for hoop in hoops),
        Part(cylinder((0, 0, 16), (0, 0, 17.6), 2), _BRASS),
        Part(fuse, _FUSE),
        Stamp((0, -9.4, 8.4), _SKULL, _SKULL_COLOURS, 5, onto="staves"),
    )


def _seams(points: Floats) -> Floats:
    return np.where(np.arctan2(points[:, 0], points[:, 1]) % 0.52 < 0.1, -1, 0)
