"""Each theme's islet as a mark on the chart, and its shore as a stage for the foes who live there."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from PIL import Image

from baker.illustrations.canvas import Canvas, Mask, depth_inside, grown, outline, shifted
from baker.illustrations.uncharted.charts import FOAM

SHORE = (184, 62)
_HORIZON, _STRAND = 27, 38
_OUTLINE = "#24142c"
Landmark = Callable[[Canvas, int, int, float], None]
"""A landmark is painted with its foot at an x and a y, at a scale."""


def _solid(canvas: Canvas, shape: Mask, dark: str, light: str) -> None:
    canvas.fill(outline(shape), _OUTLINE)
    canvas.fill(shape, light)
    canvas.fill(shape & ~shifted(shape, -2, -1), dark)


def _shape(canvas: Canvas, x: int, y: int, scale: float, *corners: tuple[float, float]) -> Mask:
    return canvas.polygon([(x + across * scale, y - up * scale) for across, up in corners])


def _palm(canvas: Canvas, x: int, y: int, scale: float) -> None:
    top = x + 2 * scale, y - 11 * scale
    _solid(
        canvas, canvas.stroke([(x, y), (x, y - 6 * scale), top], (scale, 0.7 * scale)), "#874c2e", "#c88c58"
    )
    crown = np.zeros_like(canvas.painted)
    for across, down in ((-8, 3), (8, 3), (-6, -3), (6, -3), (0.5, -5)):
        middle = top[0] + across * scale / 2, top[1] + (down / 2 - 1.6) * scale
        tip = top[0] + across * scale, top[1] + down * scale
        crown |= canvas.stroke([top, middle, tip], (0.5 * scale, 1.3 * scale, 0.2))
    _solid(canvas, crown, "#2f8c48", "#6cd058")


def _tower(canvas: Canvas, x: int, y: int, scale: float) -> None:
    _solid(canvas, _shape(canvas, x, y, scale, (-8, 0), (-8, 4), (8, 4), (8, 0)), "#a87c64", "#d4a468")
    _solid(canvas, _shape(canvas, x, y, scale, (-3, 0), (-3, 10), (3, 10), (3, 0)), "#c8b4b4", "#fff4dc")
    _solid(canvas, _shape(canvas, x, y, scale, (-5, 10), (0, 16), (5, 10)), "#a44e3e", "#dc7848")
    canvas.fill(_shape(canvas, x, y, scale, (-1, 0), (-1, 3), (0.6, 3), (0.6, 0)), "#4870b0")
    canvas.fill(_shape(canvas, x, y, scale, (-0.4, 6), (-0.4, 7.6), (0, 7.6), (0, 6)), _OUTLINE)


def _dead_tree(canvas: Canvas, x: int, y: int, scale: float) -> None:
    tree = canvas.stroke(
        [(x, y), (x + scale, y - 8 * scale), (x - 2 * scale, y - 16 * scale)], (1.6 * scale, 0.3)
    )
    for across, up in ((7, 13), (-7, 10)):
        bough = [(x, y - (up - 6) * scale), (x + across * scale * 0.7, y - (up - 3) * scale)]
        tree |= canvas.stroke([*bough, (x + across * scale, y - up * scale)], (0.8 * scale, 0.3))
    _solid(canvas, tree, "#4a3c68", "#8474a4")
    _solid(
        canvas, canvas.ellipse((x + 6 * scale, y - 7 * scale), 1.4 * scale, 1.8 * scale), "#3cd48c", "#b4ffc8"
    )
    grave = _shape(canvas, x, y, scale, (-8, 0), (-8, 3), (-6.5, 4.4), (-5, 3), (-5, 0))
    _solid(canvas, grave, "#8c88a8", "#d4d0e4")


def _coral(canvas: Canvas, x: int, y: int, scale: float) -> None:
    for foot, height, dark, light in ((5, 9, "#2c9c9c", "#6ce0cc"), (-2, 14, "#c8508c", "#ff98b8")):
        root = x + foot * scale
        fan = canvas.stroke([(root, y), (root, y - height * scale)], (1.2 * scale, 0.7 * scale))
        for side, share in ((-1, 0.8), (1, 0.7)):
            reach = side * height * scale / 3
            bend = [(root, y - 2 * scale), (root + reach * 0.8, y - height * scale * 0.4)]
            fan |= canvas.stroke(
                [*bend, (root + reach, y - height * scale * share)], (0.8 * scale, 0.7 * scale)
            )
        _solid(canvas, fan, dark, light)


def _cone(canvas: Canvas, x: int, y: int, scale: float) -> None:
    for across, up, radius in ((5, 17, 2.6), (1.5, 14.5, 2)):
        puff = canvas.ellipse((x + across * scale, y - up * scale), radius * scale * 1.3, radius * scale)
        _solid(canvas, puff, "#8c8090", "#c4bcc4")
    cone = _shape(canvas, x, y, scale, (-10, 0), (-5, 5), (-2.5, 11), (2.5, 11), (5, 5), (10, 0))
    _solid(canvas, cone, "#443440", "#6c5458")
    flow = canvas.stroke(
        [(x, y - 11 * scale), (x - scale, y - 6 * scale), (x + scale, y - scale)], (1.8 * scale, 0.6, 0.5)
    )
    canvas.fill(cone & flow, "#ff8428")
    canvas.fill(cone & flow & (canvas.y < y - 9.5 * scale), "#ffdc68")


@dataclass(frozen=True)
class Scenery:
    sky: tuple[str, ...]
    """The colours of the sky, the sea and the ground each run from the top down."""
    sea: tuple[str, ...]
    ground: tuple[str, ...]
    landmark: Landmark


SCENERIES = {
    "caribbean": Scenery(
        ("#4ca8e8", "#74c4f0", "#a8e0f4", "#e0f8f4"),
        ("#2894cc", "#38c0d4", "#7ce8d8"),
        ("#dcb874", "#f0d494", "#f8e4ac"),
        _palm,
    ),
    "fort": Scenery(
        ("#7c94c8", "#a8b0d0", "#e4c8b4", "#fce4b4"),
        ("#3c6498", "#4c84a8", "#7cb4b8"),
        ("#a08c44", "#c8ac4c", "#dcc464"),
        _tower,
    ),
    "ghost": Scenery(
        ("#2c2050", "#443070", "#64488c", "#8c70ac"),
        ("#28284c", "#38406c", "#5c7090"),
        ("#4c5868", "#647880", "#7c9094"),
        _dead_tree,
    ),
    "reef": Scenery(
        ("#14507c", "#1c7094", "#3498ac", "#68c4c4"),
        ("#3484a4", "#58acbc", "#98d8d4"),
        ("#b0a4cc", "#d0c8e4", "#e8e0f0"),
        _coral,
    ),
    "volcanic": Scenery(
        ("#3c1c34", "#742c38", "#b84c34", "#f08c40"),
        ("#8c2c24", "#dc5c20", "#ffa838"),
        ("#54444c", "#746064", "#8c7874"),
        _cone,
    ),
}


def draw_islet(scenery: Scenery) -> Image.Image:
    canvas = Canvas(44, 36)
    _draw_land(canvas, scenery.ground)
    scenery.landmark(canvas, 21, 25, 1.15)
    return canvas.image()


def draw_lair() -> Image.Image:
    """The guardian's islet, before she has chosen it, is a horned crag with eyes."""
    canvas = Canvas(44, 36)
    _draw_land(canvas, ("#443454", "#584468", "#6c587c"))
    horns = (-12, 21), (-7, 15), (-4, 18), (4, 18), (7, 15), (12, 21)
    _solid(
        canvas,
        _shape(canvas, 22, 27, 1, (-11, 0), (-8, 6), (-11, 13), *horns, (11, 13), (8, 6), (11, 0)),
        "#584468",
        "#8c749c",
    )
    face = (
        "rr.....rr",
        "ryr...ryr",
        ".rr...rr.",
        "....i....",
        ".........",
        ".iiiiiii.",
        "iwiwiwiwi",
        "iiiiiiiii",
    )
    canvas.stamp(face, (18, 15), {"r": "#ff4838", "y": "#ffe060", "i": _OUTLINE, "w": "#f6ecd4"})
    return canvas.image()


