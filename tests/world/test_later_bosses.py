"""Magordito and Cleón, and what all bosses share."""

import pytest
from pymunk import Vec2d

from doppleganger.core.commands import ShootAt, WalkTo
from doppleganger.core.events import Blinked, Hit, Spoke, StatusGained, WoundUp
from doppleganger.world.abilities.deaths import kill
from doppleganger.world.abilities.effects.damage import Damage
from doppleganger.world.abilities.kinds import library_of
from doppleganger.world.abilities.use import use
from doppleganger.world.ai.bosses import wake_boss
from doppleganger.world.ai.choosing import target_of
from tests.arena import START, shape

EAST = Vec2d(1, 0)
BOSSES = ["plant", "magordito", "cleon"]


@pytest.fixture
def duel(arena):
    def begin(enemy, distance=4, *, idle=True):
        play = arena(shape("boss", *(START + EAST * distance), enemy=enemy))
        play.toughen()
        wake_boss(play.world)
        boss = play.world.boss
        play.wait(1.4)
        if idle:
            boss.kind = boss.kind.model_copy(
                update={"boss": boss.plan.model_copy(update={"stands_off": 99, "rests": (10**6,) * 3})}
            )
            boss.casting, boss.rests_until = None, 10**9
        play.wait(0.2)
        play.events.clear()
        return play, boss

    return begin


def make(play, boss, ability):
    """The boss uses that ability, and no other after it."""
    granted, target = (
        next(each for each in boss.loadout.abilities if each.id == ability),
        target_of(play.world, boss),
    )
    use(play.world, boss, granted, target.at, target)


def with_follow_ups(rules, enemy):
    abilities, names = library_of(rules).abilities, list(rules.enemies[enemy].abilities)
    for name in names:
        names += filter(None, [abilities[name].next])
    return {name: abilities[name] for name in names}


@pytest.mark.parametrize("boss", [*BOSSES, "commandant"])
def test_a_boss_has_three_phases_and_four_or_more_attacks_that_are_marked_in_time(rules, boss):
    abilities = with_follow_ups(rules, boss).values()
    assert len(rules.enemies[boss].boss.rests) == 3
    assert (
        sum(any(isinstance(each, Damage) for each in ability.effects[0].walk()) for ability in abilities) >= 4
    )
    assert min(ability.windup.constant for ability in abilities) >= 0.6


@pytest.mark.parametrize("enemy", BOSSES[1:])
def test_it_makes_every_one_of_its_moves(duel, enemy):
    play, boss = duel(enemy, idle=False)
    boss.health.adjust(-boss.health.maximum * 0.7)
    for second in range(120):
        play.do(WalkTo(boss.at if second % 10 < 5 else START + EAST.rotated(second // 10) * 4))
        for follower in play.world.enemies[1:]:
            kill(play.world, follower)
        play.world.pending_scenarios.clear()
        play.wait(0.5)
        if play.game.speech:
            play.hear_out()
    used = {event.ability for event in play.of(WoundUp) if event.actor == boss.id}
    assert used == set(with_follow_ups(play.world.rules, enemy))


def test_no_boss_starts_a_move_off_screen(duel):
    play, _ = duel("plant", distance=13, idle=False)
    play.wait(5)
    assert play.of(WoundUp) == []


@pytest.mark.parametrize(("ghost", "shielded"), [(None, True), (EAST * 6, False), (EAST * 2, True)])
def test_magordito_is_shielded_toward_whoever_he_faces(duel, ghost, shielded):
    play, boss = duel("magordito")
    if ghost:
        play.raise_ghost(ghost)
    play.do(ShootAt(boss.at))
    play.wait(1)
    [hit] = play.of(Hit)
    assert (hit.shielded, hit.damage <= 3) == (shielded, shielded)


def test_a_stun_drops_his_shield_and_breaks_his_spell(duel):
    play, boss = duel("magordito")
    play.learn("release_1", "paralysis")
    play.raise_ghost(EAST * 2)
    make(play, boss, "hex_bolts")
    play.cast("paralysis")
    assert (boss.shielded(play.world.tick), play.world.hazards) == (False, [])


def test_he_teleports_to_the_spot_that_he_marks(duel):
    play, boss = duel("magordito")
    left = boss.at
    make(play, boss, "blink_away")
    [marked] = [hazard.mark.at for hazard in play.world.hazards]
    play.until(lambda: play.of(Blinked))
    assert boss.at == marked
    assert left.get_distance(marked) > 4


@pytest.mark.parametrize(("stat", "halved"), [("magic_resistance", True), ("defence", False)])
def test_his_curses_fall_on_her_past_the_ghost_and_are_magic(duel, stat, halved):
    play, boss = duel("magordito")
    play.sheet.add_bonus(stat, 100)
    play.raise_ghost(EAST * 6)
    make(play, boss, "curse_rain")
    play.wait(1)
    [damage] = play.hits_on(play.captain)
    assert damage == pytest.approx(boss.sheet["melee_damage"] / (1 + halved), rel=0.17)


def test_a_volley_hurts_only_when_its_shot_arrives_and_the_ghost_can_take_it(duel):
    play, boss = duel("cleon", distance=5)
    make(play, boss, "cleon_volley")
    play.until(lambda: play.world.shots)
    assert (len(play.world.shots), play.of(Hit)) == (3, [])
    ghost = play.raise_ghost(EAST * 1.5)
    play.wait(1.5)
    assert (len(play.hits_on(ghost)), play.hits_on(play.captain)) == (1, [])


@pytest.mark.parametrize(("step_aside", "hits"), [(False, 1), (True, 0)])
def test_cleons_charge_runs_down_its_lane(duel, step_aside, hits):
    play, boss = duel("cleon")
    make(play, boss, "cleon_charge")
    play.wait(0.3)
    play.do(WalkTo(START + Vec2d(0, 2 * step_aside)))
    play.wait(1.3)
    assert (len(play.hits_on(play.captain)), play.of(StatusGained)) == (hits, [])
    assert boss.at.x < START.x


def test_charging_the_ghost_leaves_him_open(duel):
    play, boss = duel("cleon")
    play.raise_ghost(Vec2d(4, 4))
    make(play, boss, "cleon_charge")
    play.until(lambda: set(play.statuses(boss)) - {"pincered"}, seconds=2)
    assert (boss.sheet["defence"] <= 0, play.world.motions) == (True, {})


@pytest.mark.parametrize(("phase", "blows"), [(0, 2), (1, 3)])
def test_his_blows_come_in_a_chain(duel, phase, blows):
    play, boss = duel("cleon", distance=2)
    boss.phase = phase
    make(play, boss, "cleon_slash")
    play.wait(0.85 + 0.95 * (blows - 1) + 0.5)
    assert len(play.of(WoundUp)) == len(play.hits_on(play.captain)) == blows


def test_in_the_last_phase_he_sees_through_the_ghost_and_his_double_does_not(duel):
    play, boss = duel("cleon", idle=False)
    play.sheet.add_bonus("ghost_health", 10**6)
    ghost = play.raise_ghost(Vec2d(0, 2))
    assert target_of(play.world, boss) is ghost
    boss.health.adjust(-boss.health.maximum * 0.7)
    play.until(lambda: play.of(Spoke))
    assert (play.of(Spoke)[0].text, play.game.speech) == ("cleon/sees", None)
    play.until(lambda: len(play.world.enemies) == 2, seconds=4)
    double = play.world.enemies[1]
    assert (target_of(play.world, boss), target_of(play.world, double)) == (play.captain, ghost)
    kill(play.world, double)
    play.wait(20)
    assert play.world.enemies == [boss]
