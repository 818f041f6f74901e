"""The 2:1 projection between the flat plane of the rules, in tiles, and pixels with y down."""

from pymunk import Vec2d

TILE_WIDTH = 64
TILE_HEIGHT = 32
VIEW_WIDTH = 640
VIEW_HEIGHT = 360
"""The least that any window shows, in pixels of the art."""


def to_pixels(tiles: Vec2d) -> Vec2d:
    return Vec2d((tiles.x - tiles.y) * TILE_WIDTH / 2, (tiles.x + tiles.y) * TILE_HEIGHT / 2)


def to_tiles(pixels: Vec2d) -> Vec2d:
    across, down = pixels.x / TILE_WIDTH, pixels.y / TILE_HEIGHT
    return Vec2d(down + across, down - across)
