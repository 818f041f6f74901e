"""Magordito's flesh, and the robe, belt and posters that he wears. His belly's middle is the origin."""

import functools
import math
from collections.abc import Callable
from dataclasses import replace

import numpy as np

from baker.figures.crew.person import SIDES
from baker.figures.rig import strand
from baker.solid import Floats, Material, Model, Part, Shape, blend, box, cylinder, ellipsoid, torus

SOFT = (-0.45, 0.1, 0.8)
GOLD = Material("ffc838", steps=SOFT)
FLESH = Material("c4e0a4", steps=(-0.6, -0.05, 0.8), tones=("40585c", "68907c", "98bc90", "c4e0a4", "e8f8c4"))
CRIMSON = Material("d02444", steps=(-0.3, 0.2, 0.8))

_PAUNCH = ellipsoid((0, 0, 0), (22, 20, 18.5))
_LEATHER = Material("50303c", steps=SOFT)
# The bearing in degrees, height and half-size of each patch.
_PATCHES = ((48, 3, 3.6), (-62, 2, 3), (150, 1, 4.4), (-140, -1, 3.4), (100, -15, 3), (-170, -15, 3))


def sewn(seam: Callable[[Floats], tuple[Floats, Floats]]) -> Material:
    """Flesh with a stitched wound. `seam` gives each point's distance across the wound and along it."""

    def thread(points: Floats) -> Floats:
        across, along = seam(points)
        return np.where(np.abs(across) < np.where(along % 3.2 < 1.1, 1.9, 0.55), 1, 0)

    return replace(FLESH, pick=thread, others=("683058",))


def _bearing(points: Floats) -> Floats:
    """Radians round from his front."""
    return np.arctan2(points[:, 0], -points[:, 1])


def _robe_pattern(points: Floats) -> Floats:
    colours = np.zeros(len(points))
    for index, (bearing, height, size) in enumerate(_PATCHES):
        across, up = (_bearing(points) - math.radians(bearing)) * 21, points[:, 2] - height
        outside = np.maximum(np.abs(across + up / 4), np.abs(up - across / 4)) - size
        colours[outside < 0] = 2 + index % 2
        colours[(np.abs(outside) < 0.6) & ((across + up) % 3 < 1.3)] = 4
    colours[_from_opening(points) < 2.2] = 1
    return colours


def _from_opening(points: Floats) -> Floats:
    """Distance outside the gap where his robe will not close."""
    gap = np.hypot(points[:, 0], (points[:, 2] + 2) * 0.7) - 8.5
    return np.where(points[:, 1] < 0, gap, 20)


_ROBE = replace(CRIMSON, pick=_robe_pattern, others=(GOLD.colour, "e88038", "8c3490", "ffe8b0"))
_BELLY = sewn(lambda points: (points[:, 2] - 0.45 * points[:, 0] - 2, points[:, 0]))


@functools.cache
def trunk() -> Model:
    bulge = ellipsoid((0, -10, 0.5), (11.5, 11.5, 12))
    buckle = box((0, -20, -8), (5, 1.4, 4), 1).cut(box((0, -21, -8), (2.6, 3, 1.8)))
    return Model.of(
        Part(_PAUNCH, _ROBE, "robe"),
        Part(bulge, _BELLY, "robe"),
        Part(_PAUNCH.grown(1.6).intersect(box((0, 0, -7.6), (25, 25, 2.3))), _LEATHER),
        Part(buckle, GOLD),
        _mantle(),
    )


def _mantle() -> Model:
    def above_hem(points: Floats) -> Floats:
        scallops = 2.2 * np.abs(np.sin(_bearing(points) * 5))
        height: Floats = points[:, 2] - 8.5 + scallops + 0.22 * points[:, 1]
        return height

    cloth = Material("50306c", steps=SOFT, pick=lambda points: above_hem(points) < 1.8, others=(GOLD.colour,))
    shoulders = ellipsoid((0, 0.5, 4.5), (22.5, 20, 15.5))
    return Model.of(Part(shoulders.cut(Shape(lambda points: above_hem(points) * 0.6, (), ())), cloth))


def skirts(sway: float) -> Model:
    """What hangs below his belt: a ragged hem, two small slippers, and the posters."""

    def above_hem(points: Floats) -> Floats:
        rags = 4 * np.abs((_bearing(points) * 11 / math.tau) % 1 - 0.5) * 2
        height: Floats = points[:, 2] + 20.5 - rags + np.sin(_bearing(points) * 3 + sway)
        return height

    cloth = replace(
        _ROBE,
        pick=lambda points: np.where(above_hem(points) < 2, 1, _robe_pattern(points) * (points[:, 1] > 0)),
    )
    bell = cylinder((0, 0, -8), (0, 0, -22), 20, 14.5)
    return Model.of(
        Part(bell.cut(Shape(lambda points: above_hem(points) * 0.6, (), ())), cloth, "robe"),
        (_slipper(side * 6, side * math.sin(sway)) for side in SIDES),
        (
            _poster().turned(x=4 - 6 * math.sin(sway + bearing), y=tilt).moved((0, -23, -5)).turned(z=bearing)
            for bearing, tilt in ((-42, 8), (40, -10), (78, 6), (-95, -6), (165, 8))
        ),
    )


def _slipper(x: float, kick: float) -> Part:
    toes = [(x, -4, -16), (x, -9, -19 + kick), (x * 1.3, -16, -20 + kick), (x * 1.4, -18, -17 + kick)]
    return Part(strand(toes, [3, 2.8, 1.3, 0.8]), _LEATHER)


@functools.cache
def _poster() -> Model:
    def print_on(points: Floats) -> Floats:
        x, z = np.abs(points[:, 0]), points[:, 2]
        lettering = (x < 2.8) & ((np.abs(z + 1.8) < 0.55) | (np.abs(z + 10) < 0.55))
        return np.where(np.hypot(x, z + 5.8) < 2.1, 1, 2 * lettering)

    paper = Material("fff0c8", steps=(-0.9, -0.6, 0.9), pick=print_on, others=("70403c", "c03040"))
    return Model.of(Part(box((0, 0, -6), (4.2, 0.5, 6), 0.2), paper))


def empty_robe() -> Model:
    """Lies on the ground, which is its origin."""
    folds = [ellipsoid((0, 0, 0), (23, 21, 5)), ellipsoid((-6, 5, 2), (12, 10, 8)), torus((3, 0, 3), 12, 3.6)]
    cloth = replace(_ROBE, pick=lambda points: np.where(points[:, 2] < 1.6, 1, _robe_pattern(points)))
    return Model.of(
        Part(blend(folds, 1).sliced((0, 0, 0), (0, 0, -1)), cloth),
        (_poster().turned(x=-88).moved((0, -21, 2)).turned(z=bearing) for bearing in (-25, 30, 110, 200)),
    )
