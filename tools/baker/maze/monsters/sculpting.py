"""Shapes and features that several monsters share."""

import itertools
import math
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray
from scipy.interpolate import CubicSpline

from baker.effects.canvas import Spot
from baker.figures.bosses.likeness import painted
from baker.solid import Floats, Material, Model, Part, Pattern, Point, Shape, capsule, ellipsoid, hull, vector

SIDES = (-1, 1)
SOFT = (-0.25, 0.25, 0.74)
"""Shading steps that leave the front of a figure in its middle tones."""
INK = "1c1028"


def toned(tones: str, gloss: float = 0, shift: Pattern | None = None, glow: bool = False) -> Material:
    """A material from five colours, dark to light, with spaces between."""
    darkest, dark, shade, base, light = tones.split()
    return Material(base, gloss, glow, shift, steps=SOFT, tones=(darkest, dark, shade, base, light))


def mirrored(point: Point, side: int) -> Floats:
    return vector(point) * vector((side, 1, 1))


def spline(points: Sequence[Point], radii: Sequence[float], links: int) -> Floats:
    """Rows of x, y, z and radius along a smooth curve through some points."""
    curve = CubicSpline(np.linspace(0, 1, len(points)), np.column_stack([np.array(points), radii]))
    return np.asarray(curve(np.linspace(0, 1, links + 1)), dtype=np.float64)


def tendril(points: Sequence[Point], radii: Sequence[float], material: Material, links: int = 6) -> Model:
    """A smooth horn, neck or tentacle. Separate links trace much faster than one blended shape."""
    knots = spline(points, radii, links)
    return Model.of(
        Part(capsule(start[:3], end[:3], max(start[3], 0.3), max(end[3], 0.3)), material)
        for start, end in itertools.pairwise(knots)
    ).welded(f"tendril {knots[0]}")


def decal(surface: Shape, corners: Sequence[Spot], colour: str, coat: int = 1) -> Part:
    """A convex patch of flat colour on the front of a shape, from corners in x and z."""
    return painted(surface, hull([(x, y, z) for x, z in corners for y in (-60, 0)]), colour, coat)


def decals(surface: Shape, corners: Sequence[Spot], colour: str, coat: int = 1) -> list[Part]:
    """A patch and its mirror image."""
    return [decal(surface, [(side * x, z) for x, z in corners], colour, coat) for side in SIDES]


def shard(root: Point, tip: Point, width: float, belly: float = 0.35) -> Shape:
    """A four-sided crystal with a ridge toward the viewer. It is widest at `belly` of its length."""
    run = vector(tip) - vector(root)
    across = np.cross(run, (0, 1, 0))
    across *= width / np.linalg.norm(across)
    waist, ridge = vector(root) + run * belly, vector((0, width * 0.7, 0))
    return hull([vector(root), vector(tip), waist + across, waist - across, waist + ridge, waist - ridge])


def talons(skin: Material, nail: Material, side: int, spread: float = 1, girth: float = 1.7) -> Model:
    """A hand about 25 long, with its wrist at the origin and its fingers up, hooked toward the viewer."""
    digits = []
    for bearing, length in ((-62, 0.7), (-20, 1), (8, 1.08), (36, 0.92)):
        angle = math.radians(bearing * side * spread)
        ray = vector((math.sin(angle), 0, math.cos(angle))) * length
        root = vector((ray[0] * 4, 0, 3 + ray[2] * 3))
        knuckle = root + ray * 8
        joint = knuckle + vector((ray[0] * 2, -3, 5 * length))
        tip = joint + vector((-ray[0] * 2, -5, 7 * length))
        digits += [
            Part(capsule(root, knuckle, girth, girth * 1.1), skin, f"hand {side}"),
            Part(capsule(knuckle, joint, girth, girth * 0.9), skin, f"hand {side}"),
            Part(capsule(joint, tip, girth * 0.9, 0.35), nail),
        ]
    return Model.of(Part(ellipsoid((0, 0, 4), (girth + 3.4, 2.8, 5)), skin, f"hand {side}"), digits)


def fangs(roots: Sequence[Point], lengths: Sequence[float], material: Material, radius: float) -> list[Part]:
    """Teeth on both sides of a mouth. A negative length hangs down."""
    return [
        Part(
            capsule(mirrored(root, side), mirrored(root, side) + vector((0, 0, rise)), radius, 0.25), material
        )
        for root, rise in zip(roots, lengths, strict=True)
        for side in SIDES
    ]


def banded(wave: Floats) -> NDArray[np.int_]:
    """A tone darker in the troughs of a wave, and a tone lighter on its crests."""
    return np.select([wave < -0.55, wave > 0.7], [-1, 1])


def mottle(points: Floats, size: float) -> Floats:
    """Smooth blotches about `size` across, from -1 to 1."""
    x, y, z = (points * (2 / size)).T
    blotches: Floats = (
        np.sin(x + 1.7 * np.sin(z * 0.8 + 1))
        + np.sin(z * 1.1 + 1.5 * np.sin(y + x * 0.6))
        + np.sin(y - x * 1.3)
    ) / 3
    return blotches
