"""The whispers of chains, guns, gold and blood."""

from baker.interface.canvas import Canvas
from baker.interface.materials import glint
from baker.interface.palette import (
    BONE,
    BRASS,
    GREEN,
    INK,
    LEATHER,
    NAVY,
    ORANGE,
    RED,
    ROPE,
    STEEL,
    WHITE,
    WOOD,
)
from baker.interface.shapes import box, disc, oval, polygon, star, stroke, union
from baker.interface.skills.motifs import DROP, HEART, blast, sword
from baker.interface.whispers.frames import (
    EMBER_SKY,
    GRASS_SKY,
    SEA_SKY,
    SLATE_SKY,
    STORM_SKY,
    flat,
    part,
    third,
    whisper,
)
from baker.interface.whispers.motifs import ANCHOR, ball, chain, coin, eyes


def icons() -> dict[str, Canvas]:
    return {
        "keelhaul": whisper(SLATE_SKY, _keelhaul),
        "boarding_axe": whisper(SLATE_SKY, _boarding_axe),
        "capstan": third(SLATE_SKY, _capstan),
        "swivel_gun": whisper(SEA_SKY, _swivel_gun),
        "stern_chaser": whisper(SEA_SKY, _stern_chaser),
        "man_of_war": third(SEA_SKY, _man_of_war),
        "cursed_gold": whisper(GRASS_SKY, _cursed_gold),
        "pieces_of_eight": whisper(GRASS_SKY, _pieces_of_eight),
        "midas": third(GRASS_SKY, _midas),
        "grudge": whisper(EMBER_SKY, _grudge),
        "first_blood": whisper(EMBER_SKY, _first_blood),
        "feeding_frenzy": third(EMBER_SKY, _feeding_frenzy),
        "glass_eye": whisper(STORM_SKY, _glass_eye),
        "giant_killer": whisper(STORM_SKY, _giant_killer),
    }


def _keelhaul(picture: Canvas) -> None:
    chain(picture, (5, 17.5), (8, 16.5), (10.5, 14))
    flat(picture, star((14.5, 9.5), 8, 5, 8), STEEL[4])
    ball(picture, 14.5, 9.5, 3.6)


def _boarding_axe(picture: Canvas) -> None:
    part(picture, box(-1.2, -9, 1.2, 10).placed((11, 12), 30), WOOD, 3.2)
    head = polygon((-4.5, -6), (0, -7.5), (7, -9.5), (8.5, -5), (7, -0.5), (0, -3.5))
    part(picture, head.placed((11, 12), 30), STEEL, 3)


def _capstan(picture: Canvas) -> None:
    for links in (((12, 6.5), (14, 4)), ((17, 15), (18.5, 18)), ((7, 15), (4, 14.5))):
        chain(picture, *links)
    part(picture, union([box(-1, -7, 1, 7).placed((12, 12), turn) for turn in (30, 90, 150)]), WOOD, 3.6)
    part(picture, disc(12, 12, 4), BRASS, 2.8)
    picture.fill(disc(12, 12, 1.5), INK)


def _swivel_gun(picture: Canvas) -> None:
    part(picture, box(8, 13, 10.5, 20) | box(6, 19, 13, 21), WOOD, 3)
    part(picture, (stroke((-5, 0, 3), (6, 0, 2)) | box(6, -3, 8, 3)).placed((9.5, 12), -20), BRASS, 3)
    blast(picture, (19.5, 8), 6, 3.8)


def _stern_chaser(picture: Canvas) -> None:
    for row, start in ((8, 4), (12, 2), (16, 4)):
        flat(picture, stroke((start, row, 0.5), (12, row, 1.3)), ORANGE[3 + (row == 12)])
    ball(picture, 15, 12, 5.6)


def _man_of_war(picture: Canvas) -> None:
    part(picture, box(7, 3, 17, 7, 1.5), BONE, 3.4)
    part(picture, box(5.5, 8, 18.5, 13, 1.5), BONE, 3.4)
    part(picture, polygon((3, 14), (21, 14), (18, 20.5), (6, 20.5)), WOOD, 2.8)
    picture.fill(union([box(x, 16, x + 2, 18) for x in (7, 11, 15)]), ORANGE[4])
    for x in (3.5, 20.5):
        blast(picture, (x, 16), 6, 3.4)


def _cursed_gold(picture: Canvas) -> None:
    part(picture, disc(12, 12, 8.4), BRASS, 3)
    picture.fill(disc(12, 11, 5) | box(9, 13, 15, 18), BRASS[0])
    eyes(picture, GREEN[3], 11, 2.3, 1.5)
    picture.dots(BRASS[3], (10, 16), (10, 17), (13, 16), (13, 17))


def _pieces_of_eight(picture: Canvas) -> None:
    part(picture, oval((10.5, 14), 6, 5.6) | polygon((7, 4.5), (14, 4.5), (10.5, 11)), LEATHER)
    picture.fill(box(8, 8, 13, 9), ROPE[4])
    coin(picture, 17, 16, 3.3)
    coin(picture, 18, 9, 2.5)


def _midas(picture: Canvas) -> None:
    fingers = [
        stroke((x, 13, 1.3), (12.5 + (x - 12.5) * 1.3, top, 1.1))
        for x, top in ((9, 6), (12, 4), (15, 5), (17, 8))
    ]
    part(
        picture, union([*fingers, box(8, 11, 18, 20, 3), stroke((9, 17, 1.6), (4.5, 12.5, 1.2))]), BRASS, 3.2
    )
    glint(picture, 13, 15, WHITE, 2)


def _grudge(picture: Canvas) -> None:
    part(picture, HEART.placed((12, 12), 0, 1.25), RED, 2.9, 2.5)
    picture.fill((stroke((6.5, 8, 0.8), (10.5, 10.5, 0.8))).paired(12) | box(10, 15, 14, 16), INK)
    eyes(picture, WHITE, 12, 3, 1.2)


def _first_blood(picture: Canvas) -> None:
    sword(picture, (7, 14), -42, 17)
    part(picture, DROP.placed((16, 15.5), 0, 0.8), RED, 3)


def _feeding_frenzy(picture: Canvas) -> None:
    head = polygon((12, 2), (17, 7), (20, 20.5), (4, 20.5), (7, 7))
    part(picture, head, STEEL, 2, 2.5)
    mouth = oval((12, 17), 5.8, 6.5) & box(0, 0, 24, 19)
    picture.fill(mouth, RED[0])
    teeth = [
        polygon((x - 1.4, y), (x + 1.4, y), (x, y + tip))
        for x, y, tip in ((9, 11, 4), (12, 10, 4.5), (15, 11, 4), (8, 19, -3), (12, 19, -3), (16, 19, -3))
    ]
    picture.fill(union(teeth), WHITE)
    eyes(picture, INK, 8, 3.5)


def _glass_eye(picture: Canvas) -> None:
    part(picture, disc(12, 12, 7.8), BONE, 3.2, 3)
    picture.fill(disc(12, 12, 4.2), GREEN[2])
    picture.fill(disc(12, 12, 2), INK)
    picture.fill(stroke((13, 14, 0.5), (16, 15, 0.5), (16.5, 18, 0.5)), NAVY[3])
    glint(picture, 9, 9, WHITE)


def _giant_killer(picture: Canvas) -> None:
    part(picture, ANCHOR.placed((12, 12), 0, 1), STEEL, 3)
    for x in (5, 19):
        picture.fill(box(x - 0.5, 6, x + 0.6, 10), BRASS[4])
