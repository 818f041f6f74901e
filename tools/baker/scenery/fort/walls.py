"""Whitewashed walls, towers and gates. A wall lies along the x axis, and faces -y."""

from dataclasses import replace

import numpy as np

from baker.scenery.fort.palette import (
    BLUE,
    BRASS,
    CLAY,
    DARK,
    LIME,
    LOG,
    MAPLE,
    OCHRE,
    block,
    courses,
    frustum,
    rod,
    tapered,
    volley,
)
from baker.scenery.surfaces import IRON, OLD_WOOD, TILE, WOOD, mottle, picture, planked
from baker.sheet import Frame
from baker.solid import Floats, Material, Model, Part, cylinder, ellipsoid, hull, torus
from baker.terrain.highland import MOAT

GATE_TILES = 3
CURTAIN_DEPTH, WALL_DEPTH = 15, 7
"""These are half of each wall's thickness."""
DRAWBRIDGE_TILES = 2.2

_RUN = 2.5 * TILE
_SLICE = 32

ASHLAR = replace(OCHRE, shift=lambda at: courses(at[:, 0] + at[:, 1], at[:, 2], TILE / 3))
ROUND_ASHLAR = replace(OCHRE, shift=lambda at: courses(np.arctan2(at[:, 1], at[:, 0]) * 36, at[:, 2], 15))
_COPING = replace(CLAY, shift=lambda at: -1 * (at[:, 0] % (TILE / 6) < 1.5))
_BOARDS = planked(OLD_WOOD, 0, 8, 2)


def limewashed(seed: int, peeling: float = 1.5, centre: float | None = None) -> Material:
    """Whitewash that has flaked off the stone in patches, which keep near `centre` if that is given."""

    def bare(at: Floats) -> Floats:
        fading = 0 if centre is None else ((at[:, 0] - centre) / 15) ** 2
        return np.asarray(mottle(at, 13, seed) + 0.3 * mottle(at, 3) - fading - peeling)

    def tones(at: Floats) -> Floats:
        streaks = mottle(at * (1, 1, 0.1), 2.4, seed) > 1.6
        return np.where(bare(at) > 0, courses(at[:, 0] + at[:, 1], at[:, 2], 11, 6), -1.0 * streaks)

    return replace(LIME, shift=tones, pick=lambda at: bare(at) > 0, others=("e0bc90",))


