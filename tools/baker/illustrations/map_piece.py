"""A piece of the Mapatata, as an item."""

from PIL import Image

from baker.illustrations.canvas import Canvas, depth_inside, outline, shifted
from baker.illustrations.chart_marks import CREAM, INK, RED

_EDGE = (
    (4, 2), (11, 1), (19, 2), (18, 5), (21, 8), (19, 11), (22, 15), (19, 18), (20, 21),
    (12, 22), (3, 21), (4, 18), (1, 14), (4, 11), (2, 7), (4, 5),
)  # fmt: skip
_SKULL = (".vvvvv.", "vwwwwwv", "vvvwvvv", "vwwvwwv", ".vwwwv.", ".vvvvv.")
_CROSS = ("rr.rr", ".rrr.", ".rrr.", "rr.rr")
_ROUTE = ("r.....", "r.....", "......", ".rr.rr")


def draw_map_piece() -> Image.Image:
    canvas = Canvas(24, 24)
    paper = canvas.polygon(_EDGE)
    canvas.bands(paper, depth_inside(paper) - 0.5, ("#c8924e", "#eaca88", "#f8e7b6"))
    canvas.fill(paper & ~shifted(paper, 1, 0), CREAM)
    canvas.fill(paper & ~shifted(paper, 0, -1), "#a06436")
    canvas.wash(paper & canvas.ellipse((11, 8), 7, 4.8), "#8858c8", 0.4)
    canvas.stamp(_SKULL, (8, 4), {"v": "#40285c", "w": "#ffffff"})
    canvas.stamp(_ROUTE, (6, 14), {"r": "#a82c2c"})
    canvas.stamp(_CROSS, (13, 15), {"r": RED})
    canvas.fill(outline(paper), INK)
    return canvas.image()
