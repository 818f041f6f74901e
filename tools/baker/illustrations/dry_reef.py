"""The reef as the Mapatata shows it: a dry patch in the sea, with the route that leads to it."""

from PIL import Image

from baker.illustrations.canvas import Canvas, Mask, curve, depth_inside, grown, outline, shifted
from baker.illustrations.chart_marks import CREAM, INK

_SIZE = (104, 62)
_BED = ((14, 40), (22, 29), (44, 25), (70, 26), (88, 34), (89, 47), (70, 56), (44, 57), (22, 52), (14, 40))
_ROUTE = ((91, 40), (98, 34), (100, 24), (103, 15))
_SAND = ("#a898c8", "#cdc0e0", "#e8def0")
_CORALS = (
    ((25, 38), 20, ("#ffc0cc", "#e484a8")),
    ((36, 32), 15, ("#a0e8d0", "#48a8a8")),
    ((81, 42), 16, ("#ffe0a0", "#e09c68")),
    ((74, 52), 10, ("#c8b4f8", "#8468cc")),
)
_SHIP = (
    ".......i..........",
    ".......irri.......",
    ".....iiiiii.......",
    "....iwwwwwsi......",
    "....iwwwwwsi......",
    "....iwwwwssi......",
    "....iwiwwisi......",
    "iiii.i.ii.i......i",
    "illli..ii.....iiii",
    "illliiiiiiiiiilli.",
    "ibbblllllllllbbi..",
    ".ibbibbibbibbbbi..",
    ".iwwwwwwwwwwwwi...",
    "..itttttttttti....",
    "..iddddddddddi....",
    "...iiiiiiiiii.....",
)
_SHIP_COLOURS = {
    "i": INK,
    "w": CREAM,
    "s": "#d8bc90",
    "r": "#b0302c",
    "l": "#d8a468",
    "b": "#a06c48",
    "t": "#68b8a8",
    "d": "#408888",
}


def draw_dry_reef() -> Image.Image:
    art = Canvas(*_SIZE)
    rim = art.polygon(curve(_BED, 120))
    bed = depth_inside(rim) - depth_inside(~rim) + art.noise(70, 1.6) * 0.8 > 0
    art.fill(outline(grown(bed)), CREAM)
    art.bands(bed, depth_inside(bed) / 3 + art.noise(71, 4, 0.7) * 0.5, _SAND)
    # The sea stands round it like the side of a basin.
    art.fill(bed & ~shifted(bed, 0, 4), "#58b4c0")
    art.fill(bed & ~shifted(bed, 0, 2), "#9ce0d8")
    art.fill(outline(bed), INK)
    art.bands(art.ellipse((62, 48), 7, 2.6), art.distance_to((62, 49), 0.4) / 4, ("#28345c", "#58548c"))
    for x in range(33, 52, 6):
        _inked(art, art.line(curve(((x, 52), (x - 2, 46), (x + 2, 41)), 8), 2), ("#ffffff", CREAM))
    for foot, height, colours in _CORALS:
        _inked(art, _coral(art, foot, height), colours)
    art.stamp(_SHIP, (68, 14), _SHIP_COLOURS)
    path = curve(_ROUTE, 24)
    for start in range(3, 22, 6):
        art.fill(art.line(path[[start, start + 2]], 2), "#b0302cd8")
    return art.image()


def _coral(art: Canvas, foot: tuple[int, int], height: int) -> Mask:
    x, y = foot
    coral = art.stroke(((x, y), (x, y - height * 0.2), (x, y - height * 0.3)), (1.8, 1.3))
    for lean in (-0.42, 0, 0.42):
        fork = (x + lean * height * 0.8, y - height * (0.68 - abs(lean) * 0.45))
        coral |= art.line(((x, y - height * 0.25), fork), 2)
        for twig in (-0.13, 0.13):
            coral |= art.line((fork, (fork[0] + (twig + lean * 0.3) * height, fork[1] - height * 0.28)), 2)
    return coral


def _inked(art: Canvas, shape: Mask, colours: tuple[str, str]) -> None:
    art.fill(outline(shape), INK)
    art.fill(shape, colours[1])
    art.fill(shape & ~shifted(shape, 1, 1), colours[0])
