"""What a garrison left on the cliffs: a tower, walls, guns and rope bridges, and the gulls that moved in."""

from dataclasses import replace
from itertools import pairwise

import numpy as np

from baker.scenery.sketch import Sketch
from baker.scenery.surfaces import DRIFTWOOD, IRON, MOSS, OLD_WOOD, ROPE, RUST, TILE, WOOD, mottle
from baker.sheet import Frame
from baker.solid import (
    Floats,
    Material,
    Model,
    Part,
    Transform,
    blend,
    box,
    capsule,
    cylinder,
    ellipsoid,
    torus,
)

BRIDGE_WIDTH = 1.9 * TILE

_MASONRY = Material(
    "d8c0a4",
    tones=("54426a", "80688a", "ac9098", "d8c0a4", "f4e2bc"),
    shift=lambda at: -1 * (mottle(at, 2.4) > 1.4),
    pick=lambda at: mottle(at, 13, 3) + 0.5 * mottle(at, 2) - at[:, 2] / 40 > 0.9,
    others=(MOSS,),
)
_DARK = Material("241c3c", glow=True)
_RUSTED = replace(RUST, pick=lambda at: mottle(at, 3.5) > 0.6, others=("5c9c90",))
_PLUMAGE = Material("fbf8f0", steps=(-0.4, 0, 0.6))
_TOWER_RADIUS, _COURSE = 40, 10


def tower() -> Model:
    """A round tower, battlemented on the left and fallen away on the right, with a gull on top."""

    def courses(at: Floats) -> Floats:
        course, within = np.divmod(at[:, 2], _COURSE)
        block, along = np.divmod(np.arctan2(at[:, 1], at[:, 0]) * 8 / np.pi + course / 2, 1)
        return np.where((within < 1.3) | (along < 0.08), -1.0, -1.0 * (np.sin(block * 7 + course * 13) > 0.7))

    stone = replace(_MASONRY, shift=courses)
    shell = cylinder((0, 0, 0), (0, 0, 150), _TOWER_RADIUS + 4, _TOWER_RADIUS - 4)
    openings = [
        cylinder((0, 0, 4), (0, 0, 160), _TOWER_RADIUS - 11),
        box((-9, -40, 10), (11, 18, 28), 10),
        box((-17, -34, 92), (4, 14, 11), 4),
        box((16, -36, 62), (3, 14, 9), 3),
        *(box((x, -14, z + 50), (20, 28, 50)) for x, z in ((14, 130), (24, 110), (36, 100), (46, 80))),
        *(box((x, 20, z + 50), (20, 28, 50)) for x, z in ((30, 130), (44, 110))),
        *(box((x, y, 150), (6, 6, 10)) for x, y in ((-23, -24), (-33, 2), (-19, 28))),
    ]
    for opening in openings:
        shell = shell.cut(opening)
    return Model.of(
        Part(shell, stone),
        Part(cylinder((0, 0, 0), (0, 0, 76), _TOWER_RADIUS - 10), _DARK),
        [Part(box((0, y, 78), (28 - abs(y) / 3, 4, 2)), OLD_WOOD) for y in range(-22, 23, 9)],
        [Part(box((8, y, 108), (40, 2.5, 2.5)), OLD_WOOD) for y in (-6, 12)],
        Part(torus((0, 0, 48), _TOWER_RADIUS + 1, 2.4), _MASONRY),
        Part(box((-10, -46, 2), (16, 7, 2.5), 1), _MASONRY),
        wall(1, 2).turned(z=30).moved((40, -26, 0)),
        gull().moved((-30, -12, 150)),
    )


def wall(seed: int, courses: int) -> Model:
    """A tile's length of broken parapet along the x axis."""
    rng = np.random.default_rng(seed)
    return Model.of(
        Part(box((x, rng.uniform(-1.2, 1.2), 4.5 + 9 * course), (7.2, 6.5, 4.4), 1.4), _MASONRY)
        for course in range(courses)
        for x in (np.arange(3 - course) - 1 + course * rng.uniform(0.3, 0.6)) * 15
    )


