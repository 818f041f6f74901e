"""A draft is a map in the making. It ends as the document that Tiled would have saved."""

from collections.abc import Collection, Mapping, Sequence
from random import Random

import numpy as np
from pymunk import Vec2d

from doppleganger.core.isometric import TILE_HEIGHT, TILE_WIDTH
from doppleganger.islets.fields import Corner, frayed, shrunk
from doppleganger.islets.landscape import Landscape
from doppleganger.islets.palette import Gids, Levels, Palette, Stamp
from doppleganger.islets.theme import Theme
from doppleganger.maps.tiled.schema import LayerNode, MapNode, ObjectNode

Properties = Mapping[str, str | float]
LITTER, PROPS, LIGHTS, RULES = "litter", "props", "lights", "rules"


class Draft:
    """The ground is painted last, from the landscape as it is by then."""

    def __init__(self, land: Landscape, theme: Theme) -> None:
        self._land, self._theme, self.palette = land, theme, Palette.of(theme.tilesets)
        self._height, self._width = (side - 1 for side in land.shape)
        self._terrains = {name: np.zeros(land.shape, np.int64) for name in theme.layers}
        self._overlays: list[Gids] = []
        self._objects: dict[str, list[ObjectNode]] = {layer: [] for layer in (LITTER, PROPS, LIGHTS, RULES)}
        self._next_id = 1

    def add_overlays(self, layers: Sequence[Gids], corner: Corner) -> None:
        """Lay tile layers on the ground, with their first cell at a corner.

        One that is painted in a terrain of the theme's is merged with it, so that no seam shows.
        """
        order, (left, top) = list(self._terrains), corner
        heights = np.zeros((self._height, self._width), int)
        for gids in layers:
            rows, columns = gids.shape
            cells = np.s_[top : top + rows, left : left + columns]
            under = int(heights[cells][gids > 0].max(initial=0))
            terrain = self.palette.terrain_of(gids)
            if terrain and terrain[0] in order[under + 1 :]:
                levels = self._terrains[terrain[0]][top : top + rows + 1, left : left + columns + 1]
                np.maximum(levels, terrain[1], out=levels)
                heights[cells][gids > 0] = order.index(terrain[0])
                continue
            number = max(under + 1 - len(order), 0)
            if number == len(self._overlays):
                self._overlays.append(np.zeros(heights.shape, np.uint32))
            np.copyto(self._overlays[number][cells], gids, where=gids > 0)
            heights[cells][gids > 0] = len(order) + number

    def add_prop(self, stamp: Stamp, at: Vec2d, what: str = "") -> int:
        """Return its id."""
        layer = RULES if what else LITTER if stamp.flat else PROPS
        self._add(layer, {"type": what, **_picture(stamp), **_place(stamp, at)})
        return self._next_id - 1

    def remove_props(self, ids: Collection[int]) -> None:
        for layer in (LITTER, PROPS):
            self._objects[layer] = [node for node in self._objects[layer] if node.id not in ids]

    def swap_props(self, swaps: Mapping[Stamp, Stamp]) -> None:
        """Stand other pictures on the same spots, in set pieces too. A prop that was resized is left."""
        by_picture = {(old.gid, old.width, old.height): (old, new) for old, new in swaps.items()}
        for nodes in (self._objects[LITTER], self._objects[PROPS]):
            for number, node in enumerate(nodes):
                if swap := by_picture.get((node.gid, round(node.width), round(node.height))):
                    old, new = swap
                    place = {"x": node.x + new.foot - old.foot, "y": node.y + new.foot - old.foot}
                    nodes[number] = node.model_copy(update=_picture(new) | place)

    def add_marker(self, what: str, at: Vec2d, properties: Properties | None = None, name: str = "") -> None:
        """A marker's template has the name of its class, and so has its picture."""
        fields = {"template": f"templates/{what}.tx", "name": name, "properties": dict(properties or {})}
        self._add(LIGHTS if what == "light" else RULES, fields | _place(self.palette.marker(what), at))

    def add_floor(self, corner: Vec2d, size: Vec2d) -> None:
        (x, y), (width, height) = corner * TILE_HEIGHT, size * TILE_HEIGHT
        self._add(RULES, {"type": "floor", "x": x, "y": y, "width": width, "height": height})

    def add_copy(self, layer: str, node: ObjectNode, changes: Mapping[str, object]) -> None:
        self._objects[layer].append(node.model_copy(update={**changes, "id": self._take_id()}))

    def fray(self, terrain_set: str, dice: Random) -> None:
        """Roughen what set pieces have painted in a terrain, so that it lies differently on each islet."""
        levels = self._terrains[terrain_set]
        levels += frayed(levels > 0, dice) & (levels == 0) & self._land.plain

    def document(self, dice: Random) -> MapNode:
        ground = {name: self.palette.paint(name, self._levels_of(name), dice) for name in self._terrains}
        ground |= {f"set pieces {number}": gids for number, gids in enumerate(self._overlays, start=1)}
        tile_layers = (
            LayerNode(type="tilelayer", name=name, data=gids.ravel().tolist())
            for name, gids in ground.items()
            if gids.any()
        )
        object_layers = (
            LayerNode(name=name, objects=tuple(objects)) for name, objects in self._objects.items() if objects
        )
        return MapNode.model_validate(
            {
                "orientation": "isometric",
                "backgroundcolor": self._theme.background,
                "width": self._width,
                "height": self._height,
                "tilewidth": TILE_WIDTH,
                "tileheight": TILE_HEIGHT,
                "nextobjectid": self._next_id,
                "tilesets": self.palette.references(),
                "layers": (*tile_layers, *object_layers),
            }
        )

    def _levels_of(self, terrain_set: str) -> Levels:
        """A terrain meets only its neighbours in the set, so each is kept inside the one before."""
        added, ladder = self._terrains[terrain_set], self._theme.layers[terrain_set]
        levels, room = np.zeros_like(added), np.ones(added.shape, dtype=bool)
        for below in range(max(len(ladder), added.max())):
            mask = added > below
            if below < len(ladder):
                mask |= self._land.regions[ladder[below]]
            levels += mask & room
            room = shrunk(mask & room)
        return levels

    def _add(self, layer: str, fields: Mapping[str, object]) -> None:
        self._objects[layer].append(ObjectNode.model_validate({"id": self._take_id(), **fields}))

    def _take_id(self) -> int:
        self._next_id += 1
        return self._next_id - 1


def _picture(stamp: Stamp) -> dict[str, int]:
    return {"gid": stamp.gid, "width": stamp.width, "height": stamp.height}


def _place(stamp: Stamp, at: Vec2d) -> dict[str, int]:
    """Tiled places a picture by its bottom edge, which lies below where it meets the ground."""
    return {"x": round(at.x * TILE_HEIGHT) + stamp.foot, "y": round(at.y * TILE_HEIGHT) + stamp.foot}
