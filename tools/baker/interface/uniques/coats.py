"""Unique coats."""

from baker.interface.canvas import Canvas
from baker.interface.gear import MIDDLE, SIZE, Cloth, coat, outlined
from baker.interface.materials import TONES, glint
from baker.interface.palette import (
    BLUE,
    BONE,
    BRASS,
    GREEN,
    INK,
    IRON,
    LEATHER,
    NAVY,
    ORANGE,
    RED,
    STEEL,
    VIOLET,
    WHITE,
    WOOD,
)
from baker.interface.shapes import box, disc, oval, polygon, stroke, union


def items() -> dict[str, Canvas]:
    return {
        "thorn_coat": outlined(_thorn_coat()),
        "salamander_coat": outlined(_salamander_coat()),
        "mutineer_coat": _mutineer_coat(),
        "mirror_coat": _mirror_coat(),
        "navigator_coat": _navigator_coat(),
        "commodore_coat": outlined(_commodore_coat()),
    }


def _thorn_coat() -> Canvas:
    picture = coat(Cloth(("#102c34", *GREEN[:4]), LEATHER, WOOD))
    thorns = [
        polygon((4, 6), (1, 0.6), (7, 4)),
        polygon((6.6, 4.6), (6.4, 0.4), (9, 3.6)),
        polygon((3.6, 8), (0.4, 7.4), (3, 11)),
        polygon((6, 18), (0.8, 19.6), (5, 21)),
    ]
    picture.emboss(union(thorns).paired(MIDDLE), BONE, level=2.7)
    picture.emboss(stroke((18, 7, 0.9), (13, 10.6, 1), (7.4, 15, 1), (8, 20, 0.7)), WOOD, level=2.4)
    picture.dots(BONE[3], (10, 11), (12, 13), (6, 14), (16, 18), (17, 20), (7, 9), (20, 11))
    picture.stamp(".RRr. RWrRr RrmRr rRRrm .rmm.", TONES, (13, 6))
    return picture


def _salamander_coat() -> Canvas:
    """A coat of the beast's spotted hide, with a collar of fire and the tail still on it."""
    picture = Canvas(SIZE, SIZE)
    picture.emboss(
        stroke((12, 17, 2.6), (15.6, 21.2, 1.8), (20.4, 21, 1.4), (21.8, 18, 0.8)), ORANGE, level=2.4
    )
    picture.emboss(stroke((6, 8, 2.2), (3.6, 11, 2), (3, 14, 1.9)).paired(MIDDLE), IRON, level=2.6)
    picture.emboss(box(1, 14, 5, 16).paired(MIDDLE), ORANGE, bevel=1, level=2.4)
    picture.shade(box(9, 5, 15, 17), RED, 3.4 - picture.y / 7)
    front = polygon((6, 6), (9, 5), (11, 12), (11, 15), (9.4, 23), (3.6, 22), (7.4, 14))
    picture.emboss(front | front.flipped(MIDDLE) & box(0, 0, SIZE, 19), IRON, level=2.6)
    picture.fill(stroke((9, 6, 0.6), (10.5, 12, 0.6), (10.5, 16, 0.6), (9.3, 22, 0.6)), ORANGE[2])
    picture.fill(stroke((15, 6, 0.6), (13.5, 12, 0.6), (13.5, 18, 0.6)), ORANGE[2])
    for corner in ((3, 10), (19, 10), (5, 19), (8, 15), (15, 15), (7, 9), (15, 9)):
        picture.stamp("YY Y.", TONES, corner)
    picture.dots(IRON[1], (15, 20), (18, 21), (21, 20))
    collar = "j......j ij.....i jij.j.ji .iFjijiF .jFEiFFE ..iFEEEF ...jiFF."
    picture.stamp(" ".join(row + row[::-1] for row in collar.split()), TONES, (4, 1))
    return picture


