import base64
import gzip
import re
import zlib
from dataclasses import replace

import numpy as np
import pytest
from PIL import Image
from pymunk import Vec2d

from doppleganger.core.errors import InputError
from doppleganger.maps.islands import Archipelago
from doppleganger.maps.obstacles import Blocks
from doppleganger.maps.tiled.files import Files
from doppleganger.maps.tiled.reader import read_map
from doppleganger.maps.tiled.schema import ImageNode
from doppleganger.maps.zone_map import load_zone_map, survey_map
from tests import tiled_programs
from tests.arena import OPTIONAL_ZONES, SHIPPED_ZONES, shape, write_manifest, write_map


def edit(file, old, new):
    text = file.read_text(encoding="utf-8")
    assert re.search(old, text, re.S)
    file.write_text(re.sub(old, new, text, count=1, flags=re.S), encoding="utf-8")


def blocks_at(zone, x, y):
    return zone.obstacles.grid[int(y * 8), int(x * 8)]


@pytest.mark.parametrize("zone", SHIPPED_ZONES + OPTIONAL_ZONES)
def test_a_shipped_map_reads_as_tileds_own_export_of_it(content, rules, tmp_path, zone):
    ours, export = content.islands.map_of(content.islands.zones[zone]), tmp_path / "export.json"
    options = ["--export-map", "json", "--embed-tilesets", "--detach-templates"]
    tiled_programs.run("tiled", *options, ours.tiled.file, export)
    theirs = load_zone_map(export, rules)
    assert [each.gids.tolist() for each in theirs.tiled.layers] == [
        each.gids.tolist() for each in ours.tiled.layers
    ]
    assert [(p.tile.picture, p.at, p.flat) for p in theirs.props] == [
        (p.tile.picture, p.at, p.flat) for p in ours.props
    ]
    assert (theirs.start, theirs.packs, theirs.elites) == (ours.start, ours.packs, ours.elites)
    assert (theirs.obstacles.grid == ours.obstacles.grid).all()


def test_the_shore_runs_midway_between_a_sea_corner_and_a_sand_corner(rules, tmp_path):
    zone = load_zone_map(write_map(tmp_path, cells={(0, y): 2 for y in range(30)} | {(9, 9): 0}), rules)
    assert [blocks_at(zone, x, 5) for x in (0.4, 0.6)] == [Blocks.FEET, Blocks.NOTHING]
    assert blocks_at(zone, 9.5, 9.5) == Blocks.FEET


def test_where_cells_disagree_about_a_corner_the_later_tile_of_the_tileset_decides(rules, tmp_path):
    # The sea is on the two corners at x = 9, which four cells of sand share, some before it and some after.
    zone = load_zone_map(write_map(tmp_path, cells={(9, 9): 2}), rules)
    assert [blocks_at(zone, 9, y) for y in (8, 9, 10, 11)] == [
        Blocks.NOTHING,
        Blocks.FEET,
        Blocks.FEET,
        Blocks.NOTHING,
    ]


def test_a_floor_bridges_a_gap_and_a_wall_on_it_still_blocks(rules, tmp_path):
    objects = shape("wall", 9, 9, 0.3, 1), shape("floor", 8, 8, 3, 3)
    zone = load_zone_map(write_map(tmp_path, *objects, cells={(9, 9): 0}), rules)
    assert [blocks_at(zone, x, 9.5) for x in (9.1, 9.7)] == [Blocks.SHOTS, Blocks.NOTHING]


def test_a_prop_has_its_tiles_class_foot_and_footprint(rules, tmp_path):
    zone = load_zone_map(write_map(tmp_path, '<object id="ID" gid="3" x="336" y="176"/>'), rules)
    assert [(fixture.kind, fixture.prop.at) for fixture in zone.fixtures] == [("boat", Vec2d(10, 5))]
    assert [blocks_at(zone, x, 5) for x in (10, 10.25, 10.6)] == [Blocks.FEET, Blocks.FEET, Blocks.NOTHING]


