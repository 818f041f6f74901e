"""What the volcano made or killed: black columns, obsidian, sulphur, charred trees and craters."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from baker.scenery import basalt
from baker.scenery.sketch import Sketch
from baker.scenery.surfaces import mottle
from baker.sheet import Frame
from baker.solid import Floats, Material, Model, Part, capsule, hull, unit, vector
from baker.terrain.lava import LAVA, ROCK
from baker.terrain.volcanic import ASH

BLACK_ROCK = Material(
    "5a4c62", tones=("1f1930", "2e2540", "41354f", "5a4c62", "7d6e7a"), steps=(-0.12, 0.22, 0.66)
)
OBSIDIAN = Material("4a3874", tones=("140f26", "1f1738", "30234f", "54408a", "b09ae0"), steps=(0, 0.3, 0.62))
BRIMSTONE = Material("dcc844", tones=("6a5238", "94783a", "bca23e", "e2ce4c", "fbf29a"))
GLOW = Material("ff9230", glow=True, tones=("8e2a2a", "c43a20", "ff6a1e", "ff9230", "ffd75e"))
CHARCOAL = Material(
    "40343f",
    tones=("191424", "251d2e", "332a3a", "483c48", "70646c"),
    pick=lambda at: mottle(at * (1, 1, 0.4), 2.2) - at[:, 2] / 40 > 1.15,
    others=("ff6a1e",),
)


def columns(seed: int, height: float, *, molten: bool = False) -> Model:
    """A crag of black basalt. If `molten`, its foot is red with the heat of the lava that it stands in."""

    def heat(at: Floats) -> Floats:
        above = at[:, 2] + 2 * mottle(at * (1, 1, 0.25), 3, seed)
        return np.select([above < 3, above < 9, above < 18], [1, 2, 3], 0)

    stone = replace(BLACK_ROCK, pick=heat if molten else None, others=("ff8a2c", "c8482a", "80404a"))
    return Model.of(
        replace(part, material=replace(stone, shift=part.material.shift))
        for part in basalt.crag(seed, height, None).parts
    )


def shards(seed: int, height: float, material: Material) -> Model:
    """Crystals that splay from one root."""
    rng, blades = np.random.default_rng(seed), []
    for index, share in enumerate((1, 0.68, 0.55, 0.4, 0.3, 0.24)):
        length, girth = height * share, 2 + height * share / 7
        turns = np.arange(4) * np.pi / 2 + rng.uniform(0, 1.5)
        corners = [
            (girth * width * np.cos(turn), girth * width * np.sin(turn), length * z)
            for z, width in ((0, 0.8), (0.55, 1))
            for turn in turns
        ]
        blade = Model.of(Part(hull([*corners, (girth / 3, 0, length)]), material))
        splayed = blade.turned(y=8 + 7 * index).moved((min(index, 2) * height / 9, 0, 0))
        blades.append(splayed.turned(z=index * 137 + seed * 70))
    return Model.of(blades)


def charred_tree(seed: int, height: float) -> Model:
    rng = np.random.default_rng(seed)

    def limbs(root: Floats, heading: Floats, length: float, girth: float) -> Iterator[Part]:
        elbow = root + heading * length / 2 + rng.normal(0, length / 14, 3)
        tip = root + heading * length
        yield Part(capsule(root, elbow, girth, girth * 0.8), CHARCOAL, weld="wood")
        yield Part(capsule(elbow, tip, girth * 0.8, girth * 0.62), CHARCOAL, weld="wood")
        for side in (-1, 1) if girth > 1.3 else ():
            fork = unit(heading + vector((side * rng.uniform(0.4, 1), rng.uniform(-0.5, 0.5), 0.15)))
            yield from limbs(tip, fork, length * rng.uniform(0.5, 0.8), girth * 0.6)

    roots = [
        Part(capsule((0, 0, 7), (12 * np.cos(turn), 12 * np.sin(turn), 0), 3.2, 1.2), CHARCOAL, weld="wood")
        for turn in np.arange(5) * 1.26 + seed
    ]
    return Model.of(roots, limbs(vector(0), unit((rng.uniform(-0.2, 0.2), 0, 1)), height * 0.45, height / 16))


def crater(seed: int) -> Frame:
    """Where a cannonball fell, and still lies."""
    sketch, rng = Sketch(), np.random.default_rng(seed)
    turns = np.linspace(0, 2 * np.pi, 26, endpoint=False)
    rim = np.column_stack([np.cos(turns), np.sin(turns), 0 * turns])
    sketch.polygon(rim * (np.resize([16, 26], 26) + rng.uniform(-4, 5, 26))[:, None], ROCK[2])
    sketch.polygon(rim * rng.uniform(13, 15, (26, 1)) - (0, 2, 0), ASH[4])
    sketch.polygon(rim * rng.uniform(11, 13, (26, 1)), ROCK[0])
    for x, y in rng.uniform(-9, 9, (4, 2)):
        sketch.dot((x, y, 0), LAVA[3])
    if seed % 2:
        sketch.disc((1, 0, 2), (3.5, 3.2), "3e405e")
        sketch.disc((0, 0, 3.5), (1.2, 1), "8488a8")
    return sketch.frame(shadow=False)
