"""Writes ground tiles as one picture and a TSX file with corner wang sets, for Tiled's terrain brush."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from xml.etree.ElementTree import Element

from PIL import Image

from baker.folders import TILESETS
from baker.tiled import document
from baker.tiled.document import TILE_HEIGHT, TILE_WIDTH, Blocks, add

COLUMNS = 32

# A tile's corners on screen: top, right, bottom, left. Each is a terrain's number from 1, or 0 for none.
Corners = tuple[int, int, int, int]


@dataclass(frozen=True)
class Terrain:
    """What a corner can be. `colour` marks it in the editor; decoration leaves `blocks` out."""

    name: str
    colour: str
    blocks: Blocks | None = None


@dataclass(frozen=True)
class TerrainTile:
    corners: Corners
    frames: Sequence[Image.Image]


@dataclass(frozen=True)
class TerrainSet:
    name: str
    terrains: Sequence[Terrain]
    tiles: Sequence[TerrainTile]


def write_terrain_tileset(name: str, sets: Sequence[TerrainSet], frame_ms: int = 200) -> list[Path]:
    """Write `name.tsx` and `name.png`. Ids follow the order given, so add new sets at the end."""
    pictures = [frame for terrain_set in sets for tile in terrain_set.tiles for frame in tile.frames]
    sheet = _pack(pictures)
    picture_path = TILESETS / f"{name}.png"
    sheet.save(picture_path, optimize=True)

    root = document.tileset_element(
        name,
        tilewidth=TILE_WIDTH,
        tileheight=TILE_HEIGHT,
        tilecount=COLUMNS * (sheet.height // TILE_HEIGHT),
        columns=COLUMNS,
    )
    add(root, "grid", orientation="isometric", width=TILE_WIDTH, height=TILE_HEIGHT)
    add(root, "image", source=picture_path.name, width=sheet.width, height=sheet.height)
    wang_sets = Element("wangsets")
    tile_id = 0
    for terrain_set in sets:
        wang_set = _add_wang_set(wang_sets, terrain_set)
        for tile in terrain_set.tiles:
            top, right, bottom, left = tile.corners
            add(wang_set, "wangtile", tileid=tile_id, wangid=f"0,{right},0,{bottom},0,{left},0,{top}")
            if len(tile.frames) > 1:
                frame_ids = range(tile_id, tile_id + len(tile.frames))
                document.add_animation(add(root, "tile", id=tile_id), frame_ids, frame_ms)
            tile_id += len(tile.frames)
    root.append(wang_sets)
    return [picture_path, document.save(root, TILESETS / f"{name}.tsx")]


def _add_wang_set(parent: Element, terrain_set: TerrainSet) -> Element:
    wang_set = add(parent, "wangset", name=terrain_set.name, type="corner", tile=-1)
    for terrain in terrain_set.terrains:
        colour = add(wang_set, "wangcolor", name=terrain.name, color=terrain.colour, tile=-1, probability=1)
        document.add_properties(colour, {"blocks": terrain.blocks})
    return wang_set


def _pack(pictures: Sequence[Image.Image]) -> Image.Image:
    sheet = Image.new("RGBA", (COLUMNS * TILE_WIDTH, math.ceil(len(pictures) / COLUMNS) * TILE_HEIGHT))
    for index, picture in enumerate(pictures):
        row, column = divmod(index, COLUMNS)
        sheet.paste(picture, (column * TILE_WIDTH, row * TILE_HEIGHT))
    return sheet
