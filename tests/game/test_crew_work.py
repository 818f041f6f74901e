"""Rerolls, the smithy, meals, junk, locks and the stash's pages."""

import pytest

from doppleganger.campaign.crew.rerolling import reroll_price
from doppleganger.campaign.gear import junk_places
from doppleganger.campaign.loot import named_item, range_of
from doppleganger.core import commands as do
from doppleganger.core.errors import Reason
from doppleganger.core.events import Refused
from doppleganger.core.items import AffixRoll, Item
from doppleganger.core.words import STASH_PLACES, QuestState, Rarity, Shelf, Slot, ThingKind
from doppleganger.game.game import Game
from doppleganger.world.abilities.deaths import kill
from tests.arena import Play, plain_game

COAT = Item(
    id="sailcloth_coat",
    rarity=Rarity.RARE,
    affixes=(AffixRoll(id="whale", roll=9), AffixRoll(id="turtle", roll=5)),
)


@pytest.fixture
def aboard(content):
    progress = plain_game(content, 1).progress
    progress.gold, progress.scrap, progress.quests = 5000, 100, {"stew": QuestState.DONE}
    progress.gear[Slot.CHEST] = COAT
    return Play(Game(content, progress))


def reloaded(play):
    return Play(Game(play.game.content, play.game.campaign.snapshot()))


def test_a_reroll_changes_nothing_until_she_chooses_and_waits_through_a_load(aboard, rules):
    health = aboard.sheet["health"]
    aboard.talk("old_man", "old_man/reroll")
    aboard.do(do.Reroll(Slot.CHEST, "whale"))
    offer = aboard.progress.gear[Slot.CHEST].offer
    assert (aboard.sheet["health"], len({each.id for each in offer.choices} - {"turtle"})) == (health, 2)
    assert aboard.do(do.Reroll(Slot.CHEST, "turtle")) == [Refused(Reason.NOT_POSSIBLE)]
    later = reloaded(aboard)
    later.talk("old_man", "old_man/reroll")
    later.do(do.KeepRoll(Slot.CHEST, 1))
    coat = later.progress.gear[Slot.CHEST]
    assert (coat.affixes, coat.offer) == ((offer.choices[1], COAT.affixes[1]), None)
    assert later.sheet.preview() == reloaded(later).sheet.preview()
    assert reroll_price(rules, coat).gold > reroll_price(rules, COAT).gold


def test_loading_again_gives_the_same_rolls(aboard):
    games = reloaded(aboard), reloaded(aboard)
    for play in games:
        play.talk("old_man", "old_man/reroll")
        play.do(do.Reroll(Slot.CHEST, "whale"))
    assert games[0].progress.gear == games[1].progress.gear != aboard.progress.gear


@pytest.mark.parametrize(("lacking", "reason"), [("gold", Reason.NO_GOLD), ("scrap", Reason.NO_SCRAP)])
def test_work_that_she_cannot_pay_for_costs_nothing(aboard, lacking, reason):
    aboard.talk("old_man", "old_man/reroll")
    setattr(aboard.progress, lacking, 0)
    before = aboard.game.campaign.snapshot()
    assert aboard.do(do.Reroll(Slot.CHEST, "whale")) == [Refused(reason)]
    assert aboard.game.campaign.snapshot() == before


def test_a_uniques_power_is_rerolled_within_its_range(aboard, rules):
    aboard.wear("thorn_coat")
    aboard.talk("old_man", "old_man/reroll")
    aboard.do(do.Reroll(Slot.CHEST, "thorn_coat"), do.KeepRoll(Slot.CHEST, 0))
    low, high = range_of(rules, "thorn_coat", 1)
    assert low <= aboard.progress.gear[Slot.CHEST].roll <= high


def test_tempering_brings_a_unique_to_the_charted_tier_once(aboard, rules):
    aboard.wear("thorn_coat")
    aboard.talk("smith", "smith/smithy")
    assert aboard.do(do.Temper(Slot.CHEST)) == [Refused(Reason.NOT_POSSIBLE)]
    aboard.progress.treasures.append("plant")
    aboard.do(do.Temper(Slot.CHEST))
    found_there = named_item(rules, "thorn_coat", tier=2)
    assert rules.own_traits(aboard.progress.gear[Slot.CHEST]) == rules.own_traits(found_there)
    assert aboard.progress.gear[Slot.CHEST].affixes[0].roll == pytest.approx(
        found_there.affixes[0].roll, abs=1
    )
    assert aboard.do(do.Temper(Slot.CHEST)) == [Refused(Reason.NOT_POSSIBLE)]


@pytest.mark.parametrize("dies", [False, True])
def test_a_meal_lasts_through_a_load_and_a_trip_and_ends_aboard(aboard, dies):
    hungry = aboard.sheet["health"]
    aboard.talk("cook", "cook/galley")
    aboard.do(do.Eat("broth"))
    play = reloaded(aboard)
    play.sail("caribbean/1")
    assert play.sheet["health"] > hungry
    assert "broth" in play.captain.loadout.granters
    if dies:
        kill(play.world, play.captain)
        assert play.game.checkpoint().progress.meal is None
    else:
        play.use(ThingKind.BOAT)
    play.until(lambda: play.game.aboard)
    assert (play.progress.meal, play.sheet["health"]) == (None, hungry)


@pytest.mark.parametrize(
    ("item", "is_junk"),
    [
        (Item(id="sailcloth_coat", rarity=Rarity.FINE), True),
        (COAT, False),
        (Item(id="shroud_coat"), False),
        (Item(id="sailcloth_coat", tide=1), False),
        (Item(id="sailcloth_coat", locked=True), False),
        (Item(id="thorn_coat", rarity=Rarity.UNIQUE), False),
        (Item(id="deck_boots"), False),
        (Item(id="gone"), False),
        (Item(id="mana_potion"), False),
    ],
)
def test_junk_is_what_her_own_gear_outclasses(aboard, item, is_junk):
    aboard.progress.bag[5] = item
    assert junk_places(aboard.game.campaign) == [5] * is_junk


def test_another_kind_of_weapon_of_her_tier_is_no_junk(aboard, rules):
    aboard.wear("kraken_pike")
    aboard.progress.bag[2:4] = [Item(id="corsair_sabre"), Item(id="boarding_pike")]
    assert junk_places(aboard.game.campaign) == [3]


def test_a_locked_item_is_neither_sold_broken_nor_dropped(aboard):
    aboard.progress.bag[5] = COAT
    aboard.do(do.Lock(5, True))
    aboard.talk("merchant", "merchant/wares")
    refusals = aboard.do(do.Sell(5), do.Drop(5))
    aboard.talk("smith", "smith/smithy")
    assert refusals + aboard.do(do.BreakDown(5)) == [Refused(Reason.LOCKED)] * 3


def test_each_move_lands_where_it_was_sent(aboard):
    bag, stash, last = aboard.progress.bag, aboard.progress.stash, STASH_PLACES - 1
    aboard.do(do.Unequip(Slot.CHEST, 17))
    aboard.talk("merchant", "merchant/wares")
    aboard.do(do.Buy(Shelf.POTIONS, 0, 9))
    assert (bag[17], bag[9], bag[0].count) == (COAT, Item(id="health_potion"), 3)
    aboard.use(ThingKind.STASH)
    aboard.do(do.Stow(17, last), do.Stow(9, last))
    assert (bag[9], stash[last]) == (COAT, Item(id="health_potion"))
    aboard.do(do.Fetch(last, 20))
    assert (bag[20], any(stash)) == (Item(id="health_potion"), False)
