"""The sea and the ground of the archers' fort."""

from pathlib import Path

from baker.terrain import highland
from baker.terrain.ladder import FRAME_MS
from baker.tiled.terrains import write_terrain_tileset


def bake() -> list[Path]:
    return write_terrain_tileset("fort_ground", highland.terrain_sets(), FRAME_MS)
