"""The exit that the beach and the template `exit.tx` use."""

from pathlib import Path

from baker.scenery.gateway import HALF_SPAN, gateway
from baker.scenery.surfaces import TILE
from baker.tiled.props import Circle, Prop, write_prop_tileset


def bake() -> list[Path]:
    aside = HALF_SPAN / TILE / 2**0.5
    posts = [Circle(0.14, (side * aside, -side * aside)) for side in (-1, 1)]
    return write_prop_tileset("exits", [Prop("gateway", gateway(), posts, frame_ms=110)])
