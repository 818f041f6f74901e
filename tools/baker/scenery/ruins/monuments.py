"""The town's landmarks and street furniture."""

from dataclasses import replace
from itertools import pairwise

import numpy as np

from baker.scenery.ruins.buildings import RUSTY_IRON
from baker.scenery.ruins.masonry import ASHLAR, HOLLOW, MARBLE, STONE, TIMBER
from baker.scenery.sketch import Sketch, stack
from baker.scenery.surfaces import mottle, picture
from baker.sheet import Frame
from baker.solid import Material, Model, Part, blend, box, capsule, cylinder, ellipsoid, hull, rock, torus

GREEN_FIRE = ("1f9c78", "3cd88c", "7dffb0", "e4fff0")
FIRE_FRAMES = 6

_BRONZE = Material(
    "b08858", gloss=0.4, pick=lambda at: mottle(at, 15) + 0.45 * mottle(at, 2) > 0.55, others=("68988c",)
)
_CARVED = replace(MARBLE, shift=None, pick=lambda at: mottle(at, 8, 4) + 0.4 * mottle(at, 2) > 1.5)
_BLACK_IRON = Material("504870", gloss=0.3)


def fallen_bell() -> Model:
    """On its side in the paving that it broke, with its yoke still on."""
    body = blend([cylinder((0, 0, 0), (0, 0, 16), 31, 22), capsule((0, 0, 14), (0, 0, 36), 22, 18)], 4)
    body = body.sliced((0, 0, 0), (0, 0, -1)).cut(ellipsoid((0, 0, -2), (26, 26, 18)))
    bell = Model.of(
        Part(body.cut(box((-8, -28, 4), (1.5, 12, 16))), _BRONZE),
        [Part(torus((0, 0, z), radius, 2), _BRONZE) for z, radius in ((1, 29), (17, 22), (36, 18))],
        Part(ellipsoid((0, 0, 13), (19, 19, 5)), HOLLOW),
        Part(capsule((0, 0, 10), (0, -15, -3), 2, 5.5), RUSTY_IRON),
        Part(box((0, 0, 58), (34, 5, 5), 1), TIMBER),
    )
    turns = np.arange(9) * 0.7
    return Model.of(
        bell.turned(x=-98).moved((0, -22, 29)),
        [Part(rock((38 * np.cos(t), 34 * np.sin(t), 2), (8, 7, 4), i), STONE) for i, t in enumerate(turns)],
    )


def dry_fountain() -> Model:
    """An eight-sided basin full of dead leaves, under two bowls and a leaping fish."""
    turns = (np.arange(8) + 0.5) * np.pi / 4

    def octagon(radius: float, low: float, high: float) -> list[tuple[float, float, float]]:
        return [(radius * np.cos(turn), radius * np.sin(turn), z) for turn in turns for z in (low, high)]

    def bowl(z: float, radius: float) -> Part:
        outside = ellipsoid((0, 0, z), (radius, radius, radius * 0.45)).sliced((0, 0, z), (0, 0, 1))
        return Part(outside.cut(ellipsoid((0, 0, z + 1), (radius - 3, radius - 3, 6))), _CARVED)

    silt = Material(
        "4a3c58", pick=lambda at: np.digitize(mottle(at, 3), (0.6, 1.3)), others=("4f6a6a", "a07060")
    )
    spine = ((0, 72, 5), (-3, 83, 7.5), (1, 93, 6), (9, 98, 3))
    fish = [capsule((a[0], 0, a[1]), (b[0], 0, b[1]), a[2], b[2]) for a, b in pairwise(spine)]
    rim = hull(octagon(70, 15, 20)).cut(hull(octagon(57, 0, 30)))
    breach = rock((34, -54, 20), (15, 18, 14), 2)
    return Model.of(
        Part(hull(octagon(78, 0, 4)), STONE),
        Part(hull(octagon(67, 0, 16)).cut(hull(octagon(59, 3, 30))).cut(breach), ASHLAR),
        Part(rim.cut(breach), _CARVED),
        Part(cylinder((0, 0, 0), (0, 0, 6), 57), silt),
        Part(cylinder((0, 0, 0), (0, 0, 70), 11, 4), _CARVED),
        Part(torus((0, 0, 10), 12, 5), _CARVED),
        bowl(46, 32),
        bowl(70, 18),
        Part(blend(fish), _BRONZE),
        Part(hull([(x, y, z) for x, z in ((7, 97), (19, 108), (21, 92)) for y in (-1.5, 1.5)]), _BRONZE),
        [Part(rock((x, y, 5), 6, x), _CARVED) for x, y in ((44, -68), (30, -76))],
    )


