"""Unique boots."""

from baker.interface.canvas import Canvas
from baker.interface.gear import SIZE, Cloth, boot, outlined, pair
from baker.interface.materials import TONES, blaze, glint
from baker.interface.palette import (
    BLUE,
    BONE,
    BRASS,
    IRON,
    LEATHER,
    NAVY,
    ORANGE,
    RED,
    STEEL,
    TEAL,
    VIOLET,
    WHITE,
    WOOD,
    Ramp,
)
from baker.interface.shapes import box, disc, oval, polygon, stroke, union

_SODDEN: Ramp = ("#183448", "#205460", "#307c7c", "#54a49c", "#94d4bc")


def items() -> dict[str, Canvas]:
    return {
        "drowned_boots": _drowned_boots(),
        "firewalker_boots": _firewalker_boots(),
        "barnacle_boots": _barnacle_boots(),
        "conjurer_boots": _conjurer_boots(),
        "powder_boots": _powder_boots(),
        "elmo_boots": _elmo_boots(),
    }


def _drowned_boots() -> Canvas:
    picture = pair(_drowned_boot((8, 1)), _drowned_boot((1, 3)))
    puddle = picture.mask(oval((12, 22.4), 12, 1.9)) & ~picture.painted
    picture.shade(puddle, BLUE, 3.6 - (picture.y - 21) / 2)
    for corner in ((20, 2), (21, 8)):
        picture.stamp(".B. BWb BBb .b.", TONES, corner)
    return picture


def _drowned_boot(place: tuple[int, int]) -> Canvas:
    picture = boot(Cloth(_SODDEN, _SODDEN, NAVY), place)
    picture.stamp("BWWBBBBWBb BBb.Bb.BBb .B..B...B. .B......b. .b........", TONES, place)
    picture.stamp(".g Gf g. Gf .g .G .f", TONES, (place[0] + 6, place[1] + 4))
    for right, down in ((1, 8), (2, 11), (10, 13), (4, 14)):
        picture.stamp(".P. Ppe", TONES, (place[0] + right, place[1] + down))
    return picture


def _firewalker_boots() -> Canvas:
    picture = Canvas(SIZE, SIZE)
    wall = [
        stroke((5, 19, 4), (3.4, 12, 2.4), (4.6, 7, 1.4), (2.6, 2, 0.4)),
        stroke((8, 16, 3), (7.6, 9, 2), (8, 4, 0.4)),
        stroke((19, 20, 3), (21, 15, 1.8), (20, 9.6, 0.4)),
        box(2, 19, 22, 23, 1.6),
    ]
    blaze(picture, union(wall))
    picture.outline()
    charred = boot(Cloth(IRON, ORANGE, ORANGE), (7, 1))
    charred.stamp("R..R..R..r RRRRrRrrrr rrrrrrrrmm", TONES, (7, 1))
    charred.stamp("..i .F. .iF", TONES, (10, 7))
    charred.stamp("F.i. .F.i", TONES, (16, 15))
    picture.cover(outlined(charred))
    picture.stamp(".F....i....F. iEF..iFi..FEi FEEFFFEFFFEEF", TONES, (8, 19))
    return picture


def _barnacle_boots() -> Canvas:
    """A razor shell is its skate."""
    picture = Canvas(SIZE, SIZE)
    razor = polygon((1, 20), (18, 20), (23.4, 13), (22.6, 20), (19, 23), (3, 23))
    picture.emboss(razor | box(5, 18, 8, 21) | box(14, 18, 17, 21), STEEL, bevel=1.5, level=3)
    picture.fill(picture.mask(razor) & (picture.y > 30.6 - picture.x / 2), RED[2])
    shod = boot(Cloth(_SODDEN, _SODDEN, WOOD), (4, 1))
    shod.erase(box(0, 19, SIZE, SIZE))
    picture.cover(shod)
    for corner in ((10, 11), (5, 7)):
        picture.stamp(".Pqqp. .WPpe. WPePpe PpePee", TONES, corner)
    for corner in ((2, 3), (11, 2), (3, 13), (16, 14)):
        picture.stamp(".qp. .Wp. Ppee", TONES, corner)
    picture.stamp(".R .r .. R.", TONES, (20, 7))
    return outlined(picture)


