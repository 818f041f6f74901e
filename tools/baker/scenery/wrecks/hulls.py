"""Broken ships, each with its bow toward +x."""

from dataclasses import dataclass, replace
from itertools import pairwise

import numpy as np

from baker.scenery.surfaces import mottle, planked
from baker.scenery.wrecks.palette import HOLLOW, SPAR, TIMBER, TRIM, WEED, above_ground, strakes
from baker.scenery.wrecks.rigging import lantern, mast, rope
from baker.solid import Floats, Material, Model, Part, Shape, blend, box, capsule, ellipsoid, torus


@dataclass(frozen=True)
class Lines:
    """Half a ship, from amidships at x = 0 to an end whose width is `bluntness` of the beam."""

    length: float
    half_beam: float
    height: float
    bluntness: float = 0
    sheer: float = 0.25

    def width_at(self, x: Floats | float, z: Floats | float) -> Floats:
        rise = np.clip(np.asarray(z) / self.height, 0, 1)
        run = np.maximum(x, 0) / (self.length * (0.76 + 0.24 * rise))
        return np.asarray(
            self.half_beam * (1 - 0.24 * (1 - rise) ** 2) * (1 - (1 - self.bluntness) * run**2.2)
        )

    def rail_at(self, x: Floats | float) -> Floats:
        return np.asarray(self.height * (1 + self.sheer * (np.asarray(x) / self.length) ** 2))

    def body(self, inset: float, low: float, high: float) -> Shape:
        """The solid between two heights, both measured from the rail."""

        def distance(at: Floats) -> Floats:
            x, y, z = at.T
            side = 0.55 * (np.abs(y) - self.width_at(x, z)) + 0.55 * inset
            from_rail = z - self.rail_at(x)
            ends = np.maximum(-30 - x, x - self.length + inset)
            return np.asarray(
                np.maximum.reduce([side, ends, 0.9 * (from_rail - high), 0.9 * (low - from_rail)])
            )

        reach, top = self.half_beam + 4, self.height * (1 + self.sheer) + high + 2
        return Shape(distance, (-30, -reach, max(-20, self.height + low - 2)), (self.length + 4, reach, top))


def half_ship(lines: Lines, paint: str, ports: Material = HOLLOW, *, aft: bool = False) -> Model:
    """Torn off amidships, with the dark of the hold showing under its deck. An `aft` half points to -x."""

    def splinters(at: Floats) -> Floats:
        strake = np.floor(at[:, 2] / 8) + 3 * (at[:, 1] > 0)
        return np.asarray(0.3 * (-16 + 11 * np.sin(strake * 2.4) - at[:, 0]))

    def rot(at: Floats) -> Floats:
        return np.asarray(0.3 * (4 + 9 * np.sin(np.floor(at[:, 1] / 12) * 2.1) - at[:, 0]))

    near = 1 if aft else -1
    height, bounds = lines.height, ((-999,) * 3, (999,) * 3)
    breach = ellipsoid(
        (0.3 * lines.length, near * lines.half_beam, 0.2 * height), (0.1 * lines.length, 60, 0.17 * height)
    )
    sides = (
        lines.body(0, -999, 0).cut(lines.body(5, -999, 9)).cut(breach).intersect(Shape(splinters, *bounds))
    )
    forward = box((500, 0, 0), (494, 999, 999))
    wales = [
        lines.body(-2.5, drop - 3.5, drop).cut(lines.body(6, -999, 9)).sliced((-6, 0, 0), (-1, 0, 0))
        for drop in (2, -0.46 * height)
    ]
    hatch = ellipsoid((0.3 * lines.length, 0, height), (0.13 * lines.length, 0.25 * lines.half_beam, 40))
    deck = lines.body(3, -13, -9).cut(hatch).intersect(Shape(rot, *bounds))
    boards = replace(
        planked(TIMBER, 1, 12), pick=lambda at: mottle(at, 22) + 0.4 * mottle(at, 3) > 1.4, others=(WEED,)
    )
    gunports = []
    for x in np.arange(18, 0.8 * lines.length, 34):
        z = float(lines.rail_at(x)) - 0.25 * height
        for part, (material, half) in enumerate(((TRIM, 6.5), (ports, 4.5))):
            window = box((x, near * float(lines.width_at(x, z)), z), (half, 4 + x / lines.length * 6, half))
            gunports.append(Part(lines.body(-1.5 - part, -999, 0).intersect(window), material))
    return Model.of(
        Part(sides, strakes(paint, (0.6 * height, 1.02 * height))),
        Part(lines.body(6, -999, -16).intersect(forward), HOLLOW),
        [Part(wale, TRIM) for wale in wales],
        Part(deck, boards),
        gunports,
    ).turned(z=180 * aft)


