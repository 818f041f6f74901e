"""The reef's ground, in the shallows at dawn and in the trench at dusk. Add new sets at the end."""

from pathlib import Path

from baker.terrain.sea_floor import DAWN, DUSK, terrain_sets
from baker.tiled.terrains import write_terrain_tileset

FRAME_MS = 320


def bake() -> list[Path]:
    return [
        *write_terrain_tileset("reef_ground", terrain_sets("sea floor", DAWN), FRAME_MS),
        *write_terrain_tileset("trench_ground", terrain_sets("trench floor", DUSK), FRAME_MS),
    ]
