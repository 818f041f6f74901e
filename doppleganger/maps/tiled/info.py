"""What was read from a map, in Tiled's own coordinates."""

from pathlib import Path
from typing import Any

from doppleganger.core.errors import InputError
from doppleganger.core.isometric import TILE_HEIGHT
from doppleganger.maps.tiled.cells import UnreadableLayerError
from doppleganger.maps.tiled.files import OnFault
from doppleganger.maps.tiled.reader import read_map

_DECIMALS = 9
"""Enough for any position that Tiled saves, and few enough to hide the way to the game's grid and back."""


def describe(file: Path, on_fault: OnFault) -> dict[str, Any]:
    """The JSON of `island info`. A layer that cannot be read raises InputError, as it has no true count."""

    def passing(fault: InputError) -> None:
        if isinstance(fault, UnreadableLayerError):
            raise fault
        on_fault(fault)

    tiled = read_map(file, passing)
    left, top = tiled.origin
    return {
        "layers": [{"name": layer.node.name, "tiles": layer.filled} for layer in tiled.layers],
        "objects": [
            {
                "id": node.id,
                "class": node.type,
                "name": node.name,
                "x": round(node.x / TILE_HEIGHT + left, _DECIMALS),
                "y": round(node.y / TILE_HEIGHT + top, _DECIMALS),
            }
            for node in (placed.node for placed in tiled.objects)
        ],
    }
