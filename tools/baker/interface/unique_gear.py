"""The seven pieces of gear that have names of their own."""

from baker.interface.canvas import Canvas
from baker.interface.gear import (
    GLOVE_PLACES,
    MIDDLE,
    SIZE,
    Cloth,
    boot,
    coat,
    diagonal,
    glove,
    outlined,
    pair,
)
from baker.interface.palette import (
    BLUE,
    BONE,
    BRASS,
    GREEN,
    IRON,
    LEATHER,
    NAVY,
    ORANGE,
    RED,
    STEEL,
    VIOLET,
    WHITE,
    WOOD,
    Ramp,
)
from baker.interface.shapes import box, disc, oval, polygon, star, stroke, union
from baker.interface.text_art import COLOURS

_SODDEN: Ramp = ("#183448", "#205460", "#307c7c", "#54a49c", "#94d4bc")
_HEX = {"M": "#ff4fd8", "N": "#ffc8f4", "x": "#b02ca8"}


def items() -> dict[str, Canvas]:
    return {
        "parrot_pistol": outlined(_parrot_pistol()),
        "thorn_coat": outlined(_thorn_coat()),
        "drowned_boots": _drowned_boots(),
        "hex_gloves": _hex_gloves(),
        "lighthouse_sabre": _lighthouse_sabre(),
        "dragon_blunderbuss": outlined(_dragon_blunderbuss()),
        "cleon_sword": outlined(_cleon_sword()),
    }


def _parrot_pistol() -> Canvas:
    picture = Canvas(SIZE, SIZE)
    picture.fill(stroke((13, 12, 0.6), (12.5, 16.6, 0.6), (8, 17, 0.6)), BRASS[2])
    picture.emboss(stroke((16, 8, 2.4), (11, 11, 2.2), (6.5, 14, 2.4), (4.6, 19.5, 2.2)), RED, level=2.3)
    picture.emboss(oval((4.6, 20.6), 3.1, 2.2), BRASS, level=2.5)
    for x, y, ramp in ((1.4, 11.0, BLUE), (2.0, 6.0, GREEN), (5.6, 2.6, BRASS)):
        middle = ((11 + x) / 2, (10.6 + y) / 2 + 0.6)
        picture.emboss(stroke((11, 10.6, 1), (*middle, 1.8), (x, y, 0.6)), ramp, level=2.6)
    picture.emboss(disc(16, 6.4, 4) | stroke((15, 3.6, 1.4), (11.6, 1.8, 0.6)), RED, level=2.5)
    head = ".WWP.YYy. WkkPYWYYy WkWPYYYYy .PP.kkYyy ....kk.yo ....dd.o."
    picture.stamp(head, COLOURS, (14, 4))
    return picture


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
    picture.stamp(".RRr. RWrRr RrmRr rRRrm .rmm.", COLOURS, (13, 6))
    return picture


def _drowned_boots() -> Canvas:
    picture = pair(_drowned_boot((8, 1)), _drowned_boot((1, 3)))
    puddle = picture.mask(oval((12, 22.4), 12, 1.9)) & ~picture.painted
    picture.shade(puddle, BLUE, 3.6 - (picture.y - 21) / 2)
    for corner in ((20, 2), (21, 8)):
        picture.stamp(".B. BWb BBb .b.", COLOURS, corner)
    return picture


def _drowned_boot(place: tuple[int, int]) -> Canvas:
    picture = boot(Cloth(_SODDEN, _SODDEN, NAVY), place)
    picture.stamp("BWWBBBBWBb BBb.Bb.BBb .B..B...B. .B......b. .b........", COLOURS, place)
    picture.stamp(".g Gf g. Gf .g .G .f", COLOURS, (place[0] + 6, place[1] + 4))
    for right, down in ((1, 8), (2, 11), (10, 13), (4, 14)):
        picture.stamp(".P. Ppe", COLOURS, (place[0] + right, place[1] + down))
    return picture


def _hex_gloves() -> Canvas:
    runes = """
        ......NM...... ...NM.x..NM... ...x.....x.... ............NM .............. ..............
        .....MNM...... N...M...M..... ...M..N..M.... ....M...M..... .....MMM...... ......x.......
        ...xMMMMMMx... .............. ...M.MM.M.M... ...MM.M..M.... ..............
    """
    gloves = [glove(Cloth((NAVY[0], NAVY[1], *VIOLET[:3]), VIOLET), place) for place in GLOVE_PLACES]
    for each, place in zip(gloves, GLOVE_PLACES, strict=True):
        each.stamp(runes, _HEX, place)
    picture = pair(*gloves)
    for corner in ((1, 0), (19, 20)):
        picture.stamp(".M. MNM .M.", _HEX, corner)
    return picture


