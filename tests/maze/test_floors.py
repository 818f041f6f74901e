from random import Random

import numpy as np
import pytest
from scipy import ndimage

from doppleganger.core.elements import Element
from doppleganger.core.errors import Reason
from doppleganger.core.items import Item
from doppleganger.maze import commands as do
from doppleganger.maze.events import (
    Found,
    Tidings,
)
from doppleganger.maze.floors import build_floor
from doppleganger.maze.state import EXIT, OPEN, Facing, FixtureKind


def test_a_thousand_seeded_floors_are_solvable_and_have_loops_and_rooms(maze):
    layouts = set()
    for seed in range(1000):
        floor = build_floor(maze, seed % 5 + 1, list(Element)[seed % 6], Random(seed))
        ground = np.array([list(row) for row in floor.rows]).T
        walkable = ground == OPEN
        for fixture in floor.fixtures:
            walkable[fixture.at] = False
        regions, count = ndimage.label(walkable)
        in_reach = ndimage.binary_dilation(regions == regions[floor.start])
        liches = [group.at for group in floor.groups if "lich" in group.monsters]
        exits = list(map(tuple, np.argwhere(ground == EXIT)))
        assert (count, walkable[floor.start], floor.group_at(floor.start)) == (1, True, None), seed
        assert (len(liches), len(exits)) == ((1, 0) if floor.number == 5 else (0, 1)), seed
        assert all(in_reach[goal] for goal in (*exits, *(each.at for each in floor.fixtures))), seed
        assert all(walkable[group.at] for group in floor.groups), seed
        islands_of_wall = ndimage.label(ground != OPEN, np.ones((3, 3)))[1] - 1
        assert islands_of_wall >= 1, seed
        assert {each.kind for each in floor.fixtures} == set(FixtureKind), seed
        layouts.add(tuple(floor.rows))
    assert len(layouts) > 950


def test_the_hoard_is_behind_stronger_monsters_and_elementals_keep_to_their_floor(maze):
    for seed in range(50):
        floor = build_floor(maze, 2, Element.AIR, Random(seed))
        guards = max(floor.groups, key=lambda group: group.level)
        walkable = np.array([list(row) for row in floor.rows]).T == OPEN
        walkable[guards.at] = False
        regions, _ = ndimage.label(walkable)
        hoard = next(each for each in floor.fixtures if each.kind is FixtureKind.HOARD)
        assert guards.level > maze.tuning.floors[1].level
        assert regions[hoard.at] != regions[floor.start]
        assert {maze.monsters[kind].element for group in floor.groups for kind in group.monsters} <= {
            None,
            Element.AIR,
        }


def test_the_party_steps_forward_turns_by_quarters_and_is_stopped_by_walls(delve):
    game = delve("bard").underground()
    here = game.do(do.Advance()).table.expedition
    assert (here.at, game.do(do.Turn(right=True)).table.expedition.facing) == ((2, 1), Facing.SOUTH)
    assert (game.do(do.Advance()).refusal, here.at) == (Reason.WALL_AHEAD, (2, 1))
    assert game.do(do.Turn(right=False)).do(do.Turn(right=False)).table.expedition.facing is Facing.NORTH


def test_the_minimap_knows_only_what_has_been_in_sight(delve):
    floor = delve("bard").underground(row="#.........#.E").do(do.Advance()).table.expedition.floor
    assert floor.trodden == [(2, 1)]
    assert [x for x, y in floor.seen if y == 1] == list(range(8))


@pytest.mark.parametrize(("kind", "items"), [(FixtureKind.CHEST, 1), (FixtureKind.HOARD, 2)])
def test_a_chest_opens_once(delve, kind, items):
    game = delve("bard").underground(ahead=kind)
    gold = game.state.gold
    assert len(game.do(do.Interact()).seen(Found)) == sum(map(bool, game.state.bag)) == items
    assert game.state.gold > gold
    assert game.do(do.Interact()).refusal is Reason.NOTHING_HERE


def test_a_fountain_restores_half(delve):
    game = delve("warrior").underground(ahead=FixtureKind.FOUNTAIN)
    game.hero.being.health = 1
    assert game.do(do.Interact()).hero.being.health == 12


@pytest.mark.parametrize("heroes", [3, 4])
def test_a_prisoner_joins_or_pays(delve, heroes):
    game = delve(*["bard"] * heroes).underground(ahead=FixtureKind.CAGE)
    gold = game.state.gold
    assert (len(game.do(do.Interact()).state.party), game.state.gold > gold) == (4, heroes == 4)


def test_only_at_an_exit_can_they_go_on_or_leave(delve):
    game = delve("bard").underground(row="#..E")
    assert {game.do(command).refusal for command in (do.Leave(), do.Descend())} == {Reason.NOT_POSSIBLE}
    game.hero.being.health = 3
    floor = game.do(do.Advance()).do(do.Descend()).table.expedition.floor
    assert (floor.number, floor.element, game.hero.being.health) == (2, game.state.elements[1], 3)
    assert game.state.relics == []


@pytest.mark.parametrize(("floor", "relics"), [(1, 0), (2, 1), (3, 1), (4, 2)])
def test_leaving_keeps_everything_and_earns_each_relic_once(delve, floor, relics):
    game = delve("bard")
    game.state.bag[0], game.hero.being.health = Item(id="plate"), 1
    earned = [len(game.underground(floor, row="#.E").do(do.Leave()).news(Tidings.RELIC)) for _ in range(2)]
    assert (earned, game.state.expedition) == ([relics, 0], None)
    assert (game.state.bag[0], game.hero.health_share) == (Item(id="plate"), 1)
