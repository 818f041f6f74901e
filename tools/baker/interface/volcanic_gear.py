"""The volcano's gear: obsidian, gold and embers."""

from baker.interface.canvas import Canvas
from baker.interface.gear import (
    BOOT_PLACES,
    GLOVE_PLACES,
    MIDDLE,
    MORTAR_CUP,
    MORTAR_GUARD,
    MORTAR_STOCK,
    SHAFT,
    SIZE,
    Cloth,
    boot,
    coat,
    diagonal,
    glove,
    on_mortar,
    outlined,
    pair,
)
from baker.interface.materials import blaze
from baker.interface.palette import BRASS, ORANGE, RED, Ramp
from baker.interface.shapes import box, disc, oval, polygon, stroke, union

_OBSIDIAN: Ramp = ("#1c1228", "#30203c", "#483050", "#6c4c70", "#b890b4")
_CLOTH = Cloth(_OBSIDIAN, BRASS, RED)
_TONES = {"W": ORANGE[4], "F": ORANGE[3], "f": ORANGE[2], "r": ORANGE[1], "Y": BRASS[3], "y": BRASS[2]}


def items() -> dict[str, Canvas]:
    return {
        "sword": outlined(_sword()),
        "sabre": outlined(_sabre()),
        "pistol": outlined(_pistol()),
        "blunderbuss": outlined(_blunderbuss()),
        "pike": outlined(_pike()),
        "mortar": outlined(_mortar()),
        "coat": outlined(_coat()),
        "gloves": pair(*map(_glove, GLOVE_PLACES)),
        "boots": pair(*map(_boot, BOOT_PLACES)),
    }


def _sword() -> Canvas:
    picture = Canvas(SIZE, SIZE)
    edge = ((-5, 2.4), (-0.5, 4.4), (0.5, 2.8), (5, 4.4), (6, 2.8), (10.5, 3.8))
    blade = diagonal(polygon(*edge, (15.6, 0), *((x, -y) for x, y in reversed(edge))))
    picture.emboss(blade, _OBSIDIAN, level=2.7)
    picture.fill(diagonal(polygon((-5, -1.6), (13, 0), (-5, 1.6))), ORANGE[1])
    picture.shade(diagonal(box(-5, -0.3, 12, 0.3)), ORANGE, 5 - picture.x / 8)
    picture.emboss(diagonal(box(-12, -1.1, -6, 1.1)), RED, bevel=1, level=1.8)
    guard = stroke((-2.6, -7, 0.6), (-5.4, -4.4, 1.3), (-6, 0, 1.7), (-5.4, 4.4, 1.3), (-2.6, 7, 0.6))
    picture.emboss(diagonal(guard), BRASS, level=2.6)
    picture.emboss(disc(3, 21, 2.1), BRASS, level=2.6)
    picture.stamp("Ff fr", _TONES, (7, 15))
    picture.dots(ORANGE[3], (11, 3), (20, 13))
    return picture


def _sabre() -> Canvas:
    picture = Canvas(SIZE, SIZE)
    blade = polygon((7, 15.6), (13, 10.6), (15.6, 6.6), (14.6, 4), (18.4, 4), (22, 0.6), (23, 7), (19.6, 13),
                    (14, 17), (9, 18.6))  # fmt: skip
    picture.emboss(blade, _OBSIDIAN, level=2.6)
    heat = picture.lighting(blade, 3)
    picture.shade(picture.mask(blade) & (heat < -0.2), ORANGE, 0.4 - 3.4 * heat)
    picture.emboss(stroke((2.5, 20.5, 1.3), (7, 17.5, 1.3)), RED, level=2.4)
    guard = stroke((4.4, 12.6, 0.7), (8.2, 16.6, 1.5), (8.6, 20.7, 1.1), (5.5, 22.4, 0.7), (2.3, 21, 1.3))
    picture.emboss(guard, BRASS, bevel=1, level=2.8)
    picture.dots(ORANGE[3], (20, 17), (16, 20))
    return picture


def _pistol() -> Canvas:
    picture = Canvas(SIZE, SIZE)
    picture.fill(stroke((12.5, 12, 0.6), (12, 16, 0.6), (8, 16.5, 0.6)), BRASS[2])
    picture.emboss(stroke((7.5, 9.5, 1.1), (5, 6.8, 1.4), (6.4, 3, 0.5)), ORANGE, level=2.6)
    picture.emboss(stroke((12, 11, 1.8), (6.5, 13, 2.5), (4.3, 18.5, 2.3)), _OBSIDIAN, level=2.7)
    barrel = ((9.5, 10), -26.6)
    picture.emboss(box(0, -2.3, 13, 2.3).placed(*barrel), _OBSIDIAN, level=2.6)
    picture.shade(box(1, -0.6, 12, 0.6).placed(*barrel), ORANGE, picture.x / 5)
    for along in (4.4, 11):
        picture.emboss(box(along, -2.8, along + 2, 2.8).placed(*barrel), BRASS, level=2.8)
    picture.emboss(disc(9, 11, 2.6), BRASS, level=2.6)
    picture.stamp("Ff fr", _TONES | {"F": RED[3], "f": RED[2], "r": RED[1]}, (8, 10))
    picture.stamp(".r f. F.", _TONES, (4, 14))
    picture.emboss(polygon((1, 18), (8, 19), (7, 21.4), (3, 23.4)), BRASS, level=2.6)
    return picture


