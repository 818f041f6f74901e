"""Unique stones."""

from baker.interface.canvas import Canvas
from baker.interface.gear import MIDDLE, SIZE, outlined
from baker.interface.materials import SPECTRAL, TONES, blaze, facet, glint
from baker.interface.palette import (
    BLUE,
    BRASS,
    GLASS,
    GREEN,
    INK,
    ORANGE,
    RED,
    ROPE,
    TEAL,
    VIOLET,
    WHITE,
    Ramp,
)
from baker.interface.shapes import box, disc, oval, polygon, ring, stroke

_VERDIGRIS: Ramp = ("#1c3c44", "#2c6864", "#48987c", "#84c8a0", "#d0f0c8")


def items() -> dict[str, Canvas]:
    return {
        "phoenix_ember": outlined(_phoenix_ember()),
        "mermaid_tear": outlined(_mermaid_tear()),
        "bloodstone": _bloodstone(),
        "hourglass_stone": outlined(_hourglass_stone()),
        "hangman_knot": outlined(_hangman_knot()),
        "ferryman_obol": outlined(_ferryman_obol()),
        "drowned_bell": _drowned_bell(),
        "prism_stone": outlined(_prism_stone()),
    }


def _phoenix_ember() -> Canvas:
    picture = Canvas(SIZE, SIZE)
    wing = polygon(
        (10, 11), (6, 7.6), (2, 1), (1, 7), (3.6, 9), (1, 10), (3, 13), (5.4, 13.4), (3.6, 15), (9, 17)
    )
    tail = polygon((10, 17), (6.4, 22.6), (10.4, 21), (12, 23.6), (12, 17))
    blaze(picture, (wing | tail).paired(MIDDLE), heat=1.5)
    picture.stamp("RR.... .RRi.. .iFFi. .FEkww .FEFy. .iFi.. .iFFi.", TONES, (9, 2))
    picture.fill(polygon((12, 7.6), (17, 13), (12, 20.4), (7, 13)), RED[0])
    facet(picture, [(12, 9), (16, 13), (12, 19), (8, 13)], RED, table=0.45, level=2.4)
    picture.stamp("WE EF", TONES, (11, 12))
    return picture


def _mermaid_tear() -> Canvas:
    picture = Canvas(SIZE, SIZE)
    tear = disc(12, 15.4, 7.4) | polygon((12, 2.6), (18, 11), (6, 11))
    picture.emboss(tear, BLUE, bevel=2, level=2.2)
    picture.fill(disc(12, 15.4, 5.6), BLUE[1])
    whirl = """
        ...CCCC.... .CCWWWWCC.. .CB....BCC. CB..CCC..C. C..CB.BC.BC C..C.W.C..C CB.CBW.C..B
        .C..BB.C... .BC...CB... ..BCCCB....
    """
    picture.stamp(whirl, TONES, (7, 11))
    fin = polygon((12, 7), (7, 5), (5, 0.8), (9.6, 1.6), (12, 4))
    picture.emboss(fin.paired(MIDDLE), TEAL, level=2.6)
    picture.stamp(".WP. WPPp .pp.", TONES, (10, 6))
    return picture


def _bloodstone() -> Canvas:
    """A heart of red stone on a bat's wings."""
    picture = Canvas(SIZE, SIZE)
    wing = polygon((9, 9), (6, 2), (1, 4.6), (0.8, 13.6), (3, 10.6), (4.6, 15), (6, 12.6), (9, 15))
    picture.emboss(wing.paired(MIDDLE), VIOLET, level=1.4)
    picture.fill(stroke((5.6, 3, 0.5), (3.6, 6, 0.5), (3, 10, 0.5)).paired(MIDDLE), VIOLET[0])
    picture.outline()
    heart = Canvas(SIZE, SIZE)
    cut = """
        ..443....332.. .44433..33221. 44W43333332211 44433333222211 33333W32222111 33333322222110
        .223332222110. ..2233222110.. ...22322110... ....222110.... .....2210..... ......10......
    """
    heart.stamp(cut, {str(step): tone for step, tone in enumerate(RED)} | {"W": WHITE}, (5, 7))
    heart.stamp(".R. RHr .m.", TONES, (11, 20))
    picture.cover(outlined(heart))
    return picture


def _hourglass_stone() -> Canvas:
    picture = Canvas(SIZE, SIZE)
    glass = polygon(
        (-6, -8), (6, -8), (5, -4), (1.2, 0), (5, 4), (6, 8), (-6, 8), (-5, 4), (-1.2, 0), (-5, -4)
    )
    picture.emboss(glass.placed((MIDDLE, MIDDLE)), GLASS, bevel=1.5, level=2.2)
    picture.emboss(polygon((7.6, 7), (16.4, 7), (12, 12)), TEAL, level=3)
    picture.fill(box(11, 11, 13, 17), TEAL[3])
    picture.emboss(polygon((12, 15), (17.6, 20), (6.4, 20)), BRASS, level=3)
    for top in (1, 20):
        picture.emboss(box(5, top, 19, top + 3, 1), BRASS, level=2.4)
    arrow = "..T.. .TTt. TWTtt .Tt.. .Tt.. .Tt.. .Tt.. ..Tt. ...t."
    picture.stamp(arrow, TONES, (1, 7))
    picture.stamp(arrow[::-1].translate(str.maketrans("Tt", "Yy")), TONES, (18, 8))
    picture.dots(WHITE, (8, 5), (8, 6))
    return picture


