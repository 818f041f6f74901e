"""Whatever Tiled saves reads as Tiled itself reads it."""

import base64
import json

import numpy as np
import pytest
from pymunk import Vec2d

from doppleganger.maps.shapes import area_of
from doppleganger.maps.tiled.info import describe
from doppleganger.maps.tiled.reader import read_map
from tests.maps.tiled_maps import (
    CELLS,
    TREE,
    as_tiled_reads,
    chunks,
    edit,
    exported,
    layer,
    objects,
    write,
)

PROPERTIES = """<properties>
 <property name="text" value="3"/><property name="empty" value=""/><property name="lines">a
ñ</property>
 <property name="whole" type="int" value="-3"/><property name="part" type="float" value="2.5"/>
 <property name="yes" type="bool" value="true"/><property name="no" type="bool" value="false"/>
 <property name="colour" type="color" value="#80ff0000"/><property name="other" type="object" value="2"/>
 <property name="file" type="file" value="ground.png"/>
 <property name="loot" type="class" propertytype="Loot"><properties>
  <property name="Gold" type="int" value="7"/>
  <property name="key" type="class"><properties><property name="a" value="b"/></properties></property>
 </properties></property>
</properties>"""
THINGS = objects(
    f'<object id="1" type="Pack" x="-8" y="40.5" width="10" height="20" rotation="30">{PROPERTIES}</object>',
    '<object id="2" x="5" y="6"><polygon points="0,0 8.5,0 4,-9"/></object>',
    '<object id="3" x="5" y="6" width="9" height="3"><ellipse/></object>',
    '<object id="4" x="7" y="9"><point/></object>',
    '<object id="5" x="1" y="1" width="80" height="9"><text wrap="1">Ahoy</text></object>',
    '<object id="6" template="tree.tx" name="" type="Boat" x="64" y="96">',
    '<properties><property name="b" value="own"/></properties></object>',
    '<object id="7" template="tree.tx" gid="2" name="own" type="x" x="1" y="2" width="8" height="8"/>',
)


def summary(file):
    tiled = read_map(file)
    return (
        tiled.origin,
        [(each.node.name, each.node.visible, each.gids.tolist()) for each in tiled.layers],
        [(o.node.id, o.node.name, o.node.type, o.node.properties, area_of(o)) for o in tiled.objects],
        [each.tile and each.tile.picture for each in tiled.objects],
    )


def test_objects_are_what_tiled_exports_in_xml_and_json(tmp_path):
    file = write(tmp_path, layer(), '<group name="g" visible="0">', layer(name="b"), THINGS, "</group>")
    theirs = as_tiled_reads(file)["layers"][1]["layers"][1]["objects"]
    for ours, their in zip(read_map(file).objects, theirs, strict=True):
        for key in ("id", "name", "type", "x", "y", "width", "height", "rotation"):
            assert getattr(ours.node, key) == their[key]
        for each in their.get("properties", ()):
            assert json.dumps(ours.node.properties[each["name"]]) == json.dumps(each["value"])
    assert summary(file) == summary(tmp_path / "whole.json") == summary(exported(file, "linked.tmj"))


@pytest.mark.parametrize("infinite", [False, True])
@pytest.mark.parametrize("compression", ["", "zlib", "gzip", "zstd"])
def test_every_compression_reads_as_csv_does(tmp_path, compression, infinite):
    file = write(tmp_path, chunks((-18, -2), (3, 20)) if infinite else layer(), infinite=infinite)
    document = as_tiled_reads(file)
    # Tiled saves in the format that it last read, which an empty layer can tell it.
    document["layers"].append({"type": "tilelayer", "name": "", "width": 0, "height": 0, "chunks": []})
    document["layers"][-1] |= {"encoding": "base64", "compression": compression}
    (tmp_path / "asked.json").write_text(json.dumps(document), encoding="utf-8")
    for name in ("packed.tmx", "packed.tmj"):
        packed = exported(tmp_path / "asked.json", name)
        assert (compression or "base64") in packed.read_text(encoding="utf-8")
        assert np.array_equal(read_map(packed).layers[0].gids, read_map(file).layers[0].gids)


def test_an_infinite_map_starts_at_its_first_tiles_and_is_told_in_tileds_places(tmp_path):
    spot = objects('<object id="1" type="start" x="-800" y="24"/>')
    file = write(tmp_path, chunks((-18, -2), (3, 20)), spot, infinite=True, size=(96, 48))
    tiled = read_map(file)
    assert (tiled.origin, tiled.width, tiled.height) == ((-32, -16), 48, 48)
    assert tiled.layers[0].gids[14:17, 14:18].ravel().tolist() == CELLS
    assert area_of(tiled.objects[0]).centre + tiled.origin == pytest.approx((-800 / 48, 0.5))
    assert describe(file, pytest.fail) == {
        "layers": [{"name": "ground", "tiles": 18}],
        "objects": [{"id": 1, "class": "start", "name": "", "x": pytest.approx(-800 / 48), "y": 0.5}],
    }


