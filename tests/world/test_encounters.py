"""Bombs, kegs, patrols, ambushes, waves and gates."""

import pytest
from pymunk import Vec2d

from doppleganger.core.commands import Answer, Cast, ShootAt, WalkTo
from doppleganger.core.events import Cued, ScenarioFailed, Spoke, ZoneCleared
from doppleganger.core.words import CLONE_KEY, ThingKind
from doppleganger.world.abilities.deaths import kill
from tests.arena import BOAT, START, gate, shape

EAST = Vec2d(1, 0)
# Two walls across the field, each with a gate in a gap.
STOCKADE = (
    *(shape("wall", x - 0.1, y, 0.2, 14.4) for x in (18, 26) for y in (0, 15.6)),
    gate("stockade_in", 18, 15, is_open=True),
    gate("stockade_out", 26, 15, is_open=False),
)


def hush(play):
    while play.game.speech:
        play.do(Answer())


@pytest.mark.parametrize(("step_aside", "hits"), [(0, 1), (2, 0)])
def test_a_bomb_bursts_where_she_stood_and_over_water(arena, step_aside, hits):
    play = arena(shape("wall", 16.5, 0, 1, 14, blocks="feet"))
    play.enemy("bombardier", Vec2d(4, -2))
    play.until(lambda: play.world.hazards)
    assert play.world.hazards[0].mark.at == START
    play.wait(0.3)
    play.do(WalkTo(START - EAST * step_aside))
    play.until(lambda: play.of(Cued), seconds=1)
    assert len(play.hits_on(play.captain)) == hits


def test_a_keg_hurts_all_near_it_and_sets_off_the_next(arena):
    play = arena(shape("keg", 16.5, 15), shape("keg", 18.4, 15), shape("keg", 24, 15))
    by_second = play.dummy(EAST * 5)
    play.do(ShootAt(START + EAST))
    play.wait(3)
    assert (len(play.of(Cued)), len(play.hits_on(play.captain)), len(play.hits_on(by_second))) == (2, 1, 1)


def test_a_patrol_walks_its_route_to_and_fro(arena):
    route = '<object id="ID" type="route" name="beat" x="768" y="320"><polyline points="0,0 0,320"/></object>'
    play = arena(route, shape("pack", 24, 10, enemies="crab", route="beat"))
    [crab] = play.world.enemies
    play.until(lambda: crab.at.y > 18)
    play.until(lambda: crab.at.y < 12)
    assert not crab.awake


def test_a_trigger_springs_an_ambush_once(arena):
    sides = [
        shape("pack", 20, y, name=f"ambush_{side}", enemies="2 monkey", hidden="true")
        for side, y in (("left", 11), ("right", 19))
    ]
    play = arena(*sides, shape("trigger", 17, 0, 1, 30, scenario="cliffs_ambush"))
    play.wait(1)
    assert (play.world.enemies, play.of(ZoneCleared)) == ([], [])
    for goal in (START + EAST * 4, START, START + EAST * 4):
        play.do(WalkTo(goal))
        play.wait(1.2)
    assert [enemy.awake for enemy in play.world.enemies] == [True] * 4


def test_the_stockade_shuts_her_in_for_two_waves_and_then_opens(arena):
    play = arena(
        *STOCKADE,
        shape("trigger", 21, 0, 1, 30, scenario="stockade"),
        shape("pack", 23, 5, name="wave_1", enemies="crab", hidden="true", scenario="stockade_second_wave"),
        shape("pack", 23, 25, name="wave_2", enemies="2 crab", hidden="true", scenario="stockade_won"),
    )
    play.raise_ghost(-EAST)
    play.do(WalkTo(Vec2d(29, 15)))
    play.until(lambda: play.of(Spoke))
    hush(play)
    play.do(Cast(CLONE_KEY, START))
    assert min(play.captain.at.x, play.world.ghost.at.x) > 18
    for wave, way_out in ((1, START), (2, Vec2d(29, 15))):
        play.do(WalkTo(way_out))
        play.wait(1.5)
        assert (18 < play.captain.at.x < 26, len(play.world.enemies), play.of(ZoneCleared)) == (
            True,
            wave,
            [],
        )
        for enemy in list(play.world.enemies):
            kill(play.world, enemy)
        play.wait(0.1)
    play.do(WalkTo(Vec2d(29, 15)))
    play.wait(2)
    assert (play.captain.at.x > 28, len(play.of(ZoneCleared))) == (True, 1)


def test_a_scenario_that_names_what_the_map_lacks_says_so(arena):
    play = arena(
        gate("stockade_im", 25, 25, is_open=True), shape("trigger", 10, 10, 9, 9, scenario="stockade")
    )
    play.wait(0.1)
    assert (
        "line 1: unknown gate 'stockade_in'; did you mean 'stockade_im'?"
        in play.of(ScenarioFailed)[0].message
    )


def test_a_vent_marks_its_ground_and_erupts_every_three_seconds(arena):
    play = arena(shape("vent", *START, delay=0.5), shape("vent", 1, 29))
    play.sheet.add_bonus("weight", 999)
    play.wait(1.4)
    assert (len(play.world.hazards), play.hits_on(play.captain)) == (1, [])
    play.wait(3.2)
    assert len(play.hits_on(play.captain)) == 2


def test_a_barrage_falls_on_her_inside_its_area_while_an_enemy_lives(arena):
    play = arena(shape("barrage", 10, 10, 10, 10), shape("pack", 1, 28, 1, 1, enemies="crab"))
    play.wait(1.1)
    assert len(play.hits_on(play.captain)) == 1
    play.slay_all()
    play.wait(2)
    assert play.world.hazards == []


def test_a_cache_gives_its_item_once(arena):
    play = arena(shape("cache", 17, 15, item="Parrot_Pistol"), BOAT)
    play.use(ThingKind.CACHE)
    play.use(ThingKind.BOAT)
    play.sail("arena/1")
    [pistol] = [item for item in play.progress.bag if item and item.id == "parrot_pistol"]
    assert (pistol.rarity, pistol.element, play.world.usable(ThingKind.CACHE)) == ("unique", "air", [])
