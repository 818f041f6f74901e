"""Hard corals, sea fans and sponges."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

import numpy as np

from baker.scenery.reef.palette import HOLLOW, Tones, around, pitted, plain
from baker.scenery.sketch import Sketch
from baker.scenery.surfaces import mottle
from baker.sheet import Frame
from baker.solid import (
    Floats,
    Material,
    Model,
    Part,
    Shape,
    capsule,
    cylinder,
    ellipsoid,
    torus,
    unit,
    vector,
)


def staghorn(seed: int, height: float, tones: Tones, tip: Material | None = None) -> Model:
    """A tree of forking branches, whose tips are pale or of the material `tip`."""
    rng, bark = np.random.default_rng(seed), pitted(tones)
    bud = tip or Material(
        tones[4], tones=(tones[0], tones[2], tones[3], tones[4], "fff4f0"), steps=(-1, -0.2, 0.6)
    )

    def grow(start: Floats, heading: Floats, length: float, radius: float, forks: int) -> Iterator[Part]:
        own = length * (0.45 if start[2] < height / 8 else 1.12)
        knee = start + heading * own * 0.55
        heading = unit(heading + vector((0, 0, 0.65)))
        end = knee + heading * own * 0.45
        yield Part(capsule(start, knee, radius, radius * 0.88), bark, weld=str(forks // 2))
        yield Part(capsule(knee, end, radius * 0.88, radius * 0.78), bark, weld=str(forks // 2))
        if not forks:
            yield Part(capsule(end, end + heading * 2, radius * 0.9), bud, weld="0")
            return
        count, turn = 2 + (forks > 2 or rng.random() < 0.25), rng.normal(0, 0.6)
        for branch in range(count):
            aside = vector(around(turn + branch * 2 * np.pi / count, rng.uniform(0.7, 1.2)))
            onward = length * rng.uniform(0.62, 0.95)
            yield from grow(end, unit(heading + aside), onward, max(1.7, radius * 0.73), forks - 1)

    forks = 2 + (height > 40) + (height > 90)
    girth = 1.8 + height / 22
    return Model.of(
        Part(cylinder((0, 0, 0), (0, 0, girth * 1.6), girth * 1.8, girth * 0.8), bark, weld=str(forks // 2)),
        grow(
            vector((0, 0, girth)),
            unit((rng.normal(0, 0.2), 0, 1)),
            height * (0.5 - 0.055 * forks),
            girth,
            forks,
        ),
    )


def _plate(radius: float, seed: int) -> Shape:
    """A shallow dish with a wavy rim."""

    def distance(at: Floats) -> Floats:
        reach, turn = np.hypot(at[:, 0], at[:, 1]), np.arctan2(at[:, 1], at[:, 0])
        rim = radius * (0.9 + 0.06 * np.sin(5 * turn + seed) + 0.04 * np.sin(11 * turn))
        share = reach / radius
        surface = 4 * share**2 + 1.3 * share**2 * np.sin(7 * turn + seed)
        underside = surface - 2.4 - radius * 0.35 * np.clip(1 - share, 0, 1) ** 2
        return np.asarray(0.6 * np.maximum.reduce([at[:, 2] - surface, underside - at[:, 2], reach - rim]))

    return Shape(distance, (-radius, -radius, -3 - radius * 0.35), (radius, radius, 7))


def table(seed: int, height: float, tones: Tones) -> Model:
    """Plates in tiers, each ringed like a tree's stump."""
    rng, tiers = np.random.default_rng(seed), max(2, round(height / 19))
    pieces = []
    for tier in range(tiers):
        radius = (13 + height * 0.22) * (1 - 0.5 * tier / tiers)

        def rings(at: Floats, radius: float = radius) -> Floats:
            reach = np.hypot(at[:, 0], at[:, 1]) + 0.7 * mottle(at, 4)
            return np.select([reach > radius * 0.76, reach % 6 < 1.7], [0.0, -2.0], -1.0)

        middle = vector(
            ((-1) ** (tier + seed) * radius * 0.42, rng.normal(0, 3), height * (tier + 1) / tiers)
        )
        dish = Model.of(Part(_plate(radius, seed + tier), replace(plain(tones), shift=rings)))
        stalk = capsule((0, 0, height * tier / tiers * 0.6 + 3), middle - (0, 0, 6), 5.5, 3.5)
        pieces += [dish.turned(y=rng.normal(0, 4)).moved(middle), Model.of(Part(stalk, pitted(tones)))]
    return Model.of(pieces, Part(cylinder((0, 0, 0), (0, 0, height * 0.6), 8, 4), pitted(tones)))