def headless_captain() -> Model:
    """Cleón in his long coat, a boot on a chest and his sabre raised, broken off at the neck."""
    coat = cylinder((0, 2, 22), (0, 0, 48), 21, 13).cut(box((0, -18, 30), (8, 13, 20), 3))
    limbs = (
        ((-7, 0, 40), (-9, -2, 6), 6),
        ((7, -2, 40), (12, -16, 33), 6.5),
        ((12, -16, 33), (12, -16, 16), 5.5),
        ((-9, -2, 4), (-11, -10, 3), 4.5),
        ((-17, 0, 68), (-30, 0, 55), 5.5),
        ((-30, 0, 55), (-17, -7, 46), 5),
        ((17, 0, 68), (31, -4, 68), 5.5),
        ((31, -4, 68), (37, -8, 84), 5),
    )
    blade = [(x, y, z) for x, z in ((35, 88), (40, 88), (39, 112), (47, 112), (39, 130)) for y in (-9, -7)]
    figure = Model.of(
        Part(blend([coat, ellipsoid((0, 0, 60), (17, 12, 17))], 3), _CARVED),
        [Part(capsule(start, end, radius), _CARVED) for start, end, radius in limbs],
        [Part(ellipsoid((x, 0, 73), (8, 7, 3.5)), _BRONZE) for x in (-18, 18)],
        Part(cylinder((0, 0, 70), (0, 0, 81), 8, 9.5).cut(rock((1, -2, 83), (8, 9, 8), 1)), STONE),
        Part(cylinder((0, 0, 70), (0, 0, 78), 6), HOLLOW),
        [Part(ellipsoid((x, -11, z), 1.7), _BRONZE) for x in (-5, 5) for z in (54, 60, 66)],
        Part(torus((0, 0, 46), 13, 2.4), STONE),
        Part(capsule((-12, -9, 69), (9, -12, 49), 2.2), STONE),
        Part(box((0, -15, 46), (4, 1.5, 3.5)), _BRONZE),
        Part(hull(blade), _BRONZE),
        Part(ellipsoid((37, -8, 88), (7, 5, 2)), _BRONZE),
        Part(box((13, -16, 6), (10, 7, 6), 2), STONE),
    )
    plinth = Model.of(
        Part(box((0, 0, 4), (38, 38, 4), 1), STONE),
        Part(box((0, 0, 20), (28, 28, 14)), ASHLAR),
        Part(box((0, 0, 36), (32, 32, 3), 1), MARBLE),
        Part(box((0, -28, 20), (16, 1.5, 7)), _BRONZE),
    )
    return Model.of(plinth.turned(z=-45), figure.turned(z=-8).moved((0, 0, 39))).scaled(0.92)


def captains_head() -> Model:
    """The statue's head, in its three-cornered hat, where it rolled."""
    brim = [(x, y, z) for x, y in ((0, -19), (-23, 9), (23, 9)) for z in (8, 14)]
    head = Model.of(
        Part(ellipsoid((0, 0, 0), (12, 11, 13)), _CARVED),
        Part(hull(brim).grown(1), STONE),
        Part(ellipsoid((0, 1, 14), (10, 9, 7)), STONE),
        Part(capsule((0, -6, -8), (0, -9, -17), 8, 3), STONE),
        Part(capsule((0, -11, 2), (0, -13, -2), 1.6, 2.6), _CARVED),
        [Part(ellipsoid((x, -10, 2.5), (2.6, 1.6, 1.8)), HOLLOW) for x in (-5, 5)],
    )
    return head.scaled(1.15).turned(x=-32, y=28).moved((0, 0, 14))


