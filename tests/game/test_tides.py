"""How steep the tides are, and going down and up among those that have been reached."""

from itertools import pairwise

import pytest

from doppleganger.campaign.shop import restock
from doppleganger.core.commands import LowerTide, RaiseTide
from doppleganger.core.errors import Reason
from doppleganger.core.events import Refused, TideFell, TideRose
from doppleganger.core.words import ThingKind
from doppleganger.game.game import Game
from doppleganger.saves import slots
from tests.arena import SHIPPED_ZONES, Play, plain_game

BOSSES = ["plant", "magordito", "cleon"]
LISTS = {"cleared", "reached", "bosses", "treasures", "caches"}


@pytest.fixture
def won(content):
    """She stands at the helm after the ending."""
    play = Play(plain_game(content, 1))
    progress = play.progress
    progress.finished, progress.bosses, progress.treasures = True, list(BOSSES), list(BOSSES)
    progress.cleared, progress.reached = SHIPPED_ZONES[1:], ["caribbean/3"]
    play.use(ThingKind.HELM)
    return play


def test_the_first_tide_starts_where_the_story_ended_and_rises_gently_and_later_ones_climb(rules):
    story, *tides = (
        [rules.whole("enemy_level", zone_level=level, tide=tide) for level in range(1, 8)]
        for tide in range(5)
    )
    assert (story, tides[0]) == ([1, 2, 3, 4, 5, 6, 7], [8, 9, 9, 10, 10, 11, 11])
    assert all(higher[0] > lower[-1] for lower, higher in pairwise(tides))
    assert rules.whole("enemy_level", zone_level=30, tide=1) > 30


def test_each_tide_is_found_as_it_was_left_and_need_not_be_won_again(won, content, tmp_path):
    story = won.progress.model_dump(include=LISTS)
    won.do(RaiseTide())
    won.progress.caches.append("ghost/2#1")
    won.progress.reached.append("ghost/2")
    first = won.progress.model_dump(include=LISTS)
    assert won.do(LowerTide(), LowerTide()) == [TideFell(0), Refused(Reason.NOT_POSSIBLE)]
    assert won.progress.model_dump(include=LISTS) == story
    slots.save(tmp_path / "1.sav", "she", won.game.campaign.snapshot())
    play = Play(Game(content, slots.load(tmp_path / "1.sav").game.progress))
    play.progress.treasures.clear()
    assert play.game.charted() == content.islands.first_zones
    play.use(ThingKind.HELM)
    assert play.do(RaiseTide(), RaiseTide()) == [TideRose(1), Refused(Reason.NOT_POSSIBLE)]
    assert play.progress.model_dump(include=LISTS) == first


def test_the_tide_falls_only_at_the_helm(won):
    won.do(RaiseTide())
    won.use(ThingKind.STASH)
    assert (won.do(LowerTide()), won.progress.tide) == ([Refused(Reason.NOT_AT_HELM)], 1)


def test_going_down_and_up_refills_neither_a_cache_nor_the_shop(won):
    won.do(RaiseTide())
    restock(won.game.campaign, 3)
    won.progress.stock.clear()
    won.sail("caribbean/1")
    won.progress.caches += [cache.cache for cache in won.world.usable(ThingKind.CACHE)]
    won.use(ThingKind.BOAT)
    won.use(ThingKind.HELM)
    for command in (LowerTide(), RaiseTide()):
        won.do(command)
        restock(won.game.campaign, 3)
        assert won.progress.stock == []
    won.sail("caribbean/1")
    assert (bool(won.progress.caches), won.world.usable(ThingKind.CACHE)) == (True, [])


@pytest.mark.parametrize("has_records", [True, False])
def test_a_lower_tide_has_no_boss_or_treasure_to_win_twice_even_in_an_older_save(won, has_records):
    won.do(RaiseTide())
    if not has_records:
        won.progress.other_tides.clear()
    won.do(LowerTide())
    won.sail("volcanic/1")
    assert (won.world.level, won.world.boss, won.world.usable(ThingKind.CHEST)) == (7, None, [])
    assert won.progress.highest_tide == 1
