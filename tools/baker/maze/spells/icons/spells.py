"""Icons of the spells that do harm."""

from baker.effects.canvas import polar
from baker.interface.canvas import Canvas
from baker.interface.palette import BONE, BRASS, INK, VIOLET, WHITE, WOOD
from baker.interface.shapes import box, disc, oval, polygon, stroke, union
from baker.interface.skills.tile import outlined, shine
from baker.maze.spells.icons.tile import BLOOD_SKY, FOREST_SKY, NIGHT_SKY, sky
from baker.maze.spells.palette import FLAME, HOLY, ROCK, VOID, WATER
from baker.maze.spells.stage import streak

BEAR = """
    .ooo..............ooo.
    oOOOo...oooooo...oOOOo
    oOddOooOOOOOOOOooOddOo
    oOddOOOOOLLLLOOOOOddOo
    .oOOOOOOOLLLLOOOOOOOo.
    ..oOOOOOOOLLOOOOOOOo..
    ..oOkkOOOOOOOOOOkkOo..
    .oOOOkkkOOOOOOkkkOOOo.
    .oOOOyyykOLLOkyyyOOOo.
    .oOOOOyykLLLLkyyOOOOo.
    ooOOOOOOLmmmmLOOOOOOoo
    .oOOOOOLmkkkkmLOOOOOo.
    ooOOOOOmmmkkmmmOOOOOoo
    .ooOOOOmkkkkkkmOOOOoo.
    ..ooOOOkwrkkrwkOOOoo..
    .ooooOOkwrkkrwkOOoooo.
    ...oooOkkrrrrkkOooo...
    ....oookwrRRrwkooo....
    ......omkwkkwkmo......
    ........mmmmmm........
"""


def dark_bolt() -> Canvas:
    picture = sky(NIGHT_SKY, (15, 9))
    tails = [streak((15, 9), end, 4.6) for end in ((1, 23), (2, 13), (11, 22))]
    with outlined(picture) as bolt:
        shine(bolt, union([disc(15, 9, 7), *tails]), VOID)
        bolt.fill(disc(15, 9, 3.8) - disc(13.6, 10.4, 4), VIOLET[4])
    return picture


def frost_lance() -> Canvas:
    picture = sky(NIGHT_SKY, (14, 10))
    with outlined(picture) as ice:
        for at, degrees, scale in (((7, 11), -72, 0.42), ((13, 17), -18, 0.42), ((12, 12), -45, 1)):
            ice.fill(polygon((-15, 0), (-4, -4), (16, 0), (-4, 4)).placed(at, degrees, scale), WATER[3])
            ice.fill(polygon((-15, 0), (-4, -4), (16, 0)).placed(at, degrees, scale), WATER[4])
            ice.fill(polygon((-4, 0), (-4, -4), (16, 0)).placed(at, degrees, scale), WHITE)
            ice.fill(polygon((-15, 0), (-4, 4), (-4, 0)).placed(at, degrees, scale), WATER[2])
    for left, top in ((2, 1), (17, 17)):
        picture.stamp("..i.. i.w.i .www. i.w.i ..i..", {"i": WATER[3], "w": WHITE}, (left, top))
    return picture


def lightning() -> Canvas:
    picture = sky(NIGHT_SKY)
    picture.fill(streak((2, 4), (5, 8), 0.7) | streak((22, 19), (18, 15), 0.7), WATER[4])
    with outlined(picture) as bolt:
        shine(bolt, polygon((11, 1), (19, 1), (14, 9), (20, 9), (6, 24), (10, 14), (4, 14)), HOLY[2:])
    picture.dots(WATER[4], (3, 18), (4, 17), (20, 5), (21, 4), (15, 21))
    return picture


def fireball() -> Canvas:
    picture = sky(NIGHT_SKY, (9, 15))
    tails = [streak((9, 15), end, 5.6) for end in ((23, 1), (12, 1), (23, 12))]
    with outlined(picture) as ball:
        shine(ball, union([disc(9, 15, 7.4), *tails]), FLAME[1:], band=1.15)
    return picture


def stone_spikes() -> Canvas:
    picture = sky(FOREST_SKY, (12, 9))
    for foot, tip, half in ((12, (12, 0), 5.5), (6, (2, 9), 4), (18, (22, 7), 4)):
        with outlined(picture) as spike:
            spike.fill(polygon((foot - half, 23), tip, (foot + half, 23)), ROCK[2])
            spike.emboss(polygon((foot - half, 23), tip, (foot + 0.5, 23)), ROCK, 1.5, 3.3)
    with outlined(picture) as rubble:
        for x in (3, 12, 20):
            rubble.emboss(oval((x, 23), 4, 2.6), ROCK, level=2)
    return picture


def tidal_wave() -> Canvas:
    picture = sky(FOREST_SKY, (15, 12))
    with outlined(picture) as sea:
        curl = stroke((6, 22, 6), (6, 12, 4.2), (11, 6, 3.4), (17, 6, 2.6), (19, 11, 1.2))
        sea.emboss(curl | stroke((6, 22, 4), (16, 23, 3), (24, 21, 2)), WATER[:5], 3, 2.5)
        sea.fill(stroke((10, 21, 0.5), (6.5, 15, 0.7), (9, 9, 0.5)), WATER[4])
        for step in range(7):
            x, y = polar(8.4 - 0.1 * step, 2.7 - 0.46 * step)
            sea.fill(disc(12.5 + x, 11.5 + y, 2), WHITE)
    picture.dots(WATER[4], (17, 16), (21, 16), (22, 3), (2, 3))
    return picture


def ember() -> Canvas:
    picture = sky(FOREST_SKY, (12, 14))
    tongues = (
        stroke((12, 16, 5.6), (11, 10, 3.6), (13.5, 2, 0.4))
        | stroke((10, 17, 3.6), (6.5, 13, 1.8), (6, 8, 0.4))
        | stroke((14, 17, 3.6), (17.5, 14, 1.8), (18.5, 9, 0.4))
    )
    with outlined(picture) as flame:
        shine(flame, tongues, FLAME[1:5], band=1.1)
    with outlined(picture) as coal:
        coal.emboss(box(7, 19, 17, 23, 2), ROCK, level=1)
        coal.dots(FLAME[3], (9, 20), (10, 21), (13, 20), (14, 20), (15, 21))
    picture.dots(FLAME[4], (3, 5), (19, 4), (8, 3), (21, 15))
    return picture


def beast_form() -> Canvas:
    picture = sky(FOREST_SKY)
    fur = {"o": WOOD[1], "O": WOOD[2], "L": WOOD[3], "d": WOOD[0], "m": WOOD[4]}
    face = {"k": INK, "y": BRASS[3], "w": BONE[4], "r": BLOOD_SKY[2], "R": BLOOD_SKY[4]}
    with outlined(picture) as bear:
        bear.stamp(BEAR, fur | face, (1, 2))
    return picture


ICONS = (dark_bolt, frost_lance, lightning, fireball, stone_spikes, tidal_wave, ember, beast_form)
