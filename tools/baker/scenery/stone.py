"""Natural stone: boulders, cliffs that chain side by side, and a waterfall."""

from dataclasses import replace
from itertools import pairwise

import numpy as np

from baker.scenery.canopy import clump, vine
from baker.scenery.fronds import Ramp
from baker.scenery.sketch import Sketch, stack
from baker.scenery.surfaces import MOSS, STONE, mossy, mottle, picture
from baker.sheet import Frame
from baker.solid import Floats, Material, Model, Part, Pattern, hull, rock, vector
from baker.terrain import growth

SANDSTONE = Material(
    "c49a7c", tones=("4a3558", "74506a", "a0747a", "c89c82", "e8c496"), steps=(-0.05, 0.3, 0.62)
)

FALLING_WATER = ("228cc9", "2fbad3", "6fe0d5", "bdf7e4", "f4fff6")
WATERFALL_FRAMES = 6

_CLIFF_RADIUS = 31


def boulders(seed: int, size: float, *, moss: bool = False, stone: Material = STONE) -> Model:
    """One large stone with smaller ones at its foot."""
    material = mossy(stone, size * (0.95 if moss else 9), seed)
    side = (-1) ** seed
    lumps = ((0, 0, 1), (0.85 * side, -0.4, 0.55), (-0.75 * side, -0.6, 0.34), (0.25 * side, -1.05, 0.2))
    shapes = [
        rock(
            (x * size, y * size, 0.42 * scale * size), vector((1, 0.85, 0.9)) * scale * size, seed + index, 26
        )
        for index, (x, y, scale) in enumerate(lumps)
    ]
    return Model.of(Part(shape.sliced((0, 0, 0), (0, 0, -1)), material) for shape in shapes)


def cliff(seed: int, height: float, leaves: Ramp, *, overgrown: bool = False) -> Frame:
    """A buttress of layered rock. Its turf has no outline, so that it runs on into the ground behind."""
    rng = np.random.default_rng(seed)
    columns = [
        _column(rng, (0, 6), _CLIFF_RADIUS, height),
        _column(rng, (rng.choice([-15, 15]), -13), 17, height * rng.uniform(0.35, 0.8)),
    ]
    rubble = boulders(seed, 8, stone=SANDSTONE).moved((rng.uniform(-18, 18), -30, 0))
    creepers = Sketch()
    for turn in rng.uniform(3.4, 6, 3):
        brink = vector((27 * np.cos(turn), 6 + 27 * np.sin(turn), height))
        vine(creepers, rng, brink, height * rng.uniform(0.25, 0.75), leaves)
        clump(creepers, rng, brink, rng.uniform(5, 9), leaves, light=0.6)
    shrubs = Sketch()
    for turn in np.linspace(0, np.pi, 6) if overgrown else ():
        clump(
            shrubs,
            rng,
            vector((23 * np.cos(turn), 2 + 24 * np.sin(turn), height + 3)),
            rng.uniform(10, 14),
            leaves,
        )
    body = picture(Model.of(columns, rubble))
    return stack(
        body, _turf(rng, height), shrubs.frame(leaves[1], shadow=False), creepers.frame(shadow=False)
    )


