"""Plants made of clumps of small leaves: bushes, jungle trees and hanging vines."""

from dataclasses import replace

import numpy as np

from baker.scenery.fronds import Ramp, blossom
from baker.scenery.sketch import CAMERA, SCREEN_DOWN, SCREEN_RIGHT, Sketch, depth_of, stack
from baker.scenery.surfaces import OLD_WOOD, mottle, picture
from baker.sheet import Frame
from baker.solid import Floats, Model, Part, Point, blend, capsule, vector

_LEAF = np.array([(-0.5, 0), (-0.2, 0.26), (0.15, 0.24), (0.6, 0), (0.15, -0.24), (-0.2, -0.26)])


def bush(seed: int, radius: float, ramp: Ramp, petals: Ramp = ()) -> Frame:
    rng = np.random.default_rng(seed)
    sketch = Sketch()
    _dome(sketch, rng, (0, 0, radius * 0.42), radius, ramp, petals)
    sketch.shadow((radius * 0.22, -radius * 0.1, 0), radius * 1.05)
    return sketch.frame(ramp[0])


def tree(seed: int, height: float, radius: float, ramp: Ramp, petals: Ramp = ()) -> Frame:
    """A jungle tree on buttress roots, its crown in three tiers hung with vines."""
    rng = np.random.default_rng(seed)
    fork = vector((rng.uniform(-6, 6), 0, height * 0.5))
    tiers = [
        vector((x * radius, y * radius, z * height))
        for x, y, z in ((-0.5, -0.1, 0.84), (0.52, 0, 0.78), (0, 0.15, 1.04))
    ]
    roots = [
        capsule((0, 0, 15), (14 * np.cos(turn), 14 * np.sin(turn), 0), 3.5, 1.8)
        for turn in seed + np.arange(5) * 1.26
    ]
    limbs = [capsule(fork, tier, 4.5, 2.5) for tier in tiers]
    bark = replace(OLD_WOOD, shift=lambda points: -1 * (mottle(points * (1, 1, 0.15), 1.8) > 0.7))
    trunk = Part(blend([capsule((0, 0, 4), fork, 6.5, 5), *roots, *limbs], 3), bark)

    crown, vines = Sketch(), Sketch()
    for tier in tiers:
        _dome(crown, rng, tier, radius * 0.66, ramp, petals)
        vine(vines, rng, tier + vector((rng.uniform(-0.4, 0.4) * radius, -8, 0)), rng.uniform(40, 58), ramp)
    return stack(picture(Model.of(trunk)), vines.frame(shadow=False), crown.frame(ramp[0]))


def creeper(seed: int, ramp: Ramp, petals: Ramp) -> Frame:
    """Runners that spread flat over the sand."""
    rng, sketch = np.random.default_rng(seed), Sketch()
    for heading in rng.uniform(0, 6) + np.arange(4) * 1.6:
        bends = heading + np.cumsum(rng.normal(0, 0.35, rng.integers(4, 9)))
        runner = np.cumsum(5 * np.column_stack([np.cos(bends), np.sin(bends), 0 * bends]), axis=0)
        sketch.line(runner, ramp[2], depth=1)
        for index, joint in enumerate(runner):
            place = joint + vector((0, 3 * (-1) ** index, 2))
            _leaf(sketch, place, rng.uniform(0, np.pi), 6 - index * 0.3, ramp, int(rng.integers(4, 6)), 0)
        blossom(sketch, runner[1] + vector((0, 0, 3)), petals, depth=-1)
    return sketch.frame()


def butterflies(colour: str) -> list[Frame]:
    """Two that chase each other round a figure of eight."""
    steps, frames = 12, []
    for step in range(steps):
        sketch, spread = Sketch(), 1 + step % 2
        for turn in np.pi * (step / steps + np.arange(2)):
            body = vector((13 * np.cos(turn), 0, 24 + 5 * np.sin(2 * turn) + 3 * np.sin(turn)))
            for side in (-1, 1):
                sketch.polygon(
                    body + np.array([(0, 0, 0), (side * spread, 0, 3), (side * spread, 0, 0)]), colour
                )
            sketch.dot(body, "4a3558")
        frames.append(sketch.frame(shadow=False))
    return frames


def vine(sketch: Sketch, rng: np.random.Generator, top: Floats, length: float, ramp: Ramp) -> None:
    drops = np.arange(0, length, 3.0)
    stem = top + np.column_stack([1.5 * np.sin(drops / 6 + rng.uniform(0, 6)), 0 * drops, -drops])
    sketch.line(stem, ramp[1])
    for index, joint in enumerate(stem):
        side = (-1) ** index
        _leaf(
            sketch,
            joint + 1.6 * side * SCREEN_RIGHT,
            np.pi / 2 - side * 0.9,
            4,
            ramp,
            3 + index % 3 // 2 + (side < 0),
            0,
        )


def clump(
    sketch: Sketch, rng: np.random.Generator, centre: Floats, radius: float, ramp: Ramp, light: float = 0
) -> None:
    """A ball of leaves that overlap like roof tiles, lit from the upper left."""
    depth = depth_of(centre)
    sketch.disc(centre, (radius, radius * 0.8), ramp[1], depth)
    count = int(radius**2 * 0.3) + 4
    turns, spread = np.arange(count) * 2.4 + rng.uniform(0, 6), np.sqrt((np.arange(count) + 0.5) / count)
    places = np.column_stack([spread * np.cos(turns), spread * np.sin(turns)]) + rng.normal(
        0, 0.05, (count, 2)
    )
    for x, y in sorted(places.tolist(), key=lambda place: -np.hypot(place[0] + 0.2, place[1] + 0.6)):
        tone = 3.1 + light - 0.8 * x - 1.45 * y + rng.normal(0, 0.25)
        heading = np.arctan2(y + 0.75, x + 0.1) + rng.normal(0, 0.3)
        place = centre + radius * np.array([x, 0.8 * y]) @ CAMERA.axes[:2]
        _leaf(sketch, place, heading, rng.uniform(5.5, 7.5), ramp, int(np.clip(round(tone), 2, 6)), depth)


def _dome(
    sketch: Sketch, rng: np.random.Generator, base: Point, radius: float, ramp: Ramp, petals: Ramp
) -> None:
    """A low ring of clumps round a higher, sunnier few."""
    for count, reach, lift in ((7, 0.62, 0.0), (3, 0.26, 0.4)):
        for turn in rng.uniform(0, 6) + np.arange(count) * 2 * np.pi / count:
            offset = vector((reach * np.cos(turn), reach * np.sin(turn), lift)) + rng.normal(0, 0.05, 3)
            centre = vector(base) + radius * offset
            light = 2 * offset[2] - 0.7 * offset[0] - 0.1
            clump(sketch, rng, centre, radius * rng.uniform(0.36, 0.46), ramp, light)
            for stray in rng.normal(0, radius * 0.2, (2, 3)) if petals else ():
                blossom(sketch, centre + stray + (0, 0, 3), petals, depth_of(centre) - 2)


def _leaf(
    sketch: Sketch, centre: Floats, heading: float, length: float, ramp: Ramp, tone: int, depth: float
) -> None:
    turn = np.array([[np.cos(heading), np.sin(heading)], [-np.sin(heading), np.cos(heading)]])
    outline = centre + length * _LEAF @ turn @ CAMERA.axes[:2]
    sketch.polygon(outline + SCREEN_DOWN, ramp[max(1, tone - 2 + (tone > 3))], depth)
    sketch.polygon(outline, ramp[tone], depth)
