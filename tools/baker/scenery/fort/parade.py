"""The parade ground: a painted target round a compass, and what years of drill have left on it."""

import numpy as np

from baker.scenery.fort.palette import AMBER, MAPLE
from baker.scenery.roundel import Roundel
from baker.scenery.surfaces import TILE
from baker.sheet import Frame
from baker.terrain.cell import Mask
from baker.terrain.highland import PASTURE

_RADIUS = 6.5 * TILE
_YARD = (8.2, 7.1)
"""Half of the yard, in tiles along the map's axes."""
# There is no red paint, so that marks of danger show.
_PAINTS = ("dcc098", "f4e4c4", "5084c4", "385ca0", "f4c454", "cc9440", "84b8d8")
_BARE, _CREAM, _BLUE, _NAVY, _GOLD, _OCHRE, _SKY = range(len(_PAINTS))
_TURF = [tone.removeprefix("#") for tone in PASTURE[4:8]]
_TUFTS = ("..2..2/2.1.1./.1.11./.0000.", ".2./.12/101", "2...2../.1.21.2/.10101./..000..", "2.2/101")
_DAISY = ".3./343/.3./.1./101"
_LEAVES = (".22./2211/.00.", "2.2./1221/.11./..0.", "221/.00", "..22/2211/110.")
_LOST_ARROWS = (
    "22........../.2200......./..2..000..../........0011",
    "..........22/.......0022./....000..2../1100........",
    "22.........1./.220000000011/22.........1.",
)


def parade_floor() -> Frame:
    floor, rng = Roundel(_RADIUS, _RADIUS / 18, 500), np.random.default_rng(4)
    _paint_target(floor)
    _wear_ruts(floor)
    _grow_grass(floor, rng)
    _strew(floor, rng)
    return floor.frame()


def _paint_target(floor: Roundel) -> None:
    reach, ring = floor.reach, floor.stone_reach * 18

    def star(points: int, length: float, width: float, offset: float) -> tuple[Mask, Mask]:
        """Return a star, and the lit half of each of its points."""
        angle = ((floor.turn * points + offset) % 1 - 0.5) * 2 * np.pi / points
        return reach * np.abs(np.sin(angle)) < width * (length - reach * np.cos(angle)), angle > 0

    (great, great_lit), (small, small_lit) = star(4, 0.7, 0.2, 0), star(4, 0.5, 0.24, 0.5)
    along, across = (floor.turn * 16 % 1 - 0.5) * 96, np.abs(reach * 18 - 15) * _RADIUS / 18
    head, flights = (
        (along > 14) & (across < (34 - along) / 2),
        (np.abs(along + 25 + across) < 7) & (across < 7),
    )
    arrow = head | flights | ((np.abs(along) < 28) & (across < 2))
    layers = (
        (ring > 17, np.where(floor.turn * 72 % 2 < 1, _NAVY, _CREAM)),
        (ring > 16, _GOLD),
        (ring > 14, np.where(arrow, _CREAM, _BLUE)),
        (ring < 1, _NAVY),
        (ring < 2, _CREAM),
        (great, np.where(great_lit, _GOLD, _OCHRE)),
        (small, np.where(small_lit, _BLUE, _NAVY)),
        (ring > 13, _CREAM),
        (ring > 10, _BARE),
        (ring > 8, _SKY),
    )
    pattern = np.select([where for where, _ in layers], [paint for _, paint in layers], _CREAM)
    flaked = floor.blotches(46, 1) + 0.6 * floor.blotches(4) + floor.luck > 2.5
    floor.lay(ring < 18, np.where(flaked, _BARE, pattern), _PAINTS, 0.55)


def _wear_ruts(floor: Roundel) -> None:
    """His wheels have gone round and round."""
    broken, clods = floor.blotches(90, 5), floor.blotches(4, 2)
    for x, y, radius in ((-150, 10, 235), (170, -20, 215)):
        for wheel in (radius, radius - 26):
            off = np.hypot(floor.x - x, (floor.y - y) * 1.35) - wheel
            rut = (np.abs(off) < 3.4 + 0.7 * clods) & (broken + 0.3 * clods > -0.9) & (floor.reach > 1)
            floor.fill(np.roll(rut, 1, axis=0) & (floor.reach > 1), "e4cca0", 200)
            floor.fill(rut, "7c5848", 130)


def _grow_grass(floor: Roundel, rng: np.random.Generator) -> None:
    x, y = (floor.y + floor.x) / 64, (floor.y - floor.x) / 64
    from_wall = np.minimum(_YARD[0] - np.abs(x), _YARD[1] - np.abs(y))
    damp, blades = floor.blotches(50, 7), floor.blotches(2.5, 1)
    lush = damp + 0.2 * blades + 0.3 * floor.blotches(12, 4) - 0.7 * np.abs(from_wall - 0.6)
    turf = (lush > 0) & (floor.reach > 1) & (from_wall > 0.1 * blades)
    cracks = floor.joints & (floor.reach < 1.005) & (damp + 0.3 * blades + floor.reach > 2.1)
    floor.fill(np.roll(turf, 1, axis=0) | cracks, _TURF[1])
    floor.fill(turf | (np.roll(cracks, -1, axis=0) & (blades > 0.3)), _TURF[2])
    floor.fill(turf & (blades > 1), _TURF[3])
    for room, count in ((turf, 150), (cracks, 60)):
        for spot in rng.choice(np.flatnonzero(room), count):
            rows = _DAISY if rng.random() < 0.14 else str(rng.choice(_TUFTS))
            floor.stamp(
                floor.x.flat[spot], floor.y.flat[spot] - 6, rows, (*_TURF[:2], _TURF[3], "fff8e4", AMBER[4])
            )


def _strew(floor: Roundel, rng: np.random.Generator) -> None:
    """Leaves lie in drifts, most of them off the paint, and lost arrows lie anywhere."""
    for x, y in rng.uniform(-1, 1, (90, 2)) * np.subtract(_YARD, 0.8):
        middle = 32 * np.array((x - y, x + y))
        for spot in middle + rng.normal(0, 14, (12 if np.hypot(x, y) > 6.2 else 1, 2)).clip(-30, 30):
            ramp = AMBER if rng.random() < 0.65 else MAPLE
            floor.stamp(spot[0], spot[1], str(rng.choice(_LEAVES)), (ramp[1], ramp[3], ramp[4]))
        if rng.random() < 0.3:
            floor.stamp(middle[0], middle[1], str(rng.choice(_LOST_ARROWS)), ("5c3838", "686c88", "fff8e4"))
