"""The footprints of the reef's long props, and its gates."""

from collections.abc import Iterator

from baker.scenery.surfaces import ALONG_X, ALONG_Y, TILE, picture
from baker.solid import Model, Transform
from baker.tiled.props import Point, Polygon, Prop, rectangle

_GATE_TILES = 3.6
GATE_SPAN = _GATE_TILES * TILE


def across(x: float, y: float = 0, yaw: float = 0) -> Point:
    """Where a point of a model that is turned by `yaw` lies on the map, in tiles."""
    along_x, along_y, _ = Transform.turn(z=yaw - ALONG_X).apply((x, y, 0)) / TILE
    return float(along_x), float(-along_y)


def oblong(yaw: float, half_length: float, half_width: float) -> Polygon:
    corners = ((-1, -1), (1, -1), (1, 1), (-1, 1))
    return Polygon([across(x * half_length, y * half_width, yaw) for x, y in corners])


def gates(name: str, model: Model) -> Iterator[Prop]:
    """One along each of the map's axes."""
    length = _GATE_TILES + 0.8
    yield Prop(f"{name}_x", [picture(model, ALONG_X)], [rectangle(length, 0.5)], "shots")
    yield Prop(f"{name}_y", [picture(model, ALONG_Y)], [rectangle(0.5, length)], "shots")