def slice_of(run: Model, yaw: float) -> Frame:
    """Cut one tile's columns of pixels from a long wall, so that slices join without an outline."""
    whole = picture(run, yaw)
    x, y = whole.anchor
    strip = whole.image.crop((x - _SLICE // 2, 0, x + _SLICE // 2, whole.image.height))
    return Frame(strip, (_SLICE // 2, y))


def curtain(seed: int, dressing: str, middle: float) -> Model:
    """A run of the high wall. Its slice shows the face round `middle`."""
    depth, face = CURTAIN_DEPTH, -CURTAIN_DEPTH - 1
    lime = limewashed(seed, -0.2 if dressing == "peeled" else 1, middle)
    dressings = {
        "banner": hanging_banner().moved((middle, face - 4, 56)),
        "loophole": Model.of(
            block((middle, face, 42), (1.6, 1, 8), DARK), block((middle, face, 44), (5, 1, 1.3), DARK)
        ),
        "creeper": creeper(seed, 15, 52).moved((middle, face - 2, 4)),
    }
    return Model.of(
        tapered((_RUN, depth + 6), (_RUN, depth + 1), 0, 26, ASHLAR),
        block((0, 0, 42), (_RUN, depth, 17), lime),
        block((0, 0, 59.5), (_RUN, depth - 2, 1), _COPING),
        rod((-_RUN, -depth, 27), (_RUN, -depth, 27), 2.4, OCHRE),
        [_merlon(middle + step * TILE / 2 + TILE / 4, 4 - depth, 59) for step in range(-4, 4)],
        block((0, depth - 2, 62), (_RUN, 2, 3), LIME),
        dressings.get(dressing, Model()),
    )


def parapet(seed: int, middle: float) -> Model:
    """A run of battlements as they are seen from the rampart, low enough to hide nobody."""
    return Model.of(
        block((0, 0, 3.5), (_RUN, WALL_DEPTH + 1, 3.5), ASHLAR),
        block((0, 0, 10), (_RUN, WALL_DEPTH, 5), limewashed(seed, 0.6, middle)),
        [_merlon(middle + step * TILE / 2 + TILE / 4, 0, 15, WALL_DEPTH) for step in range(-4, 4)],
    )


def yard_wall(seed: int, dressing: str, middle: float) -> Model:
    """A run of garden wall under a coping of tiles."""
    face = -WALL_DEPTH - 1
    dressings = {
        "creeper": creeper(seed, 14, 30).moved((middle, face - 1, 3)),
        "arrows": volley(seed, 4, (middle, face, 18), (7, 0, 6), (0, -1, 0.4)),
    }
    return Model.of(
        block((0, 0, 4.5), (_RUN, WALL_DEPTH + 1, 4.5), ASHLAR),
        block(
            (0, 0, 18), (_RUN, WALL_DEPTH, 10), limewashed(seed, -0.2 if dressing == "peeled" else 1, middle)
        ),
        tapered((_RUN, WALL_DEPTH + 2.5), (_RUN, 0.5), 28, 34, _COPING),
        dressings.get(dressing, Model()),
    )


def creeper(seed: int, half_width: float, height: float) -> Model:
    """Red leaves that climb a wall at y = 0."""
    rng = np.random.default_rng(seed)
    leaves = []
    for rise, across, tone in rng.random((int(height * 1.5), 3)):
        place = ((2 * across - 1) * half_width * (0.25 + 0.6 * rise) + 2 * np.sin(rise * 9), 0, rise * height)
        leaves.append(Part(ellipsoid(place, (2.4, 1.6, 2)), Material(MAPLE[2 + int(tone * 3)])))
    return Model.of(leaves)


def hanging_banner() -> Model:
    """The garrison's colours, a gold arrow on blue, hung from the origin."""

    def device(at: Floats) -> Floats:
        x, z = np.abs(at[:, 0]), at[:, 2]
        head = (z < -5 - x * 1.2) & (z > -13)
        return np.asarray((head & (x < 6)) | ((x < 1.2) & (z > -25) & (z < -8)) | (x > 8.4), np.float64)

    outline = ((-10, 0), (10, 0), (10, -28), (0, -36), (-10, -28))
    return Model.of(
        Part(
            hull([(x, y, z) for x, z in outline for y in (-1, 1)]),
            replace(BLUE, pick=device, others=(BRASS.colour,)),
        ),
        rod((-12, 0, 0), (12, 0, 0), 1.3),
    )


def pier() -> Model:
    """It ends a low wall, or turns its corner."""
    return Model.of(
        block((0, 0, 19), (13, 13, 19), ASHLAR),
        tapered((15.5, 15.5), (3, 3), 38, 47, CLAY),
        Part(ellipsoid((0, 0, 50), 4), LIME),
    )


def sentry_box() -> Model:
    """The domed lookout on the point of a bastion."""
    drum = cylinder((0, 0, 14), (0, 0, 54), 15)
    return Model.of(
        Part(cylinder((0, 0, 0), (0, 0, 15), 20, 17), ROUND_ASHLAR),
        Part(drum, limewashed(4)),
        [Model.of(block((0, -14.5, 38), (1.8, 1, 7), DARK)).turned(z=turn) for turn in (-50, 0, 50)],
        [Part(torus((0, 0, z), 16, 2.2), OCHRE) for z in (16, 53)],
        Part(ellipsoid((0, 0, 54), (16, 16, 15)).sliced((0, 0, 54), (0, 0, -1)), ribbed(14)),
        Part(ellipsoid((0, 0, 72), 3.4), LIME),
    )


def bastion(seed: int) -> Model:
    """A square tower on a battered foot, with a sentry box on its nearest corner."""
    sides = [
        Model.of(_merlon(x, -31, 82) for x in (-26, -9, 9, 26)).turned(z=turn) for turn in (0, 90, 180, 270)
    ]
    slits = [Model.of(block((0, -35, 60), (1.8, 1, 9), DARK)).turned(z=turn) for turn in (0, 90)]
    return Model.of(
        tapered((44, 44), (36, 36), 0, 38, ASHLAR),
        block((0, 0, 60), (35, 35, 22), limewashed(seed, 1.1)),
        block((0, 0, 38), (37.5, 37.5, 2), OCHRE, 2),
        block((0, 0, 82), (30, 30, 1), _COPING),
        sides,
        slits,
        sentry_box().scaled(0.72).moved((34, -34, 66)),
        Part(cylinder((34, -34, 46), (34, -34, 66), 2, 14), OCHRE),
    )


def round_tower(height: float) -> Model:
    return Model.of(
        Part(cylinder((0, 0, 0), (0, 0, 36), 38, 32), ROUND_ASHLAR),
        Part(cylinder((0, 0, 36), (0, 0, height), 31), limewashed(7, 1.2)),
        Part(torus((0, 0, 36), 32, 2.4), OCHRE),
        Part(cylinder((0, 0, height - 9), (0, 0, height), 31, 36), ROUND_ASHLAR),
        Part(cylinder((0, 0, height), (0, 0, height + 40), 41, 1), ribbed(26)),
        hanging_banner().moved((0, -33, height - 16)),
        [Model.of(block((0, -30.5, height - 30), (1.8, 1, 7), DARK)).turned(z=turn) for turn in (-48, 48)],
        rod((0, 0, height + 38), (0, 0, height + 58), 1, IRON),
        Part(hull([(x, y, height + z) for x, z in ((0, 57), (0, 48), (20, 51)) for y in (-0.7, 0.7)]), BLUE),
    )


def gate_arch() -> Model:
    """It spans a gate from tower to tower, high enough to show who walks under it."""
    half = GATE_TILES * TILE / 2 + 6
    gable = hull(
        [(x, y, z) for x, z in ((-half, 60), (half, 60), (-half, 92), (half, 92), (0, 112)) for y in (-7, 7)]
    )
    hollow = cylinder((0, -20, -12), (0, 20, -12), 94)
    return Model.of(
        Part(gable.cut(hollow), limewashed(3)),
        Part(torus((0, -6, -12), 96, 3.5, (0, 1, 0)).sliced((0, 0, 56), (0, 0, -1)), OCHRE),
        [rod((side * half, 0, 92), (0, 0, 112), 5, _COPING) for side in (-1, 1)],
        Part(cylinder((0, -9, 96), (0, -6, 96), 8), BLUE),
        Part(torus((0, -9, 96), 8, 1.3, (0, 1, 0)), BRASS),
        Part(ellipsoid((0, -9, 96), 2.6), BRASS),
    )


def doors() -> Model:
    half = GATE_TILES * TILE / 2
    leaves = [
        block((x, 0, (top := 50 - 14 * (x / half) ** 2) / 2), (4.1, 2, top / 2), BLUE, 1)
        for x in np.linspace(4 - half, half - 4, 16)
    ]
    studs = [
        Part(ellipsoid((x, -4, z), 1.4), BRASS) for x in np.linspace(8 - half, half - 8, 10) for z in (9, 30)
    ]
    return Model.of(
        leaves,
        [block((0, -2.5, z), (half, 1.2, 2.4), IRON) for z in (9, 30)],
        studs,
        block((0, -2, 24), (0.8, 1, 24), DARK),
        [Part(torus((x, -3.5, 20), 3.4, 1, (0, 1, 0)), BRASS) for x in (-7, 7)],
    )


def grille() -> Model:
    """Iron bars, through which she sees what waits behind."""
    half = GATE_TILES * TILE / 2
    bars = [(x, 46 - 10 * (x / half) ** 2) for x in np.linspace(5 - half, half - 5, 12)]
    return Model.of(
        [rod((x, 0, 0), (x, 0, top), 1.6, IRON) for x, top in bars],
        [Part(cylinder((x, 0, top), (x, 0, top + 9), 3.2, 0.3), BRASS) for x, top in bars],
        [block((0, -1, z), (half, 1.6, 1.8), IRON) for z in (8, 30)],
    )


def barricade() -> Model:
    """A gate of lashed logs, with a shield of the garrison's nailed to it."""
    half = GATE_TILES * TILE / 2
    stakes = [(x, 32 + 4 * np.sin(x)) for x in np.linspace(5 - half, half - 5, 13)]
    return Model.of(
        [Part(cylinder((x, 0, 0), (x, 0, top), 4), LOG) for x, top in stakes],
        [Part(cylinder((x, 0, top), (x, 0, top + 9), 3.8, 0.4), WOOD) for x, top in stakes],
        [block((0, -5, z), (half, 1.5, 2.6), BLUE) for z in (8, 27)],
        [rod((side * half, -6, 8), (side * 8, -6, 27), 1.8, WOOD) for side in (-1, 1)],
        Part(cylinder((0, -9, 18), (0, -6, 18), 9), BLUE),
        Part(torus((0, -9, 18), 9, 1.3, (0, 1, 0)), BRASS),
        Part(ellipsoid((0, -9, 18), 2.8), BRASS),
    )


def bridge_deck(tiles: float) -> Model:
    """Planks that run from the origin toward -y, level with the ground."""
    half, length = GATE_TILES * TILE / 2 - 4, tiles * TILE
    return Model.of(
        block((0, -length / 2, -2), (half, length / 2, 2), planked(OLD_WOOD, 1, 9)),
        [block((x, -length / 2, 0), (3, length / 2, 2.5), LOG) for x in (-half, half)],
        [block((x, -length / 2, 0), (1.6, length / 2, 0.5), IRON) for x in (-half / 2, half / 2)],
    )


def raised_drawbridge() -> Model:
    """The leaf stands at the origin. Water is painted where it would lie, to cover the deck under it."""
    half, length = GATE_TILES * TILE / 2, DRAWBRIDGE_TILES * TILE
    water = Material(
        MOAT[2],
        glow=True,
        outline=False,
        pick=lambda at: (np.abs(mottle(at, 14)) < 0.08) & (mottle(at, 9, 3) > 0.3),
        others=(MOAT[3],),
    )
    leaf = Model.of(
        block((0, 0, 38), (half - 4, 2.5, 38), planked(OLD_WOOD, 2, 9)),
        [block((x, -3, 38), (3, 2, 39), _BOARDS) for x in (5 - half, 0, half - 5)],
        [block((0, -4, z), (half - 4, 1.4, 2), IRON) for z in (14, 62)],
        volley(2, 6, (0, -3, 40), (50, 0, 20), (0, -1, 0.2)),
    )
    return Model.of(leaf.turned(x=9), block((0, -length / 2, 1.5), (half + 4, length / 2, 1.5), water, 0))


def _merlon(x: float, y: float, foot: float, depth: float = 4) -> Model:
    cap = Part(hull(frustum((8, depth + 1), (5, 0.5), 9, 13)), CLAY)
    return Model.of(block((0, 0, 4.5), (7, depth, 4.5), LIME), cap).moved((x, y, foot))


def ribbed(ribs: int) -> Material:
    """Roof tiles that run down from a point."""

    def tiles(at: Floats) -> Floats:
        return np.asarray(
            -1.0 * ((np.arctan2(at[:, 1], at[:, 0]) * ribs / np.pi / 2 % 1 < 0.28) | (at[:, 2] % 9 < 1))
        )

    return replace(CLAY, shift=tiles)
