"""Nine-slices: three by three square cells, whose edges and centre the game tiles."""

import numpy as np

from baker.interface.canvas import Canvas
from baker.interface.palette import BRASS, DARK_WOOD, INK, IRON, PARCHMENT, RED, ROPE, TEAL, WHITE, WOOD, Ramp
from baker.interface.shapes import Shape, box, disc, polygon, star
from baker.interface.textures import mottle, rope_levels, stud
from baker.sheet import Frame

# Darkest first, with the face and its grain close together so that a label stays clear.
PLANK: Ramp = ("#3d1f28", "#5a2e28", "#74402b", "#7f482e", "#a56637", "#d49854")
LIT_PLANK: Ramp = ("#55282a", "#7a402a", "#985830", "#a36233", "#d08c44", "#ffd878")
PRESSED_PLANK: Ramp = ("#2a1622", "#3d1f28", "#572d28", "#603329", "#74402b", "#874c2e")
DULL_PLANK: Ramp = ("#261c2c", "#352a38", "#453844", "#4a3d48", "#574a54", "#6a5c64")


class Slices(Canvas):
    """A canvas that knows how deep inside its nearest edge each pixel is, and which edge that is."""

    def __init__(self, cell: int, rounding: float = 0) -> None:
        size = 3 * cell
        super().__init__(size, size)
        self.body = box(0, 0, size, size, rounding)
        self.depth = np.floor(-self.body.distance(self.x, self.y))
        self.on_rail = np.minimum(self.y, size - self.y) <= np.minimum(self.x, size - self.x)
        self.on_lit_edge = np.where(self.on_rail, self.y, self.x) < size / 2

    def border(self, *rings: str | tuple[str, str]) -> None:
        """Colour one-pixel rings from the outside in; a pair is for the upper left and lower right."""
        for depth, colours in enumerate(rings):
            upper, lower = (colours, colours) if isinstance(colours, str) else colours
            self.fill((self.depth == depth) & self.on_lit_edge, upper)
            self.fill((self.depth == depth) & ~self.on_lit_edge, lower)

    def rope(self, depth: int) -> None:
        """Lay a rope four pixels thick all round, starting at `depth`."""
        across = (self.depth - depth - 1.5) / 2 * np.where(self.on_lit_edge, 1, -1)
        along = np.where(self.on_rail, self.x, self.y) + 0.25
        self.shade(np.abs(across) < 1, ROPE, rope_levels(along, across) - 0.2)

    def in_corners(self, shape: Shape) -> Shape:
        return Shape(
            lambda x, y: shape.distance(np.minimum(x, self.width - x), np.minimum(y, self.height - y))
        )

    def studs(self, inset: int) -> None:
        for column in (inset, self.width - inset - 2):
            for row in (inset, self.height - inset - 2):
                stud(self, column, row)


def sprites() -> dict[str, list[Frame]]:
    pictures = {
        "panel": _panel(),
        "parchment": _parchment(),
        "inset": _plain(
            8, 2, "#1c1120", ("#140a1a", "#54322e"), ("#100818", "#241522"), ("#170d1c", "#1c1120")
        ),
        "tooltip": _tooltip(),
        "button": _button(PLANK, INK),
        "button.hover": _button(LIT_PLANK, BRASS[3]),
        "button.pressed": _pressed_button(),
        "button.disabled": _disabled_button(),
        "ribbon": _ribbon(),
        "tray": _tray(),
        "keycap": _plain(4, 2, "#2a1c30", (PARCHMENT[2], ROPE[2])),
        "bubble": _plain(6, 5, WHITE, INK, (WHITE, "#d8cce0")),
        "bar": _plain(3, 2, "#2c1a30", INK),
    }
    return {f"ui/{name}": [picture.anchored()] for name, picture in pictures.items()}


def _plain(cell: int, rounding: float, face: str, *rings: str | tuple[str, str]) -> Slices:
    picture = Slices(cell, rounding)
    picture.fill(picture.body, face)
    picture.border(*rings)
    return picture


def _panel() -> Slices:
    picture = Slices(32, rounding=3)
    seams = np.select([picture.row % 16 == 7, picture.row % 16 == 8], [-1.8, 1.4])
    grain = np.clip(mottle(picture, 32, (7, 0.5), seed=3) * 0.4, -0.6, 0.9)
    picture.shade(picture.body, DARK_WOOD, 2.2 + np.where(seams == 0, grain, seams))
    grain = np.where(picture.on_rail, mottle(picture, 32, (3, 0.3), 5), mottle(picture, 32, (0.3, 3), 6))
    ridge = np.select([picture.depth == 1, picture.depth == 4], [1.4, -1.0])
    ridge *= np.where(picture.on_lit_edge, 1, -1)
    picture.shade((picture.depth >= 0) & (picture.depth < 5), WOOD, 2.2 + ridge + 0.4 * grain)
    picture.rope(5)
    picture.border(INK)
    picture.fill(picture.depth == 9, INK)
    picture.darken((picture.depth == 10) | ((picture.depth == 11) & picture.on_lit_edge))
    _brass_corners(picture)
    return picture


