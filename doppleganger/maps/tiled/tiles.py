"""A tile holds all that is known about it, and the pictures that it shows."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import Any

from pymunk import Vec2d

from doppleganger.core.vectors import vector
from doppleganger.maps.tiled.schema import NO_TINT, ObjectNode, TilesetNode, Tint, WangColourNode
from doppleganger.maps.tiled.warp import UNCHANGED, Warp

FLIPPED_ACROSS = 1 << 31
FLIPPED_DOWN = 1 << 30
FLIPPED_DIAGONALLY = 1 << 29
GID_MASK = (1 << 28) - 1

_ROUNDING_SLACK = 1e-6


@dataclass(frozen=True)
class Picture:
    """A picture is a warped part of an image file. `width` and `height` are those of its box as drawn."""

    file: Path
    saved_at: int | None
    """This tells one save of the file from the next. If the file is missing it is None, and nothing shows."""
    left: int
    top: int
    source_width: int
    source_height: int
    transparent: str = ""
    """This colour, written as `rrggbb`, is drawn as transparent."""
    warp: Warp = UNCHANGED

    @property
    def width(self) -> int:
        return self.source_width if self.warp is UNCHANGED else self._warped_size[0]

    @property
    def height(self) -> int:
        return self.source_height if self.warp is UNCHANGED else self._warped_size[1]

    @cached_property
    def _warped_size(self) -> tuple[int, int]:
        warp, width, height = self.warp, self.source_width, self.source_height
        return _whole_span(warp.xx * width, warp.xy * height), _whole_span(warp.yx * width, warp.yy * height)

    def place(self, x: float, y: float) -> Vec2d:
        """Return where a point of the source lands in the box.

        Any fraction of a pixel to spare is at the top and right, because Tiled sets a cell by its bottom
        left.
        """
        (x, y), (left, top) = self.warp(x, y), self._source_corner
        return vector((x + left, y + top))

    @cached_property
    def _source_corner(self) -> Vec2d:
        across, down = self.warp(self.source_width, 0), self.warp(0, self.source_height)
        return Vec2d(-min(across.x, 0) - min(down.x, 0), self.height - max(across.y, 0) - max(down.y, 0))

    def warped(self, warp: Warp) -> "Picture":
        return self if warp == UNCHANGED else replace(self, warp=self.warp.then(warp))

    def flipped(self, gid: int) -> "Picture":
        """Flips come before any other warp."""
        if gid <= GID_MASK:
            return self
        swap = Warp(0, 1, 1, 0) if gid & FLIPPED_DIAGONALLY else UNCHANGED
        mirror = Warp.scaling(-1 if gid & FLIPPED_ACROSS else 1, -1 if gid & FLIPPED_DOWN else 1)
        return replace(self, warp=swap.then(mirror).then(self.warp))


@dataclass(frozen=True, slots=True, eq=False)
class Tile:
    tileset: TilesetNode
    picture: Picture
    animation: tuple[tuple[Picture, int], ...]
    """Each frame comes with how many milliseconds it lasts."""
    class_name: str
    properties: Mapping[str, Any]
    shapes: tuple[ObjectNode, ...]
    corners: tuple[WangColourNode, ...]
    """These are the terrains at the top, right, bottom and left corners. Only a terrain tile has them."""
    offset: Vec2d
    """The tile is drawn this far from its place, in pixels."""
    tint: Tint = NO_TINT

    @property
    def frames(self) -> tuple[tuple[Picture, int], ...]:
        return self.animation or ((self.picture, 1),)

    def warped(self, warp: Warp) -> "Tile":
        if warp == UNCHANGED:
            return self
        animation = tuple((picture.warped(warp), duration) for picture, duration in self.animation)
        offset = warp(*self.offset)
        return replace(self, picture=self.picture.warped(warp), animation=animation, offset=offset)

    def fitted(self, width: float, height: float, anchor: Vec2d) -> "Tile":
        """Scale the tile to a box, which is placed by the point at those shares of its width and height."""
        own_width, own_height = self.picture.source_width, self.picture.source_height
        across, down = width / own_width, height / own_height
        if self.tileset.fillmode != "preserve-aspect-fit":
            return self.warped(Warp.scaling(across, down))
        scale = min(across, down)
        tile = self.warped(Warp.scaling(scale, scale))
        spare = Warp.scaling(width - own_width * scale, height - own_height * scale)
        return replace(tile, offset=tile.offset + spare(0.5 - anchor.x, 0.5 - anchor.y))

    @property
    def object_anchor(self) -> Vec2d:
        """Return the point by which a tile object is placed, in shares of its width and height."""
        alignment = self.tileset.objectalignment.replace("unspecified", "bottom")
        across = 0 if "left" in alignment else 1 if "right" in alignment else 0.5
        return Vec2d(across, 0 if "top" in alignment else 1 if "bottom" in alignment else 0.5)


def _whole_span(first: float, second: float) -> int:
    return max(math.ceil(abs(first) + abs(second) - _ROUNDING_SLACK), 1)
