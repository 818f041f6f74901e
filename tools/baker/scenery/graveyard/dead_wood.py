"""The wood round the graveyard: twisted bare trees, willows, yews, briars and reeds."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from baker.scenery.canopy import clump
from baker.scenery.fronds import Ramp, tuft
from baker.scenery.graveyard.glimmers import lantern
from baker.scenery.graveyard.palette import DARK, HEATHER, STRAW, WILLOW, YEW
from baker.scenery.sketch import Sketch, depth_of, stack
from baker.scenery.surfaces import mottle, picture
from baker.sheet import Frame
from baker.solid import Floats, Material, Model, Part, Shape, blend, capsule, cylinder, ellipsoid, vector

_SWAYS = 4
_BARK = Material(
    "6c5878",
    tones=("241a3e", "3c2c54", "5c4872", "7c648a", "a48cac"),
    shift=lambda at: -1 * (mottle(at * (1, 1, 0.16) + 0.15 * at[:, ::-1], 2) > 0.7),
)
_BLEACHED = replace(_BARK, tones=("322a54", "524a74", "787094", "a09cb4", "ccccd8"))


def bare_tree(seed: int, height: float, *, bleached: bool = False) -> Model:
    """A crooked trunk that forks three times over, into twigs that curl."""
    rng, bark = np.random.default_rng(seed), _BLEACHED if bleached else _BARK
    girth, side = height / 15, (-1) ** seed
    knee, fork = vector((side * 0.09, 0, 0.2)) * height, vector((-side * 0.03, 0, 0.42)) * height
    limbs = [
        limb
        for heading, start in ((-0.95, fork), (0.05, fork), (0.9, fork), (side * 1.2, (knee + fork) / 2))
        for limb in _boughs(rng, start, heading + rng.normal(0, 0.15), 0.27 * height, 0.55 * girth, 2)
    ]
    return Model.of(Part(shape, bark, "tree") for shape in (_trunk(knee, fork, girth), *limbs))


def lantern_tree(phase: float) -> Model:
    """A pale, hollow tree with a lantern on each of three long arms."""
    rng = np.random.default_rng(5)
    knee, fork = vector((5, 0, 26)), vector((-2, 0, 56))
    hooks = (vector((-50, -8, 74)), vector((28, -16, 92)), vector((58, -6, 68)))
    limbs = list(_boughs(rng, fork, -0.2, 36, 6, 2))
    for hook in hooks:
        elbow = (fork + hook) / 2 + (0, 0, 9)
        limbs += [capsule(fork, elbow, 6, 4), capsule(elbow, hook, 4, 2.4)]
        limbs += [
            *_boughs(rng, hook, hook[0] / 70, 13, 2.2, 1),
            *_boughs(rng, elbow, hook[0] / 160, 18, 2.4, 1),
        ]
    return Model.of(
        [Part(shape, _BLEACHED, "tree") for shape in (_trunk(knee, fork, 10), *limbs)],
        Part(ellipsoid((4, -8, 27), (3.6, 2.5, 7)), DARK),
        [lantern(phase + index / 3, 9).scaled(1.35).moved(hook) for index, hook in enumerate(hooks)],
    )


def willow(seed: int, height: float, ramp: Ramp = WILLOW) -> list[Frame]:
    """Its strands sway, and part in front to show the trunk."""
    rng = np.random.default_rng(seed)
    fork = vector((-3, 0, 0.5 * height))
    places = ((-0.3, 0.08, 0.8), (0.3, 0.1, 0.84), (0, 0.05, 1), (-0.17, -0.16, 0.82), (0.2, -0.15, 0.74))
    crowns = [height * vector(place) + rng.normal(0, 3, 3) for place in places]
    wood = [
        _trunk(vector((6, 0, 0.24 * height)), fork, 7.5),
        *(capsule(fork, top - (0, 0, 8), 4, 2) for top in crowns),
    ]
    trunk = picture(Model.of(Part(shape, _BARK, "tree") for shape in wood))
    frames = []
    for sway in range(_SWAYS):
        strands, rng = Sketch(), np.random.default_rng(seed)
        for crown in crowns:
            strands.disc(crown - (0, 0, 11), (0.16 * height, 0.1 * height), ramp[1], depth_of(crown) + 12)
            for turn in rng.uniform(0, 2 * np.pi, 46):
                reach = height * rng.uniform(0.07, 0.23) * vector((np.cos(turn), np.sin(turn), 0))
                fall = crown[2] * rng.uniform(0.45, 0.85) * min(1, 0.42 + abs(crown[0] + reach[0]) / 60)
                _strand(strands, crown, reach, fall, sway / _SWAYS, ramp)
        strands.shadow((10, 0, 0), 0.42 * height)
        frames.append(stack(trunk, strands.frame(ramp[0], shadow=False)))
    return frames


def yew(seed: int, height: float) -> Frame:
    """A dark spire whose tip leans."""
    rng, sketch = np.random.default_rng(seed), Sketch()
    for share in np.linspace(0.1, 1, 13):
        radius = 0.2 * height * (1.12 - share) ** 0.7
        for side in (-1, 1):
            x = side * 0.35 * radius + 7 * share**3 * (-1) ** seed + rng.normal(0, 1)
            clump(sketch, rng, vector((x, 0, share * height)), 0.8 * radius, YEW, share - 0.5 * side - 0.4)
    return sketch.frame(YEW[0])


def briar(seed: int, size: float) -> Frame:
    """Arching canes with thorns, and a last few leaves."""
    rng, sketch = np.random.default_rng(seed), Sketch()
    along = np.linspace(0, 1, 12)
    for y in np.linspace(0.4, -0.4, 13) * size:
        start, span, rise = (
            rng.normal(0, 0.3 * size),
            rng.choice([-1, 1]) * size * rng.uniform(0.5, 1),
            rng.uniform(0.4, 1),
        )
        cane = np.column_stack([start + span * along**1.4, y + 0 * along, size * rise * np.sin(2.6 * along)])
        tone = int(rng.integers(3, 6))
        sketch.line(cane - (0, 0, 1), HEATHER[tone - 2])
        sketch.line(cane, HEATHER[tone])
        for joint in cane[2::3]:
            sketch.line([joint, joint + vector((rng.choice([-1, 1]), 0, 2.5))], HEATHER[tone + 1])
        if rng.random() < 0.4:
            sketch.disc(cane[7], (1.6, 1.2), "b85878")
    return sketch.frame(HEATHER[0])


def stump() -> Model:
    wood = _trunk(vector((0, 0, 12)), vector((1, 0, 26)), 9).sliced((0, 0, 19), (0.5, -0.3, 1))
    return Model.of(Part(wood.cut(cylinder((0, 0, 10), (0, 0, 30), 4.5)), _BARK))


def reeds(seed: int) -> Frame:
    rng, heads = np.random.default_rng(seed), Sketch()
    for x in (-9, -3, 4, 10):
        tip = vector((1.4 * x, 0, rng.uniform(26, 40)))
        heads.line([(0.5 * x, 0, 0), tip + vector((0, 0, 6))], STRAW[4])
        heads.disc(tip, (1.2, 3.4), "8c5c70")
    return stack(heads.frame(shadow=False), tuft(seed, 22, WILLOW))


def _trunk(knee: Floats, fork: Floats, girth: float) -> Shape:
    roots = [
        capsule(
            (0, 0, 1.3 * girth),
            (2.7 * girth * np.cos(turn), 2.7 * girth * np.sin(turn), 0),
            0.55 * girth,
            1.2,
        )
        for turn in girth + np.arange(5) * 1.26
    ]
    stem = [capsule((0, 0, girth), knee, girth, 0.85 * girth), capsule(knee, fork, 0.85 * girth, 0.7 * girth)]
    return blend([*stem, *roots], 2.5)


def _boughs(
    rng: np.random.Generator, start: Floats, heading: float, length: float, radius: float, forks: int
) -> Iterator[Shape]:
    """`heading` is in radians from upright, toward +x. A bough zigzags, and a twig curls one way."""
    bend, drift = rng.choice([-1, 1]) * rng.uniform(0.35, 0.6), rng.normal(0, 0.3)
    for joint in range(3):
        course = heading + bend * ((-1) ** joint if forks else 1.5 * joint)
        end = start + length / 3 * vector((np.sin(course), drift, np.cos(course)))
        thinner = max(0.6, 0.84 * radius)
        yield capsule(start, end, radius, thinner)
        start, radius = end, thinner
    for side in (-1, 1) if forks else ():
        spread = 0.85 * heading + side * rng.uniform(0.35, 0.8)
        yield from _boughs(rng, start, spread, length * rng.uniform(0.5, 0.8), 0.85 * radius, forks - 1)


def _strand(sketch: Sketch, crown: Floats, reach: Floats, fall: float, phase: float, ramp: Ramp) -> None:
    along = np.linspace(0, 1, int(fall / 3) + 4)
    points = crown + np.outer(1 - (1 - along) ** 3.5, reach) - np.outer(fall * along**1.7, (0, 0, 1))
    points[:, 0] += 1.8 * along**2 * np.sin(2 * np.pi * phase + (crown[0] + reach[0]) / 25)
    depth, light = depth_of(crown + reach), 5 - reach[0] / 16 - max(0, reach[1]) / 7
    for index in range(len(points) - 1):
        tone = int(np.clip(round(light - 2.4 * along[index]), 2, 6))
        sketch.line(points[index : index + 2] + vector((1, 0, 0)), ramp[tone - 1], depth)
        sketch.line(points[index : index + 2], ramp[tone], depth)
        sketch.dot(points[index] + ((-1) ** index, 0, -1), ramp[min(6, tone + index % 2)], depth)