def _lighthouse_sabre() -> Canvas:
    """The grip is the tower, and the blade its beam, which has a halo instead of an outline."""
    hilt = Canvas(SIZE, SIZE)
    tower = diagonal(polygon((-13.6, -2.4), (-6, -1.5), (-6, 1.5), (-13.6, 2.4)))
    hilt.emboss(tower, BONE, level=3)
    hilt.shade(hilt.mask(tower) & ((hilt.column - hilt.row) % 6 < 3), RED, 2.4 + hilt.lighting(tower, 2))
    hilt.emboss(diagonal(box(-6.4, -4.4, -4.6, 4.4, 0.8)), BRASS, level=2.4)
    picture = Canvas(SIZE, SIZE)
    beam = stroke((9, 15.4, 1), (14.6, 11.6, 1.4), (19, 6.4, 1.4), (21, 1.6, 0.4))
    picture.fill(beam.grown(2.4), "#f7cd5548")
    picture.fill(beam.grown(1.3), ORANGE[3])
    picture.fill(beam.grown(0.6), ORANGE[4])
    picture.fill(beam, WHITE)
    picture.cover(outlined(hilt))
    picture.fill(disc(10, 14.4, 2.2), WHITE)
    for centre, size in (((10.5, 4.5), 4), ((19.5, 18.5), 3)):
        picture.fill(star(centre, 4, 0.9, size), ORANGE[4])
    return picture


def _dragon_blunderbuss() -> Canvas:
    picture = Canvas(SIZE, SIZE)
    picture.fill(stroke((12.5, 14, 0.6), (12, 18.7, 0.6), (8.5, 19, 0.6)), BRASS[2])
    picture.emboss(polygon((1, 18), (6, 15.5), (9, 13), (11, 16), (5.5, 23), (3, 22.5)), WOOD, level=2.8)
    fins = [polygon((0, 0), (-2.6, -3.4), (2.6, -2.4)).placed(at) for at in ((6.4, 15), (9, 12))]
    picture.emboss(union(fins) | stroke((12, 6.4, 1.3), (8.6, 4.6, 1), (6.4, 1.6, 0.5)), BRASS, level=2.8)
    picture.shade(polygon((15, 9), (23.4, 4.6), (21, 8), (23.4, 9.6), (19, 11.6)), ORANGE, 8 - picture.x / 4)
    neck = stroke((7.6, 16, 2.1), (11, 12.6, 2.3), (13.4, 8.4, 3.4))
    jaws = stroke((14, 6.6, 2.4), (17, 4.6, 1.8), (20.4, 3, 1.7)) | stroke((14, 11, 1.6), (20.6, 13, 0.9))
    picture.emboss(neck | jaws, GREEN, level=1.9)
    picture.dots(GREEN[3], (8, 15), (10, 13), (11, 11))
    picture.dots(WHITE, (20, 5), (18, 6), (20, 11), (18, 10))
    picture.stamp("kk. .Yk .Rk", COLOURS, (12, 5))
    picture.dots(GREEN[0], (20, 2))
    return picture


def _cleon_sword() -> Canvas:
    picture = Canvas(SIZE, SIZE)
    blade = polygon((-4, -2.8), (6, -3.2), (8, -5.6), (10, -3.6), (15.8, 0), (11, 4.2), (5, 4.6), (-4, 2.8))
    picture.shade(diagonal(blade), STEEL, 3 + picture.lighting(diagonal(blade), 2))
    picture.emboss(diagonal(blade.grown(-1.2)), RED, level=1.6)
    picture.dots(BRASS[3], (12, 11), (14, 9), (16, 7), (18, 5))
    picture.emboss(diagonal(box(-13, -1.1, -6, 1.1)), IRON, bevel=1, level=2.6)
    guard = stroke((-1.6, -7.4, 0.6), (-5, -6, 1.3), (-5.4, 0, 1.6), (-5, 6, 1.3), (-8.6, 6.4, 0.7))
    picture.emboss(diagonal(guard), BRASS, level=2.3)
    picture.stamp(
        ".kkkkk. kWWYYyk kWYYYyk kRkYRkk kYYkyyk .kYyyk. .kykyk.", COLOURS | {"R": "#ff3848"}, (5, 12)
    )
    picture.emboss(disc(2.7, 21.3, 1.9), RED, level=2.6)
    return picture
