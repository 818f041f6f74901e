"""Small maps that use all that Tiled offers, for holding the reader against Tiled itself."""

import json
from pathlib import Path

import numpy as np
from PIL import Image

from tests import tiled_programs

ACROSS, DOWN, DIAGONALLY = 1 << 31, 1 << 30, 1 << 29
TREE, BLINKING = 5, 12
CELLS = [1, 2, 0, 3, 4 | ACROSS, 1 | DOWN, TREE, 0, 2, 0, 3 | ACROSS | DOWN, 1]

TREES = """<tileset name="árboles" tilewidth="20" tileheight="40" tilecount="2" columns="0">
 <tileoffset x="2" y="-4"/>
 <tile id="0" type="Palm">
  <properties><property name="foot" type="int" value="4"/></properties>
  <image source="el árbol.png" width="20" height="40"/>
  <objectgroup><object id="1" x="0" y="32" width="10" height="8"/></objectgroup>
 </tile>
 <tile id="7">
  <image source="ground.png"/>
  <animation><frame tileid="0" duration="100"/><frame tileid="7" duration="100"/></animation>
 </tile>
</tileset>"""
TEMPLATE = """<template><tileset firstgid="3" source="trees.tsx"/>
 <object name="inherited" gid="3" width="40" height="80">
  <properties><property name="a" value="template"/><property name="b" value="template"/></properties>
 </object>
</template>"""


def blocks(width, height):
    """Squares of colour, so that a flip shows but a pixel's difference in sampling hardly does."""
    colours = np.random.default_rng(width).integers(0, 256, (4, 2 + width // 16, 4), np.uint8)
    colours[..., 3] = 255
    colours[0, 0] = (255, 0, 255, 255)
    return Image.fromarray(colours).resize((width, height), Image.Resampling.NEAREST)


def layer(cells=CELLS, attributes="", name="ground"):
    data = ",".join(map(str, cells))
    return (
        f'<layer name="{name}" width="4" height="3" {attributes}><data encoding="csv">{data}</data></layer>'
    )


def chunks(*places):
    filled = "".join(
        f'<chunk x="{x}" y="{y}" width="4" height="3">{",".join(map(str, CELLS))}</chunk>' for x, y in places
    )
    return f'<layer name="ground" width="4" height="3"><data encoding="csv">{filled}</data></layer>'


def objects(*each, attributes=""):
    return f'<objectgroup name="things" {attributes}>{"".join(each)}</objectgroup>'


def write(folder: Path, *layers, size=(64, 32), infinite=False, trees=TREES) -> Path:
    width, height = size
    blocks(2 * width + 4, 2 * height + 4).save(folder / "ground.png")
    blocks(20, 40).save(folder / "el árbol.png")
    (folder / "trees.tsx").write_text(trees, encoding="utf-8")
    (folder / "tree.tx").write_text(TEMPLATE, encoding="utf-8")
    sides = f'tilewidth="{width}" tileheight="{height}"'
    (file := folder / "map.tmx").write_text(
        f"""<?xml version="1.0" encoding="UTF-8"?>
<map version="1.8" orientation="isometric" width="4" height="3" {sides} infinite="{int(infinite)}">
 <tileset firstgid="1" name="ground" {sides} margin="1" spacing="2" tilecount="4" columns="2">
  <image source="ground.png" trans="ff00ff" width="{2 * width + 4}" height="{2 * height + 4}"/>
 </tileset>
 <tileset firstgid="{TREE}" source="trees.tsx"/>
 {"".join(layers)}
</map>""",
        encoding="utf-8",
    )
    return file


def edit(file: Path, old, new):
    text = file.read_text(encoding="utf-8")
    assert old in text
    file.write_text(text.replace(old, new), encoding="utf-8")


def exported(file: Path, name, *options) -> Path:
    kind = "tmx" if name.endswith(".tmx") else "json"
    tiled_programs.run("tiled", "--export-map", kind, *options, file, file.with_name(name))
    return file.with_name(name)


def as_tiled_reads(file: Path):
    whole = exported(file, "whole.json", "--embed-tilesets", "--detach-templates")
    return json.loads(whole.read_text(encoding="utf-8"))
