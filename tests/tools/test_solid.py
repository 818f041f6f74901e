"""The ray-marcher that turns shapes into sprites."""

import numpy as np
import pytest

from baker.sheet import Frame
from baker.solid import FACINGS, Camera, Material, Model, Part, Stamp, box, ellipsoid, ramp, render, rgb

RED, BLUE = Material("d03040", glow=True), Material("3040d0", glow=True)
BALL = Model.of(Part(ellipsoid((0, 0, 0), 6), RED))
FROM_THE_FRONT = Camera(elevation=0)


def pixel(frame: Frame, x: int, y: int) -> tuple[int, ...]:
    return frame.image.getpixel((frame.anchor[0] + x, frame.anchor[1] + y))


def test_a_frame_is_trimmed_and_anchored_at_the_origin():
    frame = render(BALL.scaled(2).moved((30, 0, 0)), outline=False)
    assert frame.image.size == (24, 24)
    assert frame.anchor == (-18, 12)


@pytest.mark.parametrize(("facing", "yaw"), FACINGS.items())
def test_a_facing_points_the_front_that_way_on_screen(facing, yaw):
    x, y, _ = Camera(yaw).project((0, -10, 0)).round(6)
    assert np.sign(x) == ("e" in facing) - ("w" in facing)
    assert np.sign(y) == ("s" in facing) - ("n" in facing)


def test_the_nearer_part_wins_in_either_order():
    near = Part(ellipsoid((0, -10, 0), 3), BLUE)
    for model in (Model.of(BALL, near), Model.of(near, BALL)):
        assert pixel(render(model, FROM_THE_FRONT), 0, 0) == (*rgb(BLUE.colour), 255)


def test_an_occluder_hides_without_being_drawn():
    post = Model.of(Part(box((0, -10, 0), (2, 1, 20)), BLUE))
    frame = render(BALL, FROM_THE_FRONT, occluders=post)
    assert pixel(frame, 0, 0)[3] == 0
    assert pixel(frame, 4, 0) == (*rgb(RED.colour), 255)


def test_a_stamp_shows_only_from_its_own_side():
    model = Model.of(BALL, Stamp((0, -6, 0), ("##", "##"), {"#": "ffffff"}))
    assert pixel(render(model, FROM_THE_FRONT), 0, 0) == (255, 255, 255, 255)
    assert pixel(render(model, Camera(180, 0)), 0, 0) == (*rgb(RED.colour), 255)


@pytest.mark.parametrize("yaw", [0, 45, 200])
def test_the_ground_shadow_falls_to_the_right(yaw):
    frame = render(BALL.moved((0, 0, 30)), Camera(yaw), ground_shadow=True)
    _, columns = np.nonzero(np.array(frame.image)[..., 3] == 70)
    assert columns.min() > frame.anchor[0]


@pytest.mark.parametrize("colour", ["d23c48", "3fae5a", "808080", "f4ecdc"])
def test_a_ramp_runs_from_dark_to_light(colour):
    brightness = [sum(tone) for tone in ramp(colour)]
    assert brightness == sorted(set(brightness))
