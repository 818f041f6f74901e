"""This module works out where Tiled's objects lie on the ground, in tiles."""

import math
from dataclasses import dataclass
from functools import lru_cache
from random import Random

from pymunk import Vec2d

from doppleganger.core.isometric import TILE_HEIGHT, TILE_WIDTH, to_pixels, to_tiles
from doppleganger.core.vectors import vector
from doppleganger.maps.tiled.model import MapObject
from doppleganger.maps.tiled.schema import ObjectNode
from doppleganger.maps.tiled.tiles import Tile
from doppleganger.maps.tiled.warp import UNCHANGED, Warp

_ELLIPSE_SIDES = 16
_ANGLES = [math.tau * side / _ELLIPSE_SIDES for side in range(_ELLIPSE_SIDES)]
_CIRCLE = [(1 + math.cos(angle), 1 + math.sin(angle)) for angle in _ANGLES]


@dataclass(frozen=True, slots=True)
class Area:
    """An area is a closed shape, or a single point for Tiled's point objects."""

    points: tuple[Vec2d, ...]

    @classmethod
    def round(cls, centre: Vec2d, radius: float) -> "Area":
        return cls(tuple(centre + Vec2d(radius, 0).rotated(angle) for angle in _ANGLES))

    @property
    def centre(self) -> Vec2d:
        across = down = 0.0
        for x, y in self.points:
            across, down = across + x, down + y
        return vector((across / len(self.points), down / len(self.points)))

    def holds(self, at: Vec2d) -> bool:
        x, y = at
        inside, (start_x, start_y) = False, self.points[-1]
        for end_x, end_y in self.points:
            if (start_y > y) != (end_y > y):
                inside ^= start_x + (end_x - start_x) * (y - start_y) / (end_y - start_y) > x
            start_x, start_y = end_x, end_y
        return inside

    def distance_to(self, at: Vec2d) -> float:
        """Return how far a spot is from the area, which is 0 inside it."""
        gaps = []
        for start, end in zip(self.points, (*self.points[1:], self.points[0]), strict=True):
            side = end - start
            share = (at - start).dot(side) / (side.dot(side) or 1)
            gaps.append(at.get_distance(start + side * min(max(share, 0), 1)))
        return 0 if self.holds(at) else min(gaps)

    def random_point(self, rng: Random) -> Vec2d:
        """The point is inside the area if the centre can see all of the edge, as in any convex shape."""
        side = rng.randrange(len(self.points))
        on_edge = self.points[side - 1].interpolate_to(self.points[side], rng.random())
        return self.centre.interpolate_to(on_edge, math.sqrt(rng.random()))


def area_of(placed: MapObject) -> Area:
    """Tiled rotates a shape on the screen, after projecting it."""
    origin = placed.origin
    projected = (to_pixels(point / TILE_HEIGHT) for point in _outline(placed.node))
    return Area(tuple(to_tiles(origin + placed.turn(*point)) for point in projected))


def foot_of(tile: Tile, corner: Vec2d, foot: float) -> Vec2d:
    """Return where a tile object meets the ground: `foot` pixels up the middle of its unscaled picture."""
    right, down = _foot_in_box(tile, foot)
    return to_tiles((corner.x + right, corner.y + down))


@lru_cache(maxsize=1024)
def _foot_in_box(tile: Tile, foot: float) -> Vec2d:
    picture = tile.picture
    return picture.place(picture.source_width / 2, picture.source_height - foot)


def footprints(tile: Tile, corner: Vec2d, gid: int) -> list[Area]:
    """Return the tile's collision shapes, with its picture's top left at `corner`."""
    x, y = corner
    shapes = _shapes_in_picture(tile, gid) if tile.shapes else []
    return [Area(tuple([to_tiles((x + right, y + down)) for right, down in shape])) for shape in shapes]


@lru_cache(maxsize=1024)
def _shapes_in_picture(tile: Tile, gid: int) -> list[list[Vec2d]]:
    picture, grid = tile.picture.flipped(gid), tile.tileset.grid
    projection, start = UNCHANGED, Vec2d.zero()
    if grid.orientation == "isometric":
        width, height = grid.width or TILE_WIDTH, grid.height or TILE_HEIGHT
        projection = Warp(width / height / 2, -width / height / 2, 0.5, 0.5)
        start = Vec2d(width / 2, picture.source_height - height)

    return [
        [picture.place(*point) for point in _placed_outline(shape, start, projection)]
        for shape in tile.shapes
    ]


def _placed_outline(shape: ObjectNode, start: Vec2d, projection: Warp) -> list[tuple[float, float]]:
    x, y = start + projection(shape.x, shape.y)
    turn = projection.then(Warp.rotation(shape.rotation)) if shape.rotation else projection
    turned = (turn(*point) for point in _outline(shape))
    return [(x + right, y + down) for right, down in turned]


def _outline(node: ObjectNode) -> list[Vec2d]:
    if points := node.polygon or node.polyline:
        return [Vec2d(point.x, point.y) for point in points]
    width, height = node.width, node.height
    if node.point or not (width or height):
        return [Vec2d.zero()]
    if node.ellipse:
        return [vector((across * width / 2, down * height / 2)) for across, down in _CIRCLE]
    if node.capsule:
        return _capsule(width, height)
    return [Vec2d(0, 0), Vec2d(width, 0), Vec2d(width, height), Vec2d(0, height)]


def _capsule(width: float, height: float) -> list[Vec2d]:
    """Return the outline of a rectangle whose shorter sides are half circles."""
    radius, along = min(width, height) / 2, Vec2d(1, 0) if width > height else Vec2d(0, 1)
    angles = (math.tau * (side / _ELLIPSE_SIDES - 1 / 4) for side in range(_ELLIPSE_SIDES // 2 + 1))
    end = [along * (abs(width - height) / 2) + along.rotated(angle) * radius for angle in angles]
    return [Vec2d(width, height) / 2 + point * sign for sign in (1, -1) for point in end]
