"""The three relics that are won in the maze and worn outside it."""

from baker.interface.canvas import Canvas
from baker.interface.gear import GLOVE_PLACES, MIDDLE, Cloth, boot, glove, outlined, pair
from baker.interface.palette import BLUE, BONE, BRASS, GLASS, INK, NAVY, TEAL, VIOLET, WHITE
from baker.interface.shapes import box, oval, polygon, stroke
from baker.interface.text_art import COLOURS
from baker.maze.icons.parts import blank

_SPARKLE = ".T. TWT .T."


def items() -> dict[str, Canvas]:
    return {"tide_gauntlets": _tide_gauntlets(), "gale_boots": _gale_boots(), "lich_mantle": _lich_mantle()}


def _tide_gauntlets() -> Canvas:
    picture = pair(*(_tide_gauntlet(place) for place in GLOVE_PLACES))
    wave = blank()
    crest = """
        ...WWW.. ..WTTWW. .WTBB.W. .TBb.... TBBb...W BBbbbWTB bbBBbbbb
    """
    wave.stamp(crest, COLOURS, (15, 16))
    picture.cover(outlined(wave))
    picture.stamp(_SPARKLE, COLOURS, (1, 1))
    return picture


def _tide_gauntlet(place: tuple[int, int]) -> Canvas:
    picture = glove(Cloth(BLUE), place)
    plating = """
        ......WT...... ...WT....WT... .............. ............WT .............. ...Yy.Yy.Yy.Yo
        .............. WT...YYy...... ....YWTto..... ....YTtco..... .....yoo...... ..............
        ...YWYYYyyo... .............. ...TW..TW..... ..T..TT..Tt... .............. .YWYYYYyyyyoo.
    """
    picture.stamp(plating, COLOURS, place)
    return picture


def _gale_boots() -> Canvas:
    cloth = Cloth((TEAL[1], GLASS[2], GLASS[3], GLASS[4], WHITE), BRASS, (TEAL[1], *BRASS[2:]))
    picture = outlined(boot(cloth, (8, 1)))
    picture.shade(picture.painted, (INK, *TEAL[:3]), picture.pixels[..., 1] / 85)
    front = boot(cloth, (6, 4))
    front.emboss(box(6, 7, 16, 9), BRASS, bevel=1, level=2.8)
    picture.cover(outlined(front))
    wing = blank()
    for tip in ((2.0, 17.0), (1.4, 11.6), (2.0, 4.6)):
        bend = (tip[0] + 2.6, (tip[1] + 15) / 2 + 0.8)
        wing.emboss(stroke((9.4, 15, 1), (*bend, 1.6), (*tip, 0.6)), (*TEAL[1:], WHITE), level=3)
    wing.stamp(".Yy. YWTo yTto .oo.", COLOURS, (8, 13))
    picture.cover(outlined(wing))
    picture.stamp("..TW. ....W TWWT.", COLOURS, (19, 8))
    picture.stamp("tTWW", COLOURS, (1, 21))
    picture.stamp(_SPARKLE, COLOURS, (20, 2))
    return picture


def _lich_mantle() -> Canvas:
    picture = blank()
    collar = polygon((12, 9), (7, 8), (4, 0.8), (9, 3.4), (12, 2.4)).paired(MIDDLE)
    picture.emboss(collar, VIOLET, bevel=1.5, level=2.2)
    picture.fill(oval((MIDDLE, 6), 3.4, 2.6), NAVY[0])
    picture.shade(box(7, 8, 17, 21), (NAVY[0], NAVY[1], *TEAL[:3]), (picture.y - 12) / 2.4)
    half = polygon(
        (5, 7), (11, 8), (9.6, 15), (9, 23.4), (6.6, 20), (4.6, 23.4), (3.4, 19.6), (0.8, 22), (2.6, 12)
    )
    picture.emboss(half.paired(MIDDLE), (NAVY[0], *VIOLET[:4]), level=2)
    picture.fill(stroke((6, 12, 0.4), (5.4, 19, 0.6)).paired(MIDDLE), VIOLET[0])
    picture.fill(stroke((10.4, 11, 0.6), (9.4, 16, 0.6), (8.6, 21.6, 0.6)).paired(MIDDLE), BRASS[2])
    horns = stroke((8, 9, 1.5), (4, 9, 1.6), (1.6, 5.4, 0.5)).paired(MIDDLE)
    picture.emboss(horns, BONE, bevel=1.5, level=2.6)
    skull = "..kkkk.. .kWWPpk. kWWPPPpk PkkPPkkp PkTPPTkp kPPkkPpk .kPPPpk. .kPkkpk."
    picture.stamp(skull, COLOURS, (8, 5))
    picture.outline()
    picture.stamp(".T Tt", COLOURS, (11, 16))
    return picture
