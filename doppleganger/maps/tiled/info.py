"""This module describes what was read from a map, in Tiled's own coordinates."""

from pathlib import Path
from typing import Any

from doppleganger.core.errors import InputError
from doppleganger.core.isometric import TILE_HEIGHT
from doppleganger.maps.tiled.cells import UnreadableLayerError
from doppleganger.maps.tiled.files import OnFault
from doppleganger.maps.tiled.reader import read_map

_DECIMALS = 9
"""These decimals hold any position that Tiled saves, and hide the error of converting it and back."""


def describe(file: Path, on_fault: OnFault) -> dict[str, Any]:
    """Return the JSON of `island info`. An unreadable layer raises InputError, as it has no true count."""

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
