import pytest

from doppleganger.content.maze_kinds import MazeBind
from doppleganger.core.commands import Answer, Sell
from doppleganger.core.elements import Element
from doppleganger.core.errors import Reason
from doppleganger.core.items import Item
from doppleganger.core.words import Slot
from doppleganger.game.maze_game import MazeGame
from doppleganger.maze import commands as do
from doppleganger.maze.belongings import price_of
from doppleganger.maze.events import (
    Damaged,
    Tidings,
)
from doppleganger.maze.state import FixtureKind


def opened(content, seed=1):
    game = MazeGame.new(content, seed)
    while game.speech:
        game.step([Answer(None)])
    return game


def test_the_archmage_opens_the_story_and_nothing_is_done_meanwhile(content):
    game = MazeGame.new(content, 1)
    assert game.step([do.Hire(game.state.recruits[0].id)])[0].reason is Reason.NOT_POSSIBLE
    assert game.step([Answer(None)]) == []
    assert game.speech.speaker == "archmage"


def test_up_to_four_are_hired_for_their_price(delve):
    game = delve()
    game.state.gold = 1000
    assert game.do(do.SetOut()).refusal is Reason.NO_PARTY
    refusals = [game.do(do.Hire(game.state.recruits[0].id)).refusal for _ in range(5)]
    assert refusals == [None] * 4 + [Reason.PARTY_FULL]
    assert game.state.gold == 1000 - sum(hero.price for hero in game.state.party) < 1000


def test_a_penniless_archmage_is_offered_a_party_of_free_novices(content):
    game = opened(content)
    game.step([do.Hire(game.state.recruits[0].id), do.SetOut()])
    game.state.gold = 0
    game.step([do.Abandon()])
    while game.speech:
        game.step([Answer(None)])
    game.step([do.Hire(each.id) for each in game.state.recruits if not each.price])
    assert len(game.state.party) == 4
    game.step([do.Dismiss(each.id) for each in game.state.party])
    assert (game.state.gold, any(game.state.bag)) == (0, False)
    assert sum(not each.price for each in game.state.recruits) == 4


def test_the_offer_changes_and_the_lich_rebuilds_for_each_expedition(content):
    game, days = opened(content), []
    game.state.gold = 10**6
    for _ in range(2):
        offer = [each.kind for each in game.state.recruits], list(game.state.stock)
        game.step([do.Hire(game.state.recruits[0].id), do.SetOut()])
        days.append((*offer, game.state.expedition.floor.rows))
        assert len(set(game.state.elements)) == 5
        game.step([do.Abandon(), *[Answer(None)] * 3])
    assert all(first != second for first, second in zip(*days, strict=True))


def test_a_hero_is_bought_back_for_more_with_each_level_and_leaves_their_gear(delve):
    game = delve("bard", "bard").arm("dagger")
    game.table.party[1].gain_experience(60)
    prices = [game.do(do.Dismiss(game.hero.id)).news(Tidings.DISMISSED)[0].amount for _ in range(2)]
    assert (prices, game.state.party, game.state.bag[0]) == ([13, 38], [], Item(id="dagger"))


def test_a_hero_is_not_sold_back_while_the_bag_has_no_room_for_the_gear(delve):
    game = delve("bard").arm("dagger")
    game.state.bag[:] = [Item(id="mace")] * len(game.state.bag)
    assert game.do(do.Dismiss(game.hero.id)).refusal is Reason.BAG_FULL
    assert game.hero.being.weapon == Item(id="dagger")


@pytest.mark.parametrize("family", ["weapons", "armours", "potions"])
def test_the_tavern_sells_and_buys_back_at_a_loss(delve, maze, family):
    game = delve()
    place, item = next(each for each in enumerate(game.state.stock) if each[1].id in getattr(maze, family))
    game.state.gold = (price := price_of(maze, item)) - 1
    assert game.do(do.Purchase(place)).refusal is Reason.NO_GOLD
    game.state.gold = price
    assert (game.do(do.Purchase(place)).state.gold, game.state.bag[0]) == (0, item)
    assert (item in game.state.stock) is (family == "potions")
    assert (game.do(Sell(0)).state.gold, game.state.bag[0]) == (price // 3, None)


def test_a_full_bag_buys_nothing(delve):
    game = delve()
    gold, game.state.bag[:] = game.state.gold, [Item(id="mace")] * len(game.state.bag)
    assert (game.do(do.Purchase(0)).refusal, game.state.gold) == (Reason.BAG_FULL, gold)


def test_armour_counts_while_it_is_worn(delve):
    game = delve("warrior")
    game.state.bag[0] = Item(id="mail")
    assert game.do(do.Give(0, game.hero.id)).hero[MazeBind.ARMOUR_CLASS] == 16
    assert game.do(do.TakeBack(game.hero.id, Slot.CHEST)).hero[MazeBind.ARMOUR_CLASS] == 10
    assert game.state.bag[0] == Item(id="mail")


def test_each_of_two_upgrades_adds_a_die(delve):
    game = delve("warlock")
    game.state.gold = 1000
    assert [game.do(do.Train(game.hero.id, "dark_bolt")).refusal for _ in range(3)] == [
        None,
        None,
        Reason.NOT_POSSIBLE,
    ]
    assert game.state.gold == 1000 - 90 - 360
    game.meet("skeleton", level=9).perform("dark_bolt", 19, 1)
    assert game.seen(Damaged)[0].parts[0].throw.faces == (1, 1, 1, 1)


def test_there_is_no_trading_underground_and_no_changing_gear_in_a_fight(delve):
    game = delve("warrior").underground()
    game.state.bag[0] = Item(id="mail")
    assert game.do(Sell(0)).refusal is Reason.NOT_POSSIBLE
    assert game.meet("wolf").do(do.Give(0, game.hero.id)).refusal is Reason.IN_A_FIGHT


def test_an_achievement_is_earned_once_and_scores(delve):
    game = delve("bard", "bard")
    assert [each.thing for each in game.do(do.Dismiss(game.hero.id)).news(Tidings.ACHIEVED)] == [
        "restructuring"
    ]
    assert not game.do(do.Dismiss(game.hero.id)).news(Tidings.ACHIEVED)
    assert game.state.score == 250


def test_every_achievement_counts_a_deed_that_can_be_done(delve, maze):
    spear, mace = delve("warrior").arm("spear").meet("skeleton"), delve("warrior").arm("mace", Element.WATER)
    spear.foe.being.health = 1
    spear.strike(style=do.Style.LUNGE).strike(20, style=do.Style.LUNGE)
    mace.meet("skeleton").strike(20, 6, 6).meet("fire_elemental").strike(20).do(do.Flee(), 20)
    mace.underground(4, row="#.E").do(do.Descend()).underground(ahead=FixtureKind.CAGE).do(do.Interact())
    novices = delve(*["warrior"] * 4).meet("ghoul")
    for hero in novices.state.party:
        hero.price = 0
    novices.strike(20, 4, 4).underground(row="#.E").do(do.Leave()).do(do.Dismiss(novices.hero.id))
    families = {"skill": maze.skills, "hired": maze.callings, "drank": maze.potions, "slew": maze.monsters}
    done = {deed for game in (spear, mace, novices) for deed in game.state.deeds}
    done |= {f"{family}/{name}" for family, names in families.items() for name in names}
    assert len(maze.achievements) >= 10
    assert {deed for feat in maze.achievements.values() for deed in feat.deeds} <= done
