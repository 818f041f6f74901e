"""Weapons that are swung for their weight, the staff and the knuckles."""

from baker.interface.canvas import Canvas
from baker.interface.gear import diagonal, outlined
from baker.interface.palette import BLUE, BRASS, IRON, LEATHER, ROPE, STEEL, TEAL, WHITE, WOOD
from baker.interface.shapes import box, disc, oval, polygon, star, stroke, union
from baker.maze.icons.parts import blank, grip, rod


def items() -> dict[str, Canvas]:
    pictures = {
        "mace": _mace(),
        "club": _club(),
        "warhammer": _warhammer(),
        "morning_star": _morning_star(),
        "staff": _staff(),
        "fists": _knuckles(),
    }
    return {name: outlined(picture) for name, picture in pictures.items()}


def _mace() -> Canvas:
    picture = blank()
    rod(picture, -12, 13.6, STEEL)
    grip(picture, -11, -4, LEATHER)
    flanges = polygon(
        (1.6, -1), (4, -4.6), (8.4, -5.4), (11.6, -2), (11.6, 2), (8.4, 5.4), (4, 4.6), (1.6, 1)
    )
    picture.emboss(diagonal(flanges), STEEL, level=2.3)
    picture.fill(diagonal(oval((7.4, 0), 5.6, 2.6) & flanges), STEEL[0])
    rod(picture, 2, 12, (*STEEL[1:], WHITE))
    picture.emboss(diagonal(box(0, -2.2, 2.2, 2.2)), BRASS, level=2.8)
    picture.emboss(disc(21, 3, 1.5) | disc(3.6, 20.4, 1.9), BRASS, level=2.6)
    return picture


def _club() -> Canvas:
    picture = blank()
    teeth = [
        polygon((along - 2.2, 0), (along - 1.6, side * reach), (along + 2.6, side * 2.4))
        for along, reach in ((0.6, 5), (5, 6), (9.4, 6.4))
        for side in (-1, 1)
    ]
    picture.emboss(diagonal(union(teeth)), STEEL, bevel=1, level=3)
    picture.emboss(diagonal(stroke((-12, 0, 1.3), (-4, 0, 1.6), (3, 0, 2.7), (9.6, 0, 3.3))), WOOD, level=2.5)
    picture.dots(WOOD[1], (17, 6), (16, 7), (13, 10), (12, 11), (19, 6))
    grip(picture, -11, -5, ROPE)
    picture.emboss(disc(3.2, 20.8, 1.9), WOOD, level=2.6)
    return picture


def _warhammer() -> Canvas:
    picture = blank()
    rod(picture, -13, 11.6)
    grip(picture, -13, -6, BLUE)
    picture.emboss(diagonal(box(2.6, -6, 9, 6)), STEEL, bevel=1.5, level=1.9)
    for near, far in ((-7.4, -4.6), (4.6, 7.4)):
        picture.emboss(diagonal(box(1.8, near, 9.6, far, 0.8)), STEEL, bevel=1.5, level=2.6)
    picture.emboss(diagonal(box(2, -1.2, 9.6, 1.2)), BRASS, bevel=1, level=2.5)
    picture.emboss(disc(2.8, 21.2, 1.7), BRASS, level=2.5)
    return picture


def _morning_star() -> Canvas:
    picture = blank()
    rod(picture, -14, 3)
    grip(picture, -14, -7, IRON[1:] + STEEL[3:4])
    picture.emboss(star((15.5, 8.5), 8, 4.2, 7.9), STEEL, bevel=1, level=3)
    picture.emboss(disc(15.5, 8.5, 4.5), IRON, bevel=4, level=2.1)
    picture.dots(WHITE, (14, 7), (17, 6), (13, 10), (17, 10))
    picture.dots(STEEL[2], (15, 7), (14, 8), (15, 8))
    return picture


def _staff() -> Canvas:
    picture = blank()
    rod(picture, -14.6, 2)
    crook = stroke((12.6, 11.4, 1.3), (12, 6.6, 1.2), (14.4, 2.6, 1), (18.4, 1.8, 0.6))
    prong = stroke((12.6, 11.4, 1.3), (17.4, 12, 1.1), (21, 9.6, 0.9), (22, 7, 0.6))
    picture.emboss(crook | prong, WOOD, bevel=1, level=2.7)
    picture.emboss(disc(17.2, 6.8, 3.2), TEAL, bevel=3, level=2.5)
    picture.dots(WHITE, (16, 5))
    rod(picture, -2.6, 0, BRASS)
    return picture


def _knuckles() -> Canvas:
    picture = blank()
    fingers = ((4.5, 11.5), (9.5, 10.5), (14.5, 10.5), (19.5, 11.5))
    for x, y in fingers:
        spike = polygon((x - 2, y - 2), (x + (x - 12) * 0.2, y - 9.4), (x + 2, y - 2))
        picture.emboss(spike, STEEL, bevel=1.5, level=2.8)
    rings = union([disc(x, y, 3.4) for x, y in fingers])
    holes = union([box(x - 1.5, y - 1.5, x + 1.5, y + 1.5) for x, y in fingers])
    stays = stroke((5.5, 14, 1.2), (8, 19, 1.2)).paired(12)
    picture.emboss((rings | stays) - holes, BRASS, bevel=1, level=2.3)
    picture.emboss(stroke((6, 19, 1.4), (12, 20, 1.8), (18, 19, 1.4)), LEATHER, level=2.2)
    return picture
