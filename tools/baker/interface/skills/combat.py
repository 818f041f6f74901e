"""The icons of the combat branch, on red."""

import numpy as np

from baker.interface.canvas import Canvas
from baker.interface.palette import (
    BLUE,
    BONE,
    BRASS,
    INK,
    IRON,
    LEATHER,
    NAVY,
    ORANGE,
    RED,
    ROPE,
    SKIN,
    STEEL,
    WHITE,
)
from baker.interface.shapes import box, disc, oval, polygon, ring, star, stroke
from baker.interface.skills.motifs import (
    DROP,
    FLAME,
    HEART,
    burn,
    sword,
)
from baker.interface.skills.tile import (
    COMBAT_SKY,
    SIZE,
    outlined,
    passive,
    tile,
)
from baker.interface.text_art import COLOURS


def icons() -> dict[str, Canvas]:
    return {
        "strong_blow": tile(COMBAT_SKY, (12, 18), _strong_blow()),
        "lunge": tile(COMBAT_SKY, (19, 11), _lunge()),
        "whirlwind": tile(COMBAT_SKY, (12, 12), _whirlwind()),
        "parry": tile(COMBAT_SKY, (12, 10), _parry()),
        "anchor": tile(COMBAT_SKY, (12, 19), _anchor()),
        "war_cry": tile(COMBAT_SKY, (16, 11), _war_cry()),
        "invincible": passive(COMBAT_SKY, (12, 11), _invincible()),
        "sea_legs": passive(COMBAT_SKY, (12, 9), _sea_legs()),
        "rhythm": passive(COMBAT_SKY, (12, 9), _rhythm()),
        "bloodlust": passive(COMBAT_SKY, (12, 12), _bloodlust()),
        "cornered": passive(COMBAT_SKY, (12, 12), _cornered()),
        "sunder": passive(COMBAT_SKY, (12, 12), _sunder()),
    }


def _whirlwind() -> Canvas:
    picture = Canvas(SIZE, SIZE)
    gust = stroke((1, 2.4, 0.5), (-3.6, 0, 1.1), (-2.6, -6, 1.9), (3, -8.6, 1.6), (8.6, -6.4, 0.4))
    for degrees in (0, 120, 240):
        picture.emboss(gust.placed((12, 12), degrees, 1.08), BRASS, bevel=1.5, level=3.3)
    picture.outline()
    picture.fill(disc(12, 12, 1.8), WHITE)
    return picture


def _strong_blow() -> Canvas:
    """A sword driven into the ground."""
    picture = Canvas(SIZE, SIZE)
    picture.fill(star((12, 20), 10, 6.5, 14), ORANGE[3])
    picture.fill(star((12, 20), 10, 4.5, 9), BRASS[4])
    picture.fill(polygon((0, 22), (5, 20), (9, 22), (12, 24), (0, 24)).paired(12), RED[0])
    sword = Canvas(SIZE, SIZE)
    blade = polygon((9, 6), (15, 6), (15, 19), (12, 23), (9, 19))
    sword.shade(blade, STEEL, np.select([sword.x < 10, sword.x < 12, sword.x < 14], [4.0, 3.0, 1.0], 2.0))
    sword.emboss(box(11, 0, 13, 5), ORANGE, level=1)
    sword.emboss(stroke((6, 6.5, 1.3), (12, 5, 1.4), (18, 6.5, 1.3)), BRASS, level=2.7)
    sword.outline()
    picture.cover(sword)
    return picture


def _invincible() -> Canvas:
    picture = Canvas(SIZE, SIZE)
    shield = polygon(
        (4, 4), (8, 4), (12, 2), (16, 4), (20, 4), (20, 13), (17, 19), (12, 22.5), (7, 19), (4, 13)
    )
    picture.emboss(shield, BRASS, level=2.6)
    picture.shade(shield.grown(-2), RED, np.where(picture.x < 12, 2.0, 1.0))
    picture.emboss(star((12, 11.5), 4, 2.1, 6.5), BRASS, level=3.6)
    picture.outline()
    picture.fill(star((4.5, 4.5), 4, 0.9, 3.6), WHITE)
    return picture


