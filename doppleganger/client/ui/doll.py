"""The large pictures of the captain and the ghost in the gear that she wears."""

from collections.abc import Mapping, Sequence
from functools import lru_cache

import numpy as np
from PIL import Image

from doppleganger.client.drawing.canvas import Canvas
from doppleganger.client.drawing.dyeing import dyed
from doppleganger.client.drawing.outfit import Garb, Outfit
from doppleganger.client.drawing.sprites import Sprite, sprite
from doppleganger.content.rules import Rules
from doppleganger.core.items import Item
from doppleganger.core.words import Slot


def draw_doll(canvas: Canvas, rules: Rules, gear: Mapping[Slot, Item], x: int, y: int) -> None:
    """Draw her with her feet at that place."""
    canvas.draw(doll_in(rules, gear), x, y)


def doll_in(rules: Rules, gear: Mapping[Slot, Item]) -> Sprite:
    return _in_one_piece(Outfit.of(rules, gear))


def captains_portrait(rules: Rules, gear: Mapping[Slot, Item]) -> Sprite:
    """She holds no gun, which would point at whoever she speaks to, and stick out of her card."""
    return doll_in(rules, {slot: item for slot, item in gear.items() if slot is not Slot.FIREARM})


def ghosts_portrait(rules: Rules, gear: Mapping[Slot, Item]) -> Sprite:
    return _haunting(Outfit.of(rules, gear).ghost)


@lru_cache(maxsize=4)
def _in_one_piece(outfit: Outfit) -> Sprite:
    return stacked(outfit.captain_in("doll"))


def stacked(layers: Sequence[Sprite]) -> Sprite:
    """Lay sprites over one another, with their anchors together."""
    boxes = [layer.box_at(0, 0) for layer in layers]
    left, top = min(box.x for box in boxes), min(box.y for box in boxes)
    size = max(box.right for box in boxes) - left, max(box.bottom for box in boxes) - top
    picture = Image.new("RGBA", size)
    for layer, box in zip(layers, boxes, strict=True):
        picture.alpha_composite(Image.fromarray(layer.pixels), (box.x - left, box.y - top))
    return Sprite(np.asarray(picture), -left, -top).trimmed()


@lru_cache(maxsize=4)
def _haunting(ghost: Garb) -> Sprite:
    return dyed(sprite(f"portrait/{ghost.look}"), ghost.dyes)