def test_an_object_inherits_from_its_template(rules, tmp_path):
    file = write_map(tmp_path, '<object id="ID" template="crabs.tx" x="64" y="96"/>')
    template = shape("pack", 0, 0, 2, 2, enemies="2 crab").replace('id="ID" ', "")
    (tmp_path / "crabs.tx").write_text(f"<template>{template}</template>", encoding="utf-8")
    [pack] = load_zone_map(file, rules).packs
    assert (pack.area.centre, pack.enemies) == (Vec2d(3, 4), ("crab", "crab"))


@pytest.mark.parametrize(
    ("compression", "pack"), [("", bytes), ("zlib", zlib.compress), ("gzip", gzip.compress)]
)
def test_packed_layers_read_as_csv_does(tmp_path, compression, pack):
    file = write_map(tmp_path, cells={(3, 4): 2, (5, 5): 0})
    plain = read_map(file).layers[0].gids
    data = base64.b64encode(pack(plain.astype("<u4").tobytes())).decode()
    edit(file, "<data.*</data>", f'<data encoding="base64" compression="{compression}">\n {data}\n</data>')
    assert np.array_equal(read_map(file).layers[0].gids, plain)


def test_a_map_as_people_save_it_reads_as_a_clean_one(rules, tmp_path):
    file = write_map(tmp_path / "mi isla ñ", shape(" Pack", 3, 3, Enemies="2 Crab;1 MONKEY, "))
    edit(file, "plain.tsx", r".\\plain.tsx")
    file.write_bytes(file.read_text(encoding="utf-8").replace("\n", "\r\n").encode("utf-8-sig"))
    assert load_zone_map(file, rules).packs[0].enemies == ("crab", "crab", "monkey")


@pytest.mark.parametrize(
    ("objects", "message"),
    [
        ([shape("pak", 1, 1)], "layer 'rules', object 1, tile 1,1: unknown class 'pak'; did you mean 'pack'"),
        (
            [shape("pack", 1, 1, enemies="3 crabs")],
            "object 1, tile 1,1: unknown enemy 'crabs'; did you mean 'crab'",
        ),
        ([shape("pack", 1, 1, enemies="crab x 3")], "object 1, tile 1,1: cannot read 'crab x 3'"),
        ([shape("pack", 1, 1)], "object 1, tile 1,1: the class 'pack' needs the property 'enemies'"),
        ([shape("wall", 1, 1, 1, 1, blocks="foot")], "object 1, tile 1,1: unknown 'blocks' value 'foot'"),
        ([shape("boat", 1, 1)], "object 1, tile 1,1: a boat must be a tile object"),
        ([shape("wall", 14, 14, 2, 2)], "object 2, tile 15,15: the start is in or against a wall"),
        ([shape("start", 1, 1)], "object 2, tile 15,15: a map needs one start, and this has 2"),
    ],
)
def test_a_faulty_object_is_told_with_file_place_and_cause(rules, tmp_path, objects, message):
    with pytest.raises(InputError, match=rf"arena\.tmx: .*{message}"):
        load_zone_map(write_map(tmp_path, *objects), rules)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("isometric", "orthogonal", "set Orientation to Isometric"),
        ("</map>", "", r"line \d+, column \d+: no element found"),
        ("plain.tsx", "gone.tsx", "the tileset 'gone.tsx' is missing"),
        ('"csv">1', '"csv">99', "layer 'ground', cell 0,0: tile 99 is in none"),
        ('"csv">1,', '"csv">', "layer 'ground': it has 899 cells where the map has 900"),
        ('width="30"', 'width="wide"', "width: .*integer.*'wide'"),
    ],
)
def test_a_faulty_file_is_told_with_place_and_cause(rules, tmp_path, old, new, message):
    file = write_map(tmp_path)
    edit(file, old, new)
    with pytest.raises(InputError, match=rf"arena\.tmx: .*{message}"):
        load_zone_map(file, rules)


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"Teir": 2}, "unknown key 'Teir'; did you mean 'Tier'"),
        ({"Chart": [900, 0]}, "Chart 1: .*480"),
        ({"Zones": [{"Map": "a", "Name": "a", "Music": "carribean"}]}, "Zones 1, Music: .*'caribbean'"),
        ({}, "zone 1: the map 'gone.tmx' is missing"),
    ],
)
def test_a_faulty_manifest_is_told_with_place_and_cause(rules, tmp_path, keys, message):
    write_manifest(tmp_path / "isle", "gone.tmx", **keys)
    with pytest.raises(InputError, match=rf"island\.json: {message}"):
        Archipelago(rules, tmp_path)


