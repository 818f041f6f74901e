"""The tileset of the captain's ship."""

from pathlib import Path

from baker.ship.tiles import ship_props
from baker.tiled.props import write_prop_tileset


def bake() -> list[Path]:
    return write_prop_tileset("ship", ship_props())
