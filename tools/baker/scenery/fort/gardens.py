"""What flowers at the fort, and what the wind has left on its ground. None of it is in anybody's way."""

import numpy as np

from baker.scenery import decals
from baker.scenery.fort.palette import AMBER, MAPLE, WHEAT
from baker.scenery.fronds import Ramp, blossom
from baker.scenery.sketch import SCREEN_RIGHT, Sketch, depth_of
from baker.sheet import Frame
from baker.solid import vector

LEAF = ("1c3040", "24504c", "34704c", "4c904c", "70b050", "a0d060", "d4ec88")
_LAVENDER = ("50388c", "7858c4", "a888ec", "dcc8ff")
_LEAVES = (".22../22211/.110.", "2.2.2/12221/.111./..0..", "221./.110", "..22/2211/110.")
_STRAWS = ("2211../..1100", "..221/110..", "22211", "2../.1./..0")


def lavender(seed: int, radius: float) -> Frame:
    rng, sketch = np.random.default_rng(seed), Sketch()
    sketch.disc((0, 0, 3), (radius * 0.6, radius * 0.3), LEAF[1], 99)
    for index in range(count := round(radius * 3.2)):
        turn, lean = index * 2.4, np.sqrt((index + 0.5) / count)
        way = vector((lean * np.cos(turn), 0.8 * lean * np.sin(turn), 1.25 - 0.6 * lean**2))
        tip = way * radius * rng.uniform(0.85, 1.1)
        depth, lit = depth_of(tip), int(way[0] < 0.25)
        sketch.line([tip * (0.3, 0.3, 0), tip * 0.75], LEAF[3 + index % 2], depth)
        sketch.line([tip * 0.7 + SCREEN_RIGHT, tip + SCREEN_RIGHT], _LAVENDER[lit], depth)
        sketch.line([tip * 0.7, tip], _LAVENDER[1 + lit], depth)
        sketch.dot(tip, _LAVENDER[2 + lit], depth)
    return sketch.frame()


def flower_patch(seed: int, radius: float, petals: Ramp) -> Frame:
    rng, sketch = np.random.default_rng(seed), Sketch()
    for foot in rng.normal(0, (radius / 2, radius / 2.6, 0), (round(radius * 0.8), 3)):
        head, depth = foot + vector((rng.normal(0, 1), 0, rng.uniform(5, 11))), depth_of(foot)
        for side in (-1, 1):
            leaf = foot + np.array([(0, 0, 0), (2 * side, 0, 4), (5 * side, 0, 4), (3 * side, 0, 1)])
            sketch.polygon(leaf, LEAF[3 - side], depth + 9)
        sketch.line([foot, head], LEAF[2], depth + 9)
        blossom(sketch, head, petals, depth)
    return sketch.frame()


def bulrushes(seed: int, phase: float) -> Frame:
    rng, sketch = np.random.default_rng(seed), Sketch()
    for index, foot in enumerate(rng.normal(0, (5, 3, 0), (16, 3))):
        sway = foot[0] * 0.7 + 1.4 * np.sin(2 * np.pi * phase + index / 4)
        tip = foot + vector((sway, 0, rng.uniform(16, 32)))
        sketch.polygon([foot - SCREEN_RIGHT, foot + SCREEN_RIGHT, tip], LEAF[3 + index % 3], depth_of(foot))
        if index % 3 == 0:
            sketch.disc(tip, (1, 3.2), "7c4438", depth_of(foot))
    return sketch.frame(shadow=False)


def toadstools(seed: int) -> Frame:
    rng, sketch = np.random.default_rng(seed), Sketch()
    for place, size in (((4, 6, 0), 3.4), ((-3, 0, 0), 5), ((7, -5, 0), 2.6)):
        foot = vector(place) + rng.normal(0, (1.5, 1.5, 0))
        cap = foot + vector((0, 0, size * 1.5))
        sketch.disc((foot + cap) / 2, (1.2, size * 0.8), "f4e4c8")
        sketch.disc(cap, (size, size * 0.55), MAPLE[3])
        sketch.disc(cap + vector((-0.5, 0, 1)), (size * 0.8, size * 0.4), MAPLE[5])
        sketch.dot(cap + vector((-1, 0, 2)), "fff8e4")
    return sketch.frame(MAPLE[1])


def leaf_drift(seed: int, radius: int) -> Frame:
    inks = [MAPLE[2:5], MAPLE[3:6], AMBER[3:6], (AMBER[2], *AMBER[4:6])]
    return decals.strew(decals.patch(radius, seed)[0], seed, radius**2 // 16, _LEAVES, inks)


def loose_straw(seed: int) -> Frame:
    return decals.strew(decals.patch(38, seed)[0], seed, 90, _STRAWS, [WHEAT[2:7:2], WHEAT[3:6]])


def puddle(seed: int, radius: int) -> Frame:
    floor = decals.pool(seed, radius, ("8c7078", "6c5468"), ("6484b8", "88b4dc", "a8d0e8", "f0f8f8"))
    return decals.strew(floor, seed, 3, _LEAVES, [MAPLE[3:6]])
