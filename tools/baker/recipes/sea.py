"""The base of every map: the tropical sea in four depths, its surf and the sand."""

from pathlib import Path

from baker.terrain import sand, water
from baker.terrain.ladder import FRAME_MS, ladder
from baker.tiled.terrains import write_terrain_tileset


def bake() -> list[Path]:
    # Tiled's brush fills in the terrains between two others only within one set.
    rungs = [*water.depths(water.TROPICAL), *sand.shore(sand.GOLDEN, water.TROPICAL)]
    return write_terrain_tileset("sea", [ladder("sea and sand", rungs)], FRAME_MS)
