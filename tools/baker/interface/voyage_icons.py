"""The icons of a voyage's tasks and prizes, and of plunder."""

from baker.interface.canvas import Canvas
from baker.interface.gear import SIZE, outlined
from baker.interface.materials import facet, glint
from baker.interface.palette import (
    BLUE,
    BONE,
    BRASS,
    GREEN,
    INK,
    IRON,
    ORANGE,
    PARCHMENT,
    RED,
    SKIN,
    STEEL,
    TEAL,
    VIOLET,
    WHITE,
    WOOD,
)
from baker.interface.shapes import box, disc, oval, polygon, ring, star, stroke, union
from baker.interface.text_art import drawings

_MARKS = """
    ..YWYYy.. ..TTTTt..
    ...vvq... .TWTTTTt.
    ..VVvvq.. TWTTTTTtt
    .VVvvvvq. TTkkTkktt
    VWVYYyvvq TTkkTkktt
    VVvYWyvvq TTTTTTttt
    Vvvyyovqq TTTTkTttt
    vvvvvvqqq TTTTTtttc
    .qqqqqqq. T.Tt.tt.c
"""


def icons() -> dict[str, Canvas]:
    tasks = (_clear, _hunt, _dig, _hold, _outrun, _plates, _guardian)
    prizes = (_doubloons, _armoury, _curiosity, _salvage, _spring, _conch, _hoard, _trophy, _arsenal)
    drawn = {f"mark/{name}": picture for name, picture in drawings("plunder double", _MARKS).items()}
    for family, painters in (("task", tasks), ("prize", prizes), ("voyage", (_plunder,))):
        for paint in painters:
            paint(picture := Canvas(SIZE, SIZE))
            drawn[f"{family}/{paint.__name__.removeprefix('_')}"] = outlined(picture)
    return drawn


def _clear(picture: Canvas) -> None:
    blade = stroke((7, 17, 1.5), (14, 10.6, 2), (20.6, 2.4, 0.7))
    grip, guard = stroke((3, 21, 1.3), (7, 17, 1.1)), stroke((4.4, 14.4, 1.1), (9.6, 19.6, 1.1))
    for part, ramp in ((blade, STEEL), (grip, RED), (guard, BRASS)):
        picture.emboss(part.flipped(12), ramp, bevel=1.4, level=2)
        picture.emboss(part, ramp, bevel=1.4, level=2.6)


def _hunt(picture: Canvas) -> None:
    picture.fill(disc(12, 12, 9), PARCHMENT[4])
    sights = union([box(11, 1, 13, 5.4), box(11, 18.6, 13, 23), box(1, 11, 5.4, 13).paired(12)])
    picture.emboss(ring(12, 12, 7.6, 9.8) | sights, RED, bevel=1.2, level=2.4)
    paw = "..kk.kk... ..kk.kk... k.......k. k..kkk..k. ..kkkkk... .kkkkkkk.. .kkk.kkk.."
    picture.stamp(paw, {"k": WOOD[0]}, (7, 8))


def _dig(picture: Canvas) -> None:
    picture.emboss(box(-8, -6, 8, 6).placed((10, 15), -8), PARCHMENT, bevel=1.2, level=2.4)
    picture.fill(stroke((4.4, 13, 1), (10.4, 19, 1)).paired(7.4), RED[2])
    picture.emboss(
        stroke((20, 3, 1.1), (16.6, 12, 1.1)) | stroke((17.6, 2, 1), (22, 3.6, 1)), WOOD, level=2.8
    )
    picture.emboss(polygon((13, 10), (20.4, 12.6), (18.6, 18.4), (14, 21), (11.6, 15.6)), STEEL, level=2.2)


def _hold(picture: Canvas) -> None:
    picture.emboss(oval((10, 22), 8.6, 4) & box(0, 0, 24, 23), GREEN, level=2)
    picture.emboss(box(6, 2, 8.4, 20) | disc(7.2, 2.6, 1.8), WOOD, bevel=1, level=2.8)
    cloth = polygon((8.4, 4), (14, 2.8), (22.6, 4.6), (18.6, 8.6), (22.6, 13.4), (14, 12), (8.4, 13.4))
    picture.emboss(cloth, RED, level=2.4)
    picture.stamp(".www. wkwkw wwwww .w.w.", {"w": WHITE, "k": INK}, (11, 6))


