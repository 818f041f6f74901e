"""A draft is a map in the making. It ends as the document that Tiled would have saved."""

from collections.abc import Mapping

import numpy as np
from pymunk import Vec2d

from doppleganger.core.isometric import TILE_HEIGHT, TILE_WIDTH
from doppleganger.islets.palette import Gids, Palette, Stamp
from doppleganger.maps.tiled.schema import LayerNode, MapNode, ObjectNode

Properties = Mapping[str, str | float]
LITTER, PROPS, LIGHTS, RULES = "litter", "props", "lights", "rules"


class Draft:
    def __init__(self, width: int, height: int, background: str, palette: Palette) -> None:
        self._width, self._height, self._background, self.palette = width, height, background, palette
        self._tile_layers: dict[str, Gids] = {}
        self._objects: dict[str, list[ObjectNode]] = {layer: [] for layer in (LITTER, PROPS, LIGHTS, RULES)}
        self._next_id = 1

    def tile_layer(self, name: str) -> Gids:
        """Return the layer of that name to paint on. A new one lies over the others."""
        return self._tile_layers.setdefault(name, np.zeros((self._height, self._width), np.uint32))

    def add_prop(self, stamp: Stamp, at: Vec2d, what: str = "") -> None:
        picture = {"gid": stamp.gid, "width": stamp.width, "height": stamp.height}
        layer = RULES if what else LITTER if stamp.flat else PROPS
        self._add(layer, {"type": what, **picture, **_place(stamp, at)})

    def add_marker(self, what: str, at: Vec2d, properties: Properties | None = None, name: str = "") -> None:
        """A marker's template has the name of its class, and so has its picture."""
        fields = {"template": f"templates/{what}.tx", "name": name, "properties": dict(properties or {})}
        self._add(LIGHTS if what == "light" else RULES, fields | _place(self.palette.marker(what), at))

    def add_copy(self, layer: str, node: ObjectNode, changes: Mapping[str, object]) -> None:
        self._objects[layer].append(node.model_copy(update={**changes, "id": self._take_id()}))

    def document(self) -> MapNode:
        tile_layers = (
            LayerNode(type="tilelayer", name=name, data=gids.ravel().tolist())
            for name, gids in self._tile_layers.items()
            if gids.any()
        )
        object_layers = (
            LayerNode(name=name, objects=tuple(objects)) for name, objects in self._objects.items() if objects
        )
        return MapNode.model_validate(
            {
                "orientation": "isometric",
                "backgroundcolor": self._background,
                "width": self._width,
                "height": self._height,
                "tilewidth": TILE_WIDTH,
                "tileheight": TILE_HEIGHT,
                "nextobjectid": self._next_id,
                "tilesets": self.palette.references(),
                "layers": (*tile_layers, *object_layers),
            }
        )

    def _add(self, layer: str, fields: Mapping[str, object]) -> None:
        self._objects[layer].append(ObjectNode.model_validate({"id": self._take_id(), **fields}))

    def _take_id(self) -> int:
        self._next_id += 1
        return self._next_id - 1


def _place(stamp: Stamp, at: Vec2d) -> dict[str, int]:
    """Tiled places a picture by its bottom edge, which lies below where it meets the ground."""
    return {"x": round(at.x * TILE_HEIGHT) + stamp.foot, "y": round(at.y * TILE_HEIGHT) + stamp.foot}