def test_a_shape_turns_on_the_screen_of_the_maps_own_tile_size(tmp_path):
    line = objects('<object x="40" y="40" rotation="90"><polyline points="0,0 40,0"/></object>')
    # Square tiles are squares turned on the screen, so there a quarter turn is one on the ground too.
    [placed] = read_map(write(tmp_path, line, size=(40, 40))).objects
    assert np.allclose(area_of(placed).points, [(1, 1), (1, 2)])


def test_what_later_versions_of_tiled_add(tmp_path):
    trees = """<tileset tilewidth="20" tileheight="40" tilerendersize="grid" fillmode="preserve-aspect-fit">
     <tile id="0" class="Palm" x="2" y="4" width="8" height="16"><image source="el árbol.png"/></tile>
    </tileset>"""
    listed = '<property name="l" type="list"><item type="int" value="3"/><item value="a"/></property>'
    capsule = (
        f'<object class="wall" width="96" height="32"><capsule/><properties>{listed}</properties></object>'
    )
    tiled = read_map(write(tmp_path, objects(capsule), trees=trees))
    [wall], palm = tiled.objects, tiled.tiles[TREE]
    assert (wall.node.type, wall.node.properties, palm.class_name) == ("wall", {"l": [3, "a"]}, "Palm")
    points = (0.1, 0.1), (0.05, 0.5), (0.6, 0.05), (2.9, 0.9), (2.95, 0.5)
    assert [area_of(wall).holds(Vec2d(*at)) for at in points] == [False, True, True, False, True]
    assert (palm.picture.left, palm.picture.width, palm.picture.height, palm.offset) == (2, 16, 32, (24, 0))


def test_an_old_xml_map_reads_as_tiled_brings_it_up_to_date(tmp_path):
    cells = "".join(f'<tile gid="{gid}"/>' if gid else "<tile/>" for gid in CELLS)
    old = f'<layer name="a" width="4" height="3"><data>{cells}</data></layer>'
    file = write(tmp_path, old, objects('<object x="3"/>', '<object gid="1" y="4"/>'))
    edit(file, "<map ", '<!DOCTYPE map SYSTEM "map.dtd"><map ')
    edit(file, ' tilecount="4" columns="2"', "")
    terrains = '<terraintypes><terrain name="sea" tile="0"/><terrain name="sand" tile="0"/></terraintypes>'
    edit(file, ' width="132" height="68"/>', f'/>{terrains}<tile id="0" terrain="0,1,,0"/>')
    new = exported(file, "new.tmx")
    assert summary(file) == summary(new)
    for each in (file, new):
        assert [corner.name for corner in read_map(each).tiles[1].corners] == ["sea", "sand", "sea", ""]


def test_an_old_json_map_keeps_its_tiles_and_properties_under_their_names(tmp_path):
    tileset = {"firstgid": 1, "image": ".\\ground.png", "tilewidth": 64, "tileheight": 32}
    tileset |= {"tiles": {"1": {"type": "boat"}}, "tileproperties": {"1": {"foot": 3}}}
    data = base64.b64encode(np.array([2], "<u4").tobytes()).decode()
    layers = [
        {"type": "tilelayer", "encoding": "base64", "data": data},
        {"type": "objectgroup", "objects": [{"gid": 2, "properties": {"Flat": True}}]},
    ]
    document = {"orientation": "isometric", "width": 1, "height": 1, "tilewidth": 64, "tileheight": 32}
    file = write(tmp_path)
    file = file.with_suffix(".json")
    file.write_text(json.dumps(document | {"tilesets": [tileset], "layers": layers}), encoding="utf-8-sig")
    [node] = (placed.node for placed in read_map(file).objects)
    assert (node.id, node.type, node.properties) == (1, "boat", {"foot": 3, "flat": True})


def test_objects_of_one_template_share_their_tile(tmp_path):
    tiled = read_map(write(tmp_path, objects(*['<object template="tree.tx"/>'] * 3)))
    assert len({placed.tile for placed in tiled.objects}) == 1
    names = {"map.tmx", "ground.png", "trees.tsx", "el árbol.png", "tree.tx"}
    assert sorted(tiled.sources) == sorted(tmp_path.resolve() / name for name in names)