def _outrun(picture: Canvas) -> None:
    wave = (disc(11, 12, 9.6) | box(1.4, 12, 22.6, 22, 2)) - disc(17, 12.4, 5.6) - box(17, 9, 24, 17.6)
    picture.emboss(wave, BLUE, bevel=4, level=2.2)
    picture.fill(stroke((5, 18, 0.5), (6.4, 11, 0.7), (10, 7.4, 0.5)), BLUE[4])
    crest = union(
        [
            disc(x, y, radius)
            for x, y, radius in ((9, 3.8, 2), (13, 3.8, 2.6), (17, 5.4, 2.4), (19.6, 8.4, 1.8))
        ]
    )
    picture.emboss(crest, STEEL, bevel=1.2, level=3.6)
    picture.dots(WHITE, (21, 12), (19, 17), (20, 17), (21, 17), (15, 18), (16, 18))


def _plates(picture: Canvas) -> None:
    picture.emboss(disc(12, 9, 8) | box(4, 9, 20, 17), STEEL, level=1.6)
    doorway = disc(12, 9, 5.4) | box(6.6, 9, 17.4, 17)
    picture.fill(doorway, IRON[0])
    picture.fill(picture.mask(doorway) & ((picture.column % 3 == 1) | (picture.row == 10)), BRASS[3])
    picture.emboss(oval((6, 19.6), 5, 2.8), BRASS, bevel=1.4, level=2.6)
    picture.emboss(oval((18, 19.6), 5, 2.8), TEAL, bevel=1.4, level=2.6)


def _guardian(picture: Canvas) -> None:
    picture.emboss(stroke((7, 9, 2.4), (3, 6, 1.7), (3.4, 1.6, 0.6)).paired(12), RED, level=2.2)
    picture.emboss(oval((12, 11.6), 8, 7) | box(7.4, 14, 16.6, 22, 1.4), BONE, bevel=3, level=2.6)
    picture.fill(polygon((6, 10), (11, 12.4), (10, 15), (6.6, 14.4)).paired(12), INK)
    picture.dots(ORANGE[3], (8, 12), (8, 13), (15, 12), (15, 13))
    picture.dots(INK, (11, 16), (12, 16), *((x, y) for x in (9, 11, 13, 15) for y in (19, 20, 21)))


def _stack(picture: Canvas, x: float, foot: float, coins: int) -> None:
    for coin in range(coins):
        picture.fill(oval((x, foot - coin * 2.4 + 1), 5, 2.4), BRASS[1])
        picture.emboss(oval((x, foot - coin * 2.4), 5, 2.3), BRASS, bevel=1, level=3)


def _doubloons(picture: Canvas) -> None:
    _stack(picture, 8, 16, 6)
    _stack(picture, 17, 18, 3)
    picture.emboss(disc(8, 18, 4.6), BRASS, bevel=1.4, level=2.8)
    picture.stamp(".o. ooo .o. .o.", {"o": BRASS[1]}, (6, 16))
    glint(picture, 19, 6, BRASS[3], 2)


def _armoury(picture: Canvas) -> None:
    chest = box(2, 4, 22, 16, 4) | box(2, 11, 22, 21, 1)
    picture.emboss(chest, BLUE, bevel=3, level=2)
    picture.fill(box(2, 11, 22, 12), INK)
    picture.emboss(box(4.6, 4, 7.4, 21).paired(12) & chest, BRASS, bevel=1, level=2.6)
    picture.emboss(box(9.6, 9, 14.4, 15.4, 1), BRASS, bevel=1, level=3)
    picture.dots(INK, (11, 11), (12, 11), (11, 12), (12, 12), (12, 13))


def _curiosity(picture: Canvas) -> None:
    picture.shade(star((12, 12), 8, 7, 11.4), BRASS, 3 - abs(picture.x - picture.y) / 14)
    facet(picture, [(12, 4), (18.6, 8.4), (18.6, 15.6), (12, 20), (5.4, 15.6), (5.4, 8.4)], ORANGE, level=1.8)
    glint(picture, 9, 9, ORANGE[4])


def _salvage(picture: Canvas) -> None:
    picture.emboss(box(-11, -2.4, 11, 2.4).placed((12, 14), -32), WOOD, bevel=1.2, level=2.4)
    teeth = union([box(-1.7, -8.4, 1.7, 8.4).placed((11, 11), turn) for turn in range(0, 180, 45)])
    picture.emboss((teeth | disc(11, 11, 6.2)) - disc(11, 11, 2.6), STEEL, level=1.8)
    picture.emboss(disc(18.6, 18.6, 3.8), BRASS, bevel=1.4, level=2.8)