def waterfall(height: float) -> list[Frame]:
    """A sheet of water to stand in front of a cliff of this height, with spray at its foot."""
    frames = []
    for frame in range(WATERFALL_FRAMES):
        rng, phase, sketch = np.random.default_rng(3), frame / WATERFALL_FRAMES, Sketch()
        for x in range(-15, 16):
            _pour(sketch, x, height, phase - np.sin(x // 2 * 12.9) * 3)
        for x in rng.uniform(-22, 22, 34):
            age = (phase + rng.random()) % 1
            puff, size = (
                vector((x * (0.8 + 0.3 * age), -rng.uniform(0, 14), 7 * age)),
                5 * np.sin(np.pi * age),
            )
            sketch.disc(puff, (size, size * 0.8), FALLING_WATER[3])
            sketch.disc(puff + vector((-0.5, 0, 1.5)), (size * 0.8, size * 0.6), FALLING_WATER[4])
        frames.append(sketch.frame(shadow=False))
    return frames


def _pour(sketch: Sketch, x: int, height: float, phase: float) -> None:
    """One thread of a waterfall: along the brook on top, over the brink, and down."""
    for travelled in np.arange(-44, height):
        run_up = max(0.0, 8 - travelled)
        point = (x * (1 - run_up / 130), run_up + x * x / 40, height - max(0.0, travelled))
        streak = (travelled / 36 - phase) % 1
        tone = 1 + (abs(x + 3) < 10) + (streak > 0.6) + (streak > 0.85) + (abs(travelled - 3) < 3) - (x > 12)
        sketch.dot(point, FALLING_WATER[min(4, int(tone) - int(travelled < 0))])


def _column(rng: np.random.Generator, centre: tuple[float, float], radius: float, height: float) -> Model:
    """Beds of rock that share one outline, each chipped and set back a little differently."""
    turns = (np.arange(8) + rng.uniform(-0.3, 0.3, 8)) * np.pi / 4 + rng.uniform(0, 1)
    outline = radius * np.column_stack([np.cos(turns), np.sin(turns)])
    count = max(2, round(height / 17))
    levels = (np.arange(count + 1) + np.pad(rng.uniform(-0.3, 0.3, count - 1), 1)) * height / count
    material = replace(SANDSTONE, shift=_strata)
    beds = []
    for low, high in pairwise(levels):
        ring = outline * (rng.uniform(0.88, 1.06, (8, 1)) + 0.1 * (1 - low / height))
        profile = ((low, 0.92), (low + 3, 1), (high - 2.5, 0.99), (high, 0.92))
        corners = [(*(centre + corner * scale), z) for z, scale in profile for corner in ring]
        beds.append(Part(hull(corners), material))
    beds[-1] = replace(beds[-1], material=replace(material, pick=_moss_above(height), others=(MOSS,)))
    return Model.of(beds)


def _moss_above(height: float) -> Pattern:
    return lambda points: points[:, 2] > height - 3 + 2 * mottle(points * (1, 1, 0), 3)


def _strata(points: Floats) -> Floats:
    bed = (points[:, 2] + 1.2 * mottle(points, 16)) % 7
    seam = (bed < 1.2) & (mottle(points * (1, 1, 3), 12, 2) > -0.2)
    crack = (np.abs(mottle(points * (1, 1, 0.2), 13, 4)) < 0.07) & (mottle(points, 14, 6) > 0)
    return np.asarray(-1.0 * (seam | crack) - (points[:, 2] + 3 * mottle(points, 8) < 5))


def _turf(rng: np.random.Generator, height: float) -> Frame:
    """Grass that covers a cliff's top and hangs over its brink."""
    sketch, ramp = Sketch(), growth.VERDANT
    sketch.disc((0, 14, height), (_CLIFF_RADIUS + 5, 19), ramp[growth.LUSH])
    for turn in rng.uniform(0.94 * np.pi, 2.06 * np.pi, 80):
        root = vector((33 * np.cos(turn), 7 + 29 * np.sin(turn), height + 2))
        blade = np.array([(-2, 0, 0), (2, 0, 0), (0, 0, -rng.uniform(4, 9))]) + root
        sketch.polygon(blade - (0, 0, 2), ramp[growth.JUNGLE - 1], depth=1)
        sketch.polygon(blade, ramp[growth.LUSH + int(np.cos(turn) < rng.normal(0, 0.5))])
    for x, y in rng.uniform(-24, 24, (40, 2)):
        sketch.line(
            [(x, y + 8, height), (x + 0.6, y + 8, height + 2)], ramp[growth.LUSH + rng.choice([-1, 1])]
        )
    return sketch.frame(shadow=False)
