"""A sketch is an island drawn as text. Its top left corner is the top of the map's diamond."""

from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path

from doppleganger.core.errors import InputError
from stats import PackError
from stats.json_text import read_text

LONGEST_SIDE = 120
_LARGEST_FILE = 1 << 20
_COMMENT = ";"

Cell = tuple[int, int]
"""A cell is a column and a row."""


class Sign(StrEnum):
    SEA = "~"
    SAND = "."
    GRASS = ","
    PATH = "="
    TREES = "T"
    ROCKS = "^"
    POOL = "O"
    START = "S"
    BOAT = "B"
    PACK = "P"
    ELITE = "E"
    KEG = "K"
    CACHE = "C"
    CHEST_AREA = "X"
    LAMP = "L"
    CAMP = "A"
    WRECK = "W"
    MONUMENT = "M"

    @property
    def meaning(self) -> str:
        return self.name.lower().replace("_", " ")


LEGEND = "   ".join(f"{sign} {sign.meaning}" for sign in Sign)
_SIGNS = {spelling: sign for sign in Sign for spelling in (sign.value, sign.lower())}

_BUILT_IN = """
~~TTTTT~~~~~^^.~~
~TTTTTTTT~~^..W.~
TTTM,,,TTT~......
TTT,E,,,TT,,.....
TT,,,X,L,,,=P..C.
TT,,,====,==.....
~TT,L=,,===,..~~~
~^TT,=,TT,=,.~~~~
^^OO,P,TT,=..~~~~
^OOO,=,,,,P,...~~
^OOO,==K,==,,....
^OO,,,====,,,.A..
~^,,,P,,,=,,.....
~~..,,,,,==L.....
~~~.......=.S...~
~~~.^.~~.......~~
~~~~~~~~~...B~~~~
"""


@dataclass(frozen=True, slots=True)
class Sketch:
    source: Path | str
    signs: dict[Cell, Sign]
    """These are all the signs but the sea's, in reading order, from the first column and row that are used.
    """
    places: dict[Cell, str]
    """This says where each sign stands in the file."""

    def cells_of(self, *signs: Sign) -> list[Cell]:
        return [cell for cell, sign in self.signs.items() if sign in signs]

    def fault(self, cell: Cell, cause: str) -> InputError:
        return InputError(self.source, self.places[cell], cause)


def built_in_sketch() -> Sketch:
    return parse_sketch(_BUILT_IN, "the built-in sketch")


def read_sketch(file: Path) -> Sketch:
    if file.is_file() and file.stat().st_size > _LARGEST_FILE:
        raise InputError(file, "", f"it is far too large; a sketch has at most {LONGEST_SIDE} signs a side")
    try:
        return parse_sketch(read_text(file), file)
    except PackError as error:
        raise InputError(file, error.problems[0].where, error.problems[0].message) from None


def parse_sketch(text: str, source: Path | str) -> Sketch:
    lines = [
        (number, line.partition(_COMMENT)[0].rstrip())
        for number, line in enumerate(text.split("\n"), start=1)
        if not line.lstrip().startswith(_COMMENT)
    ]
    from_spreadsheet = all(len(field) <= 1 for _, line in lines for field in line.split("\t"))
    signs, places = {}, {}
    for row, (number, line) in enumerate(lines):
        column = 0
        for position, character in enumerate(line, start=1):
            place = f"line {number}, column {position}"
            if not character.isspace():
                if character not in _SIGNS:
                    raise InputError(source, place, f"{character!r} means nothing; the signs are   {LEGEND}")
                if _SIGNS[character] is not Sign.SEA:
                    signs[column, row], places[column, row] = _SIGNS[character], place
            if from_spreadsheet:
                column += character == "\t"
            else:
                column += 8 - column % 8 if character == "\t" else 1
    if not signs:
        raise InputError(source, "", f"it has no land; the signs are   {LEGEND}")
    return _cropped(Sketch(source, signs, places))


def _cropped(sketch: Sketch) -> Sketch:
    left, top = (min(along) for along in zip(*sketch.signs, strict=True))
    for column, row in sketch.signs:
        if max(column - left, row - top) >= LONGEST_SIDE:
            raise sketch.fault((column, row), f"an island can be at most {LONGEST_SIDE} signs a side")
    moved = {(column, row): (column - left, row - top) for column, row in sketch.signs}
    return Sketch(
        sketch.source,
        {moved[cell]: sign for cell, sign in sketch.signs.items()},
        {moved[cell]: place for cell, place in sketch.places.items()},
    )