def _lunge() -> Canvas:
    """She lunges at full stretch, sword first."""
    picture = Canvas(SIZE, SIZE)
    for left, row, right in ((0, 6, 5), (1, 9, 6), (0, 12, 4), (1, 15, 4)):
        picture.fill(box(left, row, right, row + 1), ORANGE[4])
    with outlined(picture) as fencer:
        legs = stroke((8, 15, 1.7), (5, 19, 1.3), (1.5, 21, 1.1)) | stroke(
            (8, 15, 1.7), (13.5, 16.5, 1.5), (14, 21, 1.1)
        )
        fencer.fill(legs, BONE[3])
        fencer.fill(box(13, 20, 17, 22) | box(0, 20, 4, 22), LEATHER[2])
        fencer.emboss(stroke((7.5, 14.5, 2.6), (10, 10.5, 2.3)) | box(10, 9, 15, 12), BLUE, 1, 2.4)
        fencer.fill(box(7, 5, 10, 9), ORANGE[3])
        fencer.fill(box(9, 5, 13, 9, 1), SKIN[3])
        fencer.stamp("...bbb... Y.bbbbb.Y .YYYYYYY.", COLOURS, (6, 2))
        fencer.dots(INK, (11, 6))
        fencer.fill(box(16, 10, 24, 11), WHITE)
        fencer.fill(box(16, 11, 22, 12), STEEL[2])
        fencer.fill(box(15, 8, 16, 14), BRASS[3])
    picture.fill(star((21.5, 10.5), 4, 1, 4.4), WHITE)
    return picture


def _parry() -> Canvas:
    """Her blade stops a dark one."""
    picture = Canvas(SIZE, SIZE)
    sword(picture, (18, 18), -135, 21, IRON)
    sword(picture, (6, 18), -45, 21)
    picture.fill(star((12, 11.5), 4, 1.8, 7.5), BRASS[3])
    picture.fill(star((12, 11.5), 4, 1.2, 4.6), WHITE)
    return picture


def _anchor() -> Canvas:
    """An anchor strikes the ground."""
    picture = Canvas(SIZE, SIZE)
    picture.fill(star((12, 23), 10, 7.5, 14), ORANGE[3])
    picture.fill(star((12, 23), 10, 5, 9.5), BRASS[4])
    arms = stroke((4, 14, 1.2), (6.5, 18.2, 1.5), (12, 20.4, 1.8)) | polygon((2, 10), (8, 14.5), (1.5, 16.5))
    with outlined(picture) as iron:
        iron.emboss(arms.paired(12) | box(10.4, 5, 13.6, 20) | ring(12, 3.6, 1.1, 3.1), STEEL, 1.5, 2.3)
        iron.emboss(box(6, 7, 18, 9.6, 0.8), BRASS, 1, 2.6)
    return picture


def _war_cry() -> Canvas:
    """She shouts, and the air rings."""
    picture = Canvas(SIZE, SIZE)
    with outlined(picture) as waves:
        for radius in (6, 10.5):
            waves.fill(ring(11, 14, radius, radius + 2) & polygon((9, 14), (25, 0), (25, 27)), BRASS[4])
    with outlined(picture) as head:
        head.emboss(stroke((4, 9, 3), (3, 15, 2.8), (1.5, 20, 1.6)), ORANGE, 1.5, 1.6)
        head.emboss(box(4, 7, 13, 20, 3) | polygon((12, 9), (15, 12.5), (12, 13)), SKIN, 1.5, 2.8)
        head.fill(polygon((7.5, 15.5), (13.2, 13.6), (13.2, 18.4), (9, 17.8)), INK)
        head.stamp("kk. .kk", COLOURS, (9, 9))
        head.stamp("WWW ... ... RR.", COLOURS, (10, 14))
        head.emboss(polygon((0, 4), (4, 4), (7, 1), (11, 3), (16, 3), (13, 8), (1, 8.5)), NAVY, 1, 3)
        head.fill(stroke((1, 7.5, 0.6), (8, 7.2, 0.6), (15, 4, 0.6)), BRASS[3])
    return picture


