"""The archers' fort as the Mapatata shows it, with the route that leads there."""

import numpy as np
from PIL import Image

from baker.illustrations.canvas import Canvas, curve, depth_inside, grown, outline, shifted
from baker.illustrations.chart_marks import CREAM, INK, SEA_INK

_COAST = (
    (14, 34), (20, 25), (34, 21), (52, 19), (70, 21), (82, 28), (80, 38), (66, 44), (52, 43),
    (42, 47), (26, 46), (16, 41), (14, 34),
)  # fmt: skip
_FORT = (
    "...............ibbb..............",
    "...............ibb...............",
    "...............i.................",
    "..............iri................",
    ".............irrqi...............",
    "............irrrqqi..............",
    "...i.......irrrrqqqi.........i...",
    "..iri......iiiiiiiii........iri..",
    ".irrqi......iwwwssi........irrqi.",
    "irrrqqi.....iwiwisi.......irrrqqi",
    "iiiiiiii.ii.iwwwssi.ii.ii.iiiiiii",
    ".iwwsiiwiwwiiiiiiiiiwwiwwi.iwwsi.",
    ".iwisiwwwwwwwwwwwwwwwwwwwwiiwisi.",
    ".iwwsiwwbbwwwwiiiwwwwwbbwwwiwwsi.",
    ".iwwsiwwbbwwwibbbiwwwwbbwwwiwwsi.",
    "ioooppiooooooibbbioooooooiiooooppi",
    "ioooppiopoopoibbbiopoopooiiooooppi",
    "iiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiii",
    ".mmmmmmmmmmmmmtttmmmmmmmmmmmmmmm.",
    "...mmmmmmmmmmmtttmmmmmmmmmmmmm...",
)
_MILL = (
    "ii.....ii",
    "iwi...iwi",
    ".iwiiiwi.",
    "..iwbwi..",
    "..ibibi..",
    ".iwiwiwi.",
    "iwiwwsiwi",
    "iiiwwsiii",
    "..iwisi..",
    "..iiiii..",
)
_BUTT = (
    "..iii...w",
    ".iwwwi.i.",
    "iwbbbwi..",
    "iwbyiwi..",
    "iwbbbwi..",
    ".iwwwi...",
    ".tiiit...",
)
_COLOURS = {
    "i": INK, "w": "#fff4dc", "s": "#c8b4b4", "r": "#dc7848", "q": "#a44e3e", "b": "#4870b0",
    "o": "#d4a468", "p": "#a87c64", "m": "#4c9c98", "t": "#9c6c44", "y": "#f6cc58",
}  # fmt: skip
_CROWNS = ((34, 25), (29, 27), (76, 29), (72, 35), (66, 39), (20, 39), (26, 42))
_MAPLE = ("#f6c05c", "#e88c3c", "#c85c34", "#9c3c38")
_ROUTE = ((1, 55), (4, 49), (9, 46), (14, 45))


def draw_fort_island() -> Image.Image:
    art = Canvas(96, 56)
    shore = art.polygon(curve(_COAST, 120))
    land = depth_inside(shore) - depth_inside(~shore) + art.noise(61, 1.5) * 0.8 > 0
    cliffs = np.logical_or.reduce([shifted(land, 0, drop) for drop in range(4)])
    offshore = depth_inside(~cliffs)
    art.bands(offshore < 5.5, offshore / 2, ("#a4dcc0f0", "#70bcaeb4", "#54aaaa5a"))
    art.fill(outline(offshore < 4) & (art.noise(62, 2) > -0.5), SEA_INK + "a0")
    art.fill(outline(grown(cliffs)), CREAM)
    art.bands(cliffs, art.noise(63, 0.7, 5) + 1.2, ("#a06850", "#c88c58", "#dca868"))
    art.fill(outline(cliffs), INK)
    art.bands(land, depth_inside(land) / 3 + art.noise(64, 2) * 0.5, ("#c8ac4c", "#e0c45c", "#ecd878"))
    art.wash(land & art.ellipse((40, 41), 8, 3.5) & ((art.x - 2 * art.y) % 4 < 1), "#9c6c34", 0.7)
    art.stamp(_FORT, (38, 12), _COLOURS)
    for x, y in _CROWNS:
        crown = art.ellipse((x, y - 1), 3.8, 3.1) | art.ellipse((x, y - 3), 2.2, 2)
        art.fill(outline(crown), "#5c2c34")
        art.bands(crown, art.distance_to((x - 1.5, y - 4)) / 2.2 + (x + y) % 2 * 0.7, _MAPLE)
    art.stamp(_MILL, (17, 22), _COLOURS)
    art.stamp(_BUTT, (54, 34), _COLOURS)
    route = curve(_ROUTE, 18)
    for start in range(0, 15, 6):
        dash = art.line(route[[start, start + 2]])
        art.fill(dash | shifted(dash, 0, 1), "#b0302cdc")
    return art.image()