def brain(seed: int, radius: float, tones: Tones) -> Model:
    folded = replace(
        plain(tones), shift=lambda at: -1.0 * (np.sin(at[:, 0] * 1.1 + 3.2 * mottle(at, 9, seed)) > 0.1)
    )
    lobes = ((0, 0, 1), (0.9 * (-1) ** seed, -0.45, 0.5))
    return Model.of(
        Part(
            ellipsoid(
                (x * radius, y * radius, 0.3 * size * radius), vector((1, 1, 0.82)) * size * radius
            ).sliced((0, 0, 0), (0, 0, -1)),
            folded,
        )
        for x, y, size in lobes
    )


def pillars(seed: int, height: float, tones: Tones) -> Model:
    """Knobbly fingers that rise from one mound."""
    rng, fingers = np.random.default_rng(seed), []
    for index in range(8):
        foot = vector(around(index * 2.4, (3 + height / 22) * np.sqrt(index), 3))
        top = foot * (1.35, 1.35, 0) + (0, 0, height * (1 - 0.1 * index) * rng.uniform(0.8, 1))
        girth = 2.6 + height / 30
        joints = np.linspace(foot, top, 2 + int(top[2] / 9)) + rng.normal(0, 0.7, (2 + int(top[2] / 9), 3))
        fingers += [
            Part(capsule(low, high, girth * 0.85, girth), pitted(tones), weld=str(index))
            for low, high in pairwise(joints)
        ]
    return Model.of(fingers)


def tubes(seed: int, height: float, tones: Tones, throat: Material = HOLLOW) -> Model:
    """Tube sponges, like the pipes of an organ."""
    rng, pipes = np.random.default_rng(seed), []
    skin = replace(plain(tones), shift=lambda at: -1.0 * (mottle(at * (1, 1, 0.3), 1.8) > 0.9))
    for index in range(5):
        length, girth = height * (1 - 0.16 * index), (3.6 + height / 20) * rng.uniform(0.8, 1.05)
        pipe = Model.of(
            Part(cylinder((0, 0, 0), (0, 0, length), girth * 0.55, girth), skin, weld=str(index)),
            Part(torus((0, 0, length), girth - 0.9, 1.4), plain(tones), weld=str(index)),
            Part(cylinder((0, 0, length - 1), (0, 0, length + 0.6), girth - 1.6), throat),
        )
        lean = pipe.turned(y=4 + 5 * index).moved((girth * 0.9 * (index > 0), 0, 0))
        pipes.append(lean.turned(z=90 + index * 137 + seed * 50))
    return Model.of(pipes)


def vase(radius: float, tones: Tones) -> Model:
    """A barrel sponge."""
    fluted = replace(
        plain(tones),
        shift=lambda at: -1.0 * ((np.arctan2(at[:, 1], at[:, 0]) + 0.06 * mottle(at, 4)) % 0.52 < 0.17),
    )
    rim = radius * 1.75
    body = ellipsoid((0, 0, radius * 1.15), (radius, radius, radius * 1.4)).sliced((0, 0, rim), (0.1, 0, 1))
    return Model.of(
        Part(
            body.cut(cylinder((0, 0, radius), (0, 0, 99), radius * 0.68)).sliced((0, 0, 0), (0, 0, -1)),
            fluted,
        ),
        Part(cylinder((0, 0, radius), (0, 0, radius * 1.3), radius * 0.7), HOLLOW),
    )


def sea_fan(seed: int, size: float, tones: Tones, phase: float) -> Frame:
    """A flat lace of veins, which still sways to a current that has gone."""
    rng, sketch = np.random.default_rng(seed), Sketch()
    sway, slant = 0.045 * np.sin(2 * np.pi * phase), rng.uniform(-0.45, 0.45)

    def place(turn: float, share: float) -> Floats:
        reach = share * size * (0.84 + 0.1 * np.cos(1.4 * turn) + 0.06 * np.sin(8 * turn + seed))
        across = reach * np.sin(turn) * 0.78 + sway * size * share**2
        return vector((across, slant * across, 5 + reach * np.cos(turn)))

    turns = np.linspace(-1.25, 1.25, int(size * 0.42))
    sketch.polygon([place(0, 0), *(place(turn, 1) for turn in np.linspace(-1.25, 1.25, 40))], tones[1], 2)
    for share in np.arange(1, 0.25, -4.5 / size):
        arc = [place(turn, share + rng.normal(0, 0.012)) for turn in np.linspace(-1.25, 1.25, 40)]
        sketch.line(arc, tones[4 if share == 1 else 2], 0 if share == 1 else 1)
    for index, turn in enumerate(turns):
        root = (0, 0.55, 0.32, 0.55)[index % 4]
        vein = [
            place(turn * (0.7 + 0.3 * share) + rng.normal(0, 0.02), share)
            for share in np.linspace(root, 1, 7)
        ]
        sketch.line(vein, tones[3])
    sketch.polygon([(-3, 0, 0), (3, 0, 0), place(0.3, 0.14), place(0, 0.4), place(-0.3, 0.14)], tones[3], -1)
    return sketch.frame(tones[0])