def _conjurer_boots() -> Canvas:
    """The ghost's boot stays where hers has just been."""
    picture = _curled_boot(TEAL, TEAL, (1, 1))
    picture.cover(_curled_boot(VIOLET, BRASS, (6, 5)))
    return picture


def _curled_boot(cloth: Ramp, trim: Ramp, place: tuple[int, int]) -> Canvas:
    picture = Canvas(SIZE, SIZE)
    leg = polygon((1.6, 3), (7.4, 3), (7, 12), (7, 18), (1, 18), (2, 12))
    toe = stroke((5, 15, 3), (10.6, 15.8, 2.2), (15, 13.4, 1.4), (15.4, 9.6, 1), (12.6, 8.6, 0.6))
    picture.emboss((leg | toe).placed(place), cloth, level=2.2)
    cuff = polygon((0, 0), (9, 0), (9, 5), (6.6, 3), (4.5, 5.6), (2.4, 3), (0, 5))
    picture.emboss(cuff.placed(place), trim, level=2.8)
    picture.emboss(disc(12, 10, 1.6).placed(place), trim, level=3.2)
    glint(picture, place[0] + 4, place[1] + 11, trim[3])
    return outlined(picture)


def _powder_boots() -> Canvas:
    picture = outlined(boot(Cloth(LEATHER, BRASS, WOOD), (8, 4)))
    picture.stamp("..443. .4W322 .43221 ..211.", TONES, (15, 12))
    picture.dots(ORANGE[3], (20, 11))
    keg = Canvas(SIZE, SIZE)
    staves = oval((6.2, 15), 5.3, 7.4) & box(0, 9, 12, 21)
    keg.emboss(staves, RED, bevel=3, level=2)
    keg.shade(staves & (box(0, 11, 12, 12) | box(0, 18, 12, 19)), STEEL, 3 - keg.x / 4)
    keg.stamp(".WWP. WkWkP .WPP. .P.p.", TONES, (4, 13))
    keg.fill(stroke((6, 9, 0.6), (6, 6.4, 0.6), (4, 4.6, 0.6)), BONE[3])
    picture.cover(outlined(keg))
    picture.stamp("i..F..i ..iEi.. FFEWEFF ..iEi.. .i.F...", TONES, (0, 1))
    return picture


def _elmo_boots() -> Canvas:
    picture = Canvas(SIZE, SIZE)
    glow = stroke((11, 8, 3.4), (10, 4, 1.8), (11.6, 0.8, 0.4)) | stroke(
        (14, 8, 2), (16, 5, 1.2), (15.6, 2, 0.4)
    )
    blaze(picture, glow, (*VIOLET[1:3], *BLUE[3:], WHITE), heat=1.4)
    shod = boot(Cloth(BLUE[:4], STEEL, STEEL), (7, 4))
    shod.erase(box(0, 0, SIZE, 7))
    shod.emboss(box(7, 7, 17, 10), STEEL, level=2.8)
    shod.emboss(polygon((17, 17), (21, 18.4), (22, 21), (17, 21)), STEEL, level=2.8)
    picture.cover(shod)
    picture.outline()
    bolt = Canvas(SIZE, SIZE)
    wing = polygon((1, 3), (8, 10), (6, 11.6), (13, 19), (1.6, 12), (4, 10), (1, 7.6))
    bolt.shade(wing, BRASS, 3.6 + bolt.lighting(wing, 2))
    picture.cover(outlined(bolt))
    picture.stamp("..C .C. CWC .C. C..", TONES, (20, 10))
    return picture
