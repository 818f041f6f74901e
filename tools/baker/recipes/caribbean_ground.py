"""The Caribbean island's ground: surf, sand, grass, jungle, paths and tide pools."""

from pathlib import Path

from baker.terrain import growth, sand, shelf, water
from baker.terrain.ladder import FRAME_MS
from baker.tiled.terrains import write_terrain_tileset


def bake() -> list[Path]:
    sets = [
        sand.shore(sand.GOLDEN, water.TROPICAL),
        sand.dunes(sand.GOLDEN),
        shelf.shelf(shelf.LIMESTONE, water.TROPICAL),
        growth.turf(growth.VERDANT),
        growth.meadow(growth.VERDANT),
        sand.path(sand.EARTH),
        growth.thicket(growth.VERDANT),
    ]
    return write_terrain_tileset("caribbean_ground", sets, FRAME_MS)