@pytest.mark.parametrize(
    ("objects", "advice"),
    [
        ([], "map: it has no boat"),
        ([shape("pack", 1, 1, enemies="0 crab")], "map: it has no enemies"),
        (
            [shape("wall", 20, 0, 1, 30), shape("pack", 27, 9, enemies="crab")],
            "object 2, tile 27,9: the captain cannot walk to the pack",
        ),
        (
            [shape("wall", 1, 1, 1, 1, block="feet")],
            "object 1, tile 1,1: the property 'block' does nothing; did you mean 'blocks'",
        ),
        (
            ['<object id="ID" name="Wall" x="9" y="9"/>'],
            "object 1, tile 0,0: it is named 'Wall' but has no class",
        ),
    ],
)
def test_a_playable_map_with_a_likely_slip_gets_a_warning(arena, caplog, objects, advice):
    arena(*objects)
    assert advice in caplog.text


@pytest.mark.parametrize(
    ("objects", "message"),
    [
        ([shape("boss", 5, 5, enemy="plant"), shape("boss", 9, 5, enemy="cleon")], "only one boss"),
        ([shape("cache", 5, 5, item="parot_pistol")], "did you mean 'parrot_pistol'"),
        ([shape("light", 5, 5, colour="green")], "write it as '#7dffb0'"),
        ([shape("vent", 5, 5, delay="soon")], "'delay' must be a number"),
    ],
)
def test_a_slip_in_a_later_class_names_the_object_and_the_cause(rules, tmp_path, objects, message):
    with pytest.raises(InputError, match=f"arena.tmx: layer 'rules', object .*{message}"):
        load_zone_map(write_map(tmp_path, *objects), rules)


def test_a_zone_too_large_or_too_crowded_to_play_is_refused(rules, tmp_path):
    with pytest.raises(InputError, match="400x400 is more than the 100,000 tiles"):
        survey_map(replace(read_map(write_map(tmp_path)), width=400, height=400), rules, pytest.fail)
    with pytest.raises(InputError, match="at most 5,000 enemies"):
        load_zone_map(write_map(tmp_path, *[shape("pack", 1, 1, enemies="100 crab")] * 51), rules)


def test_a_picture_that_needs_another_program_is_not_opened(rules, tmp_path):
    file = write_map(tmp_path)
    (tmp_path / "plain.png").write_text("%!PS-Adobe-3.0 EPSF-3.0\n%%BoundingBox: 0 0 192 32\n%%EndComments\n")
    with pytest.raises(InputError, match=r"plain\.png: the picture cannot be read"):
        load_zone_map(file, rules)


@pytest.mark.parametrize("kind", ["PNG", "JPEG", "BMP"])
def test_a_picture_is_measured_by_what_it_holds_whatever_its_name(tmp_path, kind):
    Image.new("RGB", (300, 7)).save(tmp_path / "plain.png", kind)
    picture = Files(tmp_path / "map.tmx", None).picture(
        ImageNode(image="plain.png"), tmp_path / "map.tmx", ""
    )
    assert (picture.width, picture.height) == (300, 7)


@pytest.mark.parametrize("kept", [0, 16, 20, 24, 40])
def test_a_png_that_is_cut_short_before_its_pixels_is_named(rules, tmp_path, kept):
    file, png = write_map(tmp_path), tmp_path / "plain.png"
    png.write_bytes(png.read_bytes()[:kept])
    with pytest.raises(InputError, match=r"plain\.png: the picture cannot be read"):
        load_zone_map(file, rules)
