"""The brows, eyes and mouth of each mood, and how they are set into a portrait's face.

The letters are those of `captain.faces`, with P for a pupil, T for teeth, and t for a tear.
"""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

MARGIN = 2
"""A face in a mood is this much larger on each side than the plain one."""


class Expression(NamedTuple):
    """Brows and eyes are drawn in pairs, side by side."""

    brows: Sequence[str]
    eyes: Sequence[str]
    mouth: Sequence[str]


class Features(NamedTuple):
    """These are places in a plain face's rows."""

    eyes: tuple[int, int, int]
    """The left eye's first column, the right eye's, and their top row."""
    brows: int
    mouth: tuple[int, int]
    """Its middle column and top row."""
    colours: Mapping[str, str] = {}
    bushy: bool = False


EXPRESSIONS = {
    "happy": Expression(
        (".BBBB.. ..BBBB.", "B...... ......B"),
        ("....... .......", "....... .......", "..KKK.. ..KKK..", ".KK.KK. .KK.KK.", "KK...KK KK...KK"),
        ("MMMMMMMMM", "MTTTTTTTM", ".MMMMMMM.", ".MMmmmMM.", "...mmm..."),
    ),
    "angry": Expression(
        ("BB..... .....BB", ".BBBB.. ..BBBB.", "...BBBB BBBB..."),
        (
            *("....... .......", "KKKK.BB BB.KKKK", ".WKKKKK KKKKKW."),
            *(".WWPPW. .WPPWW.", "..WiiW. .WiiW..", "....... ......."),
        ),
        (".........", "..MMMMM..", ".MTTTTTM.", ".MTTTTTM.", ".MM...MM."),
    ),
    "shocked": Expression(
        ("..BBB.. ..BBB..", ".B...B. .B...B."),
        (
            *("..KKK.. ..KKK..", ".KWWWK. .KWWWK.", "KWWWWWK KWWWWWK"),
            *("KWWPWWK KWWPWWK", ".WWWWW. .WWWWW.", "..WWW.. ..WWW.."),
        ),
        ("...MMM...", "..MMMMM..", "..MMMMM..", "..MmmmM..", "...MMM..."),
    ),
    "sad": Expression(
        (".....BB BB.....", "..BBBB. .BBBB..", "BB..... .....BB"),
        (
            *("....... .......", "...KKKK KKKK...", ".KKKIII IIIKKK.", "KWWIWII IWIIWWK"),
            *(".ttiiit tiiitt.", ".t..... .....t.", ".t..... ......."),
        ),
        (".........", "...MMM...", "..M...M..", ".M.....M."),
    ),
    "sly": Expression(
        ("....... ..BBBB.", "....... .B....B", "BBBBBB. ......."),
        (
            *("....... .......", "....... .......", "KKKKKKK KKKKKKK"),
            *(".WWWIIK .WWWIIK", "..WWii. ..WWii.", "....... ......."),
        ),
        ("........M", ".M....MMM", "..MMMMTTM", "...TTTTM.", "....MMM.."),
    ),
}
FEATURES = {
    "captain": Features((0, 12, 2), 0, (9, 10), {"B": "7c2c24"}),
    "ghost": Features((0, 12, 2), 0, (9, 10), {"B": "143470", "I": "1c6498", "i": "58d4d8", "m": "f4fffc"}),
    "merchant": Features((0, 12, 2), 0, (9, 10), {"m": "e86068"}),
    "old_man": Features((3, 13, 4), 0, (11, 16), {"B": "ffffff", "M": "541438", "m": "c85058"}, bushy=True),
    "smith": Features((2, 14, 2), 0, (11, 11), {"B": "6c3820"}),
    "gunner": Features((2, 14, 2), 0, (11, 11)),
    "cook": Features((3, 13, 3), 0, (11, 15)),
    "diver": Features((4, 12, 3), 0, (11, 15), {"m": "e86068"}),
    "morty": Features((0, 12, 2), 0, (9, 9), {"B": "246450", "M": "183c3c", "m": "48b478"}),
    "cartographer": Features((2, 12, 2), -1, (11, 10), {"B": "2c1828"}),
}
_REDRAWN = "KWwIiBhHMmTG"
_LENS, _RIM = "l", "g"


def colours_of(plain: Mapping[str, str], features: Features) -> dict[str, str]:
    return {**plain, "P": plain["K"], "T": "fff8ec", "t": "78d8ff", **features.colours}


def face_in(mood: str, plain: Sequence[str], features: Features) -> list[str]:
    """Spectacles, noses, cheeks and smudges stay as they are in the plain face."""
    width = len(plain[0]) + 2 * MARGIN
    rows = [*[""] * MARGIN, *map(_wiped, plain), *[""] * MARGIN]
    grid = [list(row.center(width, ".")) for row in rows]

    def press(drawing: Sequence[str], left: int, top: int) -> None:
        for y, row in enumerate(drawing, top + MARGIN):
            for x, letter in enumerate(row, left + MARGIN):
                if letter != "." and y < len(grid) and grid[y][x] != _RIM:
                    grid[y][x] = letter

    brows, eyes, mouth = EXPRESSIONS[mood]
    *columns, top = features.eyes
    for side, column in enumerate(columns):
        brow = [row.split()[side] for row in brows]
        if features.bushy:
            press([row.replace("B", "H") for row in brow], column, features.brows + 2)
            press(brow, column, features.brows + 1)
        press(brow, column, features.brows)
        press([row.split()[side] for row in eyes], column, top)
    press(mouth, features.mouth[0] - len(mouth[0]) // 2, features.mouth[1])
    return ["".join(row) for row in grid]


def _wiped(row: str) -> str:
    """An eye behind spectacles leaves the lens, and any other feature leaves skin."""
    return "".join(
        (_LENS if _RIM in row else ".") if letter in _REDRAWN or letter == _LENS else letter for letter in row
    )
