"""The shop, the stash, the old man, the dummy and the cook's quest."""

import pytest

from doppleganger.campaign.skill_tree import reset_price
from doppleganger.core import commands as do
from doppleganger.core.clock import TICK
from doppleganger.core.errors import Reason
from doppleganger.core.events import QuestAdvanced, Refused
from doppleganger.core.items import Item
from doppleganger.core.words import Shelf, ThingKind
from doppleganger.game.game import Game
from doppleganger.world.abilities.deaths import kill
from doppleganger.world.actors import Dummy
from tests.arena import Play, plain_game


@pytest.fixture
def aboard(content):
    return Play(plain_game(content, 1))


def people(play):
    return {thing.person for thing in play.world.usable(ThingKind.PERSON)}


def test_trading_needs_her_at_the_shop_or_the_stash(aboard):
    for command in (do.Buy(Shelf.POTIONS, 0), do.Sell(0), do.Stow(0), do.StowGold(0)):
        assert aboard.do(command)[-1] == Refused(Reason.OUT_OF_REACH)


def test_a_purchase_needs_gold_and_room_and_empties_the_shelf(aboard):
    aboard.talk("merchant", "merchant/wares")
    first = aboard.progress.stock[0]
    assert aboard.do(do.Buy(Shelf.GEAR, 0)) == [Refused(Reason.NO_GOLD)]
    aboard.progress.gold = 1000
    aboard.progress.bag[3:] = [Item(id="rusty_sword")] * 21
    aboard.do(do.Buy(Shelf.GEAR, 0))
    assert aboard.do(do.Buy(Shelf.GEAR, 0)) == [Refused(Reason.BAG_FULL)]
    assert (aboard.progress.bag[2], len(aboard.progress.stock)) == (first, 13)
    assert aboard.progress.gold == 1000 - aboard.world.rules.gear[first.id].price


def test_what_she_sold_comes_back_for_the_same_gold_until_she_sails(aboard):
    aboard.talk("merchant", "merchant/wares")
    aboard.do(do.Sell(0), do.Sell(0))
    assert (aboard.progress.gold, aboard.progress.sold) == (6, [Item(id="health_potion", count=2)])
    aboard.do(do.Buy(Shelf.SOLD, 0))
    assert (aboard.progress.gold, aboard.bag.count("health_potion")) == (3, 2)
    stock = list(aboard.progress.stock)
    aboard.sail("caribbean/1")
    assert (aboard.progress.sold, aboard.progress.stock) == ([], stock)


def test_stashed_gold_outlives_her(aboard):
    aboard.progress.gold = 100
    aboard.use(ThingKind.STASH)
    aboard.do(do.StowGold(70), do.Stow(0))
    assert aboard.do(do.StowGold(31), do.StowGold(-71)) == [Refused(Reason.NO_GOLD)] * 2
    aboard.sail("caribbean/1")
    kill(aboard.world, aboard.captain)
    aboard.until(lambda: aboard.game.aboard)
    aboard.use(ThingKind.STASH)
    aboard.do(do.StowGold(-70), do.Fetch(0))
    assert (aboard.progress.gold, aboard.bag.count("health_potion")) == (70, 3)


def test_the_old_man_resets_the_tree_for_gold(aboard):
    before = aboard.sheet.preview()
    aboard.buy("strong_blow", "invincible", "thunderclap")
    spent, price = aboard.progress.points_spent, reset_price(aboard.game.campaign)
    assert "old_man/reset/too_poor" in aboard.talk("old_man", "old_man/reset", "talk/leave")
    aboard.progress.gold = price + 10
    aboard.talk("old_man", "old_man/reset", "old_man/reset/yes")
    assert (aboard.progress.gold, aboard.progress.points, aboard.progress.skills) == (
        10,
        spent,
        {"clone": None},
    )
    assert (aboard.sheet.preview(), aboard.progress.skill_keys) == (before, [None, None, None, "clone"])


def test_the_dummy_takes_any_beating_and_pays_nothing(aboard):
    [dummy] = [actor for actor in aboard.world.actors.values() if isinstance(actor, Dummy)]
    stood = dummy.at
    for _ in range(30 * 60):
        aboard.events += aboard.game.step([do.Attack(dummy.id)])
    assert sum(aboard.hits_on(dummy)) > 400
    assert (dummy.alive, dummy.at, aboard.progress.experience, aboard.progress.cleared) == (
        True,
        stood,
        0,
        [],
    )


@pytest.mark.parametrize("killed_before", [0, 5, 12])
def test_the_cook_pays_once_for_twelve_crabs_whenever_killed_and_moves_aboard(aboard, killed_before):
    def kill_crabs(count):
        for crab in [enemy for enemy in aboard.world.enemies if enemy.kind_id == "crab"][:count]:
            kill(aboard.world, crab)
        # A death pays on the next tick.
        aboard.wait(TICK)

    assert people(aboard) == {"merchant", "old_man", "smith"}
    aboard.sail("caribbean/1")
    kill_crabs(killed_before)
    gold, points = aboard.progress.gold, aboard.progress.points
    aboard.talk("cook", "cook/accept")
    if killed_before < 12:
        kill_crabs(11 - killed_before)
        assert aboard.talk("cook") == ["cook/waiting"]
        kill_crabs(1)
        gold, points = aboard.progress.gold, aboard.progress.points
        aboard.talk("cook")
        assert aboard.of(QuestAdvanced)[-1] == QuestAdvanced("stew", 12, 12)
    assert aboard.talk("cook") == ["cook/packing"]
    assert (aboard.progress.gold - gold, aboard.progress.points - points) == (120, 20)
    loaded = Play(Game(aboard.game.content, aboard.game.campaign.snapshot()))
    assert loaded.talk("cook", "talk/leave") == ["cook/aboard"]
    loaded.sail("caribbean/1")
    assert people(loaded) == set()


def test_a_coat_put_on_aboard_leaves_her_in_full_health_there_and_ashore(content):
    play = Play(plain_game(content, 1))
    play.wear("admiral_coat")
    assert play.captain.health.current == 175
    play.game.campaign.earn(500)
    play.sail("caribbean/1")
    assert (play.captain.health.share, play.captain.mana.share) == (1, 1)
