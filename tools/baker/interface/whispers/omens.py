"""The omens."""

from baker.interface.canvas import Canvas
from baker.interface.palette import (
    BLUE,
    BONE,
    BRASS,
    GLASS,
    GREEN,
    INK,
    IRON,
    NAVY,
    RED,
    SKIN,
    STEEL,
    TEAL,
    VIOLET,
    WHITE,
    WOOD,
)
from baker.interface.shapes import box, disc, oval, polygon, ring, stroke, union
from baker.interface.skills.motifs import DROP, HEART, skull
from baker.interface.skills.tile import SIZE
from baker.interface.whispers.frames import (
    flat,
    omen,
    part,
)
from baker.interface.whispers.motifs import CLOUD, coin, eyes


def icons() -> dict[str, Canvas]:
    return {
        "dry_ship": omen(_dry_ship),
        "two_magpies": omen(_two_magpies),
        "spring_tide": omen(_spring_tide),
        "rats_aboard": omen(_rats_aboard),
        "bad_blood": omen(_bad_blood),
        "ferrymans_fee": omen(_ferrymans_fee),
        "crowned_skull": omen(_crowned_skull),
        "red_moon": omen(_red_moon),
        "black_sail": omen(_black_sail),
        "open_graves": omen(_open_graves),
        "salt_in_the_wound": omen(_salt_in_the_wound),
        "dead_calm": omen(_dead_calm),
    }


def _dry_ship(picture: Canvas) -> None:
    part(picture, disc(12, 14, 5.8) | box(10, 4, 14, 10) | box(9, 3, 15, 5), GLASS, 2.4)
    flat(picture, stroke((5, 5, 1.1), (19, 19, 1.1)), RED[3])


def _two_magpies(picture: Canvas) -> None:
    bird = union([disc(7.5, 7, 2.5), oval((6.5, 12.5), 3.4, 4.6, 10), stroke((5.5, 15, 1.6), (3.5, 20, 0.8))])
    part(picture, bird.paired(12), NAVY, 3.6)
    picture.fill(oval((8, 13), 1.6, 3).paired(12), WHITE)
    picture.fill(polygon((9.5, 6), (12, 7.5), (9.5, 8.5)).paired(12), BRASS[3])
    eyes(picture, RED[3], 6.5, 4.5, 0.8)


def _spring_tide(picture: Canvas) -> None:
    skull(picture, (8, 5))
    swell = box(2, 14, 22, 20) | union(
        [polygon((x - 3.5, 15), (x + 1, 10.5), (x + 3, 15)) for x in (5.5, 12, 18.5)]
    )
    part(picture, swell, BLUE, 2)
    picture.dots(WHITE, (6, 12), (12, 12), (19, 12), (5, 13), (11, 13), (18, 13))


def _rats_aboard(picture: Canvas) -> None:
    flat(picture, stroke((18, 15, 0.9), (20.5, 10, 0.7), (17, 6, 0.6), (19, 3.5, 0.5)), SKIN[1])
    part(picture, oval((13.5, 14), 6, 4.4) | polygon((2, 15.5), (9, 10.5), (10, 17.5)), BONE, 1.2)
    part(picture, disc(9, 9.5, 2.2), SKIN, 1.6)
    picture.dots(RED[3], (6, 14), (7, 14))
    picture.dots(SKIN[2], (2, 15), (9, 19), (10, 19), (15, 19), (16, 19))


def _bad_blood(picture: Canvas) -> None:
    part(picture, oval((11, 18.5), 7, 1.6) | disc(20, 17.5, 1.3), VIOLET, 2)
    part(picture, disc(12, 10.5, 4.8) | DROP.placed((12, 7.5), 0, 0.9), VIOLET, 2.6)
    eyes(picture, GREEN[3], 10.5, 2)


def _ferrymans_fee(picture: Canvas) -> None:
    part(picture, oval((12, 10), 6, 6.5) | polygon((12, 1.5), (20, 20), (4, 20)), NAVY, 3)
    picture.fill(oval((12, 10.5), 3.8, 4.2), INK)
    eyes(picture, TEAL[3], 10, 2)
    coin(picture, 16.5, 17, 3)


def _crowned_skull(picture: Canvas) -> None:
    part(picture, disc(12, 12.5, 6) | box(8.5, 15, 15.5, 20.5), BONE, 3)
    eyes(picture, INK, 13.5, 2.6, 1.8)
    eyes(picture, RED[3], 13.5, 2.5, 0.7)
    picture.fill(box(10, 18, 11, 21).paired(12), INK)
    part(picture, polygon((6, 9), (5, 2.5), (9, 5.5), (12, 1.5), (15, 5.5), (19, 2.5), (18, 9)), BRASS, 3)


def _red_moon(picture: Canvas) -> None:
    part(picture, disc(12, 11, 8), RED, 3, 3)
    picture.fill(union([disc(9, 8, 1.6), disc(15, 9, 1.1), disc(13, 13, 2)]), RED[2])
    part(picture, CLOUD.placed((15, 17), 0, 0.75), IRON, 2)


def _black_sail(picture: Canvas) -> None:
    picture.fill(disc(12, 11.5, 10.4), RED[3])
    picture.fill(
        box(11, 2, 13, 17)
        | polygon((8, 4), (16, 4), (18, 14), (6, 14))
        | polygon((4, 16), (20, 16), (17, 20), (7, 20)),
        INK,
    )
    picture.fill(disc(12, 8, 2.6) | box(10.5, 9, 13.5, 12), BONE[3])
    eyes(picture, INK, 8.5, 1.4, 0.6)


def _open_graves(picture: Canvas) -> None:
    part(picture, box(3.5, 4, 13, 19, 4) | box(3.5, 12, 13, 19), STEEL, 1.3)
    picture.fill(box(7, 7, 9, 15) | box(5, 9, 11, 11), INK)
    fingers = [stroke((17, 13, 0.8), (x, y, 0.6)) for x, y in ((14, 8.5), (16.5, 6.5), (19.5, 7.5), (21, 11))]
    flat(picture, union([*fingers, box(16, 12, 18, 19)]), BONE[3])
    part(picture, oval((12, 19.5), 10, 1.6), WOOD, 1.4)


def _salt_in_the_wound(picture: Canvas) -> None:
    part(picture, HEART.placed((10.5, 14), 0, 0.95), RED, 2.6)
    picture.fill(stroke((10.5, 10, 0.7), (9.5, 13.5, 0.7), (11.5, 16, 0.6)), INK)
    part(picture, box(-2.5, -3.5, 2.5, 3.5, 1.5).placed((18, 5.5), 55), STEEL, 3.2)
    picture.dots(WHITE, (13, 6), (12, 8), (14, 9), (10, 7), (12, 11))


def _dead_calm(picture: Canvas) -> None:
    picture.fill(box(2, 16, 22, 17) | box(5, 18, 12, 19) | box(14, 18, 20, 19), TEAL[1])
    flat(picture, box(11, 2, 13, 16) | box(5, 4, 19, 5.4), WOOD[3])
    part(picture, polygon((6, 6), (18, 6), (17, 13), (15, 10), (13, 14), (10, 10.5), (7.5, 13.5)), BONE, 2.2)


def forbidden() -> Canvas:
    """This lies over a key that an omen bars."""
    picture = Canvas(SIZE, SIZE)
    part(picture, ring(12, 12, 8.4, 10.6) | stroke((6, 6, 1.1), (18, 18, 1.1)), RED, 2.8)
    return picture
