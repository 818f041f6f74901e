"""Pictures too small for shapes, drawn a letter to a pixel."""

from baker.interface.canvas import Canvas
from baker.interface.palette import (
    BLUE,
    BONE,
    BRASS,
    GREEN,
    INK,
    LEATHER,
    RED,
    SKIN,
    STEEL,
    TEAL,
    VIOLET,
    WHITE,
)

# Three letters to a material: shadow, body and light.
MATERIALS = {
    "oyY": BRASS,
    "mrR": RED,
    "nbB": BLUE,
    "dsS": STEEL,
    "ulL": LEATHER,
    "fgG": GREEN,
    "qvV": VIOLET,
    "ctT": TEAL,
    "epP": BONE,
    "ahH": SKIN,
}
COLOURS = {"k": INK, "W": WHITE} | {
    letter: tone
    for letters, ramp in MATERIALS.items()
    for letter, tone in zip(letters, ramp[1:4], strict=True)
}


def drawings(names: str, art: str) -> dict[str, Canvas]:
    """Read pictures drawn side by side, and outline each, which adds a pixel all round."""
    pictures = {}
    columns = zip(*(line.split() for line in art.strip().splitlines()), strict=True)
    for name, rows in zip(names.split(), columns, strict=True):
        if len(set(map(len, rows))) > 1:
            raise ValueError(f"the rows of {name!r} differ in width")
        picture = Canvas(len(rows[0]) + 2, len(rows) + 2)
        picture.stamp(" ".join(rows), COLOURS, (1, 1))
        picture.outline()
        pictures[name] = picture
    return pictures
