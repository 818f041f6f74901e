"""The whispers of the ghost, the pincer, skills and beasts."""

from baker.interface.canvas import Canvas
from baker.interface.palette import (
    BLUE,
    BONE,
    BRASS,
    GREEN,
    INK,
    LEATHER,
    PARCHMENT,
    RED,
    SKIN,
    STEEL,
    TEAL,
    WHITE,
    WOOD,
)
from baker.interface.shapes import box, disc, oval, polygon, ring, star, stroke, union
from baker.interface.skills.motifs import DROP, skull, sword
from baker.interface.whispers.frames import (
    DUSK_SKY,
    NIGHT_SKY,
    SEA_SKY,
    STORM_SKY,
    flat,
    part,
    third,
    whisper,
)
from baker.interface.whispers.motifs import eyes


def icons() -> dict[str, Canvas]:
    return {
        "corpse_candle": whisper(NIGHT_SKY, _corpse_candle),
        "poltergeist": whisper(NIGHT_SKY, _poltergeist),
        "wreckers_light": third(NIGHT_SKY, _wreckers_light),
        "black_spot": whisper(DUSK_SKY, _black_spot),
        "same_boat": whisper(DUSK_SKY, _same_boat),
        "the_locker": third(DUSK_SKY, _the_locker),
        "encore": whisper(STORM_SKY, _encore),
        "stowaways": whisper(STORM_SKY, _stowaways),
        "grand_finale": third(STORM_SKY, _grand_finale),
        "safe_harbour": whisper(SEA_SKY, _safe_harbour),
        "seeing_double": whisper(SEA_SKY, _seeing_double),
        "compass_rose": third(SEA_SKY, _compass_rose),
        "powder_monkey": whisper(NIGHT_SKY, _powder_monkey),
        "sea_dog": whisper(NIGHT_SKY, _sea_dog),
        "the_ark": third(NIGHT_SKY, _the_ark),
    }


def _corpse_candle(picture: Canvas) -> None:
    part(picture, oval((12, 19), 6.5, 1.8), BRASS)
    part(picture, box(9, 11, 15, 19) | stroke((8.5, 11.5, 1), (8.5, 15, 0.9)), BONE, 3.2)
    part(picture, DROP.placed((12, 7), 0, 0.72), TEAL, 3.5)


def _poltergeist(picture: Canvas) -> None:
    pot = union(
        [
            oval((0, 1), 5.5, 4.8),
            disc(0, -4.6, 1.4),
            ring(-6, 0.5, 1.3, 3),
            stroke((4, 2.5, 1.5), (7, 0, 1.1), (8.5, -3, 0.9)),
        ]
    )
    part(picture, pot.placed((12, 11), -15), BONE, 3.3, 2.5)
    picture.fill(box(-5, 0, 5, 2).placed((12, 11), -15), BLUE[2])
    flat(picture, stroke((6, 18, 0.6), (10, 19.5, 1), (16, 18.5, 0.6)), TEAL[3])


def _wreckers_light(picture: Canvas) -> None:
    picture.fill(polygon((12, 7), (1, 3.5), (1, 11.5)).paired(12), TEAL[4])
    tower = polygon((9.5, 9), (14.5, 9), (16.5, 21), (7.5, 21))
    part(picture, tower, BONE, 3.3)
    picture.fill(tower & (box(0, 11, 24, 14) | box(0, 17, 24, 20)), RED[2])
    flat(picture, box(10, 5, 14, 9), WHITE)
    flat(picture, polygon((8.5, 5), (12, 1.5), (15.5, 5)), RED[3])


def _black_spot(picture: Canvas) -> None:
    part(picture, polygon((5, 5), (18, 3.5), (17.5, 9), (19.5, 19), (12, 18.5), (6, 20.5)), PARCHMENT, 3)
    picture.fill(disc(12, 12, 4.4), INK)
    picture.dots(INK, (16, 16), (8, 7))


def _same_boat(picture: Canvas) -> None:
    skull(picture, (4, 6))
    skull(picture, (12, 6))
    part(picture, polygon((2.5, 13), (21.5, 13), (17.5, 19.5), (6.5, 19.5)), WOOD, 3)
    picture.fill(box(5, 16, 19, 17), WOOD[1])


