"""What lies about the graveyard: bones, papers, puddles and fallen leaves."""

import numpy as np

from baker.scenery.graveyard.palette import BONE, skull
from baker.scenery.sketch import Sketch
from baker.scenery.surfaces import mottle
from baker.sheet import Frame
from baker.solid import Floats, Material, Model, Part, box, capsule, ellipsoid, vector

_LEAVES = (("5a405e", "8c5c70"), ("6c4860", "a87470"), ("4c3c60", "7c5c84"))
_PAPER = Material("f0e4c0", steps=(-0.6, -0.3, 0.95), shift=lambda at: -2 * _writing(at))


def puddle(seed: int, radius: float) -> Frame:
    """Black water with a muddy rim, and the moon on it."""
    sketch, turns = Sketch(), np.linspace(0, 2 * np.pi, 40)
    ring = np.column_stack([np.cos(turns), np.sin(turns), 0 * turns])
    shore = radius * ring * (1 + 0.16 * mottle(ring, 1.1, seed))[:, None]
    sketch.polygon(1.18 * shore, "4a3c58")
    sketch.polygon(shore, "2a2448")
    sketch.polygon(0.9 * shore - (0, 2, 0), "34466a")
    for x, y, length in ((-0.4, 0.1, 0.45), (-0.1, -0.2, 0.5), (-0.3, -0.5, 0.2)):
        sketch.line(radius * np.array([(x, y, 0), (x + length, y, 0)]), "5c7c94")
    return sketch.frame(shadow=False)


def leaf_drift(seed: int) -> Frame:
    rng, sketch = np.random.default_rng(seed), Sketch()
    for x, y in rng.normal(0, (15, 12), (34, 2)):
        shade, colour = _LEAVES[rng.integers(len(_LEAVES))]
        leaf = vector((x, y, 0)) + np.array([(0, 0, 0), (2, rng.choice([-2, 0, 2]), 0)])
        sketch.line(leaf - (0, 2, 0), shade)
        sketch.line(leaf, colour)
    return sketch.frame(shadow=False)


def papers(seed: int) -> Model:
    rng = np.random.default_rng(seed)
    return Model.of(
        sheet_of_paper(rng, 5).moved((x, rng.uniform(-18, 18), 1)) for x in (-17, 0, 19)[seed:]
    ).scaled(1.2)


def bones(seed: int) -> Model:
    rng = np.random.default_rng(seed)
    bone = Model.of(
        Part(capsule((-6, 0, 1), (6, 0, 1), 0.9), BONE),
        [Part(ellipsoid((x, y, 1), 1.4), BONE) for x in (-6, 6) for y in (-1, 1)],
    ).welded("bone")
    strewn = [bone.turned(z=rng.uniform(0, 180)).moved((x, rng.uniform(-8, 8), 0)) for x in (-9, 10)]
    return Model.of(strewn, [skull().scaled(0.85).turned(x=-20).moved((0, -3, 4))] * (seed % 2))


def sheet_of_paper(rng: np.random.Generator, tilt: float) -> Model:
    sheet = Model.of(Part(box((0, 0, 0), (4.6, 6, 0.5)), _PAPER))
    return sheet.turned(z=rng.uniform(-50, 50)).turned(x=rng.uniform(0, tilt))


def _writing(at: Floats) -> Floats:
    return np.asarray(1.0 * ((at[:, 1] % 3.4 < 1) & (np.abs(at[:, 0]) < 3) & (mottle(at, 2) > -0.6)))
