"""More enemies than any zone holds."""

import math

from pymunk import Vec2d

from doppleganger.core.clock import ticks
from doppleganger.core.events import AbilityUsed
from doppleganger.game.game import Game
from doppleganger.game.witness import Origin
from doppleganger.playtest.horde import Horde
from doppleganger.workshop.trial import captain_for
from doppleganger.world.abilities.interrupts import stagger
from doppleganger.world.step import HORDE
from stats import Trait


def besieged(content, size, seconds):
    beach = content.islands.zones["caribbean/1"]
    game = Game.begin(content, Origin(progress=captain_for(content, beach, 1), ashore=beach.id))
    horde = Horde(game, size)
    return game, [event for _ in range(ticks(seconds)) for event in game.step(horde.decide())]


def test_a_horde_stays_awake_attacks_keeps_out_of_walls_and_repeats(content):
    game, events = besieged(content, 200, 4)
    world = game.world
    assert sum(enemy.awake for enemy in world.enemies) >= 195
    assert len({event.actor for event in events if isinstance(event, AbilityUsed)}) > 25
    assert min(world.map.obstacles.clearance_at(*enemy.at) for enemy in world.enemies) > 0
    assert besieged(content, 200, 4)[0].state_hash() == game.state_hash()


def test_the_vitals_tell_when_one_of_a_horde_is_a_hair_out_of_place(content):
    game, _ = besieged(content, 60, 0.1)
    before, enemy = game.vitals(), game.world.enemies[37]
    game.world.physics.teleport(enemy.circle, enemy.at + Vec2d(1e-9, 0))
    assert game.vitals() != before


def test_in_a_horde_a_stagger_still_stops_an_enemy_at_once(content):
    game, _ = besieged(content, 2 * HORDE, 0.5)
    walking = [enemy for enemy in game.world.enemies if enemy.stride.length]
    for enemy in walking:
        stagger(game.world, enemy, 30)
    game.step()
    assert walking
    assert [enemy for enemy in walking if enemy.stride.length] == []


def test_an_enemy_goes_by_its_sheet_as_soon_as_that_changes(play):
    crab = play.enemy("crab", (4, 0))
    crab.awake = True
    play.wait(0.1)
    speed = crab.stride.length
    crab.sheet.attach("haste", [Trait("move_speed", percent=100)])
    play.wait(0.1)
    assert math.isclose(crab.stride.length, 2 * speed, rel_tol=0.05)


def test_an_enemy_that_stops_being_active_in_mid_stride_stands_still(play):
    crab = play.enemy("crab", (4, 0))
    crab.patrol.extend([crab.at + Vec2d(0, 3), crab.at])
    crab.sheet.attach("blind", [Trait("sight", percent=-100), Trait("pursuit", add=1000)])
    play.wait(0.3)
    assert crab.velocity.length > 0
    play.appear_by(Vec2d(2, 2))
    play.wait(0.5)
    assert crab not in play.world.active_enemies
    assert crab.velocity.length == 0