def _the_locker(picture: Canvas) -> None:
    arm = stroke((8, 15, 2.2), (5, 9.5, 1.7), (6.5, 5.5, 1.1), (9, 6.5, 0.6))
    part(picture, arm.paired(12) | stroke((12, 15, 2.2), (13, 8, 1.5), (11.5, 3, 0.6)), GREEN, 2.8)
    part(picture, box(5, 14, 19, 21, 1), WOOD)
    picture.fill(box(5, 14, 19, 15.5) | box(11, 15, 13, 19), BRASS[3])


def _encore(picture: Canvas) -> None:
    loop = ring(12, 12, 5.4, 8.2) - polygon((12, 12), (12, 0), (24, 0), (24, 12))
    part(picture, loop | polygon((12, 1), (18.5, 5.5), (12, 10)), BRASS, 3.2)


def _stowaways(picture: Canvas) -> None:
    for x, y in ((7, 14), (17, 14), (12, 7.5)):
        part(
            picture,
            disc(x, y, 3.4) | stroke((x, y + 1, 2.6), (x - 1, y + 4, 1.4), (x + 1, y + 6, 0.5)),
            TEAL,
            3.5,
        )
        picture.fill(disc(x - 1.4, y - 0.5, 0.8).paired(x) | box(x - 1, y + 1, x + 1, y + 2.2), INK)


def _grand_finale(picture: Canvas) -> None:
    for x, y, reach, ramp in ((7, 14.5, 5.5, GREEN), (17, 15.5, 5.5, BRASS), (12.5, 8, 7, RED)):
        flat(picture, star((x, y), 8, reach * 0.5, reach), ramp[3])
        picture.fill(disc(x, y, reach * 0.3), WHITE)


def _safe_harbour(picture: Canvas) -> None:
    buoy = ring(12, 12, 3.8, 8.4)
    part(picture, buoy, BONE, 3.3, 2)
    picture.fill(buoy & (box(10, 0, 14, 24) | box(0, 10, 24, 14)).placed((12, -5), 45), RED[2])


def _seeing_double(picture: Canvas) -> None:
    sword(picture, (6.5, 13), -45, 14, TEAL)
    sword(picture, (11.5, 17.5), -45, 14)


def _compass_rose(picture: Canvas) -> None:
    flat(picture, star((0, 0), 4, 2.5, 8.5).placed((12, 12), 45), TEAL[2])
    points = star((12, 12), 4, 3, 11.5)
    flat(picture, points, WHITE)
    picture.fill(points & (box(12, 0, 24, 12) | box(0, 12, 12, 24)), TEAL[3])
    picture.fill(disc(12, 12, 1.5), RED[2])


def _powder_monkey(picture: Canvas) -> None:
    part(picture, disc(4.8, 12.5, 2.6).paired(12), SKIN, 2)
    part(picture, disc(12, 12.5, 6.8), WOOD, 2.4)
    picture.fill(disc(9.8, 12, 2.6).paired(12) | oval((12, 16), 4.2, 2.8), SKIN[3])
    eyes(picture, INK, 12, 2)
    picture.fill(box(10, 16, 14, 17), INK)
    part(picture, (disc(12, 11, 7) & box(0, 0, 24, 8.5)) | disc(18.5, 6, 1.6), RED)


def _sea_dog(picture: Canvas) -> None:
    head = polygon((5, 3.5), (10, 7.5), (12.5, 7.5), (12.5, 21), (10, 20.5), (4, 13)).paired(12)
    part(picture, head, STEEL, 2.2)
    picture.fill(oval((12, 17), 2.6, 3.6), STEEL[4])
    picture.fill(disc(12, 18.5, 1.6) | disc(15, 12, 2) | stroke((10, 8, 0.5), (19, 14, 0.5)), INK)
    picture.fill(box(8, 11, 10, 13), TEAL[3])


def _the_ark(picture: Canvas) -> None:
    part(picture, oval((12, 12.5), 7.5, 7) | polygon((3.5, 4), (10, 6), (5.5, 11)).paired(12), LEATHER, 2)
    part(picture, oval((12, 16), 3.8, 2.8), SKIN, 2.4)
    eyes(picture, INK, 16, 1.5, 0.8)
    eyes(picture, TEAL[4], 10.5, 3.2)
    flat(picture, stroke((7.5, 18.5, 1.2), (5, 16.5, 1.1), (4.5, 13, 0.5)).paired(12), WHITE)
