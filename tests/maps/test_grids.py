"""The quick ways with a zone's grids give what the plain ways do."""

import contourpy
import numpy as np
import pytest
import scipy.ndimage
from pymunk import Vec2d

from doppleganger.maps.clearance import FURTHEST, squared_distances
from doppleganger.maps.navigation import WalkGrid
from doppleganger.maps.obstacles import SAMPLES_PER_TILE, Obstacles
from doppleganger.maps.outlines import traced


def island(seed, shape=(150, 110), margin=1):
    """True where it is blocked, as all of its margin is."""
    noise = scipy.ndimage.gaussian_filter(np.random.default_rng(seed).normal(size=shape), 1 + seed)
    return np.pad(noise > noise.std() / 2, margin, constant_values=True)


@pytest.mark.parametrize("seed", range(6))
def test_distances_are_those_of_scipy(seed):
    blocked = island(seed)
    expected = scipy.ndimage.distance_transform_edt(~blocked)
    assert np.array_equal(np.sqrt(squared_distances(blocked).astype(float)), expected)


def test_the_middle_of_a_wide_plain_counts_as_the_furthest():
    blocked = np.pad(np.zeros((600, 300), bool), 1, constant_values=True)
    expected = np.minimum(scipy.ndimage.distance_transform_edt(~blocked), FURTHEST)
    assert expected.max() == FURTHEST
    assert np.array_equal(np.sqrt(squared_distances(blocked).astype(float)), expected)


@pytest.mark.parametrize("margin", [0, 1, 4, 30])
@pytest.mark.parametrize("inverted", [False, True])
def test_outlines_are_those_of_the_whole_grid(margin, inverted):
    blocked = island(2, margin=margin) ^ inverted
    softened = scipy.ndimage.gaussian_filter(blocked.astype(float), 0.7)
    expected = contourpy.contour_generator(z=softened, line_type="Separate").lines(0.5)
    assert len(expected) > 3
    assert [line.tolist() for line in traced(blocked)] == [line.tolist() for line in expected]


@pytest.mark.parametrize("blocked", [False, True])
def test_a_grid_that_is_all_alike_has_no_outlines(blocked):
    assert traced(np.full((16, 16), blocked)) == []


def test_from_blocked_ground_a_walk_begins_at_the_nearest_place():
    grid = WalkGrid(Obstacles(island(5, margin=40).astype(np.uint8), []), 0.3)
    for cell in np.random.default_rng(1).integers(0, 90, (200, 2)):
        spot = (cell * 2 + 0.5) / SAMPLES_PER_TILE
        away = np.hypot(*(grid.places - spot).T)
        assert away[grid.distances_from(Vec2d(*spot), 1).argmin()] == pytest.approx(away.min())