def rusted_cannon() -> Model:
    """A long gun on a carriage that has lost a wheel."""
    gun = Model.of(
        Part(capsule((-14, 0, 0), (27, 0, 0), 7, 4.5).sliced((27, 0, 0), (1, 0, 0)), _RUSTED),
        [Part(torus((x, 0, 0), radius, 1.3, (1, 0, 0)), _RUSTED) for x, radius in ((27, 4.4), (4, 5.8))],
        Part(cylinder((27, 0, 0), (28, 0, 0), 3.2), _DARK),
        Part(ellipsoid((-22, 0, 0), 2.6), _RUSTED),
    )
    return Model.of(
        gun.turned(y=-14).moved((0, 0, 16)),
        Part(box((-3, 0, 7), (15, 8, 4.5)), OLD_WOOD),
        [Part(torus((5, y, 8), 6, 2.2, (0, 1, 0)), DRIFTWOOD) for y in (-10, 10)],
        Part(torus((-17, -17, 2), 6, 2.2), DRIFTWOOD),
        [Part(ellipsoid((x, -19, 3), 3.2), IRON) for x in (8, 16)],
    )


def gull() -> Model:
    return Model.of(
        Part(blend([capsule((1, 0, 5), (-8, 0, 7), 4.4, 1.5), ellipsoid((4, 0, 12), 3)], 3), _PLUMAGE),
        Part(capsule((0, -3, 6.5), (-9, -1, 8), 2.8, 1), Material("8c98b8")),
        Part(capsule((6.5, 0, 12), (10.5, 0, 11), 1.1, 0.6), Material("ffb030")),
        Part(ellipsoid((4.8, -2.6, 13), 0.8), _DARK),
    )


def nest(*, brooding: bool) -> Model:
    straw = Material("c8a058", shift=lambda at: np.round(0.8 * mottle(at, 1.2)))
    eggs = [Part(ellipsoid((x, y, 4.5), (2.4, 2.4, 3)), Material("c8f0e8")) for x, y in ((-3, 0), (2.5, 1))]
    return Model.of(
        Part(torus((0, 0, 2.5), 8, 2.8), straw),
        Part(cylinder((0, 0, 0), (0, 0, 2), 8), OLD_WOOD),
        gull().moved((0, 0, 2)) if brooding else eggs,
    )


def bridge_deck(seed: int) -> Model:
    """A tile's length of uneven planks on two cables, along the x axis, their tops at ground level."""
    rng, half = np.random.default_rng(seed), BRIDGE_WIDTH / 2
    planks = []
    for x in (np.arange(5) - 2) * TILE / 5:
        wood = replace(
            OLD_WOOD if rng.random() < 0.3 else WOOD,
            shift=lambda at: -1 * (mottle(at * (1, 0.1, 1), 2, seed) > 1.1),
        )
        plank = Model.of(Part(box((x, rng.uniform(-4, 4), -1.2), (3.3, half + 1, 1.2)), wood))
        planks.append(plank.turned(z=rng.normal(0, 1), about=(x, 0, 0)))
    cables = [Part(capsule((-TILE / 2, y, 0), (TILE / 2, y, 0), 1), ROPE) for y in (6 - half, half - 6)]
    return Model.of(planks, cables)


def bridge_shade(yaw: float) -> Frame:
    """The shadow of a tile's length of deck, on the sea far below it."""
    sketch = Sketch()
    for x in (np.arange(5) - 2) * TILE / 5:
        plank = [(x + dx, side * BRIDGE_WIDTH / 2, 0) for dx, side in ((-3, -1), (3, -1), (3, 1), (-3, 1))]
        sketch.polygon(Transform.turn(z=yaw).apply(np.array(plank)), "1c4c9c")
    return sketch.frame(shadow=False)


def bridge_rail() -> Model:
    """A tile's length of sagging hand rope, with its stays."""
    knots = [(x * TILE / 2, 0, 14 + 6 * x * x) for x in np.linspace(-1, 1, 7)]
    return Model.of(
        [Part(capsule(start, end, 0.9), ROPE, weld="rope") for start, end in pairwise(knots)],
        [Part(capsule(knot, (knot[0], 0, 0), 0.6), ROPE, weld="rope") for knot in knots[::3]],
    )


def bridge_post() -> Model:
    return Model.of(
        Part(cylinder((0, 0, 0), (0, 0, 30), 4.4, 3.6), OLD_WOOD),
        [Part(torus((0, 0, z), 4, 1.2), ROPE) for z in (17, 20, 23)],
    )
