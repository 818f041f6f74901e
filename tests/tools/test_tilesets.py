"""What Tiled's terrain brush needs of the shipped tilesets."""

from itertools import pairwise, product
from xml.etree import ElementTree

import pytest

from baker.folders import TILESETS

BARE = "bare"
SEA = "sea/sea and sand"
BASES = {
    SEA,
    "wrecks_ground/night sea and sand",
    "fort_ground/evening sea and sand",
    "jungle_props/forest floor",
    "ruins_props/dark water",
    "volcanic_ground/sea and black sand",
    "graveyard_props/dead grass",
    "reef_ground/sea floor",
    "trench_ground/trench floor",
}
CORNER_SETS = {
    f"{file.stem}/{corner_set.get('name')}": corner_set
    for file in sorted(TILESETS.glob("*.tsx"))
    for corner_set in ElementTree.parse(file).iterfind("wangsets/wangset[@type='corner']")
}


def terrains_of(name):
    return [colour.get("name") for colour in CORNER_SETS[name].iterfind("wangcolor")]


def corners_of_tiles(name):
    terrains = [BARE, *terrains_of(name)]
    wang_ids = (tile.get("wangid").split(",") for tile in CORNER_SETS[name].iterfind("wangtile"))
    return {tuple(terrains[int(number)] for number in wang_id[1::2]) for wang_id in wang_ids}


@pytest.mark.parametrize("name", CORNER_SETS)
def test_a_corner_set_has_a_tile_for_every_mix_of_two_neighbouring_terrains(name):
    chain = terrains_of(name) if name in BASES else [BARE, *terrains_of(name)]
    mixes = {corners for pair in pairwise(chain) for corners in product(pair, repeat=4)}
    assert corners_of_tiles(name) == mixes - {(BARE,) * 4}


def test_one_chain_of_borders_leads_from_deep_sea_to_dry_sand():
    chain = ["deep sea", "open sea", "lagoon", "shallows", "wet sand", "sand"]
    borders = {frozenset(corners) for corners in corners_of_tiles(SEA) if len(set(corners)) > 1}
    assert borders == {frozenset(pair) for pair in pairwise(chain)}
