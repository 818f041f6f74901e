"""The window shows a map as `draw_map` does, which is itself held against tmxrasterizer."""

import os

import numpy as np
import pytest
from PIL import Image
from pymunk import Vec2d

from doppleganger.client.drawing.box import Box
from doppleganger.client.drawing.palette import WHITE
from doppleganger.client.scene.ground import Ground
from doppleganger.client.scene.scenery import Scenery
from doppleganger.maps.placements import Prop
from doppleganger.maps.tiled.picture import draw_map, pixel_of
from doppleganger.maps.tiled.reader import read_map
from tests.maps.tiled_maps import ACROSS, DIAGONALLY, TREE, layer, objects, write


@pytest.fixture
def canvas(window):
    window.picture.fit((640, 360))
    yield window.picture
    window.picture.fit(window.get_framebuffer_size())


def shown(canvas, tiled, left=-96, top=0):
    view = Box(left, top, 640, 360)
    props = [
        Prop(each.tile, each.node.gid, each.corner_of(each.tile), Vec2d.zero(), flat=True)
        for each in tiled.objects
    ]
    canvas.clear(WHITE)
    Ground(tiled).draw(canvas, view, 0)
    Scenery(props).draw_lying(canvas, view, None)
    return np.asarray(canvas.photograph()).astype(int)


@pytest.mark.parametrize(("size", "enlarged"), [((64, 32), 1), ((32, 16), 2)])
def test_images_tints_and_warped_objects_at_any_tile_size(canvas, tmp_path, size, enlarged):
    sky = '<imagelayer offsetx="5" offsety="9" repeatx="1"><image source="el árbol.png"/></imagelayer>'
    tree = f'<object gid="{TREE | ACROSS}" x="16" y="24" width="40" height="80" rotation="90"/>'
    ground = layer(attributes='tintcolor="#ff8040" opacity="0.7"')
    tall = layer([0] * 9 + [TREE | DIAGONALLY, 0, 0])
    tiled = read_map(
        write(tmp_path, sky, ground, tall, objects(tree, attributes='tintcolor="#40ffff"'), size=size)
    )
    picture = draw_map(tiled)
    on_white = np.asarray(Image.alpha_composite(Image.new("RGBA", picture.size, "white"), picture))[..., :3]
    expected = on_white.repeat(enlarged, axis=0).repeat(enlarged, axis=1)
    left, top = (pixel_of(tiled, Vec2d.zero()) * -enlarged).int_tuple
    height, width, _ = expected.shape
    assert abs(shown(canvas, tiled, left, top)[:height, :width] - expected).max() <= 3


def test_a_map_read_again_shows_its_repainted_image(canvas, tmp_path):
    file = write(tmp_path, layer([1] * 12))
    shown(canvas, read_map(file))
    Image.new("RGB", (132, 68), "red").save(tmp_path / "ground.png")
    os.utime(tmp_path / "ground.png", (1, 1))
    assert shown(canvas, read_map(file))[50, 100].tolist() == [255, 0, 0]
