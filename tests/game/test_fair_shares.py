"""What Hard pays, what a level gives, and the potions that the crew lend."""

import pytest

from doppleganger.core.commands import AssignPotion, Drink, SetDifficulty
from doppleganger.core.errors import Reason
from doppleganger.core.events import ItemWon, LevelGained, RationsGiven, Refused
from doppleganger.core.items import Item
from doppleganger.core.words import Difficulty, ThingKind
from doppleganger.game.game import Game
from doppleganger.world.abilities.deaths import kill
from doppleganger.world.zone.loot import open_chest
from tests.arena import Play, plain_game

EASY, NORMAL, HARD = Difficulty
POTION = "health_potion"


def ashore(content, difficulty=NORMAL, bag=None, keys=None):
    play = Play(plain_game(content, 1))
    play.do(SetDifficulty(difficulty))
    play.progress.bag[:] = play.progress.bag if bag is None else [*bag, *[None] * 24][:24]
    play.progress.potion_keys[:] = keys or play.progress.potion_keys
    play.sail("caribbean/1")
    return play


def takings(content, on_landing, *later, boss=None):
    """Return the gold and the pieces of gear of 100 chests."""
    play = ashore(content, on_landing)
    play.do(*map(SetDifficulty, later))
    for _ in range(100):
        play.progress.bag[:] = [None] * 24
        chest = play.world.add_thing(ThingKind.CHEST, play.captain.at)
        chest.boss = boss
        open_chest(play.world, chest)
    play.do()
    return play.progress.gold, sum(won.item.id in content.rules.gear for won in play.of(ItemWon))


def test_hard_pays_more_only_if_the_whole_visit_was_on_hard(content):
    (gold, gear), (more_gold, more_gear) = takings(content, NORMAL), takings(content, HARD)
    assert (more_gold / gold, more_gear > gear * 1.2) == (pytest.approx(1.5, abs=0.1), True)
    for settings in ([EASY], [NORMAL, HARD], [HARD, EASY, HARD]):
        assert takings(content, *settings) == (gold, gear)
    assert takings(content, HARD, boss="plant") == takings(content, NORMAL, boss="plant")


@pytest.mark.parametrize(("on_landing", "pays_more"), [(HARD, True), (NORMAL, False)])
def test_continuing_on_hard_pays_for_kills_as_the_visit_did(content, on_landing, pays_more):
    def bounties(first, then):
        play = ashore(content, first)
        play.do(SetDifficulty(then))
        play = Play(Game.begin(content, play.game.checkpoint()))
        play.slay_all()
        return play.progress.gold

    assert (bounties(on_landing, HARD) > bounties(NORMAL, NORMAL)) is pays_more


def test_a_level_fills_her_health_and_mana_and_a_point_short_of_one_does_not(play):
    pools = play.captain.health, play.captain.mana
    for pool in pools:
        pool.adjust(-40)
    play.game.campaign.earn(1)
    assert max(pool.share for pool in pools) < 0.7
    play.game.campaign.earn(20)
    assert (LevelGained(2) in play.do(), [pool.share for pool in pools]) == (True, [1, 1])


def test_a_level_does_not_heal_the_dead(play):
    play.captain.health.adjust(-999)
    kill(play.world, play.captain)
    play.game.campaign.earn(20)
    assert (play.sheet.level, play.captain.health.share < 0.1) == (2, True)


@pytest.mark.parametrize(("owned", "lent"), [(0, 2), (1, 1), (2, 0)])
def test_the_crew_make_up_her_potions_and_theirs_are_drunk_first(content, owned, lent):
    play = ashore(content, bag=[Item(id=POTION)] * owned)
    assert play.of(RationsGiven) == [RationsGiven(POTION, lent)] * bool(lent)
    play.captain.health.adjust(-90)
    play.do(Drink(POTION))
    assert (play.game.campaign.drinks_of(POTION), play.bag.count(POTION)) == (1, min(owned, 1))


@pytest.mark.parametrize("keys", [[None, None], ["mana_potion", "speed_potion"]])
def test_with_a_full_bag_and_no_key_for_it_she_can_still_heal_twice(content, keys):
    bag = [Item(id="mana_potion"), Item(id="speed_potion"), *[Item(id="rusty_sword")] * 22]
    play = ashore(content, bag=bag, keys=keys)
    play.do(AssignPotion(play.progress.potion_keys.index(POTION), "speed_potion"))
    assert set(play.progress.potion_keys) == {POTION, "speed_potion"}
    play = Play(Game.begin(content, play.game.checkpoint()))
    play.captain.health.adjust(-95)
    play.do(Drink(POTION), Drink(POTION))
    play.wait(6)
    assert (play.captain.health.share > 0.9, play.progress.bag) == (True, bag)
    assert play.do(Drink(POTION)) == [Refused(Reason.NO_POTION)]


def test_sailing_again_and_again_leaves_her_nothing_to_sell_or_stash(content):
    play = ashore(content, bag=[])
    for _ in range(2):
        play.use(ThingKind.BOAT)
        assert (any(play.progress.bag), play.game.campaign.drinks_of(POTION)) == (False, 0)
        play.sail("caribbean/1")
        assert play.game.campaign.drinks_of(POTION) == 2
