"""The mason and the keeper, and what their talk does."""

from random import Random

import pytest

from doppleganger.core.commands import Answer
from doppleganger.core.elements import Affinity, Element, affinity
from doppleganger.core.items import Item
from doppleganger.game.maze_game import MazeGame
from doppleganger.maze import commands as do
from doppleganger.maze.floors import build_floor, distances_from
from doppleganger.maze.state import Facing, FixtureKind, Group

PLAN, STEW, GUARDS = (f"maze/mason/ask/{favour}" for favour in ("plan", "stew", "guards"))


def listen(game, *asked):
    """Speaks to whoever is there, and makes those choices. Returns all that was said and offered."""
    heard, asked = [], list(asked)
    game.do(do.Interact())
    while speech := game.game.speech:
        heard += [speech.text, *speech.choices]
        choice = speech.choices.index(asked.pop(0) if asked else "talk/leave") if speech.choices else None
        game.do(Answer(choice))
    assert not asked
    return heard


@pytest.fixture
def at_her_wall(delve):
    game = delve("bard", "warrior", "cleric", "rogue").underground(2, FixtureKind.MASON, "#.........E")
    game.state.expedition.floor.groups.append(Group(at=(8, 1), monsters=["wolf", "ghoul", "wolf"], level=4))
    return game


def test_the_mason_is_near_the_start_of_each_floor(maze):
    for seed in range(100):
        floor = build_floor(maze, seed % 5 + 1, Element.AIR, Random(seed))
        [mason] = [each for each in floor.fixtures if each.kind is FixtureKind.MASON]
        steps = distances_from(floor.start, floor.is_walkable)
        assert min(steps.get(facing.beyond(mason.at), 99) for facing in Facing) <= 10, seed


@pytest.mark.parametrize(
    ("favour", "result"), [(PLAN, (True, 1, 3)), (STEW, (False, 12, 3)), (GUARDS, (False, 1, 1))]
)
def test_she_sells_one_favour_a_floor(at_her_wall, favour, result):
    game, floor, warrior = at_her_wall, at_her_wall.state.expedition.floor, at_her_wall.state.party[1]
    game.state.gold, warrior.health = 100, 1
    listen(game, favour)
    assert ((10, 1) in floor.seen, warrior.health, len(floor.groups[0].monsters)) == result
    assert not {PLAN, STEW, GUARDS} & set(listen(game))
    assert game.state.gold == 70


def test_a_favour_is_neither_lost_nor_sold_again_if_the_game_is_closed_in_mid_talk(at_her_wall, content):
    game = at_her_wall
    game.state.gold, game.state.talks = 100, {"mason": 1}
    game.do(do.Interact()).do(Answer(None)).do(Answer(0))
    resumed = MazeGame(content, game.state)
    assert (resumed.speech.text, resumed.state.gold) == ("maze/mason/favoured", 70)
    assert (10, 1) in resumed.state.expedition.floor.seen


def test_without_the_price_there_is_only_advice_and_it_fits_the_next_floor(at_her_wall, maze):
    game = at_her_wall
    game.state.gold = 29
    for element in Element:
        game.state.elements[2] = element
        heard = listen(game, "maze/mason/ask/below")
        assert {f"maze/mason/below/{element}", "maze/mason/unready"} <= set(heard)
        assert PLAN not in heard
        advice = maze.pack.texts["en"][f"maze/mason/below/{element}"].lower()
        [beater] = [each for each in Element if affinity(each, [element]) is Affinity.WEAK]
        [beaten] = [each for each in Element if affinity(element, [each]) is Affinity.WEAK]
        assert f"{beater} hurts" in advice
        assert f"wear {beaten}" in advice


def test_on_the_last_floor_she_walls_up_the_servants_and_not_the_lich(delve, maze):
    game = delve("bard").underground(5, FixtureKind.MASON, "#....#")
    groups = game.state.expedition.floor.groups
    groups += [
        Group(at=(3, 1), monsters=["wolf"] * 2, level=8),
        Group(at=(4, 1), monsters=list(maze.tuning.chamber), level=7),
    ]
    listen(game, "maze/mason/ask/lich", "maze/mason/ask/servants")
    assert [group.monsters for group in groups] == [["wolf"] * 2, ["lich"]]


def test_her_greeting_follows_the_game(at_her_wall):
    game = at_her_wall
    greetings = [listen(game)[0], listen(game)[0]]
    for being in game.state.party:
        being.health = 1
    greetings.append(listen(game)[0])
    game.state.heroes_lost, game.state.party[3:] = 1, []
    greetings.append(listen(game)[0])
    assert greetings == [f"maze/mason/{each}" for each in ("first", "deeper", "hurt", "bereaved")]


@pytest.mark.parametrize(
    ("party", "potions", "verdict"),
    [
        ([], 0, "nobody"),
        (["cleric"], 0, "few"),
        (["warrior"] * 4, 3, "no_healer"),
        (["cleric"] * 4, 1, "no_potions"),
        (["cleric"] * 4, 2, "rich"),
    ],
)
def test_the_keeper_names_what_the_party_lacks(delve, party, potions, verdict):
    game = delve(*party)
    game.state.bag[0] = Item(id="health_potion", count=potions) if potions else None
    assert f"maze/keeper/party/{verdict}" in listen(game, "maze/keeper/ask/party")


def test_a_round_brings_other_recruits_and_the_last_coin_brings_novices(delve):
    game = delve()
    before, floors, game.state.gold = {each.id for each in game.state.recruits}, list(game.state.elements), 15
    listen(game, "maze/keeper/ask/round")
    assert (game.state.gold, game.state.elements) == (0, floors)
    assert not before & {each.id for each in game.state.recruits}
    assert sum(not each.price for each in game.state.recruits) == 4
    assert "maze/keeper/ask/round" not in listen(game)
