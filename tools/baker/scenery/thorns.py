"""The growth round the man-eating plant: brambles, giant roots and flowers that bite."""

from dataclasses import replace
from itertools import pairwise

import numpy as np

from baker.scenery.surfaces import BONE, TILE, mossy, mottle
from baker.solid import Floats, Material, Model, Part, Point, capsule, cylinder, ellipsoid, torus, unit

GATE_WIDTH = 3.6 * TILE

BRIAR = Material("7c4488", tones=("281c44", "402858", "5e3672", "844a8c", "b070a4"))
VINE = Material("3c9464", tones=("142c44", "1a4852", "246c5c", "3c9464", "7cc46c"))
_ROOT = Material("8c6058", tones=("2e2040", "4a3050", "6c4658", "92645c", "bc8c68"))
_THORN = Material("f4d8a0", outline=False)
_GULLET = Material("8c1c48", glow=True)


def bramble(seed: int, height: float) -> Model:
    """A tangle of arching canes."""
    rng = np.random.default_rng(seed)
    canes = []
    for index, turn in enumerate(rng.uniform(0, 60) + np.arange(5) * 72):
        arch = _arch(rng.uniform(18, 27), height * rng.uniform(0.55, 1), rng.uniform(-9, 9))
        cane = _cane(rng, arch, (2.2 + height / 30, 1.8), BRIAR if index % 3 else VINE)
        canes.append(cane.moved((0, rng.uniform(4, 12), 0)).turned(z=turn))
    return Model.of(canes)


def barrier() -> Model:
    """Canes woven across a passage, along the x axis."""
    rng, half = np.random.default_rng(5), GATE_WIDTH / 2
    along = np.linspace(-half, half, 17)
    weaves = [
        _cane(rng, np.column_stack([along, 4 * np.cos(wave), z + 9 * np.sin(wave)]), (4, 3.4), material)
        for z, material in ((11, BRIAR), (26, VINE), (41, BRIAR))
        for wave in [along / 14 + z]
    ]
    shoots = [
        _cane(rng, _curl(rng.uniform(52, 68), rng.choice([-9, 9])), (4.4, 1.6), VINE).moved((x, 0, 0))
        for x in along[2:-1:3]
    ]
    return Model.of(weaves, shoots)


def tendril(seed: int, height: float) -> Model:
    """A thick cane that rears up and curls over."""
    rng, side = np.random.default_rng(seed), (-1) ** seed
    return Model.of(
        _cane(rng, _curl(height, side * height / 5), (8, 2), BRIAR),
        _cane(rng, _curl(height / 2, -side * height / 8), (5, 1.5), VINE).moved((-9 * side, -7, 0)),
    )


def giant_root(seed: int, height: float) -> Model:
    """A root that heaves out of the ground and dives back, with a briar wound round it."""
    rng, spine = np.random.default_rng(seed), _arch(44, height, 8, 15)
    bark = replace(
        mossy(_ROOT, height + 5, seed), shift=lambda at: -1 * (mottle(at * (0.25, 1, 0.4), 2.2, seed) > 0.6)
    )
    toes = [
        Part(capsule((x, 0, 12), (x + 25 * np.cos(turn), 25 * np.sin(turn), 0), 7, 2), bark, weld="root")
        for x, turn in ((-43, 2.8), (-43, 4), (-43, 5.2), (43, 0), (43, 4.8))
    ]
    winding = np.arange(len(spine)) * 1.3
    coil = spine + 10 * np.column_stack([0 * winding, np.cos(winding), np.sin(winding)])
    return Model.of(_limb(spine, (13, 8), bark).welded("root"), toes, _cane(rng, coil[1:-1], (2.4, 2), VINE))


def runner(seed: int) -> Model:
    """A cane that creeps over the ground."""
    along = np.linspace(-38, 38, 13)
    spine = np.column_stack([along, 9 * np.sin(along / 11 + seed), np.ones(13)])
    return _cane(np.random.default_rng(seed), spine, (2.4, 0.9), VINE if seed % 2 else BRIAR)


