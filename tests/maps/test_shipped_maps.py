from collections import Counter

import pytest
from pymunk import Vec2d

from doppleganger.core.isometric import to_tiles
from doppleganger.core.words import ANY_UNIQUE
from doppleganger.maps.advice import advice_on
from tests.arena import OPTIONAL_ZONES, SHIPPED_ZONES


@pytest.fixture(params=SHIPPED_ZONES + OPTIONAL_ZONES)
def zone(request, content):
    return content.islands.map_of(content.islands.zones[request.param])


def test_all_that_is_placed_can_be_walked_to(zone):
    grid = zone.walk_grid(0.25)
    spots = [fixture.prop.at for fixture in zone.fixtures] + [pack.area.centre for pack in zone.packs]
    spots += [cache.at for cache in zone.caches] + [post.at for post in zone.posts]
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


@pytest.mark.parametrize(
    ("name", "kinds", "elites"),
    [
        ("caribbean/1", "crab monkey", 1),
        ("caribbean/2", "crab monkey bombardier", 1),
        ("caribbean/3", "crab monkey bombardier", 0),
        ("ghost/1", "wolf skeleton", 1),
        ("ghost/2", "wolf skeleton cursed_bombardier", 1),
        ("ghost/3", "wolf skeleton cursed_bombardier cursed_crab", 0),
    ],
)
def test_a_zone_holds_what_the_design_asks_for(content, name, kinds, elites):
    zone = content.islands.map_of(content.islands.zones[name])
    counts = Counter(enemy for pack in zone.packs for enemy in pack.enemies)
    assert (set(counts), len(zone.elites)) == (set(kinds.split()), elites)
    assert 35 <= counts.total() + elites <= 70
    assert all(3 <= len(pack.enemies) <= 8 for pack in zone.packs)
    assert len(zone.caches) >= 2


def test_each_island_hides_one_unique_and_ends_in_its_boss(content):
    for first in content.islands.first_zones:
        maps = [
            content.islands.map_of(zone)
            for zone in content.islands.zones.values()
            if zone.island is first.island
        ]
        assert [cache.item for zone in maps for cache in zone.caches if cache.item] == [ANY_UNIQUE]
        assert [post.who for post in maps[-1].posts if post.what == "boss"] == [first.island.boss]


def test_there_is_nothing_to_warn_of(zone):
    assert list(advice_on(zone, home=zone.tiled.file.stem == "ship")) == []
