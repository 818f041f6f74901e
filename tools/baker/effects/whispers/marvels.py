"""What the grandest whispers call up, once."""

import math

import numpy as np

from baker.effects.canvas import WHITE, ease_out, polar, scatter
from baker.effects.motifs import GOLD, ROSE, TEARDROP, VIOLET, WATER, Tones, between, emboss, inside
from baker.effects.stage import TILE, Stage
from baker.effects.strokes import (
    CHIP,
    ICE,
    SPIRIT,
    around,
    crystal,
    dart,
    debris,
    flash,
    puff,
    shine,
    solid,
    spark,
    spread,
    swell,
    wave,
)
from baker.interface.shapes import box, disc, oval, polygon, stroke, union

FOAM = ("4cb0f8", "b8ecff", WHITE)
_HIDE = Tones("1c2448", "405888", "6888b8", "a8c8e8")
_SHARK = union(
    [
        stroke((-38, 0, 2), (-18, 0, 9), (4, 0, 13), (22, -2, 9), (34, -5, 2.5)),
        polygon((-12, -9), (-12, -27), (6, -11)),
        polygon((-34, 0), (-48, -15), (-42, 0), (-46, 11)),
        polygon((4, 8), (-12, 24), (-6, 8)),
    ]
)
_PEAKS = (
    (-8, -8, 84, -3),
    (20, -4, 58, 14),
    (-34, 0, 50, -20),
    (8, 8, 44, 5),
    (42, 6, 32, 28),
    (-20, 12, 28, -12),
)


def iceberg(stage: Stage, age: float) -> None:
    """Peaks of ice ram up through a ring of foam, stand, and break."""
    wave(stage, 2.4 * TILE * spread(age, 0.3, 2.2), 13 - 10 * age, ICE, wear=age**2)
    risen = ease_out(min(0.25 + age * 4, 1)) * (1 - between(age, 0.68, 0.95) ** 2)
    for x, y, height, lean in _PEAKS:
        for aside, share in ((-0.17, 0.7), (0.17, 0.62), (0, 1)):
            crystal(stage, (x + aside * height, y), height * share * risen, lean + aside * 30)
    for bearing, chance in around(9, seed=2) if age < 0.5 else ():
        puff(stage, polar(46 + 30 * age, bearing, 0.5), 4 + 3 * chance, FOAM, age * 2.4)
    debris(stage, CHIP, ICE, between(age, 0.6, 1), count=14, reach=80, height=44, size=4.5)


def shark(stage: Stage, age: float) -> None:
    """It leaps from one puddle, snaps at the top of its arc, and dives into another."""
    for side, opened in ((-38, swell(0.25 + age * 1.1)), (38, swell(between(age, 0.45, 1.1)))):
        puddle = stage.near((side, 2), 28)
        puddle.paint(puddle.on_ground()[0] < 24 * opened, WATER.shade, 200)
    x, y, degrees = -46 + 96 * age, 16 - 52 * swell(age), -68 + 140 * age
    gape = 9 if age < 0.45 else 2.5
    mouth = polygon((15, 3), (38, -1), (34, 3 + gape))
    above = stage.y < 3
    body = (
        inside(stage, ((_SHARK - mouth) | stroke((10, 7, 5), (28, 4 + gape, 1.8))).placed((x, y), degrees))
        & above
    )
    emboss(stage, body, _HIDE)
    teeth = union(
        [polygon((at - 2, 5 - at / 6), (at + 2, 5 - at / 6), (at, 10 - at / 6)) for at in (21, 26, 31)]
    )
    gills = union([box(at, -4, at + 1, 3) for at in (4, 7, 10)])
    belly = oval((0, 12), 30, 6)
    for shape, colour in ((belly, "e8f0f8"), (gills | disc(23, -5, 1.7), _HIDE.rim)):
        stage.paint(inside(stage, shape.placed((x, y), degrees)) & body, colour)
    stage.paint(
        inside(stage, mouth.placed((x, y), degrees) & _SHARK.placed((x, y), degrees)) & above, ROSE.rim
    )
    stage.paint(inside(stage, teeth.placed((x, y), degrees)) & above, WHITE)
    for middle, splash in ((-38, between(age, 0, 0.55)), (38, between(age, 0.62, 1.05))):
        for bearing, chance in around(7, seed=3) if splash < 1 and (splash or middle < 0) else ():
            across, down = polar(14 + 12 * splash, bearing, 0.5)
            puff(stage, (middle + across, down + 2), 3 + 2 * chance, FOAM, splash * 1.3)
            solid(stage, TEARDROP, (middle + across * 1.2, down - 34 * chance * swell(splash)), 1.6, WATER)


def firework(stage: Stage, age: float) -> None:
    """Two shells of stars open, droop and wink out."""
    middle, flown = (0.0, -30 + 12 * age**2), ease_out(min(0.15 + age * 1.4, 1))
    for tones, count, reach in ((VIOLET, 14, 52), (GOLD, 9, 32), (SPIRIT, 6, 17)):
        for bearing, chance in scatter(count, seed=count):
            head, tail = (
                polar(reach * flown * share, bearing, 0.85, -middle[1]) for share in (1, 0.5 + age / 2)
            )
            if age < 0.6:
                dart(stage, head, tail, 1.9 - age, tones)
            else:
                spark(stage, head, (3 + 6 * chance) * (1.25 - age), tones)
    flash(stage, middle, 26 - 90 * age, GOLD)


def clock_face(stage: Stage, age: float) -> None:
    """A dial spreads over the ground, and its hands run down and stop."""
    radius, floor = 3.2 * TILE * spread(age, 0.4, 4), stage.turned(0, 0.5)
    distance, bearing = stage.on_ground()
    width = 3.6 * min(1, 4 * (1.08 - age))
    stage.paint(distance < radius, VIOLET.body, round(50 * (1 - age)))
    hours = np.abs((bearing * 12 / math.tau + 0.5) % 1 - 0.5) * distance * math.tau / 12
    dial = (np.abs(distance - radius) < width) | ((hours < width) & (np.abs(distance - radius * 0.86) < 10))
    for share, turns, start in ((0.72, 1.5, 0.6), (0.45, 0.2, 2.6)):
        tip = polar(radius * share, start - math.tau * turns * ease_out(min(age * 2, 1)))
        dial |= floor.streak((0, 0), tip, width * 1.7, 1)
    shine(stage, dial, VIOLET)