def _sea_legs() -> Canvas:
    """A boot stands firm on a wave."""
    picture = Canvas(SIZE, SIZE)
    with outlined(picture) as boot:
        boot.emboss(box(8, 5, 14, 15, 1) | box(8, 11.5, 19, 16, 2), LEATHER, 1.5, 2.6)
        boot.emboss(box(7, 3, 15, 7, 0.8), LEATHER, 1, 3.4)
        boot.fill(box(11, 10, 14, 12), BRASS[4])
    with outlined(picture) as sea:
        depth = picture.y - 17 - 1.3 * np.sin(picture.x * 0.85)
        sea.shade(depth > 0, BLUE, 4.2 - depth / 1.8)
    return picture


def _rhythm() -> Canvas:
    """A drum under its two sticks."""
    picture = Canvas(SIZE, SIZE)
    with outlined(picture) as drum:
        drum.emboss(box(5, 12, 19, 18) | oval((12, 18), 7, 3), BLUE, 1.5, 1.9)
        drum.stamp("Y...YY...Y .Y.Y..Y.Y. ..Y....Y..", COLOURS, (7, 16))
        drum.fill(oval((12, 12), 7.4, 3.6), BRASS[3])
        drum.fill(oval((12, 11.7), 6, 2.4), BONE[4])
    with outlined(picture) as sticks:
        sticks.fill((stroke((5, 4, 0.8), (9, 8, 0.8)) | disc(9.4, 8.4, 1.5)).paired(12), ROPE[3])
    return picture


def _bloodlust() -> Canvas:
    """A pair of fangs, and the drop that they draw."""
    picture = Canvas(SIZE, SIZE)
    picture.fill(oval((12, 12), 8.5, 8.5), INK)
    with outlined(picture) as teeth:
        teeth.emboss(polygon((4, 6), (8.6, 6), (7, 18)).paired(12), BONE, 1, 3.5)
        teeth.fill(box(9, 6, 11, 10).paired(12), BONE[3])
        teeth.emboss(stroke((4, 6.5, 1.2), (8, 4.8, 1.5), (12, 5.2, 1.2)).paired(12), RED, 1, 1.2)
        teeth.fill(box(5, 14, 9, 18).paired(12) & polygon((4, 6), (8.6, 6), (7, 18)).paired(12), RED[3])
    with outlined(picture) as blood:
        blood.emboss(DROP.placed((12, 17), 0, 0.62), RED, 1.5, 2.6)
        blood.dots(WHITE, (11, 17))
    return picture


def _cornered() -> Canvas:
    """A bandaged heart that still blazes."""
    picture = Canvas(SIZE, SIZE)
    picture.fill(disc(12, 12, 9.5), COMBAT_SKY[0])
    burn(picture, FLAME.placed((12, 8.5), 0, 0.95), 0.6)
    with outlined(picture) as heart:
        shape = HEART.placed((12, 14.5), 0, 1.05)
        heart.emboss(shape, RED, 2, 2.7)
        heart.emboss(shape & box(-9, -1.4, 9, 1.4).placed((12, 14), -32), BONE, 1, 3.3)
    return picture


def _sunder() -> Canvas:
    """A breastplate split in two."""
    picture = Canvas(SIZE, SIZE)
    plate = polygon(
        (4, 6), (9, 4), (12, 6.5), (15, 4), (20, 6), (17.6, 11), (18, 18), (12, 21), (6, 18), (6.4, 11)
    )
    left = polygon((0, 0), (13, 0), (13, 7), (10, 11), (14, 14), (11, 18), (12, 24), (0, 24))
    picture.fill(box(9, 3, 15, 21), ORANGE[4])
    with outlined(picture) as halves:
        halves.emboss((plate & left).placed((-1.7, 0)), STEEL, 2, 2.3)
        halves.emboss((plate - left).placed((1.7, 0.4)), STEEL, 2, 1.9)
    return picture
