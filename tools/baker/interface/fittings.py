"""Small fixed parts of the interface: slots, ropes and arrows."""

import numpy as np

from baker.interface.canvas import Canvas
from baker.interface.palette import BRASS, INK, ROPE, WHITE, WOOD
from baker.interface.panels import Slices
from baker.interface.shapes import box, polygon
from baker.interface.textures import rope_levels
from baker.sheet import Frame

SLOT_THIRD = 10
BEARINGS = 8


def sprites() -> dict[str, list[Frame]]:
    pictures = {
        "slot": _slot(),
        "slot.hover": _hovered_slot(),
        "slot.selected": _selected_slot(),
        "slot.glow": _glow(),
        "rope.vertical": _rope(6, 16),
        "rope.horizontal": _rope(16, 6),
        "bubble.tail": _bubble_tail(),
        "pointer": _pointer(),
    }
    bearings = [_bearing(360 * step / BEARINGS).centred() for step in range(BEARINGS)]
    return {f"ui/{name}": [picture.centred()] for name, picture in pictures.items()} | {
        "ui/bearing": bearings
    }


def _slot() -> Canvas:
    picture = Slices(SLOT_THIRD, rounding=2)
    picture.fill(picture.body, "#271a2e")
    picture.border(INK, (WOOD[3], WOOD[1]), ("#120a1a", "#3c2634"), ("#1d1226", "#271a2e"))
    picture.fill(picture.in_corners(box(1, 1, 4, 2) | box(1, 1, 2, 4)), BRASS[2])
    return picture


def _hovered_slot() -> Canvas:
    picture = Slices(SLOT_THIRD, rounding=2)
    picture.border(INK, (ROPE[4], ROPE[3]), "#ffe8b060")
    return picture


def _selected_slot() -> Canvas:
    picture = Slices(SLOT_THIRD, rounding=2)
    picture.border(BRASS[1], (BRASS[4], BRASS[3]), BRASS[2])
    picture.fill(picture.in_corners(polygon((1, 1), (6.5, 1), (1, 6.5))), BRASS[4])
    return picture


def _glow() -> Canvas:
    picture = Canvas(26, 26)
    veils = tuple(f"#ffffff{opacity:02x}" for opacity in (44, 64, 88, 112))
    picture.shade(box(0, 0, 26, 26), veils, 4.2 - np.hypot(picture.x - 13, picture.y - 13) / 3.6)
    picture.fill(box(0, 0, 26, 26) - box(1, 1, 25, 25), "#ffffffb0")
    return picture


def _rope(width: int, height: int) -> Canvas:
    picture = Canvas(width, height)
    along, across = (picture.x, picture.y) if width > height else (picture.y, picture.x)
    picture.shade(np.abs(across - 3) < 2, ROPE, rope_levels(along + 0.25, (across - 3) / 2))
    picture.outline()
    return picture


def _bubble_tail() -> Canvas:
    """Its top two rows go over the bubble's lower rim, to open it."""
    picture = Canvas(9, 6)
    art = "swwwwwwws kswwwwwsk .kswwwsk. ..kswsk.. ...ksk... ....k...."
    picture.stamp(art, {"k": INK, "w": WHITE, "s": "#d8cce0"})
    return picture


def _pointer() -> Canvas:
    picture = Canvas(13, 14)
    arrow = polygon((4, 1), (9, 1), (9, 7), (12.6, 7), (6.5, 13.2), (0.4, 7), (4, 7))
    picture.emboss(arrow, BRASS, bevel=1.5, level=2.9)
    picture.outline()
    return picture


def _bearing(degrees: float) -> Canvas:
    picture = Canvas(15, 15)
    head = polygon((6.2, 0), (-4, 4.8), (-1.8, 0), (-4, -4.8))
    picture.emboss(head.placed((7.5, 7.5), degrees), BRASS, bevel=2, level=2.9)
    picture.outline()
    return picture
