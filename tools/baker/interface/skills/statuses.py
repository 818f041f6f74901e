"""The icons that belong to no branch, on slate: the statuses and the sidestep."""

from itertools import pairwise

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
from baker.interface.shapes import box, disc, oval, polygon, stroke, union
from baker.interface.skills.motifs import (
    DROP,
    FLAME,
    burn,
    skull,
)
from baker.interface.skills.tile import (
    SIZE,
    SLATE_SKY,
    outlined,
    shine,
    tile,
)


def icons() -> dict[str, Canvas]:
    return {
        "sidestep": tile(SLATE_SKY, (12, 12), _sidestep()),
        "burning": tile(SLATE_SKY, (12, 12), _burning()),
        "soaked": tile(SLATE_SKY, (12, 12), _soaked()),
        "windswept": tile(SLATE_SKY, (12, 12), _windswept()),
        "cracked": tile(SLATE_SKY, (12, 12), _cracked()),
        "revealed": tile(SLATE_SKY, (12, 12), _revealed()),
        "weakened": tile(SLATE_SKY, (12, 12), _weakened()),
        "pincered": tile(SLATE_SKY, (12, 12), _pincered()),
        "bleeding": tile(SLATE_SKY, (12, 12), _bleeding()),
    }


def _sidestep() -> Canvas:
    """A boot hops out of a puff of dust."""
    picture = Canvas(SIZE, SIZE)
    with outlined(picture) as dust:
        for puff in ((3.5, 20, 2.4), (7, 20.5, 2), (5.5, 17.5, 2)):
            dust.emboss(disc(*puff), BONE, 1.5, 2.6)
    for left, row, right in ((3, 5, 8), (1, 8, 8), (3, 11, 8)):
        picture.fill(box(left, row, right, row + 1), WHITE)
    with outlined(picture) as boot:
        at, tilt = (13, 11), 14
        boot.emboss((box(-3, -6, 3, 6, 1) | box(-3, 1.6, 9, 6.6, 2.2)).placed(at, tilt), LEATHER, 1.5, 2.6)
        boot.emboss(box(-4.2, -9, 4.2, -4.6, 0.8).placed(at, tilt), LEATHER, 1, 3.4)
        boot.fill(box(-3, 6, 9, 7.4).placed(at, tilt), WOOD[1])
        boot.fill(box(13, 11, 16, 13), BRASS[4])
    return picture


def _burning() -> Canvas:
    """A flame."""
    picture = Canvas(SIZE, SIZE)
    burn(picture, FLAME.placed((12, 12), 0, 1.15), 1.15)
    picture.dots(ORANGE[3], (4, 3), (18, 3), (21, 7))
    return picture


def _soaked() -> Canvas:
    """Drops fall in a puddle."""
    picture = Canvas(SIZE, SIZE)
    with outlined(picture) as puddle:
        puddle.fill(oval((12, 20), 10, 2.8), BLUE[2])
        puddle.fill(oval((12, 19.6), 6.4, 1.7) - oval((12, 19.3), 4, 0.9), BLUE[4])
    with outlined(picture) as drops:
        for at, scale in (((12, 9), 1.15), ((3.8, 8), 0.5), ((20.2, 11), 0.5)):
            drops.emboss(DROP.placed(at, 0, scale), BLUE, 2, 2.9)
        drops.dots(WHITE, (9, 10), (9, 11), (10, 9))
    return picture


def _windswept() -> Canvas:
    """Curling gusts, and a leaf."""
    picture = Canvas(SIZE, SIZE)
    with outlined(picture) as wind:
        upper = stroke((1.5, 9, 0.6), (8, 9, 1.1), (13.5, 7.5, 1.2), (13.5, 3.5, 1.1), (9.5, 4, 0.7))
        lower = stroke((3, 13, 0.6), (12, 13, 1.1), (19.5, 14, 1.2), (20, 19, 1.1), (15.5, 19, 0.7))
        wind.emboss(upper | lower | stroke((1.5, 18, 0.6), (10, 18, 1.1)), GLASS, 1, 3.6)
    with outlined(picture) as leaf:
        leaf.emboss(oval((19.5, 6.5), 3.4, 1.8, -50), GREEN, 1, 2.8)
    return picture


def _cracked() -> Canvas:
    """A split boulder."""
    picture = Canvas(SIZE, SIZE)
    with outlined(picture) as rock:
        rock.emboss(
            polygon((2, 19), (3.5, 9), (9, 3), (17, 4), (21.5, 11), (22, 20), (12, 21.5)), ROPE, 3, 2.2
        )
        crack = [(13, 2), (10.5, 8), (14, 12), (10.5, 16), (12, 22)]
        rock.fill(union([stroke((*start, 0.95), (*end, 0.95)) for start, end in pairwise(crack)]), INK)
        rock.fill(stroke((14, 12, 0.7), (19, 14, 0.5)) | stroke((10.5, 8, 0.7), (6, 12, 0.5)), INK)
    return picture


def _revealed() -> Canvas:
    """An open eye, shining."""
    picture = Canvas(SIZE, SIZE)
    for degrees in (-55, -27, 0, 27, 55, 145, 180, 215):
        picture.fill(stroke((0, -8, 0.8), (0, -11, 0.6)).placed((12, 12.5), degrees), BRASS[3])
    with outlined(picture) as eye:
        eye.emboss(disc(12, 19, 12) & disc(12, 6, 12), BONE, 1, 3.6)
        eye.emboss(disc(12, 12.5, 4.2), BRASS, 1, 2.3)
        eye.fill(disc(12, 12.5, 2.1), INK)
        eye.dots(WHITE, (11, 11))
    return picture


def _weakened() -> Canvas:
    """A blade that droops, and an arrow down."""
    picture = Canvas(SIZE, SIZE)
    with outlined(picture) as limp:
        limp.emboss(
            stroke((6, 16, 1.8), (6, 8, 1.8), (10, 3.6, 1.7), (15, 5, 1.4), (17, 9, 0.5)), STEEL, 1.5, 2.6
        )
        limp.fill(box(5, 18, 7, 23), LEATHER[2])
        limp.emboss(box(2, 16, 10, 18), BRASS, 1, 2.6)
    with outlined(picture) as arrow:
        arrow.emboss(box(15, 11, 19, 17) | polygon((11, 16), (23, 16), (17, 23)), VIOLET, 1.5, 2.8)
    return picture


def _pincered() -> Canvas:
    """A skull between a gold arrow and a teal one."""
    picture = Canvas(SIZE, SIZE)
    skull(picture, (8, 8))
    arrow = polygon((1, 4), (7.6, 12), (1, 20), (1, 15), (3, 12), (1, 9))
    with outlined(picture) as arrows:
        arrows.emboss(arrow, BRASS, 1, 3.2)
        arrows.emboss(arrow.flipped(12), TEAL, 1, 3.2)
    return picture


def _bleeding() -> Canvas:
    """Two gashes that drip."""
    picture = Canvas(SIZE, SIZE)
    with outlined(picture) as gashes:
        for left, top in ((2, 1), (8, 4)):
            shine(
                gashes,
                stroke((left, top + 11, 0.4), (left + 6, top + 6.5, 2), (left + 13, top, 0.4)),
                RED[2:],
                0.8,
            )
    with outlined(picture) as drops:
        drops.emboss(DROP.placed((17, 17.5), 0, 0.78) | DROP.placed((7, 20), 0, 0.45), RED, 1.5, 2.6)
    return picture
