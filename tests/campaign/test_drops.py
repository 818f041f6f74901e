"""Which uniques and rares drop."""

from random import Random

import pytest

from doppleganger.campaign.campaign import Campaign, new_progress
from doppleganger.campaign.loot import find, range_of, roll_items
from doppleganger.core.items import Item
from doppleganger.core.words import ANY_UNIQUE, Rarity
from stats import Trait


@pytest.fixture
def captain(rules):
    return lambda: Campaign(rules, new_progress(rules, 1, ""), lambda _: None)


def test_no_unique_comes_twice_until_most_have_been_found(captain, rules):
    campaign, rng = captain(), Random(1)
    campaign.progress.stash[0] = Item(id="thorn_coat")
    droppable = sum(bool(kind.power and kind.weight) for kind in rules.gear.values())
    fresh = droppable * rules.tuning.repeats_after // 100
    found = ["thorn_coat", *(find(campaign, ANY_UNIQUE, 1, rng).id for _ in range(fresh + 9))]
    assert len(set(found[:fresh])) == fresh
    assert len(set(found)) < len(found)


def test_a_unique_has_the_tier_of_its_island_and_rolls_across_its_ranges(captain, rules):
    swords = [find(captain(), "cleon_sword", 1, Random(seed)) for seed in range(20)]
    low, high = range_of(rules, "cleon_sword", 1)
    assert {rules.base_of(sword) for sword in swords} == {"boarding_sword"}
    assert low <= min(sword.roll for sword in swords) < max(sword.roll for sword in swords) <= high
    assert len({sword.affixes for sword in swords}) > 1


def test_a_boss_gives_its_favourites_often_but_not_always(captain):
    liked = ["crab_claw", "last_word"]
    given = [find(captain(), ANY_UNIQUE, 1, Random(seed), liked).id for seed in range(40)]
    assert 12 < sum(gear in liked for gear in given) < 30


@pytest.mark.parametrize("seed", range(5))
def test_the_first_elite_gives_a_rare_and_later_ones_need_not(captain, rules, seed):
    campaign, rng = captain(), Random(seed)
    first, *later = (roll_items(campaign, rules.tuning.elite_drops, 1, rng)[0] for _ in range(20))
    assert (first.rarity, first.new) == (Rarity.RARE, True)
    assert Rarity.FINE in {item.rarity for item in later}


def test_fortune_raises_the_chance_of_gear(captain, rules):
    def pieces(fortune):
        campaign, rng = captain(), Random(2)
        campaign.sheet.attach("test", [Trait("fortune", add=fortune)])
        drops = (roll_items(campaign, rules.tuning.common_drops, 1, rng) for _ in range(1200))
        return sum(item.id in rules.gear for items in drops for item in items)

    assert pieces(100) / pieces(0) == pytest.approx(2, rel=0.2)


@pytest.mark.parametrize(("depth", "tiers"), [(0, {1}), (1, {1, 2})])
def test_the_next_tier_shows_only_past_an_islands_first_zone(captain, rules, depth, tiers):
    campaign, rng = captain(), Random(1)
    found = (roll_items(campaign, rules.tuning.chest_drops, 1, rng, depth)[0] for _ in range(30))
    assert set(map(rules.tier_of, found)) == tiers


def test_past_the_last_tier_a_chest_deep_in_an_island_may_give_the_next_tide(captain, rules):
    campaign, rng = captain(), Random(1)
    found = (roll_items(campaign, rules.tuning.chest_drops, 3, rng, 1)[0] for _ in range(30))
    assert {(rules.tier_of(item), item.tide) for item in found} == {(3, 0), (3, 1)}
