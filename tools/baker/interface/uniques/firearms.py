"""Unique pistols, blunderbusses and mortars."""

from baker.interface.canvas import Canvas
from baker.interface.gear import SIZE, diagonal, outlined
from baker.interface.materials import SPECTRAL, TONES, blaze
from baker.interface.palette import (
    BLUE,
    BONE,
    BRASS,
    GREEN,
    INK,
    IRON,
    ORANGE,
    RED,
    STEEL,
    TEAL,
    VIOLET,
    WHITE,
    WOOD,
    Ramp,
)
from baker.interface.shapes import box, disc, oval, polygon, star, stroke, union

_ROSE: Ramp = ("#6c1c50", "#b03070", "#ec5c94", "#ff98bc", "#ffd8e4")


def items() -> dict[str, Canvas]:
    return {
        "parrot_pistol": outlined(_parrot_pistol()),
        "dragon_blunderbuss": outlined(_dragon_blunderbuss()),
        "depth_charge": outlined(_depth_charge()),
        "twin_pistol": outlined(_twin_pistol()),
        "seance_mortar": outlined(_seance_mortar()),
        "last_word": outlined(_last_word()),
        "dowry_pistol": outlined(_dowry_pistol()),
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
    picture.stamp(head, TONES, (14, 4))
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
    picture.stamp("kk. .Yk .Rk", TONES, (12, 5))
    picture.dots(GREEN[0], (20, 2))
    return picture


def _depth_charge() -> Canvas:
    """It spouts a horned sea mine."""
    picture = Canvas(SIZE, SIZE)
    lie = ((9, 15.4), -45)
    picture.fill(stroke((11, 19, 0.6), (9.6, 22, 0.6), (6, 21.6, 0.6)), BRASS[2])
    picture.emboss(stroke((7, 17, 2), (3.6, 19, 1.8), (2.8, 21.4, 1.8)), WOOD, level=2.8)
    spray = union(
        [
            stroke((10, 12, 2), (7, 7, 1.8), (3.6, 5.6, 1.4), (1.8, 8, 0.6)),
            stroke((12, 14, 2), (17, 16, 1.8), (20.4, 17, 1.4), (21, 20.4, 0.6)),
            disc(13, 11, 4.6),
        ]
    )
    picture.shade(spray, (*BLUE[1:], WHITE), 2.4 + 1.6 * picture.lighting(spray, 2))
    picture.emboss(box(-4, -4, 2, 4, 2).placed(*lie), TEAL, bevel=3, level=1.7)
    picture.emboss(box(1, -5.2, 3.2, 5.2, 0.8).placed(*lie), BRASS, level=2.7)
    picture.emboss(box(16, 1, 17, 8) | box(10, 7, 23, 8) | diagonal(box(6, -0.6, 13.6, 0.6)), BRASS, level=3)
    picture.emboss(disc(16.5, 7.5, 4.5), IRON, bevel=3, level=2.2)
    picture.stamp("W... .... ..CB ..Bb", TONES, (14, 5))
    picture.dots(BLUE[4], (5, 2), (17, 21))
    return picture


def _twin_pistol() -> Canvas:
    picture = Canvas(SIZE, SIZE)
    picture.fill(stroke((13, 15, 0.6), (12.4, 19.4, 0.6), (7, 19.6, 0.6)), BRASS[2])
    picture.emboss(stroke((6, 10, 0.8), (3, 8.4, 0.8), (3, 5.6, 0.9)), TEAL, level=2.8)
    for at, barrel, muzzle in (((7, 9.4), TEAL, TEAL), ((9, 14.4), STEEL, BRASS)):
        picture.emboss(box(0, -1.6, 13, 1.6).placed(at, -26.6), barrel, bevel=1.5, level=2.6)
        picture.emboss(box(11.6, -2.3, 14.2, 2.3).placed(at, -26.6), muzzle, level=3)
    picture.emboss(stroke((8, 12, 3.4), (5.4, 15.6, 2.6), (4, 20, 2.2)), VIOLET, level=1.9)
    picture.emboss(oval((4.2, 21), 3.1, 1.9), BRASS, level=2.5)
    picture.stamp(".TTT. TWTTt TkWkY twYYy .YYy.", TONES, (6, 10))
    picture.stamp(".TT TT. ..T", TONES, (20, 1))
    return picture


def _seance_mortar() -> Canvas:
    picture = Canvas(SIZE, SIZE)
    picture.fill(stroke((12, 19, 0.6), (10.4, 22, 0.6), (6, 21.6, 0.6)), STEEL[2])
    picture.emboss(stroke((9, 16.4, 2), (4.4, 18, 2), (2.8, 21.2, 1.9)), BONE, level=2.2)
    flame = {"g": SPECTRAL[2], "G": SPECTRAL[3], "W": WHITE, "k": INK}
    for left, top, foot in ((2, 11, 17), (7, 6, 15)):
        picture.emboss(box(left, top, left + 3, foot), BONE, bevel=1, level=2.9)
        picture.stamp(".g. .Gg gWG GWG .k.", flame, (left, top - 5))
    lie = ((14, 15), -35)
    picture.emboss(box(-6, -4.6, 4, 4.6, 2.6).placed(*lie), VIOLET, bevel=3, level=1.8)
    picture.emboss(oval((4, 0), 2.6, 5.8).placed(*lie), STEEL, level=2.6)
    picture.fill(oval((4.4, 0), 1.5, 4.2).placed(*lie), VIOLET[0])
    blaze(picture, stroke((18, 12, 0.9), (19.6, 8.6, 1.8), (18.4, 4.4, 3.4)), SPECTRAL, heat=1.5)
    picture.stamp("k.k k.k ... .k.", TONES, (17, 3))
    picture.stamp(".YYY. YWkWY .yyy.", TONES, (10, 15))
    return picture


def _last_word() -> Canvas:
    picture = Canvas(SIZE, SIZE)
    picture.fill(stroke((10, 17, 0.6), (9, 21, 0.6), (5, 21, 0.6)), STEEL[2])
    picture.emboss(stroke((7, 16.6, 1.8), (3.6, 18.6, 1.8), (2.8, 21.4, 1.8)), RED, level=2.1)
    picture.emboss(stroke((5, 15, 0.8), (2.4, 13.6, 0.8), (2.4, 11, 0.9)), STEEL, level=2.6)
    lie = ((16.4, 10), -30)
    horn = polygon((-13, -2), (-9, -2.6), (-5.4, -4.8), (-2, -9), (-2, 9), (-5.4, 4.8), (-9, 2.6), (-13, 2))
    picture.emboss(horn.placed(*lie), BRASS, bevel=3, level=1.8)
    picture.emboss(box(-10.6, -2.8, -9, 2.8).placed(*lie), STEEL, level=2.2)
    picture.emboss(oval((0, 0), 5.2, 10).placed(*lie), BRASS, level=3.1)
    picture.fill(oval((0.2, 0), 3.9, 8.6).placed(*lie), INK)
    burst = star((17, 10), 8, 2.9, 6.6)
    blaze(picture, burst, (*ORANGE[:4], WHITE), heat=1.4)
    picture.dots(ORANGE[3], (20, 2), (22, 4))
    return picture


def _dowry_pistol() -> Canvas:
    picture = Canvas(SIZE, SIZE)
    picture.emboss(stroke((18, 8.4, 1.3), (12, 11.4, 1.8), (6.5, 13, 2.4), (4.2, 19.6, 2.3)), BONE, level=3)
    picture.emboss(box(0, -1.3, 13, 1.3).placed((9.5, 9.8), -26.6), BRASS, bevel=1.5, level=2.6)
    picture.emboss(box(11.4, -2, 13.6, 2).placed((9.5, 9.8), -26.6), _ROSE, level=2.8)
    picture.emboss(oval((4.2, 21), 3.1, 1.9), BRASS, level=2.7)
    rings = """
        ..wYY.....C. .w...Y...CWB w....wYY..B. Y...w.y.Y... Y...Y.y..Y.. .Y..Yy...y.. ..yyY....y..
        .....Y..y... ......yy....
    """
    picture.stamp(rings, TONES, (9, 13))
    bow = """
        443.....443 4332...4332 31132.43112 31113431112 22223332222 ....232.... ...32.32... ..32...32..
        ..2.....2..
    """
    picture.stamp(bow, {str(step): tone for step, tone in enumerate(_ROSE)}, (1, 5))
    return picture