def _spring(picture: Canvas) -> None:
    picture.emboss(disc(12, 15, 7.6) | polygon((12, 1), (18.4, 11), (5.6, 11)), TEAL, bevel=4, level=2.3)
    heart = disc(9.9, 14, 2.4).paired(12) | polygon((7.8, 15), (16.2, 15), (12, 19.6))
    picture.emboss(heart, RED, bevel=1.2, level=2.6)
    picture.dots(WHITE, (10, 6), (9, 7), (9, 8), (8, 9))


def _conch(picture: Canvas) -> None:
    picture.emboss(stroke((21.4, 21, 0.8), (13, 13, 7.4), (8, 8, 5)), SKIN, bevel=3, level=2.8)
    for along, length in ((8, 7.4), (5.4, 4.8), (3.2, 2.6)):
        picture.emboss(oval((along, along), length, 2.2, -45), BONE, bevel=1.2, level=2.8)
    picture.emboss(oval((16, 14), 6.4, 3, 52), RED, bevel=1.4, level=3.4)
    picture.fill(oval((16, 14), 4.2, 1.2, 52), RED[0])
    glint(picture, 20, 4, TEAL[3], 2)


def _hoard(picture: Canvas) -> None:
    heap = oval((12, 22), 11, 10) & box(0, 0, 24, 22)
    picture.shade(
        heap,
        BRASS,
        2.2 + picture.lighting(heap, 4) + ((picture.column + picture.row // 2 * 2) % 4 == 0) * 1.4,
    )
    picture.emboss(
        polygon((5, 3), (9, 7), (12, 1.4), (15, 7), (19, 3), (17.6, 13), (6.4, 13)), BRASS, level=2.8
    )
    picture.fill(box(6.4, 12, 17.6, 13), BRASS[0])
    for x, y, ramp in ((12, 9.4, RED), (6.4, 18.4, GREEN), (16.6, 18, BLUE)):
        picture.emboss(disc(x, y, 2), ramp, bevel=1.2, level=2.6)


def _trophy(picture: Canvas) -> None:
    picture.emboss(ring(5.4, 7.6, 2.2, 4).paired(12), BRASS, bevel=1, level=2)
    picture.emboss(box(10.4, 12, 13.6, 19) | box(8, 17, 16, 20, 1), BRASS, bevel=1.2, level=2.2)
    picture.emboss(oval((12, 5), 6.6, 9.6) & box(0, 2, 24, 24), BRASS, bevel=3, level=2.6)
    picture.emboss(box(6, 19, 18, 22.6), WOOD, bevel=1, level=2)
    picture.emboss(star((12, 7.6), 4, 1.8, 3.8), ORANGE, bevel=1, level=1.4)
    picture.dots(WHITE, (7, 4), (7, 5), (7, 6))


def _arsenal(picture: Canvas) -> None:
    barrel = stroke((5.6, 13, 4.4), (18.6, 6.4, 3)) | box(-1.2, -4, 1.2, 4, 0.8).placed((19.6, 6), -27)
    picture.emboss(barrel, IRON, bevel=2.6, level=2.8)
    picture.emboss(box(-0.8, -3.8, 0.8, 3.8).placed((14, 8.8), -27), BRASS, bevel=1, level=2.8)
    picture.emboss(disc(8.6, 17.4, 5), WOOD, level=2.6)
    picture.emboss(disc(8.6, 17.4, 1.8), BRASS, bevel=1, level=3)
    for x, y in ((16.6, 20), (20.6, 20), (18.6, 16.6)):
        picture.emboss(disc(x, y, 2.3), IRON, level=2.8)


def _plunder(picture: Canvas) -> None:
    picture.emboss(oval((12, 4.6), 5, 3), BRASS, bevel=1.2, level=3)
    sack = oval((12, 15.6), 9.6, 7) | polygon((5.6, 4.4), (12, 6), (18.4, 4.4), (15, 10), (9, 10))
    picture.emboss(sack, VIOLET, bevel=4, level=2)
    picture.emboss(box(8, 8, 16, 10, 0.8), BRASS, bevel=1, level=2.4)
    picture.emboss(disc(12, 16, 3.8), BRASS, bevel=1.4, level=2.8)
    glint(picture, 11, 15, BRASS[4])
