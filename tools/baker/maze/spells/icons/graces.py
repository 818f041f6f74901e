"""Icons of songs, prayers and healing."""

import math

from baker.effects.canvas import polar
from baker.interface.canvas import Canvas
from baker.interface.palette import BONE, BRASS, INK, RED, SKIN, STEEL, TEAL, WHITE, WOOD
from baker.interface.shapes import box, disc, oval, polygon, ring, star, stroke, union
from baker.interface.skills.tile import outlined, shine
from baker.maze.spells.icons.tile import DAWN_SKY, ROSE_SKY, STEEL_SKY, sky
from baker.maze.spells.motifs import CROSS
from baker.maze.spells.palette import HOLY, LIFE, WATER
from baker.maze.spells.stage import streak

NOTE = "..ww. ..www ..w.w ..w.. www.. www.."


def inspire() -> Canvas:
    """A lute."""
    picture = sky(ROSE_SKY, (10, 14))
    with outlined(picture) as lute:
        lute.emboss(streak((11, 13), (19, 5), 1.5, 1.5), WOOD, 1, 2.6)
        lute.emboss(streak((19, 5), (21, 3), 2, 2), BRASS, 1, 2.6)
        lute.emboss(disc(8, 16, 6.2) | streak((8, 16), (13, 11), 5.5, 2), BRASS, 2, 2.4)
        lute.fill(disc(10, 14, 2.2), WOOD[0])
        lute.fill(streak((4.5, 16.5), (7.5, 19.5), 0.8, 0.8), WOOD[1])
        lute.fill(streak((7.5, 16.5), (18.5, 5.5), 0.5, 0.5), WHITE)
    with outlined(picture) as notes:
        notes.stamp(NOTE, {"w": WHITE}, (3, 1))
        notes.stamp(NOTE, {"w": TEAL[3]}, (17, 15))
    return picture


def mockery() -> Canvas:
    """A jester's mask with its tongue out."""
    picture = sky(ROSE_SKY)
    with outlined(picture) as jester:
        horn = stroke((10, 8, 3.2), (6, 3.6, 2), (2.6, 6, 0.8))
        jester.emboss(horn, TEAL, 1.5, 2.4)
        jester.emboss(horn.flipped(12), BRASS, 1.5, 2.6)
        jester.emboss(oval((12, 14.5), 7, 7), BONE, 2, 3)
        jester.fill(disc(2.5, 8, 1.6).paired(12), BRASS[4])
        face = """
            .kk....kk.
            k..k..k..k
            ..........
            k........k
            .kkkkkkkk.
            ..kkRRRk..
            ....RrR...
            ....RrR...
            ....RRR...
        """
        jester.stamp(face, {"k": INK, "R": RED[3], "r": RED[1]}, (7, 12))
    return picture


def lullaby() -> Canvas:
    picture = sky(ROSE_SKY, (10, 13))
    with outlined(picture) as moon:
        moon.emboss(disc(10.5, 13, 9) - disc(15.5, 9.5, 7.6), HOLY, 2, 2.6)
        moon.dots(HOLY[0], (4, 13), (5, 14), (6, 14), (7, 13), (8, 18), (9, 19), (10, 19))
    with outlined(picture) as snores:
        snores.stamp("wwwww ...w. ..w.. .w... wwwww", {"w": WHITE}, (17, 2))
        snores.stamp("wwww ..w. .w.. wwww", {"w": WATER[4]}, (12, 8))
    return picture


def heal() -> Canvas:
    picture = sky(DAWN_SKY)
    with outlined(picture) as cross:
        cross.emboss(CROSS.placed((12, 12)), LIFE, 2, 2.3)
    picture.fill(star((19.5, 4.5), 4, 0.9, 3.8) | star((4.5, 19.5), 4, 0.8, 3), WHITE)
    return picture


def mass_heal() -> Canvas:
    picture = sky(DAWN_SKY)
    picture.fill(ring(12, 13, 7.4, 9), LIFE[3])
    for x, y in ((12, 6), (6, 17), (18, 17)):
        with outlined(picture) as cross:
            cross.emboss((box(-2, -5, 2, 5) | box(-5, -2, 5, 2)).placed((x, y)), LIFE, 1.4, 2.4)
    return picture


