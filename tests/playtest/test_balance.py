"""What the game's numbers should add up to. Any change to them moves these games, so CI leaves them out."""

import json

import pytest

from doppleganger.playtest.builds import BUILDS
from doppleganger.playtest.runs import Plan, play_all
from tests.arena import SHIPPED_ZONES, STORY_QUESTS
from tests.command_line import doppleganger

pytestmark = pytest.mark.by_hand


def test_every_build_clears_the_beach():
    runs = list(play_all([Plan(1, "caribbean/1", build=build) for build in BUILDS]))
    assert [(run.won, run.zones) for run in runs] == [(True, ["caribbean/1"])] * len(BUILDS)
    assert len({run.state_hash for run in runs}) == len(BUILDS)


def test_the_story_is_won_short_of_gold_and_is_lost_without_gear_or_skills():
    ranged, bare = play_all([Plan(2, "volcanic/1", build="ranged"), Plan(2, build="bare")])
    assert (ranged.won, ranged.zones, set(ranged.quests)) == (True, SHIPPED_ZONES[1:], set(STORY_QUESTS))
    assert sum(visit["gold"] < visit["wanted"] for visit in ranged.shop_visits) >= 3
    assert (bare.won, bare.deaths, bare.shop_visits) == (False, 10, [])


def test_the_lich_takes_more_than_one_expedition():
    [run] = json.loads(doppleganger("maze", "playtest", "--seed", 2, "--json").stdout)["runs"]
    assert (run["won"], run["expeditions"] > 1) == (True, True)


def test_a_fresh_party_that_never_turns_back_dies():
    runs = json.loads(doppleganger("maze", "playtest", "--bold", "--runs", 4, "--json").stdout)["runs"]
    assert [(run["won"], run["heroes_lost"] >= 4) for run in runs] == [(False, True)] * 4
