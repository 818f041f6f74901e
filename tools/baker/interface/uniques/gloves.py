"""Unique gloves."""

from baker.interface.canvas import Canvas
from baker.interface.gear import GLOVE_PLACES, SIZE, Cloth, glove, outlined, pair
from baker.interface.materials import TONES, blaze, glint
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
    TEAL,
    VIOLET,
    WHITE,
    Ramp,
)
from baker.interface.shapes import box, oval, polygon, stroke, union

_HEX = {"M": "#ff4fd8", "N": "#ffc8f4", "x": "#b02ca8"}
_FIST = """
    ..43.43.43... .43143143143. .32132132132. .32132132132. 4111110210210 4443321111221
    3333221333221 .22211333221. ..2333332221. ...2222221...
"""


def items() -> dict[str, Canvas]:
    return {
        "hex_gloves": _hex_gloves(),
        "stoker_gloves": outlined(_stoker_gloves()),
        "eel_gloves": _eel_gloves(),
        "surgeon_gloves": outlined(_surgeon_gloves()),
        "juggler_gloves": outlined(_juggler_gloves()),
        "crab_claw": outlined(_crab_claw()),
        "loaded_dice": outlined(_loaded_dice()),
    }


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


def _fist(picture: Canvas, ramp: Ramp, at: tuple[int, int]) -> None:
    picture.stamp(_FIST, {str(step): tone for step, tone in enumerate(ramp)}, at)


def _stoker_gloves() -> Canvas:
    picture = Canvas(SIZE, SIZE)
    tongues = [
        stroke((12, 11, 6.4), (11, 5.6, 3), (13.6, 1, 0.4)),
        stroke((7, 14, 3.6), (4, 9, 2), (4.6, 3.6, 0.4)),
        stroke((17.4, 14, 3.6), (20, 9.6, 2), (19, 4, 0.4)),
    ]
    blaze(picture, union(tongues), heat=0.9)
    hand = Canvas(SIZE, SIZE)
    _fist(hand, IRON, (6, 9))
    hand.emboss(polygon((8, 19), (17, 19), (19, 23), (6, 23)), LEATHER, level=2)
    hand.dots(BRASS[4], (9, 21), (12, 21), (15, 21))
    hand.dots(ORANGE[2], (8, 9), (11, 9), (14, 9), (17, 10))
    picture.cover(outlined(hand))
    picture.erase(box(0, 23, SIZE, SIZE))
    return picture


def _eel_gloves() -> Canvas:
    picture = outlined(glove(Cloth(BLUE, BRASS), (1, 5)))
    eel = Canvas(SIZE, SIZE)
    body = stroke(
        (1.6, 16, 0.6), (6, 18, 1.1), (13, 18.6, 1.3), (18.4, 20.6, 1.8), (21, 15.6, 1.8), (20.6, 12, 1.9)
    )
    eel.emboss(body, GREEN, level=1.9)
    eel.dots(BRASS[3], (6, 17), (9, 17), (12, 18), (15, 19), (18, 20), (20, 17))
    eel.stamp("..GGGg. GGGWkgg .WWgggf ...mggf .W.Wggf .ggggff", TONES, (16, 8))
    eel.outline()
    eel.erase(box(0, 20, 14, SIZE))
    picture.cover(eel)
    bolt = Canvas(SIZE, SIZE)
    bolt.stamp(
        "......wW....... .....wWWY...... ...wWY.wWY..wWw .wwY....wWwWY.. wY.......wY....", TONES, (7, 1)
    )
    picture.cover(outlined(bolt))
    glint(picture, 2, 3, BRASS[3])
    return picture


