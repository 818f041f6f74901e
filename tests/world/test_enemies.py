from itertools import combinations

import pytest
from pymunk import Vec2d

from doppleganger.core.commands import WalkTo
from doppleganger.core.events import AbilityUsed, WoundUp
from doppleganger.world.monsters import spawn
from stats import Trait
from tests.arena import START, Play, plain_game, shape

EAST = Vec2d(1, 0)


@pytest.mark.parametrize("kind", ["crab", "monkey"])
def test_an_enemy_winds_up_for_over_half_a_second_and_then_hurts(play, kind):
    play.enemy(kind, EAST * 3)
    play.until(lambda: play.of(WoundUp))
    play.wait(0.5)
    assert not play.of(AbilityUsed)
    play.wait(1)
    assert len(play.hits_on(play.captain)) == 1


@pytest.mark.parametrize(
    ("kind", "escape"),
    [("crab", Vec2d(-2, 0)), ("monkey", Vec2d(0, 2)), ("skeleton", Vec2d(-2, 0)), ("wolf", Vec2d(-2, 0))],
)
def test_she_can_step_out_of_a_marked_attack_after_a_human_delay(play, kind, escape):
    enemy = play.enemy(kind, EAST * 3)
    play.until(lambda: play.of(WoundUp))
    play.wait(0.3)
    play.do(WalkTo(START + escape.rotated((enemy.at - START).angle)))
    play.wait(0.7 if kind == "wolf" else 1.2)
    assert play.of(AbilityUsed)
    assert play.hits_on(play.captain) == []


def test_a_pack_sleeps_until_one_of_it_sees_her(arena):
    play = arena(shape("pack", 24, 12, 4, 6, enemies="4 crab"), shape("pack", 1, 1, 2, 2, enemies="crab"))
    play.wait(2)
    assert not any(enemy.awake for enemy in play.world.enemies)
    play.do(WalkTo(Vec2d(22, 15)))
    play.until(lambda: any(enemy.awake for enemy in play.world.enemies))
    assert [enemy.awake for enemy in play.world.enemies] == [True] * 4 + [False]


def test_a_crab_finds_its_way_round_water(arena):
    play = arena(shape("wall", 16.5, 11, 1, 8, blocks="feet"))
    play.enemy("crab", EAST * 4)
    play.until(lambda: play.hits_on(play.captain), seconds=10)


def test_a_monkey_keeps_its_distance(play):
    monkey = play.enemy("monkey", EAST)
    play.wait(4)
    assert monkey.at.get_distance(START) > 2.4


def test_a_swarm_surrounds_her_without_crushing_anyone_into_a_wall(arena):
    play = arena(shape("wall", 12, 10, 2.4, 10), shape("pack", 17, 12, 3, 6, enemies="20 crab"))
    play.sheet.attach("test", [Trait("health", add=99999)])
    play.sheet.restore()
    for _ in range(100):
        play.wait(0.1)
        actors = [play.captain, *play.world.enemies]
        assert min(play.world.map.obstacles.clearance_at(*actor.at) for actor in actors) > 0
    assert len({event.actor for event in play.of(AbilityUsed)}) >= 4


def test_an_elite_is_a_larger_stronger_common_with_a_trait(arena):
    play = arena(shape("elite", 3, 3, enemy="crab", trait="armoured", name="Clack"))
    elite, common = play.world.enemies[0], play.enemy("crab", EAST * 9)
    assert elite.radius > common.radius
    assert elite.health.current > 5 * common.health.current
    assert elite.sheet["melee_damage"] > common.sheet["melee_damage"]
    assert elite.sheet["defence"] == common.sheet["defence"] + 40


def test_no_attack_starts_off_screen(play):
    monkey = play.enemy("monkey", Vec2d(7, 7))
    monkey.sheet.attach("test", [Trait("shot_range", add=20), Trait("sight", add=20), Trait("shy", add=-40)])
    play.wait(3)
    assert (monkey.awake, play.of(WoundUp)) == (True, [])
    play.do(WalkTo(START + Vec2d(3, 3)))
    play.until(lambda: play.of(WoundUp), seconds=2)


def test_wolves_circle_both_ways_and_bite_from_behind(play):
    play.captain.facing = EAST
    wolves = [play.enemy("wolf", Vec2d(5, side)) for side in (-0.4, 0.4)]
    play.until(lambda: all(wolf.casting for wolf in wolves), seconds=5)
    assert [wolf.at.x < START.x for wolf in wolves] == [True, True]
    assert (wolves[0].at.y - START.y) * (wolves[1].at.y - START.y) < 0


def test_a_skeletons_swing_is_wide_enough_for_both_of_them(play):
    skeleton = play.enemy("skeleton", EAST * 1.3)
    ghost = play.raise_ghost(Vec2d(1.3, 1.3))
    play.until(lambda: play.hits_on(ghost))
    assert (len(play.hits_on(ghost)), len(play.hits_on(play.captain)), skeleton.alive) == (1, 1, True)


@pytest.mark.parametrize("kind", ["crab", "monkey", "bombardier", "wolf", "skeleton"])
def test_a_cursed_form_is_tougher_and_strikes_with_magic(play, rules, kind):
    plain, cursed = play.enemy(kind, EAST * 14), play.enemy(rules.enemies[kind].cursed, EAST * 2)
    play.sheet.add_bonus("magic_resistance", 10**4)
    play.until(lambda: play.hits_on(play.captain))
    assert (cursed.health.maximum > plain.health.maximum, play.hits_on(play.captain)) == (True, [1])


def test_a_crab_bites_into_a_nook_of_the_beach_that_it_cannot_enter(content):
    play = Play(plain_game(content, 1))
    play.sail("caribbean/1")
    play.slay_all()
    play.toughen()
    play.appear_by(Vec2d(50.3125, 51.3125))
    spawn(play.world, "crab", Vec2d(49, 53.5), pack=99).awake = True
    play.wait(10)
    assert play.hits_on(play.captain)


def test_one_that_cannot_get_at_her_waits_at_the_edge_without_striding(arena):
    play = arena(shape("wall", 16, 0, 3, 30, blocks="feet"))
    crab = play.enemy("crab", (-3, 0))
    play.appear_by(Vec2d(20, 15))
    crab.awake = True
    play.wait(4)
    assert (crab.stride.length, crab.awake, crab.at.x > 15.3) == (0, True, True)


def test_a_pack_too_big_for_its_area_spills_out_and_is_no_heap(arena):
    enemies = arena(shape("pack", 8, 8, 1, 1, enemies="40 crab")).world.enemies
    assert sum(one.gap_to(other) < 0 for one, other in combinations(enemies, 2)) <= 2


def test_a_speech_leaves_nothing_in_the_air_to_land_afterwards(play, rules):
    play.toughen()
    for kind, offset in (("bombardier", (4, 0)), ("monkey", (0, 4))):
        play.enemy(kind, offset).awake = True
    play.until(lambda: play.world.hazards)
    play.game.talk(rules.pack.scenarios["hello"])
    assert (play.world.hazards, play.world.shots, [each.casting for each in play.world.enemies]) == (
        [],
        [],
        [None] * 2,
    )