def _mutineer_coat() -> Canvas:
    """It has lost a sleeve, and the knife that should have killed its wearer is still in it."""
    picture = Canvas(SIZE, SIZE)
    picture.emboss(stroke((6, 6.5, 2.2), (3.6, 11, 2.1), (3, 15, 2)), RED, level=1.7)
    picture.emboss(box(1, 14, 6, 17), LEATHER, bevel=1, level=2.8)
    picture.emboss(polygon((16, 4), (20.6, 7), (22.6, 14), (20.4, 11.6), (19, 15), (16, 10)), RED, level=1.7)
    picture.fill(box(9, 2, 15, 19), NAVY[1])
    shirt = picture.mask(box(9, 4, 15, 14))
    picture.fill(shirt, BONE[3])
    picture.fill(shirt & (picture.row % 2 == 0), BLUE[2])
    left = polygon(
        (5.6, 4), (7.6, 0.6), (10, 4), (11, 14), (10, 23.4), (8, 20.6), (6.6, 23.4), (3.6, 22), (7, 13)
    )
    right = polygon(
        (18, 4), (16, 1), (14, 4), (13, 14), (14, 22), (16, 18.6), (17.6, 22.6), (19.6, 20), (17, 13)
    )
    picture.emboss(left | right, RED, level=1.8)
    picture.fill(box(7, 13, 17, 15), WOOD[0])
    picture.fill(box(11, 13, 13, 15), BRASS[3])
    picture.stamp("LLPL PLLL LLlP LPll", TONES, (6, 16))
    picture.stamp("TTt Ttt ttc", TONES, (2, 9))
    picture.stamp("..P .P. P..", TONES, (7, 7))
    knife = Canvas(SIZE, SIZE)
    knife.emboss(stroke((14.6, 10, 0.7), (18.4, 5.8, 1.4)), STEEL, level=3.3)
    knife.emboss(stroke((19, 5, 1), (21.8, 2.2, 1.1)), LEATHER, level=2.8)
    knife.emboss(stroke((17, 3, 0.8), (21, 7, 0.8)), BRASS, level=2.9)
    picture.outline()
    picture.cover(outlined(knife))
    return picture


def _mirror_coat() -> Canvas:
    picture = Canvas(SIZE, SIZE)
    sleeve = polygon((7, 4), (3, 7), (0.8, 16), (6, 17), (8, 9))
    picture.emboss(sleeve.paired(MIDDLE), VIOLET, level=1.5)
    picture.emboss(polygon((7, 4), (17, 4), (16.6, 13), (20, 23), (4, 23), (7.4, 13)), VIOLET, level=1.7)
    picture.emboss(polygon((5.6, 0.8), (12, 4), (12, 7), (8, 5)).paired(MIDDLE), STEEL, level=3)
    picture.emboss(oval((12, 11.5), 4.2, 5.6), BRASS, level=2.7)
    glass = picture.mask(oval((12, 11.5), 3, 4.4))
    picture.shade(glass, BLUE, 4.4 - (picture.y - 7) / 6)
    picture.fill(glass & (abs(picture.column + picture.row - 21.5) < 1), WHITE)
    for corner in ((2, 11), (19, 11), (6, 18), (15, 18), (3, 7), (18, 7)):
        picture.stamp(".W. WCB CBb .b.", TONES, corner)
    picture.stamp(".WC. WCCB CCBb .Bb.", TONES, (10, 18))
    picture.outline()
    glint(picture, 21, 2, BLUE[4], 2)
    glint(picture, 1, 20, BLUE[4])
    return picture


def _navigator_coat() -> Canvas:
    picture = coat(Cloth((NAVY[1], *BLUE[:4]), STEEL, NAVY))
    picture.dots(WHITE, (4, 9), (3, 12), (8, 8), (19, 9), (16, 8), (8, 16), (6, 20))
    picture.dots(BLUE[3], (7, 18), (8, 10))
    picture.outline()
    compass = Canvas(SIZE, SIZE)
    compass.emboss(disc(17.5, 17.5, 5.6) | box(16, 10.6, 19, 13), BRASS, level=2.6)
    compass.fill(disc(17.5, 17.5, 4), BONE[3])
    compass.stamp("...e... ....rr. ...Rrr. e.bkR.e .bbb... .bb.... ...e...", TONES, (14, 14))
    picture.cover(outlined(compass))
    glint(picture, 2, 2, BRASS[3], 2)
    glint(picture, 21, 1, BRASS[3])
    return picture


def _commodore_coat() -> Canvas:
    picture = coat(Cloth((*STEEL[1:4], BONE[3], WHITE), BRASS, NAVY))
    picture.emboss(stroke((16, 6, 1.3), (8, 14, 1.3)), BLUE, level=2.3)
    picture.fill(box(9, 1, 15, 3), RED[2])
    epaulette = ".wwYYY. wYYYYYy Yyyyyyo YoYoYo. Y.Y.Y.. y.y.y.."
    picture.stamp(epaulette, TONES, (1, 2))
    picture.stamp(" ".join(row[::-1] for row in epaulette.split()), TONES, (16, 2))
    picture.stamp("Rr Rr wY Yy", TONES, (14, 9))
    for x, y in ((18, 16.6), (15.4, 20.4), (20.4, 20.4)):
        picture.fill(picture.mask(disc(x, y, 3.4)) & picture.painted, INK)
        picture.emboss(disc(x, y, 2.7), IRON, level=2.4)
        picture.dots(STEEL[3], (int(x) - 1, int(y) - 1))
    return picture
