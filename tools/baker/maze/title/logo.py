"""The maze's name in each language, in the letters of the game's title, over a gem for each element."""

from collections.abc import Sequence

from baker.interface.canvas import Canvas, spread
from baker.interface.logo import cast_in_gold
from baker.interface.logo_letters import X_HEIGHT, alphabet, spelt, spur, stem
from baker.interface.palette import BLUE, BRASS, LEATHER, ORANGE, TEAL, VIOLET, WHITE, Ramp
from baker.interface.shapes import Shape, box, disc, oval, polygon, stroke
from baker.sheet import Frame

_SIZE = (264, 122)
_BASELINES, _GEMS_AT = (50, 100), 113
_SUNLIGHT: Ramp = ("#a8642a", "#e8c050", "#fff3a0", "#fffad8", "#ffffff")
_GEMS = (ORANGE, BLUE, TEAL, LEATHER, _SUNLIGHT, VIOLET)
_AURA = "#38e090"


def logo(lines: Sequence[str]) -> Frame:
    picture, letters, middle = Canvas(*_SIZE), alphabet() | _more_letters(), _SIZE[0] // 2
    for line, baseline in zip(lines, _BASELINES, strict=True):
        left = middle - sum(letters[each][1] for each in line) // 2
        word = picture.mask(spelt(line, letters).placed((left, baseline)))
        gold = cast_in_gold(word, baseline)
        for reach, alpha in ((2, "70"), (4, "28")):
            picture.fill(spread(gold.painted, reach) & ~picture.painted, _AURA + alpha)
        picture.cover(gold)
    picture.cover(_gems(middle))
    return picture.centred()


def _gems(middle: int) -> Canvas:
    picture = Canvas(*_SIZE)
    rod = stroke((middle - 104, _GEMS_AT, 0.5), (middle, _GEMS_AT, 2.2), (middle + 104, _GEMS_AT, 0.5))
    picture.emboss(rod, BRASS)
    for number, ramp in enumerate(_GEMS):
        x = middle - 55 + 22 * number
        for reach, paint in ((8, BRASS), (6, ramp)):
            corners = (
                (x - reach, _GEMS_AT),
                (x, _GEMS_AT - reach),
                (x + reach, _GEMS_AT),
                (x, _GEMS_AT + reach),
            )
            picture.emboss(polygon(*corners), paint, bevel=3)
        picture.dots(WHITE, (x - 1, _GEMS_AT - 2))
    picture.outline()
    return picture


def _more_letters() -> dict[str, tuple[Shape, int]]:
    """Each has its advance."""
    upright = box(5, -43, 14, 0) | box(0, -43, 19, -40) | spur(5, -21, 5)
    foot = box(0, -4, 32, 0) | polygon((22, -3), (31, -14), (33, -14), (32, 0))
    head = box(5, -43, 30, -39) | polygon((21, -40), (30, -45), (31, -30), (29, -30))
    tongue = box(12, -24, 25, -20) | polygon((21, -22), (26, -29), (26, -15))
    vee = polygon((3, -43), (16, -43), (28, -14), (40, -43), (43, -40), (25, 2), (9, -36))
    legs = box(7, -42, 11, 0) | box(1, -3, 17, 0) | box(39, -43, 48, 0) | box(34, -3, 53, 0)
    arch = stroke((9, -19, 1.2), (13, -24.5, 2.2), (18, -24, 3.2), (20, -18, 3.5))
    leg = stem(16.5, -40, 0) & box(0, -18, 40, 0)
    bowl = (oval((15, -13.5), 11.5, 14) - oval((13.5, -13), 5.6, 9.6)) & box(6, -30, 30, 2)
    hook = stroke((7.5, -8, 3.5), (11, -2, 2.8), (18, -5, 0.7))
    slash = polygon((14, -26), (23, -26), (9, -1), (0, -1))
    bars = box(2, -27, 23, -23.5) | box(0, -3.5, 22, 0)
    beaks = polygon((1, -28), (8, -24), (1, -17)) | polygon((15, -3), (23, -11), (22, 0))
    return {
        "E": (upright | foot | head | tongue, 34),
        "L": (upright | foot, 35),
        "M": (vee | legs | box(0, -43, 12, -40) | box(40, -43, 53, -40) | spur(7, -21, 5), 55),
        "b": (bowl | (stem(2, -44, 8) & box(-9, -50, 20, 0)) | spur(2, -20), 28),
        "i": (stem(3, -X_HEIGHT, 0) | disc(6.5, -35, 4), 15),
        "m": (stem(3, -X_HEIGHT, 0) | arch | leg | (arch | leg).placed((13.5, 0)), 42),
        "t": (polygon((4, -27), (11, -37), (11, -7), (4, -7)) | box(0, -27, 18, -23) | hook, 20),
        "z": (slash | bars | beaks, 25),
    }