def _blunderbuss() -> Canvas:
    picture = Canvas(SIZE, SIZE)
    picture.fill(stroke((13, 15, 0.6), (12.4, 18.7, 0.6), (8.5, 19, 0.6)), BRASS[2])
    picture.emboss(stroke((8, 13, 0.8), (5, 11, 0.8), (6, 8.4, 0.9)), BRASS, level=2.6)
    stock = polygon((1, 18), (6, 15.5), (9, 12), (15, 9), (16, 12), (9.5, 17), (5.5, 23), (3, 22.5))
    picture.emboss(stock, _OBSIDIAN, level=2.8)
    picture.emboss(stroke((1.9, 18.4, 1), (4.6, 22, 1)), BRASS, level=2.6)
    barrel = polygon((-4, -2.6), (3, -3.4), (9, -5.6), (9, 5.6), (3, 3.4), (-4, 2.6))
    picture.emboss(diagonal(barrel), _OBSIDIAN, level=2.6)
    picture.fill(diagonal(stroke((-2, 0.6, 0.5), (1, -0.8, 0.6), (3.4, 1, 0.6), (7, -1, 0.6))), ORANGE[2])
    picture.emboss(diagonal(box(-4.4, -3, -2.6, 3)), BRASS, level=2.8)
    picture.emboss(diagonal(oval((8.8, 0), 3.2, 6.4)), BRASS, level=2.8)
    for size, tone in ((1, 1), (0.72, 3), (0.4, 4)):
        picture.fill(diagonal(oval((9.2, 0), 2.1 * size, 4.9 * size)), ORANGE[tone])
    return picture


def _pike() -> Canvas:
    picture = Canvas(SIZE, SIZE)
    picture.emboss(SHAFT, _OBSIDIAN, bevel=1, level=3)
    picture.emboss(diagonal(box(-8, -1.2, -3, 1.2)), RED, bevel=1, level=2.2)
    head = diagonal(polygon((3, -1.4), (7, -3.8), (15.8, 0), (7, 3.8), (3, 1.4)))
    picture.emboss(head, _OBSIDIAN, level=2.8)
    blaze(picture, head.grown(-1.2), heat=1.6)
    wings = stroke((5.6, -6, 0.5), (2.6, -4, 1.1), (2, 0, 1.4), (2.6, 4, 1.1), (5.6, 6, 0.5))
    picture.emboss(diagonal(wings | box(-14.4, -1.3, -11.6, 1.3)), BRASS, level=2.7)
    picture.dots(ORANGE[3], (13, 2), (21, 11))
    return picture


def _mortar() -> Canvas:
    picture = Canvas(SIZE, SIZE)
    picture.fill(MORTAR_GUARD, BRASS[2])
    picture.emboss(MORTAR_STOCK, _OBSIDIAN, level=2.8)
    picture.emboss(stroke((1.9, 18.4, 1), (3.8, 22, 1)), BRASS, level=2.6)
    picture.emboss(MORTAR_CUP.grown(0.5), _OBSIDIAN, bevel=3, level=2.6)
    for side in (-2.4, 2):
        picture.fill(
            on_mortar(stroke((-4.6, side, 0.5), (-2, side * 0.6, 0.6), (1, side * 1.3, 0.6))), ORANGE[2]
        )
    picture.emboss(on_mortar(oval((3, 0), 2.4, 6.6)), BRASS, level=2.8)
    blaze(picture, on_mortar(stroke((5, 0, 3.6), (8, -1, 2), (12, -1.4, 0.4))))
    picture.dots(ORANGE[3], (14, 1), (22, 9))
    return picture


def _coat() -> Canvas:
    picture = coat(_CLOTH._replace(body=_OBSIDIAN[1:]))
    picture.shade(box(10, 3, 14, 13), RED, 3.4 - picture.y / 6)
    pauldron = oval((5, 6), 3.6, 2.4, -20) | polygon((2.4, 6), (1, 0.6), (6, 4))
    picture.emboss(pauldron.paired(MIDDLE), BRASS, level=2.6)
    tongues = union([polygon((x - 2, 23), (x + 0.4, top), (x + 1.6, 23)) for x, top in ((5.4, 17), (8, 15))])
    picture.shade(picture.mask(tongues.paired(MIDDLE)) & picture.painted, ORANGE, (picture.y - 15) / 2)
    return picture


def _glove(place: tuple[int, int]) -> Canvas:
    picture = glove(_CLOTH, place)
    embers = """
        ......YY...... ...YY.yy.YY... ...yy....yy... ............YY .............. ...Yy.Yy.Yy.y.
        .............. Y...r..f..r... .....fFFf..... .....rFWf..... ......ff...... ..............
        .............. .............. .....r...r.... ...r.fr.rf.r.. ..rfrFfrfFrf..
    """
    picture.stamp(embers, _TONES, place)
    return picture


def _boot(place: tuple[int, int]) -> Canvas:
    picture = boot(_CLOTH._replace(body=_OBSIDIAN[1:]), place)
    cuff = polygon((0, 0), (10, 0), (9.6, 3), (5, 5.6), (0.4, 3))
    picture.emboss(cuff.placed(place), BRASS, level=2.4)
    picture.emboss(polygon((10, 13.4), (15, 12), (15, 17), (10, 17)).placed(place), BRASS, level=2.6)
    picture.stamp("...f. ..rF. .rF.. ..f..", _TONES, (place[0] + 2, place[1] + 6))
    picture.stamp(".f..r.f....... fFffFfFffFfffF rrrr...rrrrrrr", _TONES, (place[0] + 1, place[1] + 16))
    return picture
