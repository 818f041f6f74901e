"""The Caribbean island as the Mapatata shows it, in ink and watercolour."""

import math

import numpy as np
from PIL import Image

from baker.illustrations.canvas import Canvas, Mask, curve, depth_inside, grown, outline, shifted
from baker.illustrations.chart_marks import CREAM, INK, RED, SEA_INK

COAST = (
    (10, 56), (14, 42), (28, 34), (40, 25), (60, 24), (80, 22), (100, 28), (111, 42), (107, 58),
    (94, 66), (84, 76), (66, 79), (56, 75), (52, 66), (42, 65), (36, 73), (22, 74), (13, 67), (10, 56),
)  # fmt: skip
PLATEAU = (
    (70, 33), (77, 25), (84, 23), (88, 19), (99, 20), (104, 25), (114, 28), (112, 34), (107, 36),
    (108, 42), (100, 43), (96, 48), (88, 47), (85, 42), (77, 41),
)  # fmt: skip
TRAIL = ((30, 67), (36, 57), (50, 56), (64, 58), (72, 50), (76, 40), (85, 35))
PALM = (
    "..ii...ii..",
    ".illi.illi.",
    "illglilggli",
    "iiiglglgiii",
    ".ilggdggli.",
    "ilgiitiigdi",
    "igi.iti.idi",
    ".i..iti..i.",
    "....iti....",
    "...iti.....",
    "...iti.....",
    "..iiiii....",
)
PALM_COLOURS = {"i": "#2f4436", "l": "#a8d45c", "g": "#58a84c", "d": "#357a4c", "t": "#b87c44"}


def draw_caribbean() -> Image.Image:
    canvas = Canvas(124, 92)
    shore = canvas.polygon(curve(COAST, 120))
    land = depth_inside(shore) - depth_inside(~shore) + canvas.noise(1, 1.6) * 0.8 > 0
    offshore = depth_inside(~land)
    canvas.bands(offshore < 8, offshore / 2.8, ("#8fdcc8f0", "#5cc4bcb4", "#4cb4b45a"))
    canvas.fill(outline(offshore < 5) & (canvas.noise(2, 2) > -0.5), SEA_INK + "a0")
    canvas.fill(outline(grown(shifted(land, 0, 1) | land)), CREAM)
    canvas.fill(shifted(land, 0, 1), "#b07c48")
    canvas.fill(outline(land | shifted(land, 0, 1)), INK)
    inland = depth_inside(land) - np.clip(canvas.y - 44, 0, 14) * 0.42 + canvas.noise(3, 2) * 0.7
    canvas.bands(land, inland / 2.2 + 1.2, ("#fce8a8", "#f2d288", "#b4cc64", "#88b854"))
    canvas.wash(land & (inland < 1) & (canvas.noise(4, 0.4) > 1.7), INK, 0.35)
    _draw_peak(canvas, (63, 5), 17)
    _draw_peak(canvas, (48, 14), 13)
    plateau = _draw_cliffs(canvas)
    trail = curve(TRAIL, 64)
    _draw_jungle(
        canvas,
        (inland > 3) & (canvas.y > 33) & (canvas.y < 54) & ~grown(plateau, 2) & ~grown(canvas.line(trail), 6),
    )
    for start in range(0, 62, 4):
        canvas.fill(canvas.line(trail[start : start + 2]), "#a82c2c")
    for corner in ((6, 44), (17, 57), (57, 63), (72, 61), (86, 55)):
        canvas.stamp(PALM, corner, PALM_COLOURS)
    cross = canvas.stroke([(89, 26), (99, 36)], (1.2, 2, 1)) | canvas.stroke(
        [(100, 26), (88, 36)], (1.2, 2, 1)
    )
    canvas.fill(outline(cross), CREAM)
    canvas.fill(cross, RED)
    canvas.fill(cross & ~shifted(cross, 0, -1), "#8a2028")
    return canvas.image()


def _draw_peak(canvas: Canvas, summit: tuple[int, int], spread: int) -> None:
    x, y = summit
    foot = 36
    slopes = [(x - spread, foot), (x - 7, y + 10), (x - 2, y), (x + 2, y), (x + 6, y + 9), (x + spread, foot)]
    peak = canvas.polygon(slopes)
    shaded = peak & (canvas.x > x + np.sin(canvas.y * 0.5) * 1.5)
    canvas.fill(outline(peak) & (canvas.y < foot - 2), INK)
    canvas.bands(peak, (canvas.y - y) / 7 + canvas.noise(x, 1) * 0.3, ("#ecd0a0", "#cfae80", "#88b854"))
    canvas.wash(shaded, "#5a4470", 0.35)
    canvas.wash(shaded & ((canvas.x - canvas.y) % 3 == 0), INK, 0.35)


def _draw_cliffs(canvas: Canvas) -> Mask:
    top = canvas.polygon(PLATEAU)
    rock = np.logical_or.reduce([shifted(top, 0, drop) for drop in range(11)])
    rock |= shifted(rock, 0, 3) & (canvas.noise(9, 1.2, 9) > 0)
    canvas.bands(
        rock, canvas.noise(6, 0.8, 6) * 0.7 + (canvas.x - 66) / 20, ("#e4bc88", "#c09068", "#8f6660")
    )
    canvas.wash(rock & (canvas.noise(7, 0.5, 3) > 1), INK, 0.6)
    canvas.fill(outline(rock) | outline(top), INK)
    canvas.bands(top, depth_inside(top) / 2.5 + canvas.noise(8, 2) * 0.3, ("#78ac50", "#a4c860", "#c4d878"))
    return np.asarray(rock)


def _draw_jungle(canvas: Canvas, ground: Mask) -> None:
    spots: list[tuple[int, int]] = []
    for y, x in np.random.default_rng(5).permutation(np.argwhere(ground)):
        if all(math.dist((y, x), spot) > 5 for spot in spots):
            spots.append((y, x))
    for y, x in sorted(spots):
        crown = canvas.ellipse((x, y - 1), 4.3, 3.4) | canvas.ellipse((x, y - 3), 2.5, 2.3)
        canvas.fill(outline(crown), PALM_COLOURS["i"])
        shade = canvas.distance_to((x - 1.5, y - 4)) / 2.2 + (x + y) % 2 * 0.6
        canvas.bands(crown, shade, ("#b4dc68", "#6cb450", "#46924c", "#31704c"))
