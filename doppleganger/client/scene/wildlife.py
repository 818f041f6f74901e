"""Wildlife moves in the background. Each creature's place follows from the time alone."""

import math
from collections.abc import Sequence
from functools import lru_cache

from pymunk import Vec2d

from doppleganger.client.drawing.box import Box
from doppleganger.client.drawing.canvas import Canvas
from doppleganger.client.drawing.palette import NIGHT, WHITE
from doppleganger.client.drawing.sprites import looped, played
from doppleganger.core.isometric import to_tiles
from doppleganger.maps.tiled.tiles import GID_MASK
from doppleganger.maps.zone_map import ZoneMap

_FLOCK = 3
_ALTITUDE = 70
_SKY_WIDTH, _SKY_HEIGHT = 1700, 900
_FLIERS = {
    "gull": (46, -9, 1.4),
    "parrot": (70, 6, 3),
    "bat": (62, -16, 3.5),
    "leaf": (22, 14, 1),
    "swallow": (110, -20, 3),
    "manta": (26, -4, 0.5),
}
"""Each flier has its pixels a second across and down, and its wingbeats a second."""
_HOVERERS = {
    "butterfly": (260, 4),
    "moth": (300, 5),
    "wisp": (340, 1.2),
    "sprats": (280, 0.25),
    "lanternfish": (300, 0.2),
}
"""Each hoverer has the side in pixels of the square of land that holds one, and its wingbeats a second."""
_SURFACERS = {"fish": (170, 9, ("sea", "lagoon", "canal", "channel", "water")), "bubble": (70, 4, ("lava",))}
"""Each has the side of its square, the seconds between showings, and the last word of its terrains' names."""
_SHOWS_FOR = 0.9
_WINGSPAN = 24


def draw_wildlife(canvas: Canvas, view: Box, kinds: Sequence[str], zone: ZoneMap, seconds: float) -> None:
    for number, kind in enumerate(kinds):
        if kind in _HOVERERS:
            _draw_hoverers(canvas, view, kind, zone, seconds)
        elif kind in _FLIERS:
            _draw_fliers(canvas, view, kind, seconds + number * 11)


def draw_surface_life(canvas: Canvas, view: Box, kinds: Sequence[str], zone: ZoneMap, seconds: float) -> None:
    """Draw the creatures that break the surface of water or lava, under all that stands."""
    for kind in filter(_SURFACERS.__contains__, kinds):
        side, period, terrains = _SURFACERS[kind]
        for home, phase in _homes(view, side):
            showing, moment = divmod(seconds + phase * period, period)
            if moment >= _SHOWS_FOR:
                continue
            x, y = (home + Vec2d(side / 3, 0).rotated(showing * 2.4)).int_tuple
            if _lies_in(zone, to_tiles(Vec2d(x, y)), terrains):
                canvas.draw(played(f"life/{kind}", moment / _SHOWS_FOR), x - view.x, y - view.y)


def _draw_fliers(canvas: Canvas, view: Box, kind: str, seconds: float) -> None:
    across, down, beats = _FLIERS[kind]
    for one in range(_FLOCK):
        x = round(one * 610 + seconds * (across + one * 7) - view.x) % _SKY_WIDTH - 100
        y = round(one * 330 + seconds * down + 12 * math.sin(seconds + one) - view.y) % _SKY_HEIGHT - 100
        frame = looped(f"life/{kind}", seconds * beats + one / 3)
        canvas.draw(frame, x + _ALTITUDE // 2, y + _ALTITUDE, WHITE.faded(0.16), NIGHT)
        canvas.draw(frame, x, y)


def _draw_hoverers(canvas: Canvas, view: Box, kind: str, zone: ZoneMap, seconds: float) -> None:
    side, beats = _HOVERERS[kind]
    for home, phase in _homes(view, side):
        x = home.x + 34 * math.sin(seconds * 0.6 + phase) + 7 * math.sin(seconds * 2.3)
        y = home.y + 14 * math.sin(seconds * 0.9 + phase * 2) + 3 * math.sin(seconds * 7) - 16
        near = (
            -_WINGSPAN < x - view.x < view.width + _WINGSPAN
            and -_WINGSPAN < y - view.y < view.height + _WINGSPAN
        )
        if near and zone.obstacles.clearance_at(*to_tiles(home)) > 1:
            canvas.draw(looped(f"life/{kind}", seconds * beats + phase), round(x) - view.x, round(y) - view.y)


def _homes(view: Box, side: int) -> list[tuple[Vec2d, float]]:
    """Return a spot in each square in or near the view, with a number that differs between squares."""
    return _homes_in(
        range(view.y // side - 1, view.bottom // side + 2),
        range(view.x // side - 1, view.right // side + 2),
        side,
    )


@lru_cache(maxsize=8)
def _homes_in(rows: range, columns: range, side: int) -> list[tuple[Vec2d, float]]:
    squares = ((row, column, row * 2.37 + column * 5.13) for row in rows for column in columns)
    return [
        (Vec2d(column + math.sin(phase) / 3, row + math.cos(phase) / 3) * side, phase)
        for row, column, phase in squares
    ]


def _lies_in(zone: ZoneMap, at: Vec2d, terrains: Sequence[str]) -> bool:
    """Return whether the topmost tile at that spot is wholly of those terrains."""
    tiled, column, row = zone.tiled, math.floor(at.x), math.floor(at.y)
    if not (0 <= column < tiled.width and 0 <= row < tiled.height):
        return False
    gids = (layer.gids.item(row, column) for layer in reversed(tiled.layers))
    corners = next((tiled.tiles[gid & GID_MASK].corners for gid in gids if gid), ())
    return bool(corners) and all(corner.name.rpartition(" ")[2] in terrains for corner in corners)