def _hangman_knot() -> Canvas:
    picture = Canvas(SIZE, SIZE)
    lie = ((9, 15), 40)
    loop = (oval((0, 0), 6.8, 8) - oval((0, 0), 4.8, 6)).placed(*lie)
    picture.emboss(
        stroke((17, 5.4, 1), (20, 2.2, 1), (22, 5, 0.9), (20.4, 10, 0.9), (21.6, 15, 0.8)), TEAL, level=2.8
    )
    picture.emboss(loop, ROPE, bevel=1.5, level=2.8)
    picture.fill(picture.mask(loop) & ((picture.column + 2 * picture.row) % 4 == 0), ROPE[1])
    coils = picture.mask(box(-2.9, -14, 2.9, -6.4, 1).placed(*lie))
    picture.shade(coils, ROPE, 4 - 1.4 * ((picture.row - picture.column) % 3))
    facet(picture, [(9, 10), (13, 14), (8.4, 20), (4.6, 15.6)], VIOLET, level=2.4)
    picture.dots(WHITE, (8, 13))
    return picture


def _ferryman_obol() -> Canvas:
    picture = Canvas(SIZE, SIZE)
    blaze(picture, stroke((19.4, 4.2, 3.2), (20.8, 9, 1.7), (18, 14, 0.6)), SPECTRAL, heat=1.6)
    picture.stamp("k.k k.k", TONES, (18, 3))
    coin = disc(9.6, 14.4, 8.6) - polygon((0, 9), (3.6, 11), (0, 12.6)) - disc(16, 21.6, 1.4)
    picture.emboss(coin, BRASS, bevel=1.6, level=2.4)
    picture.fill(disc(9.6, 14.4, 6.7), BRASS[0])
    skull = "..wwwYY.. .wwYYYYy. wwYYYYYyy wkkkYkkky YkGkYkGky YYYYkYYyy .yYYYYyy. ..YkYkY.. ..YyYyy.."
    picture.stamp(skull, TONES | {"G": SPECTRAL[3]}, (5, 10))
    picture.stamp(".G. GWg .Gg .g.", {"G": SPECTRAL[3], "g": SPECTRAL[2], "W": WHITE}, (10, 1))
    return picture


def _drowned_bell() -> Canvas:
    picture = Canvas(SIZE, SIZE)
    picture.emboss(ring(12, 3.6, 1.1, 2.7), BRASS, level=2.4)
    picture.emboss(disc(14, 20.6, 2.3), TEAL, level=3.2)
    bell = disc(12, 10, 5) | polygon((7, 10), (17, 10), (18, 15), (20.6, 19), (3.4, 19), (6, 15))
    picture.shade(bell, _VERDIGRIS, 3.4 - abs(picture.x - 9.4) / 3 + picture.lighting(bell, 2) * 0.6)
    picture.emboss(box(3, 17, 21, 20, 1), BRASS, level=2.2)
    picture.stamp("kk..kk kT..Tk ...... ..kk.. ..kk..", TONES, (9, 10))
    picture.stamp(".P. Ppe", TONES, (16, 15))
    picture.stamp("g. Gf .g .G g.", TONES, (6, 17))
    picture.outline()
    for reach, tone in ((8.4, TEAL[3]), (11.2, TEAL[2])):
        toll = ring(12, 10, reach - 0.5, reach + 0.5) & polygon((12, 11), (-2, -2), (-2, 12))
        picture.fill(toll.paired(MIDDLE), tone)
    return picture


def _prism_stone() -> Canvas:
    picture = Canvas(SIZE, SIZE)
    for step, tone in enumerate((RED[3], ORANGE[3], GREEN[3], BLUE[3], VIOLET[2])):
        top = 4 + 3.4 * step
        picture.fill(polygon((9, 10 + step * 0.6), (23, top), (23, top + 3.4), (9, 10.6 + step * 0.6)), tone)
    picture.fill(polygon((8.6, 1), (17, 18.6), (10, 23), (1, 19)), INK)
    picture.shade(polygon((8.6, 2), (10, 22), (1, 18.6)), GLASS, 4.6 - picture.y / 12)
    picture.shade(polygon((8.6, 2), (16, 18.4), (10, 22)), GLASS, 3.2 - picture.y / 12)
    picture.fill(stroke((8.6, 3, 0.5), (9.6, 21, 0.5)), WHITE)
    picture.dots(VIOLET[4], (5, 16), (6, 15), (7, 14), (6, 17), (7, 16))
    glint(picture, 4, 5, BLUE[4], 2)
    return picture
