"""The icons of the precision branch, on violet."""

from baker.interface import gear
from baker.interface.canvas import Canvas
from baker.interface.palette import (
    BLUE,
    BONE,
    BRASS,
    GLASS,
    GREEN,
    INK,
    IRON,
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
    """Three shots fan out one way, and she leaps the other."""
    picture = Canvas(SIZE, SIZE)
    with outlined(picture) as shots:
        for degrees in (-38, 0, 38):
            shots.fill(stroke((2, 0, 0.5), (8, 0, 1)).placed((11, 10), degrees), ORANGE[3])
            shots.emboss(disc(9.6, 0, 2.1).placed((11, 10), degrees), BRASS, 1, 3.5)
    with outlined(picture) as leap:
        leap.emboss(
            stroke((16, 21.5, 0.6), (11, 20, 1.5), (6, 18, 1.7)) | polygon((0.5, 16.5), (8.5, 13), (5.5, 23)),
            STEEL,
            1,
            3.2,
        )
    with outlined(picture) as muzzle:
        muzzle.emboss(polygon((0, 8), (5, 8), (9, 5), (9, 15), (5, 12), (0, 12)), BRASS, 1.5, 2.4)
    blast(picture, (11, 10), 6, 4.2)
    return picture


def _flare() -> Canvas:
    """A red star at the top of its smoke."""
    picture = Canvas(SIZE, SIZE)
    with outlined(picture) as smoke:
        for puff in ((3, 21.5, 2.8), (5.5, 18, 2.4), (8, 15, 2), (10.5, 12.5, 1.6)):
            smoke.emboss(disc(*puff), BONE, 1.5, 1.9)
    with outlined(picture) as light:
        light.fill(star((15.5, 8.5), 8, 3.6, 8), RED[3])
    light_rays = star((15.5, 8.5), 4, 2.2, 9.5)
    picture.fill(light_rays, ORANGE[4])
    picture.fill(disc(15.5, 8.5, 2.6), WHITE)
    picture.dots(ORANGE[4], (21, 18), (17, 20), (5, 5), (7, 2))
    return picture


def _broadside() -> Canvas:
    """A ship's gun fires."""
    picture = Canvas(SIZE, SIZE)
    blast(picture, (18.5, 6.5), 8, 7.5)
    with outlined(picture) as gun:
        barrel = stroke((-6, 0, 3.7), (6, 0, 2.6)) & box(-12, -5, 7, 5)
        gun.emboss((barrel | disc(-10, 0, 1.4)).placed((10, 13), -30), IRON, 2.5, 3)
        gun.emboss(box(5.4, -3.5, 7.8, 3.5).placed((10, 13), -30), BRASS, 1, 2.8)
    with outlined(picture) as carriage:
        carriage.emboss(polygon((2, 21), (2, 19), (9, 15), (13, 15), (15, 21)), WOOD, 1, 3)
        carriage.emboss(disc(4.5, 21, 2.2) | disc(12.5, 21, 2.2), BRASS, 1, 2.4)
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
    """A gold shot and a teal shot cross on one target."""
    picture = Canvas(SIZE, SIZE)
    with outlined(picture) as target:
        target.fill(ring(12, 12, 4.4, 6.4), RED[3])
    shot = box(-10, -1.1, 5, 1.1) | polygon((4, -3.6), (10.5, 0), (4, 3.6))
    for degrees, ramp in ((-135, TEAL), (-45, BRASS)):
        with outlined(picture) as arrow:
            arrow.emboss(shot.placed((12, 12), degrees), ramp, 1, 3.3)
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