def bow(lines: Lines, paint: str, seed: int) -> Model:
    """The fore half of a ship, with its bowsprit, a lantern and the foremast."""
    length, rail = lines.length, float(lines.rail_at(lines.length))
    tip, foot = (1.36 * length, 0, rail + 0.17 * length), (0.52 * length, 0, lines.height - 10)
    return Model.of(
        half_ship(lines, paint),
        Part(capsule((0.76 * length, 0, 0), (length + 2, 0, rail + 6), 4), SPAR),
        Part(capsule((0.78 * length, 0, rail - 12), tip, 5, 2.4), SPAR),
        mast(seed, 0.9 * length).turned(y=-7).turned(z=-20).moved(foot),
        rope(tip, (0.43 * length, 0, lines.height + 0.66 * length), 10),
        lantern().moved((tip[0] - 5, 0, tip[2] - 3)),
    )


def beached(seed: int, paint: str) -> Model:
    ship = bow(Lines(140, 44, 58), paint, seed).moved((-55, 0, 0))
    return above_ground(ship.turned(x=7, y=-7).moved((0, 0, -4)))


def foundering(seed: int, paint: str) -> Model:
    """Going down by the stern."""
    ship = bow(Lines(124, 38, 54), paint, seed).moved((-55, 0, 0))
    return above_ground(ship.turned(x=10, y=-24).moved((18, 0, -22)))


def capsized() -> Model:
    """Keel up, and stove in."""
    shell = ellipsoid((0, 0, -4), (78, 34, 42))
    holes = [ellipsoid((-14, -24, 18), (25, 22, 13)), ellipsoid((34, -24, 8), (9, 14, 8))]
    frames = [
        Part(ellipsoid((0, 0, -4), (76, 32, 40)).intersect(box((x, 0, 20), (2, 40, 24))), SPAR)
        for x in (-28, -14, 0)
    ]
    return above_ground(
        Model.of(
            Part(shell.cut(holes[0]).cut(holes[1]), strakes(WEED, (0, 0), 6)),
            Part(ellipsoid((0, 0, -4), (73, 30, 38)), HOLLOW),
            Part(shell.grown(5).intersect(box((0, 0, 22), (90, 2.2, 26))), SPAR),
            frames,
        )
    )


def rib(height: float, seed: int) -> Model:
    """One great frame, curving up and in toward +x. Two rows of them make a way to walk through."""
    rise = np.linspace(0, 1, 8)
    arc = np.column_stack([height * (0.5 * rise**2.6 - 0.24 * np.sin(2.6 * rise)), 0 * rise, height * rise])
    beam = blend([capsule(*ends, 5.6 - 0.35 * index) for index, ends in enumerate(pairwise(arc))], 0.3)
    weedy = replace(SPAR, pick=lambda at: at[:, 2] + 4 * mottle(at, 4, seed) < 10, others=(WEED,))
    planks = [
        Part(box(arc[index] - (6, seed % 3 * 3, 0), (1.4, 24 - 5 * index, 4)), planked(TIMBER, 2, 60, 1))
        for index in range(1, 2 + seed % 3)
    ]
    snapped = beam.intersect(box((0, 0, height / 2), (height, 3.6, height / 2))).sliced(arc[-1], (1, 0, 0.2))
    return Model.of(Part(snapped, weedy), planks, Part(torus(arc[4], 4.4, 1.1), TRIM))


def planks(seed: int) -> Model:
    rng = np.random.default_rng(seed)
    return Model.of(
        Model.of(Part(box((0, 0, 1 + index), (rng.uniform(10, 21), 3.2, 1)), planked(TIMBER, 1, 40)))
        .turned(z=rng.uniform(0, 180))
        .moved(rng.normal(0, (11, 11, 0)))
        for index in range(1 + seed % 3)
    )
