"""The icons of the precision branch, on violet."""

import numpy as np

from baker.interface import gear
from baker.interface.canvas import Canvas
from baker.interface.palette import (
    BLUE,
    BONE,
    BRASS,
    GLASS,
    GREEN,
    INK,
    LEATHER,
    ORANGE,
    RED,
    ROPE,
    STEEL,
    TEAL,
    VIOLET,
    WHITE,
    WOOD,
)
from baker.interface.shapes import box, disc, oval, polygon, ring, star, stroke
from baker.interface.skills.motifs import (
    blast,
    skull,
)
from baker.interface.skills.tile import (
    PRECISION_SKY,
    SIZE,
    outlined,
    passive,
    tile,
)


def icons() -> dict[str, Canvas]:
    return {
        "piercing_shot": tile(PRECISION_SKY, (16, 12), _piercing_shot()),
        "keg_toss": tile(PRECISION_SKY, (14, 11), _keg_toss()),
        "ricochet": tile(PRECISION_SKY, (11, 17), _ricochet()),
        "parting_shot": tile(PRECISION_SKY, (12, 10), _parting_shot()),
        "flare": tile(PRECISION_SKY, (15, 8), _flare()),
        "broadside": tile(PRECISION_SKY, (18, 9), _broadside()),
        "quick_draw": passive(PRECISION_SKY, (16, 8), _quick_draw()),
        "long_shot": passive(PRECISION_SKY, (12, 12), _long_shot()),
        "alchemy": passive(PRECISION_SKY, (12, 13), _alchemy()),
        "crossfire": passive(PRECISION_SKY, (12, 10), _crossfire()),
        "rolling_reload": passive(PRECISION_SKY, (12, 12), _rolling_reload()),
        "powder_burn": passive(PRECISION_SKY, (12, 12), _powder_burn()),
    }


def _ricochet() -> Canvas:
    """A shot that glances off a plate."""
    picture = Canvas(SIZE, SIZE)
    picture.emboss(box(2, 19, 20, 23, 1), STEEL, bevel=1.5, level=2)
    picture.fill(stroke((1.5, 4, 0.5), (9, 17, 1.2)), VIOLET[4])
    arrow = box(0, -1.2, 12, 1.2) | polygon((10, -4.6), (18.5, 0), (10, 4.6), (11.5, 0))
    picture.emboss(arrow.placed((9.5, 17), -52), BRASS, 1, 3.3)
    picture.outline()
    picture.fill(star((9.5, 17.5), 6, 2, 6), ORANGE[3])
    picture.fill(star((9.5, 17.5), 6, 1.4, 4), WHITE)
    return picture


def _piercing_shot() -> Canvas:
    """A shot that has gone clean through a target."""
    picture = Canvas(SIZE, SIZE)
    for half_width, half_height, colour in ((5.5, 10, VIOLET[4]), (4.2, 8, VIOLET[2]), (2.8, 5.4, VIOLET[4])):
        picture.fill(oval((9, 12), half_width, half_height), colour)
    picture.fill(oval((9, 12), 1.6, 3), INK)
    picture.outline()
    picture.fill(box(0, 11, 3, 13), BRASS[3])
    shot = Canvas(SIZE, SIZE)
    shot.emboss(box(9, 11, 18, 13) | polygon((16, 7), (24, 12), (16, 17), (17.5, 12)), BRASS, 1, 3.3)
    shot.outline()
    picture.cover(shot)
    picture.dots(VIOLET[4], (17, 4), (18, 3), (20, 6), (17, 19), (18, 20), (21, 18))
    return picture


def _quick_draw() -> Canvas:
    picture = Canvas(SIZE, SIZE)
    for left, row, right in ((1, 2, 11), (0, 5, 4), (0, 9, 3)):
        picture.fill(box(left, row, right, row + 1), STEEL[3])
    picture.cover(gear.pistol())
    bolt = Canvas(SIZE, SIZE)
    bolt.emboss(polygon((18, 11), (23, 11), (20, 15), (23, 15), (14, 24), (17, 18), (14, 18)), BRASS, 1, 3.3)
    bolt.outline()
    picture.cover(bolt)
    return picture


def _keg_toss() -> Canvas:
    """A keg in flight, with its fuse lit."""
    picture = Canvas(SIZE, SIZE)
    picture.fill(stroke((1, 22, 0.4), (2, 15, 0.6), (4.5, 10, 0.8)), VIOLET[4])
    picture.fill(stroke((5, 23, 0.4), (6, 20, 0.7)), VIOLET[4])
    at, tilt = (13, 14), 25
    barrel = oval((0, 0), 6.8, 11) & box(-8, -7, 8, 7)
    with outlined(picture) as keg:
        keg.fill(stroke((15.5, 8, 0.8), (16.5, 5, 0.8), (19, 4, 0.8)), ROPE[4])
        keg.emboss(barrel.placed(at, tilt), WOOD, 3, 3)
        for height in (-4, 4):
            keg.emboss((barrel & box(-8, height - 0.9, 8, height + 0.9)).placed(at, tilt), STEEL, 1, 2)
        keg.stamp("r.r .r. r.r", {"r": INK}, (11, 12))
    blast(picture, (20, 4), 6, 4.4)
    return picture