def draw_fog() -> Image.Image:
    """An islet that lies ahead is a bank of fog."""
    canvas = Canvas(44, 36)
    for x, y, width in ((22, 19, 8), (13, 24, 9), (31, 24, 9), (22, 26, 11)):
        puff = canvas.ellipse((x, y), width, width * 0.55)
        canvas.fill(puff, "#5c649c")
        canvas.fill(puff & ~shifted(puff, 1, 2), "#8c94c4")
    return canvas.image()


def draw_shore(scenery: Scenery) -> Image.Image:
    canvas = Canvas(*SHORE)
    canvas.bands(canvas.y < _HORIZON, canvas.y / 7 + canvas.noise(1, 14, 1.5) * 0.35, scenery.sky, dither=0.5)
    hills = (canvas.y < _HORIZON) & (canvas.y > _HORIZON - 1 - canvas.noise(2, 9, 99) * 4)
    canvas.wash(hills, scenery.sea[0], 0.55)
    swell = (canvas.y - _HORIZON) / 4 + canvas.noise(3, 4, 0.4) * 0.4
    canvas.bands(canvas.y >= _HORIZON, swell, scenery.sea)
    land = canvas.y > _STRAND + np.sin(canvas.x / 13) * 1.4 - ((canvas.x - SHORE[0] / 2) / 42) ** 2
    canvas.wash(grown(land, 2), "#ffffff", 0.6)
    canvas.bands(
        land, (canvas.y - _STRAND) / 6 + canvas.noise(4, 5, 0.8) * 0.4 + 0.5, scenery.ground, dither=0.3
    )
    canvas.wash(land & (canvas.noise(5, 0.9, 0.4) > 2.3), _OUTLINE, 0.22)
    scenery.landmark(canvas, 12, 43, 1.7)
    scenery.landmark(canvas, 174, 39, 1.2)
    return canvas.image()


def _draw_land(canvas: Canvas, ground: tuple[str, ...]) -> None:
    land = canvas.distance_to((22, 25), 0.36) < 15 + canvas.noise(6, 2) * 1.3
    cliffs = land | shifted(land, 0, 2)
    canvas.fill(grown(cliffs, 3), FOAM + "40")
    canvas.fill(grown(cliffs, 2), FOAM + "b0")
    canvas.fill(grown(cliffs), _OUTLINE)
    canvas.fill(cliffs, ground[0])
    canvas.wash(cliffs, _OUTLINE, 0.3)
    canvas.bands(land, depth_inside(land) / 1.5, ground)