def brazier() -> list[Frame]:
    stand = picture(
        Model.of(
            Part(box((0, 0, 2.5), (9, 9, 2.5), 1), STONE),
            Part(cylinder((0, 0, 0), (0, 0, 20), 6, 4), MARBLE),
            Part(cylinder((0, 0, 18), (0, 0, 27), 5, 11), _BLACK_IRON),
            Part(torus((0, 0, 27), 10.5, 1.6), _BLACK_IRON),
            Part(ellipsoid((0, 0, 27), (9, 9, 2)), Material(GREEN_FIRE[0], glow=True)),
        ),
        45,
    )
    return [stack(stand, _green_flames(step / FIRE_FRAMES, 26)) for step in range(FIRE_FRAMES)]


def _green_flames(phase: float, base: float) -> Frame:
    sketch, rise = Sketch(), np.linspace(0, 1, 10)
    for layer, colour in enumerate(GREEN_FIRE):
        scale, beat = 1 - layer * 0.22, 2 * np.pi * phase
        middle = 3.5 * rise * np.sin(6 * rise - beat)
        half = 8 * scale * np.sin(np.pi * (0.3 + 0.7 * rise)) * (1 + 0.25 * rise * np.sin(11 * rise - beat))
        z = base + rise * 27 * scale * (1 + 0.12 * np.sin(2 * beat))
        left, right = (np.column_stack([middle + side * half, 0 * z, z]) for side in (-1, 1))
        sketch.polygon(np.vstack([left, right[::-1]]), colour)
    for spark in range(3):
        age = (phase + spark / 3) % 1
        sketch.dot((7 * np.sin(spark * 2 + age * 4), 0, base + 20 + 22 * age), GREEN_FIRE[2])
    return sketch.frame(shadow=False)


def banner() -> list[Frame]:
    """The garrison's colours in rags, stirring on their pole."""
    pole = picture(
        Model.of(
            Part(cylinder((0, 0, 0), (0, 0, 6), 7, 5), STONE),
            Part(capsule((0, 0, 0), (0, 0, 88), 1.7), TIMBER),
            Part(capsule((-13, -2, 80), (13, -2, 80), 1.3), _BRONZE),
            Part(cylinder((0, 0, 86), (0, 0, 97), 3, 0.3), _BRONZE),
        )
    )
    frames = []
    for step in range(FIRE_FRAMES):
        sketch = Sketch()
        for x in range(-11, 12):
            for drop in range(int(40 + 7 * np.sin(x * 0.9) + 4 * np.sin(x * 2.3))):
                wave = np.sin(drop / 7 - 2 * np.pi * step / FIRE_FRAMES + x / 9)
                emblem = 5 < abs(x) + abs(drop - 16) * 0.7 < 8 or abs(x) == 10
                colour = "d8a860" if emblem else ("7c3058", "9c4060")[int(wave > -0.2)]
                sketch.dot((x + round(wave * drop / 14), -3, 79 - drop), colour)
        frames.append(stack(pole, sketch.frame("3a2048", shadow=False)))
    return frames


def market_stall(colour: str) -> Model:
    """A counter along the x axis, under an awning that has sagged and torn."""
    striped = Material("b8b0c0", pick=lambda at: at[:, 0] % 16 < 8, others=(colour,))
    awning = box((0, 0, 0), (32, 20, 1))
    for x, y, size in ((14, -20, 9), (-20, -23, 6), (-6, 3, 5), (30, -8, 6)):
        awning = awning.cut(rock((x, y, 0), (size, size * 1.4, 9), size))
    return Model.of(
        Model.of(Part(awning, striped)).turned(x=18, y=7).moved((0, 2, 46)),
        [
            Part(capsule((x, y, 0), (x, y, 46 + y / 3 - x / 8), 1.8), TIMBER)
            for x in (-28, 28)
            for y in (-14, 18)
        ],
        Part(box((0, -6, 8), (27, 10, 8)), replace(TIMBER, shift=lambda at: -1 * (at[:, 0] % 9 < 1.3))),
        [Part(ellipsoid((x, -10, 20), (4.5, 4.5, 5.5)), Material("a8705c")) for x in (-18, -8, 15)],
    )
