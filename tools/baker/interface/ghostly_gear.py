"""The ghost island's gear: bone, tarnished silver and a green glow."""

from baker.interface.canvas import Canvas
from baker.interface.gear import (
    BOOT_PLACES,
    GLOVE_PLACES,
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
from baker.interface.materials import SPECTRAL
from baker.interface.palette import BONE, INK, IRON, Ramp
from baker.interface.shapes import box, disc, oval, polygon, stroke, union

_SILVER: Ramp = ("#2c3848", "#4e6668", "#7e9890", "#b4c8bc", "#e8f4e4")
_SHROUD: Ramp = ("#241c40", "#3c3860", "#585c84", "#7c88a8", "#a8b8c8")
_CLOTH = Cloth(_SHROUD, _SILVER, IRON)
_TONES = {
    "W": BONE[4],
    "P": BONE[3],
    "p": BONE[2],
    "e": BONE[1],
    "k": INK,
    "G": SPECTRAL[3],
    "g": SPECTRAL[2],
}
_SKULL = ".WPP. WPPPp GkPGk PPkpp .PeP."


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
    blade = diagonal(polygon((-5, -2.5), (10.5, -3.2), (15.6, 0), (10.5, 3.2), (-5, 2.5)))
    notched = blade - diagonal(disc(6, -3.6, 1.6) | disc(2, 3.4, 1.5))
    picture.shade(notched, _SILVER, 2.6 - 0.45 * (picture.x + picture.y - SIZE))
    picture.fill(diagonal(box(-4, -0.8, 9, 0.3)), SPECTRAL[2])
    picture.fill(diagonal(box(-4, -0.3, 11, 0.3)), SPECTRAL[3])
    picture.emboss(diagonal(box(-12, -1.1, -6, 1.1)), _SHROUD, bevel=1)
    knuckles = union([disc(-5.6 + step, side * 5.8, 1.3) for step in (-1, 1) for side in (-1, 1)])
    picture.emboss(diagonal(box(-6.6, -5, -4.6, 5) | knuckles), BONE, level=2.6)
    picture.stamp(_SKULL, _TONES, (5, 14))
    picture.emboss(disc(2.8, 21.2, 1.9), SPECTRAL, level=2.6)
    return picture


def _sabre() -> Canvas:
    picture = Canvas(SIZE, SIZE)
    spine = stroke((8, 17, 1.4), (14.5, 12.5, 2), (19.3, 6.5, 2.1), (21, 1.4, 0.5))
    barbs = [polygon((0, 0), (-1.4, -4.2), (3, -1.6)).placed(at) for at in ((11.4, 14), (15, 11), (17.6, 7))]
    picture.emboss(union(barbs), BONE, level=2.8)
    picture.shade(spine, _SILVER, 2.2 + picture.lighting(spine, 2))
    picture.fill(picture.mask(spine) & (picture.lighting(spine, 2) < -0.3), SPECTRAL[3])
    picture.emboss(stroke((2.5, 20.5, 1.3), (7, 17.5, 1.3)), _SHROUD, level=2.4)
    guard = stroke((5.5, 13.5, 0.9), (8.5, 17, 1.3), (8.6, 20.7, 1), (5.5, 22.4, 0.7), (2.3, 21, 1.1))
    picture.emboss(guard, BONE, bevel=1, level=2.6)
    picture.stamp("Gg gg", _TONES, (7, 16))
    return picture


def _pistol() -> Canvas:
    picture = Canvas(SIZE, SIZE)
    picture.fill(stroke((12.5, 12, 0.6), (12, 16, 0.6), (8, 16.5, 0.6)), _SILVER[2])
    picture.emboss(stroke((7.5, 9.5, 0.8), (5.5, 6.8, 0.8), (7.5, 5.2, 0.9)), SPECTRAL, level=2.6)
    picture.emboss(stroke((12, 11, 1.8), (6.5, 13, 2.4), (4.3, 18.5, 1.9)), BONE, level=2.3)
    for at, length in (((11, 12), 10.5), ((9.5, 9.4), 13.5)):
        picture.emboss(box(0, -1.4, length, 1.4).placed(at, -26.6), _SILVER, bevel=1.5, level=2.4)
        picture.fill(box(length - 1.6, -1.6, length, 1.6).placed(at, -26.6), SPECTRAL[3])
    picture.emboss(disc(9, 11.6, 1.8), SPECTRAL, level=2.6)
    picture.stamp(_SKULL, _TONES, (2, 18))
    return picture


def _blunderbuss() -> Canvas:
    picture = Canvas(SIZE, SIZE)
    picture.fill(stroke((12.5, 14, 0.6), (12, 17.7, 0.6), (8.5, 18, 0.6)), _SILVER[2])
    picture.emboss(stroke((8.5, 13, 0.8), (6, 11, 0.8), (7, 8.8, 0.9)), _SILVER, level=2.6)
    femur = stroke((4, 19.6, 2), (8, 15.6, 1.6), (14, 11, 2)) | disc(3, 18.6, 2.1) | disc(5.4, 21, 2.1)
    picture.emboss(femur, BONE, level=2.4)
    barrel = polygon((-3, -2), (4, -2.2), (7, -3.4), (9.6, -5.3), (9.6, 5.3), (7, 3.4), (4, 2.2), (-3, 2))
    picture.emboss(diagonal(barrel), _SILVER, level=2.2)
    for along in (-1, 2.6):
        picture.emboss(diagonal(box(along, -2.9, along + 1.4, 2.9)), BONE, level=2.8)
    picture.fill(diagonal(oval((9.2, 0), 3, 5.8)), _SILVER[3])
    picture.fill(diagonal(oval((9.4, 0), 2, 4.6)), SPECTRAL[1])
    picture.fill(diagonal(oval((9.8, 0), 1.2, 2.8)), SPECTRAL[3])
    return picture


def _pike() -> Canvas:
    picture = Canvas(SIZE, SIZE)
    picture.emboss(SHAFT, BONE, bevel=1, level=2.4)
    for along in (-13, -7):
        picture.emboss(diagonal(box(along - 1, -1.9, along + 1, 1.9, 0.8)), BONE, level=2.8)
    picture.emboss(polygon((13, 11), (17, 12), (17.6, 19), (15.4, 16), (13.6, 18.6)), _SHROUD, level=2.8)
    head = diagonal(polygon((5, -1), (8, -1.4), (6.6, -4), (15.8, 0), (6.6, 4), (8, 1.4), (5, 1)))
    picture.shade(head, _SILVER, 2.6 - 0.45 * (picture.x + picture.y - SIZE))
    picture.fill(diagonal(box(5, -0.3, 14, 0.3)), SPECTRAL[3])
    picture.stamp(_SKULL, _TONES, (11, 8))
    return picture


def _mortar() -> Canvas:
    picture = Canvas(SIZE, SIZE)
    picture.fill(MORTAR_GUARD, _SILVER[2])
    picture.emboss(MORTAR_STOCK, BONE, level=2.4)
    picture.emboss(MORTAR_CUP, _SILVER, bevel=3, level=2)
    picture.fill(on_mortar(box(-2.4, -5, -1, 5)), SPECTRAL[3])
    picture.emboss(on_mortar(oval((3, 0), 2.6, 6.2)), _SILVER, level=3)
    picture.fill(disc(18, 6.6, 4.6) | polygon((17, 3), (22.6, 0.8), (22, 7)), SPECTRAL[2])
    picture.stamp(".WWPP. WWPPPp kGPkGp PPkPpp .PPpp. .P.Pe.", _TONES, (15, 4))
    return picture


def _coat() -> Canvas:
    picture = coat(_CLOTH)
    picture.fill(box(10, 3, 14, 13), SPECTRAL[1])
    picture.fill(box(11, 4, 13, 12), SPECTRAL[3])
    for row in (6, 8, 10):
        picture.stamp("pPW..WPp", _TONES, (8, row))
    for left in (2, 17):
        picture.stamp(_SKULL, _TONES, (left, 3))
    picture.erase(polygon((5.4, 24), (7, 18.6), (8.6, 24)).paired(SIZE / 2))
    picture.fill(box(11, 13, 13, 15), SPECTRAL[3])
    return picture


def _glove(place: tuple[int, int]) -> Canvas:
    picture = glove(_CLOTH, place)
    bones = """
        ......W....... ...W..P..W.... ...P.....P.... ......W.....W. ...W..P..W.... ...P..p..P..P.
        .............. W...P.P.P..p.. .P...PWP...... .....PGp...... ......p....... ..............
        ...GGGGGggg...
    """
    picture.stamp(bones, _TONES, place)
    return picture


def _boot(place: tuple[int, int]) -> Canvas:
    picture = boot(_CLOTH, place)
    picture.emboss(polygon((9.6, 12.8), (14, 14.5), (15, 17), (9, 17)).placed(place), BONE, level=2.8)
    picture.stamp("WWPPPPPPpp PPpPPpPPpe .P..P..p..", _TONES, place)
    picture.fill(box(2, 11, 8, 12).placed(place), SPECTRAL[2])
    picture.stamp(_SKULL, _TONES, (place[0] + 3, place[1] + 9))
    return picture
