"""The pictures that stand for the object classes in Tiled. Templates refer to these by order: add at the end.

They are cut from the baked sprites, so bake this again with --force when one of those changes.
"""

import json
from functools import cache
from pathlib import Path

from PIL import Image, ImageDraw

from baker.folders import ART
from baker.sheet import Frame
from baker.tiled.props import Prop, write_prop_tileset

CANVAS = 320
MIDDLE = CANVAS // 2
SHADE = "#10101870"

# A sheet, a sprite in it, and its place in pixels from the marker's foot.
Cutting = tuple[str, str, int, int]

# Each class's colour as in objecttypes.xml, its ring's half width, and what stands in it from back to front.
MARKERS: dict[str, tuple[str, int, list[Cutting]]] = {
    "start": ("#00e050", 22, [("captain", "captain/idle/s", 0, 0)]),
    "pack": (
        "#ff3030",
        52,
        [
            ("monkey", "monkey/idle/s", 0, -9),
            ("crab", "crab/idle/se", -22, 7),
            ("crab", "crab/idle/sw", 22, 7),
        ],
    ),
    "elite": ("#ff30e0", 36, [("crab", "crab.elite/idle/s", 0, 0)]),
    "boss": ("#a000ff", 66, [("plant", "plant/idle/s", 0, 0)]),
    "person": ("#00ffc0", 22, [("crew", "cook/idle/s", 0, 0)]),
    "chest_area": ("#ff9000", 52, [("effects", "chest/closed", -15, 0), ("effects", "chest/closed", 15, 2)]),
    "route": ("#ff9090", 14, [("widgets", "ui/pointer", 0, -8)]),
    "keg": ("#ff6000", 16, [("bombardier", "keg/idle/s", 0, 0)]),
    "trigger": (
        "#ffff00",
        52,
        [
            ("widgets", "ui/bubble", -9, -24),
            ("widgets", "ui/bubble.tail", 0, -4),
            ("icons", "mark/quest", 0, -15),
        ],
    ),
    "light": ("#ffffa0", 18, [("night_life", "life/wisp", 0, -10)]),
    "cache": ("#ffc000", 22, [("effects", "chest/closed", 0, 0)]),
    "landing": ("#60a0ff", 26, [("chart", "chart/ship", 0, -11)]),
    "vent": ("#ff4000", 40, [("cleon", "fx/vent", 0, 0)]),
    "site": ("#ffd040", 22, [("icons", "mark/quest_ready", 0, -10)]),
}


def bake() -> list[Path]:
    props = [Prop(name, [_marker(*design)], object_class=name) for name, design in MARKERS.items()]
    return write_prop_tileset("markers", props)


def _marker(colour: str, half_width: int, cuttings: list[Cutting]) -> Frame:
    canvas = Image.new("RGBA", (CANVAS, CANVAS))
    ring = (MIDDLE - half_width, MIDDLE - half_width // 2, MIDDLE + half_width, MIDDLE + half_width // 2)
    ImageDraw.Draw(canvas).ellipse(ring, fill=SHADE, outline=colour, width=2)
    for sheet, sprite, x, y in cuttings:
        frame = _first_frame(sheet, sprite)
        canvas.alpha_composite(frame.image, (MIDDLE + x - frame.anchor[0], MIDDLE + y - frame.anchor[1]))
    return Frame(canvas, (MIDDLE, MIDDLE))


@cache
def _first_frame(sheet: str, sprite: str) -> Frame:
    index = json.loads((ART / f"{sheet}.json").read_text(encoding="utf-8"))
    left, top, width, height, anchor_x, anchor_y = index[sprite][0]
    with Image.open(ART / f"{sheet}.png") as picture:
        return Frame(
            picture.convert("RGBA").crop((left, top, left + width, top + height)), (anchor_x, anchor_y)
        )
