"""Maps with pieces missing, and maps beyond the limits."""

import base64
import json
import zlib

import pytest
import zstandard

from doppleganger.core.errors import InputError
from doppleganger.maps.tiled.info import describe
from doppleganger.maps.tiled.limits import MAX_BYTES, MAX_OBJECTS
from doppleganger.maps.tiled.picture import draw_map
from doppleganger.maps.tiled.reader import read_map
from tests.maps.tiled_maps import CELLS, TREE, chunks, edit, layer, objects, write


def packed(compression, data):
    text = base64.b64encode(data).decode()
    return f'<layer name="packed"><data encoding="base64" compression="{compression}">{text}</data></layer>'


def test_every_fault_is_told_once_and_the_rest_is_read(tmp_path):
    things = objects('<object id="1" template="gone.tx" type="keg"/>', '<object id="2" gid="77"/>')
    file = write(tmp_path, layer([*CELLS[:-2], 98, 99]), packed("zstd", b"torn"), things)
    (tmp_path / "el árbol.png").unlink()
    faults = []
    tiled = read_map(file, faults.append)
    assert [(fault.file.name, fault.where, fault.cause.partition(":")[0]) for fault in faults] == [
        ("map.tmx", "layer 'packed'", "its tile data cannot be read"),
        ("trees.tsx", "tileset 'árboles'", "the image 'el árbol.png' is missing"),
        ("map.tmx", "layer 'ground', cell 2,2", "tile 98 is in none of the map's tilesets"),
        ("map.tmx", "layer 'ground', cell 3,2", "tile 99 is in none of the map's tilesets"),
        ("map.tmx", "layer 'things', object 1", "the template 'gone.tx' is missing"),
        ("map.tmx", "layer 'things', object 2", "tile 77 is in none of the map's tilesets"),
    ]
    assert tiled.layers[0].gids.ravel().tolist() == [*CELLS[:-2], 0, 0]
    assert [(placed.node.type, placed.tile) for placed in tiled.objects] == [("keg", None), ("", None)]
    assert {"gone.tx", "el árbol.png"} < {source.name for source in tiled.sources}
    assert draw_map(tiled).getbbox()
    with pytest.raises(InputError, match="layer 'packed'"):
        describe(file, faults.append)


def test_a_map_without_its_tileset_is_still_described_in_full(tmp_path):
    file = write(tmp_path, layer(), objects(f'<object id="4" type="boat" gid="{TREE}" x="48" y="16"/>'))
    whole, faults = describe(file, pytest.fail), []
    (tmp_path / "trees.tsx").unlink()
    assert describe(file, faults.append) == whole
    assert [fault.cause for fault in faults] == ["the tileset 'trees.tsx' is missing"]


@pytest.mark.parametrize(("compression", "pack"), [("zlib", zlib.compress), ("zstd", zstandard.compress)])
def test_a_layer_is_unpacked_no_further_than_the_map_reaches(tmp_path, compression, pack):
    with pytest.raises(InputError, match="layer 'packed': it has too many cells"):
        read_map(write(tmp_path, packed(compression, pack(bytes(1 << 22)))))


ENTITIES = '<!DOCTYPE map [<!ENTITY a "aaaa"><!ENTITY b "&a;&a;&a;">]><map '
EXCESSES = {
    "side": ("map.tmx", 'isometric" width="4"', 'isometric" width="1025"', "a side must be 1 to 1,024"),
    "unpacked": ("map.tmx", "</map>", layer().replace('"4"', '"9999999"') + "</map>", "more than 64 MB"),
    "objects": ("map.tmx", "</map>", objects("<object/>" * MAX_OBJECTS) + "</map>", "100,000 objects"),
    "depth": ("map.tmx", "</map>", "<group>" * 5000, "nested more than 100 levels"),
    "entities": ("map.tmx", "<map ", ENTITIES, "line 2: it declares an XML entity"),
    "template loop": ("tree.tx", "<object ", '<object template="tree.tx" ', "tree.tx: .*loop"),
    "tileset loop": ("trees.tsx", "<tileset ", '<tileset source="trees.tsx" ', "trees.tsx: .*loop"),
    "network": ("map.tmx", '"trees.tsx"', r'"\\host\share\trees.tsx"', "is on another computer"),
    "picture": ("tree.tx", 'width="40"', 'width="900000"', "object 1: its picture is more than"),
}


@pytest.mark.parametrize("excess", EXCESSES)
def test_a_limit_ends_the_reading_even_when_faults_are_passed(tmp_path, excess):
    name, old, new, message = EXCESSES[excess]
    file = write(tmp_path, layer(), objects('<object template="tree.tx"/>'))
    edit(tmp_path / name, old, new)
    with pytest.raises(InputError, match=message):
        read_map(file, lambda _: None)


def test_an_infinite_map_has_the_same_limit_on_its_side(tmp_path):
    with pytest.raises(InputError, match="it spans 2000016x16 tiles"):
        read_map(write(tmp_path, chunks((-1_000_000, 0), (1_000_000, 0)), infinite=True))


def test_too_large_a_file_is_not_opened(tmp_path):
    with (file := write(tmp_path)).open("r+b") as stream:
        stream.truncate(MAX_BYTES + 1)
    with pytest.raises(InputError, match="larger than 64 MB"):
        read_map(file)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('{"layers": [' * 150 + "]}" * 150, "nested more than 100 levels"),
        ('{"layers": [' * 50_000, "nested too deeply"),
        (json.dumps({"layers": [{"objects": [0] * (MAX_OBJECTS + 1)}]}), "100,000 objects"),
        ('{"width": 3,', "line 1"),
        ("[]", "not a file of Tiled's"),
    ],
    ids=["deep", "deeper", "objects", "torn", "list"],
)
def test_bad_json_is_refused(tmp_path, text, message):
    (file := tmp_path / "map.tmj").write_text(text, encoding="utf-8")
    with pytest.raises(InputError, match=message):
        read_map(file)


@pytest.mark.parametrize("orientation", ["orthogonal", "staggered", "hexagonal"])
def test_another_orientation_is_told_what_to_change(tmp_path, orientation):
    edit(file := write(tmp_path), "isometric", orientation)
    with pytest.raises(InputError, match=f"the map is {orientation}; .* set Orientation to Isometric"):
        read_map(file)
