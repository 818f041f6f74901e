"""What several icons show. A shape is drawn about the origin, and a painter outlines its own work."""

from baker.interface.canvas import Canvas
from baker.interface.palette import (
    BRASS,
    LEATHER,
    ORANGE,
    RED,
    STEEL,
    TEAL,
    WHITE,
    Ramp,
)
from baker.interface.shapes import Point, Shape, box, disc, polygon, star, stroke, union
from baker.interface.skills.tile import (
    outlined,
    shine,
)
from baker.interface.text_art import COLOURS

GHOST_TONES = {str(step): tone for step, tone in enumerate(TEAL)}
GHOST = """
    ..........444...
    .....33334444...
    ....33222443....
    4443322222233443
    .22344422444321.
    ..112234432211..
    ...2111111112...
    ...2344444432...
    ...2404444042...
    ..22404444042...
    ..223444444322..
    .2221344443122..
    .221.113311.22..
    ..443324423344..
    .33332244223332.
    .32.23244232.22.
    .43.22333322.43.
    .....233221.....
    ..2...2321......
    ...222221.......
"""
SMALL_GHOST = """
    ....33...
    4.32234.4
    .3444443.
    ..11111..
    ..40404..
    .2444442.
    .2.343.2.
    ..33233..
    .4322234.
    ...232...
    ..222....
    22.......
"""
HEART = disc(-3.2, -2.4, 3.9).paired(0) | polygon((-6.5, -0.3), (6.5, -0.3), (0, 7))
DROP = disc(0, 2, 4) | polygon((-3.5, 0.2), (0, -6.6), (3.5, 0.2))
FLAME = union(
    [
        stroke((0, 4, 5), (0.8, -2, 3.2), (-0.6, -9, 0.4)),
        stroke((-2, 5, 3), (-5, 1, 1.8), (-5.4, -4.5, 0.4)),
        stroke((2, 5, 3), (5.2, 2, 1.7), (5.8, -3, 0.4)),
    ]
)
FIRE: Ramp = (RED[3], ORANGE[2], ORANGE[3], ORANGE[4], WHITE)


def ghost_at(picture: Canvas, at: tuple[int, int], tones: Ramp = TEAL, art: str = GHOST) -> None:
    with outlined(picture) as layer:
        layer.stamp(art, {str(step): tone for step, tone in enumerate(tones)}, at)


def small_ghost(picture: Canvas, at: tuple[int, int], tones: Ramp = TEAL) -> None:
    ghost_at(picture, at, tones, SMALL_GHOST)


def skull(picture: Canvas, at: tuple[int, int]) -> None:
    """Eight pixels square, from its upper left corner."""
    with outlined(picture) as layer:
        layer.stamp(".WWWPPp. WWWPPPPp WPPPPPPp PkkPPkkp PkkPPkkp pPPkkPpe .pPPPpe. .PkPpkp.", COLOURS, at)


def sword(picture: Canvas, guard: Point, degrees: float, length: float, metal: Ramp = STEEL) -> None:
    """At 0 degrees it points right."""
    blade = polygon((0, -1.6), (length - 3.5, -1.6), (length, 0), (length - 3.5, 1.6), (0, 1.6))
    with outlined(picture) as layer:
        layer.fill(box(-4, -1, 0, 1).placed(guard, degrees), LEATHER[2])
        layer.fill(blade.placed(guard, degrees), metal[4])
        layer.fill((blade & box(0, 0.2, length, 2)).placed(guard, degrees), metal[2])
        layer.fill((box(-1, -3.8, 1, 3.8) | disc(-4.4, 0, 1.3)).placed(guard, degrees), BRASS[3])


def burn(picture: Canvas, shape: Shape, band: float = 1) -> None:
    with outlined(picture) as layer:
        shine(layer, shape, FIRE, band)


def blast(picture: Canvas, centre: Point, points: int, radius: float) -> None:
    with outlined(picture) as layer:
        for share, colour in ((1, ORANGE[2]), (0.76, ORANGE[3]), (0.48, WHITE)):
            layer.fill(star(centre, points, 0.55 * share * radius, share * radius), colour)
