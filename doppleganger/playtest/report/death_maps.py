"""A zone's picture, with a pin where each run fell."""

import base64
import io
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from PIL import Image
from pymunk import Vec2d

from doppleganger.maps.tiled.picture import draw_map, pixel_of
from doppleganger.maps.tiled.reader import read_map
from doppleganger.maps.zone_map import CAPTAIN_RADIUS, ZoneMap

_LARGEST = (1100, 700)
_MARGIN = 0.04
_SAMPLED_PLACES = 500


@dataclass(frozen=True)
class Pin:
    at: Vec2d
    build: str
    story: str


@dataclass(frozen=True)
class DeathMap:
    zone: str
    picture: str
    """The picture is a JPEG in Base64."""
    size: tuple[int, int]
    pins: list[Pin]
    """The pins are in the picture's pixels."""


def death_map(name: str, zone_map: ZoneMap, pins: Sequence[Pin]) -> DeathMap:
    """Make the map from pins in tiles. The picture is cut to where the captain can walk."""
    tiled, grid = zone_map.tiled, zone_map.walk_grid(CAPTAIN_RADIUS)
    drawn = draw_map(read_map(tiled.file))
    ground = grid.reachable_from(zone_map.start)
    spots = [*map(Vec2d._make, ground[:: max(len(ground) // _SAMPLED_PLACES, 1)]), *(pin.at for pin in pins)]
    pixels = np.array([pixel_of(tiled, spot) for spot in spots])
    margin = _MARGIN * drawn.width
    (left, top), (right, bottom) = (
        np.maximum(pixels.min(0) - margin, 0),
        np.minimum(pixels.max(0) + margin, drawn.size),
    )
    part = drawn.crop((int(left), int(top), int(right), int(bottom)))
    picture = Image.alpha_composite(Image.new("RGBA", part.size, f"#{tiled.background}"), part).convert("RGB")
    picture.thumbnail(_LARGEST)
    picture.save(file := io.BytesIO(), "JPEG", quality=75)
    scale = picture.width / part.width
    placed = [Pin((pixel_of(tiled, pin.at) - (left, top)) * scale, pin.build, pin.story) for pin in pins]
    return DeathMap(name, base64.b64encode(file.getvalue()).decode(), picture.size, placed)
