"""The icons of the keystones, each on the colour of its branch."""

from baker.interface.canvas import Canvas
from baker.interface.palette import (
    BLUE,
    BRASS,
    GLASS,
    GREEN,
    IRON,
    NAVY,
    ORANGE,
    RED,
    STEEL,
    TEAL,
)
from baker.interface.shapes import box, disc, polygon, ring, star, stroke, union
from baker.interface.skills.motifs import (
    DROP,
    burn,
    skull,
    sword,
)
from baker.interface.skills.tile import (
    COMBAT_SKY,
    GHOST_SKY,
    PRECISION_SKY,
    SIZE,
    keystone,
    outlined,
)
from baker.interface.text_art import COLOURS


def icons() -> dict[str, Canvas]:
    return {
        "till_death": keystone(GHOST_SKY, (12, 12), _till_death()),
        "one_soul": keystone(GHOST_SKY, (12, 12), _one_soul()),
        "no_quarter": keystone(COMBAT_SKY, (12, 12), _no_quarter()),
        "blood_money": keystone(COMBAT_SKY, (12, 12), _blood_money()),
        "heated_shot": keystone(PRECISION_SKY, (12, 12), _heated_shot()),
        "storm_glass": keystone(PRECISION_SKY, (12, 12), _storm_glass()),
    }


def _till_death() -> Canvas:
    """A wedding ring, linked with a ghostly one and set with a skull."""
    picture = Canvas(SIZE, SIZE)
    gold, ghostly = ring(8.6, 14.5, 3.2, 5.8), ring(15.4, 14.5, 3.2, 5.8)
    for band, ramp in ((gold, BRASS), (ghostly, TEAL)):
        with outlined(picture) as layer:
            layer.emboss(band, ramp, 1.5, 3.1)
    picture.emboss(gold & box(10, 15, SIZE, SIZE), BRASS, 1.5, 3.1)
    skull(picture, (8, 2))
    return picture


def _one_soul() -> Canvas:
    """A living drop and a ghostly one, curled into one disc."""
    picture = Canvas(SIZE, SIZE)
    whole = disc(12, 12, 8.6)
    living = ((whole & box(0, 0, 12, SIZE)) | disc(12, 7.7, 4.3)) - disc(12, 16.3, 4.3)
    with outlined(picture) as soul:
        soul.emboss(whole, TEAL, 2, 3.2)
        soul.shade(living, RED, 2.6 + 1.5 * soul.lighting(whole, 2))
        soul.fill(disc(12, 8, 1.7), TEAL[4])
        soul.fill(disc(12, 16, 1.7), RED[2])
    return picture


def _no_quarter() -> Canvas:
    """A skull over crossed blades, on a black flag."""
    picture = Canvas(SIZE, SIZE)
    picture.fill(polygon((3, 3), (21, 3), (21, 21), (16, 17), (12, 21), (8, 17), (3, 21)), IRON[0])
    sword(picture, (7, 17), -45, 19)
    sword(picture, (17, 17), -135, 19)
    skull(picture, (8, 6))
    picture.fill(box(9, 9, 11, 11).paired(12), RED[2])
    return picture


def _blood_money() -> Canvas:
    """A doubloon that bleeds."""
    picture = Canvas(SIZE, SIZE)
    with outlined(picture) as coin:
        coin.emboss(disc(12, 11, 8), BRASS, 1.5, 3)
        coin.fill(ring(12, 11, 5.4, 6.4), BRASS[1])
    with outlined(picture) as blood:
        blood.emboss(DROP.placed((12, 11), 0, 0.72), RED, 1.5, 2.4)
    picture.fill(stroke((8.5, 17, 1.3), (8.5, 20, 0.9)) | stroke((14.5, 17.5, 1.5), (14.5, 22, 1)), RED[1])
    return picture


def _heated_shot() -> Canvas:
    """A cannonball, red hot and trailing fire."""
    picture = Canvas(SIZE, SIZE)
    tails = [
        stroke((9.5, 14.5, 6.2), (14, 9.5, 3.6), (20, 4, 0.5)),
        stroke((7, 11, 3), (11, 3, 0.4)),
        stroke((13, 17, 3), (21, 12.5, 0.4)),
    ]
    burn(picture, union(tails), 0.7)
    with outlined(picture) as ball:
        ball.emboss(disc(9.5, 14.5, 4.3), (IRON[0], RED[0], RED[1], RED[2], RED[4]), 3, 2)
    return picture


def _storm_glass() -> Canvas:
    """Lightning in a glass globe, between sparks of the elements."""
    picture = Canvas(SIZE, SIZE)
    with outlined(picture) as globe:
        globe.emboss(polygon((9, 17), (15, 17), (17.5, 22), (6.5, 22)), BRASS, 1, 2.4)
        globe.emboss(disc(12, 10.5, 7.8), GLASS, 1, 3.4)
        globe.fill(disc(12, 10.5, 6.6), NAVY[1])
        globe.fill(disc(12, 10.5, 6.6) & box(0, 14, SIZE, SIZE), BLUE[2])
        globe.fill(disc(8.5, 8, 2) | disc(12, 6.4, 2.4) | disc(15.5, 8, 2), STEEL[1])
        globe.stamp("..YYY .YYY. .YY.. YWWYY ..YY. .YY.. .Y... Y....", COLOURS, (10, 7))
    for across, colour in ((4.5, ORANGE[3]), (19.5, GREEN[3])):
        with outlined(picture) as spark:
            spark.fill(star((across, 16.5), 4, 1.1, 2.8), colour)
    return picture
