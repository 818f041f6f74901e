"""Where Tiled's objects lie on the ground, in tiles."""

import math
from dataclasses import dataclass
from random import Random

from pymunk import Vec2d

from doppleganger.core.isometric import TILE_HEIGHT, TILE_WIDTH, to_pixels, to_tiles
from doppleganger.maps.tiled.reader import MapObject
from doppleganger.maps.tiled.schema import ObjectNode
from doppleganger.maps.tiled.tiles import FLIPPED_ACROSS, FLIPPED_DOWN, Tile

_ELLIPSE_SIDES = 16


@dataclass(frozen=True, slots=True)
class Area:
    """A closed shape; a single point for Tiled's point objects."""

    points: tuple[Vec2d, ...]

    @classmethod
    def round(cls, centre: Vec2d, radius: float) -> "Area":
        spokes = (
            Vec2d(radius, 0).rotated(math.tau * side / _ELLIPSE_SIDES) for side in range(_ELLIPSE_SIDES)
        )
        return cls(tuple(centre + spoke for spoke in spokes))

    @property
    def centre(self) -> Vec2d:
        return sum(self.points, Vec2d.zero()) / len(self.points)

    def holds(self, at: Vec2d) -> bool:
        edges = zip(self.points, (*self.points[1:], self.points[0]), strict=True)
        spanning = ((start, end) for start, end in edges if (start.y > at.y) != (end.y > at.y))
        crossings = (
            start.x + (end.x - start.x) * (at.y - start.y) / (end.y - start.y) for start, end in spanning
        )
        return sum(x > at.x for x in crossings) % 2 == 1

    def random_point(self, rng: Random) -> Vec2d:
        """Inside the area if its centre can see all of its edge, as in any convex shape."""
        side = rng.randrange(len(self.points))
        on_edge = self.points[side - 1].interpolate_to(self.points[side], rng.random())
        return self.centre.interpolate_to(on_edge, math.sqrt(rng.random()))


def origin_of(placed: MapObject) -> Vec2d:
    """The object's own position, in pixels. Tiled measures both axes in tile heights."""
    node, layer = placed.node, placed.layer
    return to_pixels(Vec2d(node.x, node.y) / TILE_HEIGHT) + Vec2d(layer.offsetx, layer.offsety)


def area_of(placed: MapObject) -> Area:
    """Tiled rotates a shape on the screen, after projecting it."""
    origin, turn = origin_of(placed), math.radians(placed.node.rotation)
    projected = (to_pixels(point / TILE_HEIGHT) for point in _outline(placed.node))
    return Area(tuple(to_tiles(origin + point.rotated(turn)) for point in projected))


def picture_corner(placed: MapObject, tile: Tile) -> Vec2d:
    """The top left of a tile object's picture, in pixels."""
    alignment = tile.tileset.objectalignment.replace("unspecified", "bottom")
    across = 0 if "left" in alignment else 1 if "right" in alignment else 0.5
    down = 0 if "top" in alignment else 1 if "bottom" in alignment else 0.5
    offset, picture = tile.tileset.tileoffset, tile.picture
    return origin_of(placed) + Vec2d(offset.x - picture.width * across, offset.y - picture.height * down)


def footprints(tile: Tile, corner: Vec2d, gid: int) -> list[Area]:
    """The tile's collision shapes, with its picture's top left at `corner`."""
    width, height = tile.picture.width, tile.picture.height

    def on_ground(point: Vec2d) -> Vec2d:
        if tile.tileset.grid.orientation == "isometric":
            point = to_pixels(point / TILE_HEIGHT) + Vec2d(TILE_WIDTH / 2, height - TILE_HEIGHT)
        x = width - point.x if gid & FLIPPED_ACROSS else point.x
        y = height - point.y if gid & FLIPPED_DOWN else point.y
        return to_tiles(corner + Vec2d(x, y))

    return [
        Area(
            tuple(
                on_ground(Vec2d(shape.x, shape.y) + point.rotated_degrees(shape.rotation))
                for point in _outline(shape)
            )
        )
        for shape in tile.shapes
    ]


def _outline(node: ObjectNode) -> list[Vec2d]:
    if points := node.polygon or node.polyline:
        return [Vec2d(point.x, point.y) for point in points]
    width, height = node.width, node.height
    if not width and not height:
        return [Vec2d.zero()]
    if node.ellipse:
        angles = (math.tau * side / _ELLIPSE_SIDES for side in range(_ELLIPSE_SIDES))
        return [Vec2d((1 + math.cos(a)) * width / 2, (1 + math.sin(a)) * height / 2) for a in angles]
    return [Vec2d(0, 0), Vec2d(width, 0), Vec2d(width, height), Vec2d(0, height)]
