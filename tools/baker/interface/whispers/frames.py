"""A whisper is seen through the ghostly ring, a third through a golden sun, and an omen on a torn flag."""

from collections.abc import Callable

import numpy as np

from baker.interface.canvas import Canvas
from baker.interface.palette import BRASS, INK, RED, TEAL, WHITE, Ramp
from baker.interface.shapes import Shape, box, disc, polygon, star, union
from baker.interface.skills.tile import MIDDLE, SIZE, outlined, tile

Painter = Callable[[Canvas], None]

EMBER_SKY: Ramp = ("#2c0c20", "#481024", "#701c24", "#9c3020", "#c85020")
STORM_SKY: Ramp = ("#141030", "#201c50", "#302c78", "#4444a0", "#6068c8")
SEA_SKY: Ramp = ("#0c1438", "#102458", "#143878", "#185098", "#2070b8")
SLATE_SKY: Ramp = ("#1c1424", "#302434", "#483444", "#645058", "#887070")
DUSK_SKY: Ramp = ("#1c0c30", "#30144c", "#481c6c", "#642c8c", "#8444ac")
GRASS_SKY: Ramp = ("#0c201c", "#103424", "#184c2c", "#246834", "#38883c")
NIGHT_SKY: Ramp = ("#0c1424", "#0c2030", "#10303c", "#14444c", "#1c5c5c")
_OMEN_SKY: Ramp = ("#0c0610", "#160814", "#240a18", "#3c0c1c", "#601020")


def part(picture: Canvas, shape: Shape, ramp: Ramp, level: float = 2.6, bevel: float = 1.6) -> None:
    """Paint one solid thing with its own outline."""
    with outlined(picture) as layer:
        layer.emboss(shape, ramp, bevel, level)


def flat(picture: Canvas, shape: Shape, colour: str) -> None:
    with outlined(picture) as layer:
        layer.fill(shape, colour)


def _ground(sky: Ramp) -> Canvas:
    return tile(sky, (MIDDLE, MIDDLE), Canvas(SIZE, SIZE))


def whisper(sky: Ramp, paint: Painter) -> Canvas:
    picture = _ground(sky)
    picture.fill(~picture.mask(disc(MIDDLE, MIDDLE, 10.2)), sky[0])
    rim = ~picture.mask(disc(MIDDLE, MIDDLE, 11))
    picture.shade(rim, TEAL, 2.4 - (picture.x + picture.y - SIZE) / 12)
    picture.erase(~picture.mask(disc(MIDDLE, MIDDLE, 12.2)))
    paint(picture)
    return picture


def third(sky: Ramp, paint: Painter) -> Canvas:
    picture = _ground(sky)
    outside = ~picture.mask(disc(MIDDLE, MIDDLE, 10.5))
    picture.shade(outside, BRASS, 2.9 - (picture.x + picture.y - SIZE) / 16)
    picture.fill(~picture.mask(disc(MIDDLE, MIDDLE, 12.3)), BRASS[1])
    corners = Canvas(SIZE, SIZE)
    corners.stamp(
        "YYYYY YWty. Ytd.. Yy... Y....",
        {"Y": BRASS[3], "y": BRASS[2], "W": WHITE, "t": TEAL[3], "d": TEAL[1]},
    )
    for _ in range(4):
        picture.cover(corners)
        corners.pixels = np.rot90(corners.pixels)
    paint(picture)
    return picture


def omen(paint: Painter) -> Canvas:
    picture = _ground(_OMEN_SKY)
    tears = union([polygon((x - 2.5, 25), (x, 20.5 + x % 3 * 0.5), (x + 2.5, 25)) for x in (3, 9, 15, 21)])
    flag = box(0, 0, SIZE, SIZE) - tears - star((25, 8), 4, 1.5, 3.5)
    picture.shade(~picture.mask(flag.grown(-1)), RED, 1.7 - (picture.y - MIDDLE) / 14)
    picture.erase(~picture.mask(flag))
    picture.dots(INK, (0, 0), (SIZE - 1, 0))
    paint(picture)
    return picture
