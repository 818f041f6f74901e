import numpy as np
import pytest
from PIL import Image
from pymunk import Vec2d

from doppleganger.maps.shapes import area_of, foot_of, footprints
from doppleganger.maps.tiled import picture
from doppleganger.maps.tiled.picture import draw_map, pixel_of
from doppleganger.maps.tiled.reader import read_map
from tests import tiled_programs
from tests.maps.tiled_maps import (
    ACROSS,
    BLINKING,
    DIAGONALLY,
    DOWN,
    TREE,
    TREES,
    chunks,
    edit,
    exported,
    layer,
    objects,
    write,
)


def tree(attributes="", gid=TREE, x=64, y=48):
    return f'<object gid="{gid}" x="{x}" y="{y}" {attributes}/>'


def image(attributes):
    return f'<imagelayer name="sky" {attributes}><image source="el árbol.png"/></imagelayer>'


FLIPS = [a | b | c for a in (0, ACROSS) for b in (0, DOWN) for c in (0, DIAGONALLY)]
GROVE = objects(
    tree('width="60" height="80"', TREE | ACROSS, y=64),
    tree('rotation="90"', TREE | DOWN),
    tree('visible="0"', x=32),
    '<object template="tree.tx" x="96" y="32" rotation="180"/>',
)
DRAWINGS = {
    "flipped cells": ([layer([TREE | flip for flip in FLIPS] + [0] * 4)], {}),
    "animated cells": ([layer([0] * 6 + [BLINKING] + [0] * 5)], {"trees": TREES.replace('x="2" y="-4"', "")}),
    "tile objects": ([layer(), GROVE], {}),
    "objects in order": ([objects(tree(y=52), tree(), attributes='draworder="index"')], {}),
    "anchored at the top": (
        [GROVE],
        {"trees": TREES.replace("columns", 'objectalignment="topright" columns')},
    ),
    "groups and tints": (
        [
            layer(attributes='offsetx="-30" offsety="12"'),
            layer(attributes='visible="0" offsety="-20"'),
            '<group offsetx="9" opacity="0.8" tintcolor="#ff8040">',
            layer(attributes='tintcolor="#80ffff"'),
            GROVE,
            "</group>",
        ],
        {},
    ),
    "images": ([image('offsetx="-8" offsety="90"'), layer(), image('offsetx="99" opacity="0.5"')], {}),
    "repeated images": ([image('repeatx="1" repeaty="1" offsetx="7"'), image('repeaty="1"'), layer()], {}),
    "small tiles": ([layer(), GROVE, image('offsetx="40"')], {"size": (32, 16)}),
    "steep tiles": ([layer(attributes='offsety="5"'), GROVE], {"size": (100, 64)}),
}


def differing_share(file):
    # That of Tiled 1.8 leaves out what comes from a template.
    has_templates = "template" in file.read_text(encoding="utf-8")
    whole = exported(file, "whole.tmx", "--detach-templates") if has_templates else file
    tiled_programs.run("tmxrasterizer", "--no-smoothing", whole, file.with_name("theirs.png"))
    theirs, ours = Image.open(file.with_name("theirs.png")).convert("RGBA"), draw_map(read_map(file))
    assert ours.size == theirs.size
    ours, theirs = (np.asarray(each.convert("RGBa")).astype(int) for each in (ours, theirs))
    return (abs(ours - theirs).max(axis=-1) > 3).sum() / np.count_nonzero(theirs[..., 3])


@pytest.mark.parametrize("name", DRAWINGS)
def test_a_map_is_drawn_as_tmxrasterizer_draws_it(tmp_path, name):
    layers, options = DRAWINGS[name]
    assert differing_share(write(tmp_path, *layers, **options)) == 0


@pytest.mark.parametrize("size", [(64, 32), (100, 64)])
def test_a_slanted_object_differs_from_tmxrasterizer_only_at_edges(tmp_path, size):
    slanted = tree('width="70" height="90" rotation="33"', TREE | ACROSS, y=80)
    assert differing_share(write(tmp_path, objects(slanted), size=size)) < 0.08


def test_an_infinite_map_is_drawn_as_tmxrasterizer_draws_it(tmp_path):
    file = write(tmp_path, chunks((2, 3), (18, 9)), GROVE, image('offsetx="9" offsety="70"'), infinite=True)
    # That of Tiled 1.8 crops an infinite map, unless its tiles start at 0,0 and are as high as it says.
    edit(file, 'isometric" width="4" height="3"', 'isometric" width="4" height="16"')
    assert differing_share(file) == 0


def test_skipped_objects_are_left_out(tmp_path):
    tiled = read_map(write(tmp_path, objects(tree())))
    assert draw_map(tiled).getbbox()
    assert not draw_map(tiled, skip=lambda placed: placed.node.type == "Palm").getbbox()


@pytest.mark.parametrize("size", [(64, 32), (32, 16), (100, 64)])
def test_a_props_foot_and_footprint_follow_its_picture(tmp_path, size):
    tiled = read_map(write(tmp_path, objects(tree('width="40" height="80" rotation="90"')), size=size))
    [placed] = tiled.objects
    anchor = pixel_of(tiled, area_of(placed).points[0])
    assert anchor == pytest.approx(((3 + 16 / size[1]) * size[0] / 2, 56))
    # Lying on its right side at twice its size, and moved by the tileset's offset.
    assert pixel_of(tiled, foot_of(placed.tile, placed.corner_of(placed.tile), 4)) - anchor == pytest.approx(
        (16, 4)
    )
    [footprint] = footprints(placed.tile, placed.corner_of(placed.tile), placed.node.gid)
    assert pixel_of(tiled, footprint.centre) - anchor == pytest.approx((16, -6))


def test_a_huge_map_is_reduced_without_seams(tmp_path, monkeypatch):
    file = write(tmp_path, layer(attributes='offsetx="3"'), GROVE, image('repeatx="1"'))
    whole, point = draw_map(tiled := read_map(file)), pixel_of(tiled, Vec2d(2, 1))
    monkeypatch.setattr(picture, "MOST_PIXELS", 3000)
    assert np.array_equal(draw_map(tiled), np.asarray(whole)[::4, ::4])
    assert pixel_of(tiled, Vec2d(2, 1)) == point / 4