def _surgeon_gloves() -> Canvas:
    """The fist holds a bone saw."""
    picture = Canvas(SIZE, SIZE)
    saw = """
        ....YYYYYYYYYYYYYYYy.. ...LSWWSSSSWWSSSSSSSy. ..LlSWSSSSWWSSSSSRSSs. .Ll.ssssssssssRRRrrss.
        .Ll.sssssssRrRrrrrrrr. .Ll.s.s.s.r.r.r.r.r.r.
    """
    picture.stamp(saw, TONES, (1, 2))
    picture.emboss(box(2, 7, 5, 12), LEATHER)
    _fist(picture, BONE, (1, 9))
    picture.emboss(polygon((3, 18), (12, 18), (13.6, 23), (1.4, 23)), TEAL, level=2.4)
    picture.dots(WHITE, (5, 20), (9, 20))
    picture.dots(RED[2], (9, 9), (10, 9), (9, 10), (12, 10), (12, 11), (9, 11), (10, 15))
    picture.stamp("..R.. ..R.. .RRr. RHRrr RHrrm Rrrrm .rmm.", TONES, (16, 10))
    return picture


def _juggler_gloves() -> Canvas:
    picture = glove(Cloth(BONE), (5, 6))
    motley = (picture.column < 12) == (picture.row < 13)
    picture.shade(motley & picture.painted, RED, picture.pixels[..., 1] / 80)
    picture.erase(box(0, 18, SIZE, SIZE))
    picture.stamp(
        "..VVVVYYYYvvvv.. .VVVvvYYYyvvvqq. VVv.vv.Yy.vq.vqq wY.....Yy.....wY Yy............Yy", TONES, (4, 18)
    )
    for corner, ramp in (((1, 5), TEAL), ((9, 1), BRASS), ((18, 2), GREEN)):
        picture.stamp(".332. 34322 33221 .211.", {str(step): tone for step, tone in enumerate(ramp)}, corner)
    picture.dots(STEEL[2], (5, 3), (7, 2), (15, 1), (21, 8), (21, 10))
    return picture


def _crab_claw() -> Canvas:
    picture = Canvas(SIZE, SIZE)
    spikes = [polygon((0, 0), (-3, -2), (2, -3)).placed(at) for at in ((5, 13), (6, 9))]
    picture.emboss(union(spikes), BONE, level=2.8)
    picture.emboss(stroke((12, 16, 3), (18, 15.6, 2.6), (21.8, 9.6, 0.6)), RED, level=2.2)
    claw = oval((9.6, 13.6), 6, 5.4, -45) | stroke((8.6, 10, 3.8), (12, 4.6, 3), (19.6, 2.6, 0.7))
    picture.emboss(claw, RED, bevel=3, level=2.4)
    picture.stamp("....WW ..W..P W.P... P.....", TONES, (14, 3))
    picture.stamp("....W ....P ..W.. W.P.. P....", TONES, (16, 9))
    picture.dots(RED[4], (8, 11), (11, 13), (8, 15), (10, 7))
    picture.emboss(box(-2, -4.6, 2, 4.6, 0.8).placed((5.2, 18.8), -45), BRASS, level=2.5)
    picture.stamp("Tt tc", TONES, (4, 18))
    return picture


def _loaded_dice() -> Canvas:
    picture = Canvas(SIZE, SIZE)
    hand = """
        .........43........... ff.....4432......43.43 gfYy..43321.....432432 gfwY4433221....432321.
        gfwY33333211144323221. gfYy3333333333323221.. gfYy2333333332221.....
        ffYy122222222211...... ffyo..1111111.........
    """
    picture.stamp(hand, TONES | {str(step): tone for step, tone in enumerate(GREEN)}, (1, 14))
    five = ".WWWWWP. WkWWWkPp WWWWWWPp WWWrWWPp WWWWWPPp WkWWPkPp PPPPPPPe .pppppe."
    picture.stamp(five, TONES, (2, 4))
    picture.emboss(box(-3.8, -3.8, 3.8, 3.8, 1).placed((16.5, 9.5), 45), RED, bevel=1.4, level=2.3)
    picture.dots(WHITE, (16, 7), (14, 9), (18, 9), (16, 11))
    for corner in ((11, 1), (19, 1)):
        picture.stamp(".wY. wYyy YYyo .yo.", TONES, corner)
    return picture
