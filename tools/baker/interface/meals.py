"""The cook's Galician dishes."""

from baker.interface.canvas import Canvas
from baker.interface.gear import SIZE, outlined
from baker.interface.materials import TONES, blaze
from baker.interface.palette import BLUE, BONE, BRASS, GREEN, LEATHER, RED, ROPE, WHITE, WOOD, Ramp
from baker.interface.shapes import box, oval, polygon, stroke, union

_CLAY: Ramp = ("#542028", "#8c3c2c", "#bc5c34", "#e08450", "#f8b880")
_CRUST: Ramp = ("#743a30", "#b06428", "#dc9438", "#f4bc58", "#ffe498")


def items() -> dict[str, Canvas]:
    return {
        "broth": _broth(),
        "empanada": outlined(_empanada()),
        "octopus": outlined(_octopus()),
        "peppers": outlined(_peppers()),
        "queimada": outlined(_queimada()),
        "almond_cake": outlined(_almond_cake()),
    }


def _broth() -> Canvas:
    picture = Canvas(SIZE, SIZE)
    picture.emboss(box(8, 20, 16, 23), _CLAY, level=1.4)
    picture.emboss(oval((12, 12), 10.4, 9.6) & box(0, 12, 24, 24), _CLAY, bevel=4)
    picture.fill(oval((12, 12), 10.6, 4.6), _CLAY[3])
    picture.shade(oval((12, 12), 9, 3.3), BRASS, picture.y / 4 - 0.5)
    picture.stamp("...gG...WP..fg.. .WP.fg..Pp.Rr.g. .Pp..Rr.gG.rm... ...gGrm.fg..WP..", TONES, (4, 10))
    picture.dots(BONE[3], (5, 17), (8, 18), (11, 19), (14, 18), (17, 17))
    picture.outline()
    for corner in ((7, 2), (11, 0), (15, 2)):
        picture.stamp(".e p. P. .P .p", TONES, corner)
    return picture


def _empanada() -> Canvas:
    picture = Canvas(SIZE, SIZE)
    top = oval((12, 11), 10.8, 6.6)
    slice_taken = polygon((12, 11), (24, 16), (24, 24), (11, 24))
    picture.shade(oval((12, 15), 10.6, 6.4) - slice_taken.placed((0, 4)), _CRUST, 1.8 - picture.x / 20)
    filling = picture.mask(polygon((12, 11), (21, 14.6), (21, 18), (12, 14.6)))
    picture.shade(filling, RED, 1.6 + (picture.column + 2 * picture.row) % 3 * 0.6)
    picture.dots(BRASS[3], (14, 13), (18, 15))
    picture.emboss(top - slice_taken, _CRUST, level=2.6)
    lid = picture.mask(top.grown(-1.8) - slice_taken)
    lattice = ((picture.column + picture.row) % 6 == 0) | ((picture.column - picture.row) % 6 == 0)
    picture.fill(lid, _CRUST[2])
    picture.fill(lid & lattice, _CRUST[4])
    crimp = picture.mask(top - slice_taken) & ~lid
    picture.fill(crimp & ((picture.column + picture.row) % 3 == 0), _CRUST[1])
    return picture


def _octopus() -> Canvas:
    picture = Canvas(SIZE, SIZE)
    picture.fill(oval((12, 17.6), 11, 5.4), WOOD[2])
    picture.fill(oval((12, 16), 11, 5.2), ROPE[3])
    picture.fill(oval((12, 16), 9, 3.8), ROPE[2])
    arm = stroke((11, 14, 2.8), (9, 8, 2.3), (11, 3.6, 1.7), (15.6, 3.4, 1.3), (16.6, 7, 1), (14, 8, 0.6))
    picture.emboss(arm, RED, level=2.2)
    picture.dots(BONE[3], (11, 10), (10, 8), (11, 6), (12, 4), (14, 4))
    for corner in ((3, 12), (15, 11), (7, 15), (13, 15)):
        picture.stamp(".RRRr. RWWPPr rPjPpm .rmmm.", TONES, corner)
    picture.fill(stroke((18.5, 12, 0.5), (21.5, 5, 0.5)), ROPE[4])
    return picture


def _peppers() -> Canvas:
    picture = Canvas(SIZE, SIZE)
    picture.fill(oval((12, 18.6), 10.4, 4.4), BLUE[2])
    picture.emboss(oval((12, 17.4), 11, 4.4), BONE, level=3)
    pepper = stroke((0, 0, 2.7), (4.4, 0.6, 2.4), (9, -0.6, 0.8))
    stalk = stroke((-2, 0, 0.7), (-4, -0.4, 0.6), (-5, -1.8, 0.5))
    for at, turn, level in (((12, 6.6), 100, 1.5), ((17.4, 10), 112, 1.9), ((6, 11.6), 48, 2.1)):
        picture.fill(stalk.placed(at, turn), GREEN[3])
        picture.fill(picture.mask(pepper.placed(at, turn).grown(0.8)) & picture.painted, GREEN[0])
        picture.emboss(pepper.placed(at, turn), GREEN, level=level)
    picture.dots(WHITE, (6, 11), (8, 15), (11, 7), (17, 10), (16, 14))
    picture.dots(LEATHER[0], (7, 13), (12, 9), (18, 12))
    return picture


def _queimada() -> Canvas:
    picture = Canvas(SIZE, SIZE)
    picture.emboss(stroke((7, 19, 1.4), (6, 22, 1)).paired(12), _CLAY, level=1.6)
    picture.emboss(oval((12, 14), 9.6, 7.4) & box(0, 14, 24, 24), _CLAY, bevel=4)
    picture.emboss(box(1, 13, 23, 16, 1.2), _CLAY, level=2.8)
    tongues = [
        stroke((12, 12, 4.4), (11.4, 6.6, 2.4), (13.4, 1.2, 0.4)),
        stroke((7, 12.6, 2.8), (5.4, 9, 1.6), (6.4, 4.6, 0.4)),
        stroke((17, 12.6, 2.8), (18.4, 9, 1.5), (17.6, 5.4, 0.4)),
    ]
    fire = union(tongues)
    flames = Canvas(SIZE, SIZE)
    blaze(flames, fire, (*BLUE[1:], WHITE), heat=0.8)
    flames.erase(box(0, 14, 24, 24))
    picture.cover(flames)
    picture.dots(BRASS[3], (6, 17), (9, 18), (12, 18), (15, 18))
    return picture


def _almond_cake() -> Canvas:
    picture = Canvas(SIZE, SIZE)
    side = picture.mask(oval((12, 14), 10.9, 8.6))
    picture.shade(side, _CRUST, 2.8 - picture.x / 14 - picture.column % 2 * 0.6)
    picture.fill(oval((12, 11), 10.9, 8.4), _CRUST[3])
    picture.emboss(oval((12, 11), 10, 7.6), BONE, bevel=1.4, level=3.6)
    cross = """
        .....xx..... ....xxxx.... .x...xx...x. x.x..xx..x.x xxxxxxxxxxxx x.x..xx..x.x
        .x...xx...x. ....xxxx.... ....xxxx.... .....xx..... .....xx..... .....x......
    """
    picture.stamp(cross, {"x": _CRUST[1]}, (6, 5))
    return picture