def _brass_corners(picture: Slices) -> None:
    arm = polygon((1, 1), (23, 1), (20, 3.5), (20, 5), (12, 5), (12, 8), (8, 8))
    bracket = arm | Shape(lambda x, y: arm.distance(y, x)) | box(1, 1, 11, 11) | disc(7, 7, 6.2)
    # The rope's clamps sit where a cropped tile meets the corner, and hide the join.
    clamps = box(28, 5, 31, 9) | box(5, 28, 9, 31)
    fittings = picture.in_corners(bracket | clamps) & picture.body.grown(-1)
    picture.fill(fittings.grown(0.9) & picture.body.grown(-1), WOOD[0])
    picture.emboss(fittings, BRASS, bevel=1)
    picture.fill(picture.in_corners(disc(7, 7, 3.6)), BRASS[0])
    picture.emboss(picture.in_corners(disc(7, 7, 2.4)), TEAL, bevel=3)
    picture.fill(picture.in_corners(box(16, 2, 17, 3) | box(2, 16, 3, 17)), BRASS[0])


def _parchment() -> Slices:
    picture = Slices(16, rounding=4)
    wear = np.clip(mottle(picture, 16, (1.4, 1.4), seed=11), -1, 1.2)
    # Only the corners are ragged: a nick in a tiled edge would repeat like a stamp's.
    nicks = (np.minimum(picture.x, 48 - picture.x) < 16) & (np.minimum(picture.y, 48 - picture.y) < 16)
    depth = picture.depth - (nicks & (wear > 0))
    sheet = (depth >= 1) & ~picture.mask(polygon((48, 38), (48, 48), (38, 48)))
    picture.shade(sheet, PARCHMENT, np.minimum(0.7 + 0.42 * depth + 0.3 * wear, 3))
    picture.fill((depth > 5) & (mottle(picture, 16, (1.2, 0.5), seed=2) > 1.5), "#ebd29e")
    picture.fill(polygon((38, 38), (47, 38), (38, 47)), PARCHMENT[1])
    picture.fill(polygon((39, 39), (46, 39), (39, 46)), PARCHMENT[4])
    picture.erase(polygon((0, 9), (5, 11.5), (0, 13)) | polygon((36, 0), (37.5, 5), (40, 0)))
    picture.outline()
    return picture


def _tooltip() -> Slices:
    picture = _plain(8, 2, "#1b1126", INK, (BRASS[2], BRASS[1]), "#100818")
    picture.fill(picture.in_corners(box(1, 1, 5, 2) | box(1, 1, 2, 5) | box(1, 1, 3, 3)), BRASS[3])
    return picture


def _plank(ramp: Ramp) -> Slices:
    picture = Slices(8, rounding=3)
    grain = (picture.row % 8 == 1) | ((picture.row % 8 == 5) & (picture.column % 8 < 5))
    picture.shade(picture.body, ramp, np.where(grain, 2.0, 3.0))
    return picture


def _button(ramp: Ramp, rim: str) -> Slices:
    picture = _plank(ramp)
    picture.border(rim, (ramp[5], ramp[0]), (ramp[4], ramp[1]))
    picture.studs(3)
    return picture


def _pressed_button() -> Slices:
    picture = _plank(PRESSED_PLANK)
    picture.border(INK, (PRESSED_PLANK[0], PRESSED_PLANK[5]), (PRESSED_PLANK[1], PRESSED_PLANK[3]))
    picture.studs(3)
    return picture


def _disabled_button() -> Slices:
    picture = _plank(DULL_PLANK)
    picture.border(INK, (DULL_PLANK[5], DULL_PLANK[0]), (DULL_PLANK[4], DULL_PLANK[1]))
    picture.fill(picture.in_corners(box(3, 3, 5, 5)), IRON[3])
    return picture


def _ribbon() -> Slices:
    picture = Slices(8)
    tails = polygon((0.5, 5), (8, 5), (8, 23), (0.5, 23), (4.5, 14)).paired(12)
    picture.emboss(tails, RED, bevel=1, level=1.1)
    picture.fill(box(6, 20, 8, 23).paired(12), RED[0])
    picture.fill(box(5, 5, 6, 21).paired(12), RED[0])
    weave = [RED[3], BRASS[3], RED[1], *[RED[2]] * 10, *["#ac223c"] * 4, RED[1], BRASS[2], RED[1]]
    for row, colour in enumerate(weave, start=1):
        picture.fill(box(6, row, 18, row + 1), colour)
    picture.darken(box(6, 1, 7, 21).paired(12))
    picture.outline()
    return picture


def _tray() -> Slices:
    picture = Slices(16, rounding=4)
    seams = np.where(picture.row % 16 == 7, -1.5, 0)
    picture.shade(picture.body, PLANK, 2.1 + seams + 0.5 * mottle(picture, 16, (4, 0.4), seed=8))
    picture.rope(1)
    picture.border(INK)
    picture.darken(picture.depth == 5)
    caps = picture.in_corners(box(1, 1, 8, 8, 2)) & picture.body.grown(-1)
    picture.fill(caps.grown(0.9) & picture.body, INK)
    picture.emboss(caps, BRASS, bevel=1)
    picture.fill(picture.in_corners(star((4.5, 4.5), 4, 0.8, 1.6)), BRASS[0])
    return picture
