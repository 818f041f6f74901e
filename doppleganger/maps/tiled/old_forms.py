"""This module rewrites what earlier versions of Tiled saved as it would be saved now."""

from typing import Any


def modernise(document: dict[str, Any]) -> None:
    """The document is a tileset, or holds some. What is misshapen is left for the schema to refuse."""
    for tileset in (document, *_records(document.get("tilesets"))):
        _list_tiles(tileset)
        _terrains_as_wang_set(tileset)


def _list_tiles(tileset: dict[str, Any]) -> None:
    """Before 1.2, JSON kept tiles under their ids, and their properties apart."""
    tiles, properties = tileset.get("tiles", {}), tileset.get("tileproperties", {})
    if not (isinstance(tiles, dict) and isinstance(properties, dict)):
        return
    if all(isinstance(tile, dict) for tile in tiles.values()):
        tileset["tiles"] = [
            {"id": number, "properties": properties.get(number, []), **tiles.get(number, {})}
            for number in tiles | properties
        ]


def _terrains_as_wang_set(tileset: dict[str, Any]) -> None:
    """Before 1.5, a tile listed the terrains at its corners, counting from 0."""
    if not tileset.get("terrains") or tileset.get("wangsets"):
        return
    wang_tiles = []
    for tile in _records(tileset.get("tiles")):
        match tile.get("terrain"):
            case [int(top), int(right), int(left), int(bottom)]:
                places = [0, right + 1, 0, bottom + 1, 0, left + 1, 0, top + 1]
                wang_tiles.append({"tileid": tile.get("id"), "wangid": places})
    tileset["wangsets"] = [{"colors": tileset["terrains"], "wangtiles": wang_tiles}]


def _records(value: Any) -> list[dict[str, Any]]:
    return [each for each in value if isinstance(each, dict)] if isinstance(value, list) else []
