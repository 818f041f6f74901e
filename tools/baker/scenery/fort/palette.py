"""The fort's materials, and the small parts that its props share."""

from dataclasses import replace

import numpy as np

from baker.scenery.surfaces import OLD_WOOD, mottle
from baker.solid import Floats, Material, Model, Part, Point, box, capsule, hull, unit, vector

MAPLE = ("46243c", "702c3c", "9c3c38", "c45834", "e07c38", "f0a448", "fcd070")
AMBER = ("4c2c3c", "7c4438", "ac6430", "d08830", "e8ac3c", "f6cc58", "fff09c")
RUSSET = ("38223c", "562c3c", "783c3c", "985038", "b86c3c", "d09048", "e8b868")
OLIVE = ("2c3040", "3c4c44", "566848", "74844c", "98a054", "bcbc68", "e0dc90")
CYPRESS = ("1e283c", "243c44", "2e5448", "406c4c", "5c8450", "84a058", "b4c070")
WHEAT = ("6c4c38", "98702c", "b88c34", "d4a83c", "e8c450", "f6dc74", "fff0a8")

_SOFT = (-0.3, 0.36, 0.79)
"""With these steps the side away from the sun stays light, as a wall in a warm haze does."""
LIME = Material("f0dfc4", tones=("6c5878", "a08ca0", "c8b4b4", "f0dfc4", "fff2d8"), steps=_SOFT)
OCHRE = Material("d4a468", tones=("54384c", "80585c", "a87c64", "d4a468", "e8c488"), steps=_SOFT)
CLAY = Material("c8683f", tones=("52283c", "7c3c40", "a44e3e", "c4663f", "dc8850"), steps=_SOFT)
BLUE = Material("4468a8", tones=("242c58", "30407c", "3a5494", "4870b0", "6890c8"), steps=_SOFT)
LINEN = replace(LIME, tones=("6c5878", "a8949c", "d0bcac", "ecdcbc", "faeed0"))
BRASS = Material("e8b848")
DARK = Material("30223c", glow=True)
LAMPLIGHT = Material("ffc860", glow=True)
HAY = Material(
    "dcb450",
    tones=("6c4438", "9c6c34", "c4943c", "e0b850", "f4d878"),
    steps=_SOFT,
    shift=lambda at: 1 * ((grain := mottle(at * (1, 1, 0.2), 1.3)) > 1) - (grain < -0.7),
)
LOG = replace(OLD_WOOD, shift=lambda at: -1 * (mottle(at * (1, 1, 0.12), 1.8) > 0.7))

_SHAFT = Material("442838", glow=True, outline=False)
_FLETCHING = Material("f8f0e0", glow=True, outline=False)


def block(centre: Point, half_size: Point, material: Material, rounding: float = 0.5) -> Part:
    return Part(box(centre, half_size, rounding), material)


def rod(start: Point, end: Point, radius: float, material: Material = OLD_WOOD) -> Part:
    return Part(capsule(start, end, radius), material)


def frustum(foot: tuple[float, float], top: tuple[float, float], low: float, high: float) -> list[Point]:
    """Return the corners of a block that tapers from one half size to another."""
    levels = ((foot, low), (top, high))
    return [(x * a, y * b, z) for (x, y), z in levels for a in (-1, 1) for b in (-1, 1)]


def tapered(
    foot: tuple[float, float], top: tuple[float, float], low: float, high: float, of: Material
) -> Part:
    return Part(hull(frustum(foot, top, low, high)), of)


def arrow(point: Point, outward: Point, length: float = 18) -> Model:
    """An arrow that has struck at `point`."""
    tip, way = vector(point), unit(outward)
    nock = tip + length * way
    return Model.of(rod(tip, nock, 0.6, _SHAFT), rod(nock - 3.5 * way, nock - way, 1.05, _FLETCHING))


def volley(seed: int, count: int, centre: Point, spread: Point, outward: Point) -> Model:
    rng = np.random.default_rng(seed)
    return Model.of(
        arrow(vector(centre) + rng.uniform(-1, 1, 3) * spread, unit(outward) + rng.normal(0, 0.2, 3))
        for _ in range(count)
    )


def courses(along: Floats, up: Floats, length: float, height: float = 9) -> Floats:
    """Return the tones of dressed blocks in a running bond."""
    course, within = np.divmod(up, height)
    stone, across = np.divmod(along / length + course / 2, 1)
    chance = np.sin(stone % 3 * 7.3 + course * 13.1)
    return np.where((within < 1.2) | (across < 1.3 / length), -1.0, 1.0 * (chance > 0.9))