def flytrap(height: float, colour: str, gape: float) -> Model:
    """Toothed jaws on a stalk, each open by `gape` degrees toward +x."""
    skin = Material(colour, gloss=0.3, pick=lambda at: mottle(at, 2.2) > 1.1, others=("ffe8b0",))
    jaws = []
    for side in (1, -1):
        teeth = [
            Part(cylinder(gum, (gum[0], gum[1], -4.5 * side), 1.5, 0.3), BONE)
            for turn in np.linspace(-1.7, 1.7, 7)
            for gum in [(8 + 9 * np.cos(turn), 7 * np.sin(turn), 0)]
        ]
        shell = ellipsoid((8, 0, 0), (11, 8.5, 7)).sliced((0, 0, 0), (0, 0, -side))
        jaw = Model.of(Part(shell, skin), Part(ellipsoid((8, 0, 0), (9.5, 7, 0.8)), _GULLET), teeth)
        jaws.append(jaw.turned(y=-side * gape))
    rise = np.linspace(0, 1, 7)
    stalk = np.column_stack([-7 * np.sin(np.pi * rise**1.5), 0 * rise, height * rise])
    head = Model.of(jaws).turned(y=-15).moved((0, 0, height))
    return Model.of(_limb(stalk, (2.8, 1.8), VINE), head, _leaves(15))


def pitchers() -> Model:
    skin = Material("a8cc50", pick=lambda at: mottle(at * (1, 1, 0.3), 1.8) > 0.7, others=("b84878",))
    jugs = [
        Model.of(
            Part(capsule((x, y, 6), (x, y, top), 5.5, 3.6).sliced((0, 0, top), (0, 0, 1)), skin),
            Part(torus((x, y, top), 4.2, 1.4), Material("f06890")),
            Part(cylinder((x, y, top), (x, y, top + 0.6), 3.4), _GULLET),
            Part(ellipsoid((x, y + 4, top + 6), (4.5, 1.5, 4)), skin),
        )
        for x, y, top in ((-9, 2, 21), (3, 6, 30), (9, -6, 15))
    ]
    return Model.of(jugs, _leaves(19))


def _leaves(length: float) -> Model:
    leaf = Model.of(Part(ellipsoid((length * 0.55, 0, 1), (length * 0.55, 4.2, 1.2)), VINE)).turned(y=-16)
    return Model.of(leaf.turned(z=turn) for turn in range(10, 360, 60))


def _arch(half_span: float, height: float, sway: float, joints: int = 9) -> Floats:
    turns = np.linspace(0, np.pi, joints)
    return np.column_stack([-half_span * np.cos(turns), sway * np.sin(2 * turns), height * np.sin(turns)])


def _curl(height: float, radius: float) -> Floats:
    """A spine that rises, then winds inward: to the right for a positive `radius`."""
    turns, rise = np.linspace(0, 1.7 * np.pi, 9), np.linspace(0, 1, 4, endpoint=False)
    reach, neck = 1 - turns / 8, height - abs(radius)
    stem = np.column_stack([radius / 2 * np.sin(np.pi * rise) * (1 - rise), 0 * rise, neck * rise])
    hook = [radius * (1 - reach * np.cos(turns)), 0 * turns, neck + abs(radius) * reach * np.sin(turns)]
    return np.vstack([stem, np.column_stack(hook)])


def _limb(spine: Floats, radii: tuple[float, float], material: Material) -> Model:
    girths = pairwise(np.linspace(*radii, len(spine)))
    return Model.of(
        Part(capsule(start, end, *girth), material, weld=str(spine[0]))
        for (start, end), girth in zip(pairwise(spine), girths, strict=True)
    )


def _cane(rng: np.random.Generator, spine: Floats, radii: tuple[float, float], material: Material) -> Model:
    girths = np.linspace(*radii, len(spine))
    thorns = [
        _thorn(joint, unit(np.cross(onward - joint, (rng.normal(0, 0.4), (-1) ** index, 0.3))), girths[index])
        for index, (joint, onward) in enumerate(pairwise(spine))
        if joint[2] > 0
    ]
    return Model.of(_limb(spine, radii, material), thorns)


def _thorn(root: Point, heading: Floats, girth: float) -> Part:
    return Part(cylinder(root, root + heading * (4 + 1.5 * girth), 1 + 0.4 * girth, 0.2), _THORN)