def sanctuary() -> Canvas:
    """Someone safe under a dome."""
    picture = sky(DAWN_SKY, (12, 8))
    with outlined(picture) as dome:
        shine(dome, (disc(12, 13, 10.5) | box(1.5, 13, 22.5, 40)) & box(0, -9, 24, 30), WATER[:0:-1], 0.9)
        dome.erase(box(0, 22, 24, 24))
        dome.emboss(box(1, 20, 23, 23, 1), BRASS, 1, 2.6)
    with outlined(picture) as pilgrim:
        pilgrim.emboss(polygon((10, 13), (14, 13), (16.5, 20), (7.5, 20)), BONE, 1.5, 3)
        pilgrim.emboss(disc(12, 10.5, 2.7), SKIN, 1, 3)
    picture.fill(star((5.5, 5.5), 4, 0.9, 3.8), WHITE)
    return picture


def radiance() -> Canvas:
    picture = sky(DAWN_SKY)
    with outlined(picture) as sun:
        rays = [streak((0, 0), polar(12 - 2 * (ray % 2), math.tau * ray / 12), 3) for ray in range(12)]
        shine(sun, union(rays).placed((12, 12)), HOLY[2:4])
        sun.fill(disc(12, 12, 6), HOLY[1])
        shine(sun, disc(12, 12, 5), HOLY[3:], 1.4)
    return picture


def smite() -> Canvas:
    """A hammer in a blaze of holy light."""
    picture = sky(STEEL_SKY, (14, 9))
    shine(picture, star((14, 9.5), 8, 7, 14), HOLY[1:], 1.2)
    with outlined(picture) as hammer:
        hammer.emboss(streak((3, 21), (13, 11), 1.4, 1.4), WOOD, 1, 2.8)
        hammer.emboss(box(-7, -3.8, 7, 3.8, 1).placed((14, 10), 45), STEEL, 1.6, 2)
        hammer.fill(box(-1.2, -3.8, 1.2, 3.8).placed((14, 10), 45), BRASS[2])
    return picture


def lay_on_hands() -> Canvas:
    picture = sky(STEEL_SKY)
    picture.fill(ring(12, 12, 9.6, 11), HOLY[2])
    fingers = [
        streak((root, 13), tip, 1.5, 1.2)
        for root, tip in ((9, (7.5, 4.5)), (12, (11.5, 2.5)), (14.5, (15.5, 3.5)), (16.5, (19.5, 7)))
    ]
    with outlined(picture) as hand:
        palm = box(7, 10, 18, 21, 3.5) | streak((9, 18), (3.5, 12.5), 2, 1.3)
        hand.emboss(union([palm, *fingers]), SKIN, 1.4, 2.8)
        hand.emboss(box(8, 21, 17, 24), STEEL, 1, 2.4)
        cross = box(11, 12, 14, 19) | box(9, 14, 16, 17)
        hand.fill(cross, LIFE[1])
        hand.fill(cross.grown(-1), LIFE[3])
    return picture


def second_wind() -> Canvas:
    """A heart with a gust at its back."""
    picture = sky(STEEL_SKY, (14, 12))
    with outlined(picture) as gust:
        gust.fill(stroke((1, 7, 0.5), (7, 5, 0.9), (10, 2.5, 0.9), (7, 1.5, 0.5)), WHITE)
        gust.fill(stroke((1, 12.5, 0.5), (8, 12.5, 1)), TEAL[3])
        gust.fill(stroke((1, 18, 0.5), (8, 18.5, 0.9), (11, 21, 0.9), (7.5, 22.4, 0.5)), WHITE)
    with outlined(picture) as heart:
        heart.emboss(
            disc(11, 10, 4.2).paired(14.5) | polygon((7.4, 12), (21.6, 12), (14.5, 20.5)), RED, 2, 2.5
        )
        heart.dots(WHITE, (9, 8), (10, 8), (9, 9))
    return picture


ICONS = (inspire, mockery, lullaby, heal, mass_heal, sanctuary, radiance, smite, lay_on_hands, second_wind)
