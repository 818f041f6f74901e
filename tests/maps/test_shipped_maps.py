from collections import Counter

import pytest
from pymunk import Vec2d

from doppleganger.core.isometric import to_tiles
from doppleganger.maps.advice import advice_on
from tests.arena import SHIPPED_ZONES


@pytest.fixture(params=SHIPPED_ZONES)
def zone(request, setting):
    return setting.islands.map_of(setting.islands.zones[request.param])


def test_all_that_is_placed_can_be_walked_to(zone):
    grid = zone.walk_grid(0.25)
    spots = [fixture.prop.at for fixture in zone.fixtures] + [pack.area.centre for pack in zone.packs]
    spots += [elite.at for elite in zone.elites] + [area.centre for area in zone.chest_areas]
    assert max(grid.nearest(zone.start, spot).get_distance(spot) for spot in spots) < 1.2


def test_the_least_view_shows_at_most_a_sliver_of_the_maps_background_colour(zone):
    grid = zone.walk_grid(0.25)
    reachable = grid.places[grid.distances_from(zone.start) < float("inf")]
    corners = [to_tiles(Vec2d(x, y)) for x in (-320, 320) for y in (-186, 174)]
    for corner in corners:
        assert (
            (reachable + corner > -1) & (reachable + corner < (zone.tiled.width + 1, zone.tiled.height + 1))
        ).all()


def test_the_beach_holds_what_the_design_asks_for(setting):
    beach = setting.islands.map_of(setting.islands.zones["caribbean/1"])
    kinds = Counter(enemy for pack in beach.packs for enemy in pack.enemies)
    assert (set(kinds), len(beach.elites)) == ({"crab", "monkey"}, 1)
    assert 35 <= kinds.total() <= 70
    assert all(3 <= len(pack.enemies) <= 8 for pack in beach.packs)


def test_there_is_nothing_to_warn_of(zone):
    assert list(advice_on(zone, home=zone.tiled.file.stem == "ship")) == []