def _parting_shot() -> Canvas:
    """She leaps one way, and three shots fan out the other."""
    picture = Canvas(SIZE, SIZE)
    with outlined(picture) as leap:
        arc = stroke((16, 7, 0.6), (12, 3.5, 1.3), (7, 4.5, 1.6), (5, 11, 1.8))
        leap.emboss(arc | polygon((0, 10), (10, 10), (4.5, 17)), STEEL, 1, 3.2)
    for across, down in ((21, 10), (21, 16), (20, 21)):
        picture.fill(stroke((11, 17.5, 0.4), (across, down, 0.9)), ORANGE[2])
        with outlined(picture) as shot:
            shot.emboss(disc(across, down, 2.1), BRASS, 1, 3.5)
    blast(picture, (10.5, 18.5), 6, 4.8)
    return picture


def _flare() -> Canvas:
    """A red star hangs in the sky, and lights the ground."""
    picture = Canvas(SIZE, SIZE)
    picture.fill(polygon((12, 6), (23, 21), (1, 21)), VIOLET[3])
    picture.fill(polygon((12, 6), (18, 21), (6, 21)), VIOLET[4])
    picture.fill(oval((12, 21), 11, 2.6), ORANGE[3])
    picture.fill(oval((12, 21), 7, 1.6), BRASS[4])
    with outlined(picture) as light:
        light.fill(star((12, 8), 8, 4, 8), RED[3])
    picture.fill(star((12, 8), 4, 2.4, 8), ORANGE[4])
    picture.fill(disc(12, 8, 2.8), WHITE)
    picture.dots(ORANGE[4], (2, 5), (21, 3), (3, 11), (21, 10))
    return picture


def _broadside() -> Canvas:
    """The ship, with all her guns ablaze."""
    picture = Canvas(SIZE, SIZE)
    with outlined(picture) as rig:
        rig.fill(box(7, 1, 8, 14) | box(15, 0, 16, 14), WOOD[3])
        rig.emboss(box(4, 4, 11, 11, 1.5) | box(12, 2, 20, 11, 1.5), BONE, 1.5, 3.2)
        rig.stamp("k..k .kk. .kk. k..k", {"k": INK}, (14, 4))
    with outlined(picture) as hull:
        hull.emboss(polygon((0, 12), (6, 13), (18, 13), (19, 11), (23, 11), (21, 21), (5, 21)), WOOD, 1.5, 2)
        hull.fill(box(2, 13, 22, 14), BRASS[3])
    picture.shade(picture.y > 21 + 0.8 * np.sin(picture.x), BLUE, 24.2 - picture.y)
    for across in (5.5, 12.5, 19.5):
        blast(picture, (across, 17.5), 6, 4.2)
    return picture


def _long_shot() -> Canvas:
    """A spyglass."""
    picture = Canvas(SIZE, SIZE)
    with outlined(picture) as glass:
        for start, end, half, ramp in (
            (-10, -4, 1.7, BRASS),
            (-5, 1, 2.5, BRASS),
            (0, 7, 3.3, LEATHER),
            (6, 8.6, 4.1, BRASS),
        ):
            glass.emboss(box(start, -half, end, half).placed((11.5, 12.5), -40), ramp, 1.5, 2.7)
        glass.fill(oval((8.6, 0), 1.5, 3.2).placed((11.5, 12.5), -40), BLUE[4])
    picture.fill(star((7.5, 6.5), 4, 0.9, 3.2), WHITE)
    return picture


def _alchemy() -> Canvas:
    """A flask in which three elements lie in layers."""
    picture = Canvas(SIZE, SIZE)
    flask = polygon((10, 4), (14, 4), (14, 9), (19, 18), (17.5, 20), (6.5, 20), (5, 18), (10, 9))
    with outlined(picture) as glass:
        glass.emboss(flask | box(9, 3, 15, 5), GLASS, 1, 3.3)
        for top, colour in ((10, ORANGE[2]), (13, GREEN[3]), (16, BLUE[2])):
            glass.fill(flask.grown(-1) & box(0, top, SIZE, SIZE), colour)
        glass.dots(WHITE, (11, 11), (13, 14), (9, 17))
    picture.fill(disc(17.5, 7.5, 1.3), GREEN[3])
    picture.fill(disc(6.5, 8.5, 1.3), ORANGE[3])
    return picture


def _crossfire() -> Canvas:
    """A gold shot and a teal shot meet in one target."""
    picture = Canvas(SIZE, SIZE)
    with outlined(picture) as target:
        for radius, colour in ((6.4, RED[3]), (4.6, WHITE), (2.6, RED[2])):
            target.fill(disc(12, 9, radius), colour)
    shot = stroke((4, 19, 1.2), (8, 15, 1.2)) | polygon((4.6, 13.4), (11, 12), (9.6, 18.4))
    with outlined(picture) as arrows:
        arrows.emboss(shot, BRASS, 1, 3.3)
        arrows.emboss(shot.flipped(12), TEAL, 1, 3.3)
    return picture


def _rolling_reload() -> Canvas:
    """A cartridge, with an arrow tumbling round it."""
    picture = Canvas(SIZE, SIZE)
    with outlined(picture) as turn:
        arc = ring(12, 12, 6.2, 8.8) - polygon((12, 12), (15, 0), (24, 0), (24, 11))
        turn.emboss(arc | polygon((12.5, 1), (18.5, 5.8), (12, 9)), STEEL, 1, 3)
    with outlined(picture) as cartridge:
        cartridge.emboss(oval((12, 11.5), 2.2, 3.6), ORANGE, 1, 2.4)
        cartridge.emboss(box(10, 12, 14, 17), BRASS, 1, 3.1)
    return picture


def _powder_burn() -> Canvas:
    """A skull goes up in a blast."""
    picture = Canvas(SIZE, SIZE)
    blast(picture, (12, 12), 9, 11.5)
    skull(picture, (8, 8))
    picture.dots(RED[3], (10, 12), (13, 12))
    return picture
