"""The tropical sea, in four depths."""

from pathlib import Path

from baker.terrain import water
from baker.terrain.ladder import FRAME_MS
from baker.tiled.terrains import write_terrain_tileset


def bake() -> list[Path]:
    return write_terrain_tileset("sea", [water.sea(water.TROPICAL)], FRAME_MS)
