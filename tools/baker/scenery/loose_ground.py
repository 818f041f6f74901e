"""Adds terrains to a collection of props, so that one tileset holds all of a place.

Its grid stays orthogonal: an isometric one would skew the footprints of the props.
"""

from collections.abc import Sequence
from pathlib import Path
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from baker.folders import TILESETS
from baker.terrain.ladder import FRAME_MS
from baker.tiled import document
from baker.tiled.document import TILE_HEIGHT, TILE_WIDTH, add
from baker.tiled.terrains import TerrainSet, TerrainTile

# Well past the props, so that both can grow without renumbering the other.
_FIRST_ID = 500


def add_terrains(name: str, sets: Sequence[TerrainSet]) -> list[Path]:
    """Extend the freshly written `name.tsx`, and return the pictures added."""
    tileset = TILESETS / f"{name}.tsx"
    root = ElementTree.fromstring(tileset.read_text(encoding="utf-8"))
    (TILESETS / name / "ground").mkdir(exist_ok=True)
    wang_sets = Element("wangsets")
    paths: list[Path] = []
    for terrain_set in sets:
        wang_set = add(wang_sets, "wangset", name=terrain_set.name, type="corner", tile=-1)
        for terrain in terrain_set.terrains:
            colour = add(
                wang_set, "wangcolor", name=terrain.name, color=terrain.colour, tile=-1, probability=1
            )
            document.add_properties(colour, {"blocks": terrain.blocks})
        for tile in terrain_set.tiles:
            tile_id = _FIRST_ID + len(paths)
            top, right, bottom, left = tile.corners
            add(wang_set, "wangtile", tileid=tile_id, wangid=f"0,{right},0,{bottom},0,{left},0,{top}")
            paths += _add_frames(root, name, tile, tile_id)
    root.set("tilecount", str(len(root.findall("tile"))))
    root.append(wang_sets)
    document.save(root, tileset)
    return paths


def _add_frames(root: Element, name: str, tile: TerrainTile, first_id: int) -> list[Path]:
    ids = range(first_id, first_id + len(tile.frames))
    paths = []
    for tile_id, frame in zip(ids, tile.frames, strict=True):
        source = f"{name}/ground/{tile_id}.png"
        frame.save(TILESETS / source, optimize=True)
        element = add(root, "tile", id=tile_id)
        add(element, "image", width=TILE_WIDTH, height=TILE_HEIGHT, source=source)
        if tile_id == first_id:
            document.add_animation(element, ids, FRAME_MS)
        paths.append(TILESETS / source)
    return paths
