"""What lies over the Caribbean island's sand: dunes, tide pools, grass, jungle and paths."""

from pathlib import Path

from baker.terrain import growth, sand, shelf, water
from baker.terrain.ladder import FRAME_MS
from baker.tiled.terrains import write_terrain_tileset


def bake() -> list[Path]:
    sets = [
        sand.dunes(sand.GOLDEN),
        shelf.shelf(shelf.LIMESTONE, water.TROPICAL),
        growth.turf(growth.VERDANT),
        growth.meadow(growth.VERDANT),
        sand.path(sand.EARTH),
        growth.thicket(growth.VERDANT),
    ]
    return write_terrain_tileset("caribbean_ground", sets, FRAME_MS)
