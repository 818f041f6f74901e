"""The 2:1 projection between the flat plane of the rules, in tiles, and pixels with y down."""

from pymunk import Vec2d

from doppleganger.core.vectors import vector

TILE_WIDTH = 64
TILE_HEIGHT = 32
VIEW_WIDTH = 640
VIEW_HEIGHT = 360
"""Every window shows at least this many pixels of the art."""


def to_pixels(tiles: tuple[float, float]) -> Vec2d:
    x, y = tiles
    return vector(((x - y) * TILE_WIDTH / 2, (x + y) * TILE_HEIGHT / 2))


def to_tiles(pixels: tuple[float, float]) -> Vec2d:
    across, down = pixels[0] / TILE_WIDTH, pixels[1] / TILE_HEIGHT
    return vector((down + across, down - across))


def in_view(offset: Vec2d) -> bool:
    """Tell whether even the smallest window shows what stands that far from the captain."""
    pixels = to_pixels(offset)
    return abs(pixels.x) <= VIEW_WIDTH / 2 and abs(pixels.y) <= VIEW_HEIGHT / 2 - TILE_HEIGHT / 2
