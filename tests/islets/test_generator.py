import json
from dataclasses import replace

import numpy as np
import pytest
import scipy

from doppleganger.core.errors import InputError
from doppleganger.core.folders import ISLANDS
from doppleganger.core.words import Goal
from doppleganger.islets.brief import SITES, Brief, EliteBrief
from doppleganger.islets.planning.outlines import Stop, outlines
from doppleganger.islets.planning.plan import PEACE
from doppleganger.islets.shelf import Shelf
from doppleganger.maps.obstacles import SAMPLES_PER_TILE
from doppleganger.maps.sites import sites_named
from doppleganger.maps.zone_map import CAPTAIN_RADIUS, load_zone_map
from doppleganger.workshop.checking import check
from doppleganger.workshop.new_island import create_island

BRIEF = Brief(3, "caribbean", Goal.CLEAR, (("crab", "crab"),) * 6, (EliteBrief("crab", "Bill"),), ("crab",))
CASES = [
    ("caribbean", Goal.DIG),
    ("fort", Goal.PLATES),
    ("ghost", Goal.HUNT),
    ("reef", Goal.OUTRUN),
    ("volcanic", Goal.HOLD),
]


@pytest.mark.parametrize(("theme", "goal"), CASES)
def test_an_islet_has_a_loop_and_all_that_its_brief_asks_for_within_reach(content, theme, goal):
    zone = content.generator.map_for(replace(BRIEF, theme=theme, goal=goal))
    grid, [(name, count)] = zone.walk_grid(CAPTAIN_RADIUS), SITES[goal].items()
    foes = [pack.area.centre for pack in zone.packs]
    assert (len(foes), len(zone.elites), len(sites_named(zone, name))) == (6, 1, count)
    assert all(grid.connects(zone.start, at) for at in (*foes, *sites_named(zone, name)))
    assert min(map(zone.start.get_distance, foes)) > PEACE - 2
    x, y = grid.reachable_from(zone.start).astype(int).T
    walked = np.zeros([side // SAMPLES_PER_TILE for side in zone.obstacles.grid.shape], dtype=bool)
    walked[y, x] = True
    encircled, _ = scipy.ndimage.label(scipy.ndimage.binary_fill_holes(walked) & ~walked)
    assert np.bincount(encircled.ravel())[1:].max() > 20


def test_the_seed_decides_the_ground_whoever_stands_on_it(content):
    def ground(**changes):
        document = content.generator.document_for(replace(BRIEF, goal=Goal.GUARDIAN, **changes))
        return [layer.data for layer in document.layers if layer.type == "tilelayer"]

    assert ground() == ground(packs=(), elites=()) != ground(seed=4)


def test_every_outline_has_a_loop_a_landmark_and_a_side_path():
    for outline in (each for each in outlines() if not each.for_guardians):
        ways = [way.split() for way in outline.ways]
        assert sum(len(way) - 1 for way in ways) >= len(outline.stops), outline.id
        assert any(Stop.LANDMARK in way for way in ways), outline.id
        assert ways[-1][-1] == Stop.NOOK, outline.id


def test_an_islet_that_is_written_out_passes_the_check(tmp_path, rules):
    file = create_island(tmp_path / "isle", "volcanic", seed=7)
    assert check([file]) == []
    assert len(load_zone_map(file, rules).packs) == 8


def test_the_finish_dresses_an_islet_and_moves_no_wall_and_no_foe(content, monkeypatch):
    brief = replace(BRIEF, theme="volcanic", goal=Goal.GUARDIAN)
    finished = content.generator.map_for(brief)
    for step in ("lay_roads", "finish"):
        monkeypatch.setattr(f"doppleganger.islets.generator.{step}", lambda *_: None)
    rough = content.generator.map_for(brief)
    assert np.array_equal(finished.obstacles.grid, rough.obstacles.grid)
    assert [pack.area.centre for pack in finished.packs] == [pack.area.centre for pack in rough.packs]
    assert len(finished.props) != len(rough.props)


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"Skirts": {"dry": "buoy"}}, "'buoy' is solid"),
        ({"StandIns": {"buoy": "ship_0"}}, "'ship_0' cannot stand in for 'buoy'"),
        ({"Soft": ["slat"]}, "'slat'"),
    ],
)
def test_a_theme_whose_finish_is_faulty_is_refused(tmp_path, changes, cause):
    theme = json.loads((ISLANDS / "set_pieces/reef/theme.json").read_text(encoding="utf-8"))
    (file := tmp_path / "set_pieces/reef/theme.json").parent.mkdir(parents=True)
    file.write_text(json.dumps(theme | changes), encoding="utf-8")
    with pytest.raises(InputError, match=cause):
        Shelf([tmp_path]).theme("reef")


@pytest.mark.parametrize(("seed", "theme", "goal"), [(99, "reef", Goal.PLATES), (683, "ghost", Goal.HUNT)])
def test_no_crate_is_stacked_in_a_long_prop_or_the_edge_of_a_wood(content, seed, theme, goal):
    zone = content.generator.map_for(replace(BRIEF, seed=seed, theme=theme, goal=goal))
    breakables = [each for each in zone.curios if each.what in {"barrel", "crate"}]
    assert breakables
    assert [each.at for each in breakables if zone.obstacles.is_solid_at(each.at)] == []
