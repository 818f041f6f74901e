"""The skills deeper in the tree, and every skill's second and third rank."""

import pytest
from pymunk import Vec2d

from doppleganger.core.commands import ShootAt, StrikeAt
from doppleganger.core.errors import Reason
from doppleganger.core.events import AbilityUsed, Hit, Refused, WoundUp
from stats import Trait
from tests.arena import START

EAST, SOUTH = Vec2d(1, 0), Vec2d(0, 1)
TO_PARALYSIS = ("release_1", "paralysis")
TO_SELF_DESTRUCT = (*TO_PARALYSIS, "reflection", "self_destruct")
TO_WHIRLWIND = ("strong_blow", "invincible", "whirlwind")
TO_RICOCHET = ("piercing_shot", "quick_draw", "ricochet")


@pytest.fixture(autouse=True)
def steady_numbers(play):
    play.sheet.attach("test", [Trait("critical_chance", add=-100), Trait("mana_regen", add=99)])
    play.do()


def about(damage):
    return pytest.approx(damage, rel=0.17)


def hits_by(play, actor):
    return [hit for hit in play.of(Hit) if hit.attacker == actor.id]


@pytest.mark.parametrize("skill", ["paralysis", "self_destruct"])
def test_a_skill_that_needs_the_ghost_says_so_and_costs_nothing(play, skill):
    play.learn(*TO_SELF_DESTRUCT)
    assert (play.cast(skill), play.captain.mana.current) == ([Refused(Reason.NO_GHOST)], 50)


@pytest.mark.parametrize(("ranks", "seconds", "hers_too"), [(0, 2, False), (1, 3, False), (2, 3, True)])
def test_paralisis_stuns_round_the_ghost(play, ranks, seconds, hers_too):
    play.learn(*TO_PARALYSIS, *["paralysis"] * ranks)
    by_ghost, by_her = play.enemy("monkey", EAST * 4 + SOUTH * 2), play.enemy("monkey", EAST * -0.8)
    play.raise_ghost(EAST * 4)
    play.cast("paralysis")
    play.wait(seconds - 0.1)
    acted = {event.actor for event in play.of(WoundUp)}
    assert (by_ghost.id in acted, by_her.id in acted) == (False, not hers_too)
    play.wait(0.2)
    assert WoundUp(by_ghost.id, "throw") in play.events


@pytest.mark.parametrize(("ranks", "damage", "recalled"), [(0, 69, False), (1, 104, False), (2, 104, True)])
def test_autodestruccion_spends_the_ghost_for_area_damage(play, ranks, damage, recalled):
    play.learn(*TO_SELF_DESTRUCT, *["self_destruct"] * ranks)
    near, far = play.dummy(EAST * 6), play.dummy(EAST * -1)
    play.raise_ghost(EAST * 4)
    play.cast("self_destruct")
    assert (play.hits_on(near), play.hits_on(far), play.world.ghost) == ([about(damage)], [], None)
    assert (play.raise_ghost(EAST) is not None) is recalled


def test_liberacion_ii_gives_the_ghost_all_her_damage(play):
    play.learn(*TO_SELF_DESTRUCT, "release_2")
    dummy = play.dummy(EAST * 4)
    play.raise_ghost(EAST * 3)
    play.wait(0.5)
    assert play.hits_on(dummy) == [about(12)]


@pytest.mark.parametrize("mirrored", [False, True])
def test_reflejo_repeats_her_skills_from_where_the_ghost_stands(play, mirrored):
    play.learn("piercing_shot", *TO_WHIRLWIND, *TO_PARALYSIS, *["reflection"] * mirrored)
    play.dummy(EAST * 6)
    ghost = play.raise_ghost(EAST * 4)
    play.cast("whirlwind")
    play.cast("piercing_shot")
    play.do(ShootAt(START - EAST))
    play.wait(0.6)
    assert [hit.damage for hit in hits_by(play, ghost)] == ([about(14), about(11)] if mirrored else [])


def test_reflejo_repeats_a_charged_blow_and_no_plain_shot(play):
    play.learn("strong_blow", *TO_PARALYSIS, "reflection")
    ghost = play.raise_ghost(EAST * 4)
    play.cast("strong_blow")
    for command in (StrikeAt(START), ShootAt(START)):
        play.do(command)
        play.wait(1)
    assert [(event.ability, event.charged) for event in play.of(AbilityUsed) if event.actor == ghost.id] == [
        ("blow", True)
    ]


@pytest.mark.parametrize(("ranks", "damage"), [(0, 27), (1, 38)])
def test_torbellino_strikes_all_round_her(play, ranks, damage):
    play.learn(*TO_WHIRLWIND, *["whirlwind"] * ranks)
    ring = [play.dummy(EAST.rotated_degrees(turn) * 1.8) for turn in (0, 120, 240)]
    far = play.dummy(SOUTH * 3)
    play.cast("whirlwind")
    assert [play.hits_on(each) for each in (*ring, far)] == [[about(damage)]] * 3 + [[]]


def test_torbellinos_third_rank_pulls_enemies_in(play):
    play.learn(*TO_WHIRLWIND, "whirlwind", "whirlwind")
    crab = play.enemy("crab", EAST * 2.8)
    crab.sheet.attach("test", [Trait("health", add=99), Trait("move_speed", add=-9)])
    crab.sheet.restore()
    play.cast("whirlwind")
    play.wait(0.5)
    assert crab.at.get_distance(START) < 2.2


@pytest.mark.parametrize(("ranks", "hits"), [(0, [1, 1, 1, 0]), (1, [1, 1, 1, 1]), (2, [3, 2, 0, 0])])
def test_rebote_bounces_shots_for_a_time(play, ranks, hits):
    play.learn(*TO_RICOCHET, *["ricochet"] * ranks)
    chain = [play.dummy(EAST * 2 + SOUTH * down) for down in (0, 2, 5, 8)]
    play.cast("ricochet")
    play.do(ShootAt(chain[0].at))
    play.wait(7)
    assert [len(play.hits_on(each)) for each in chain] == hits
    play.events.clear()
    play.do(ShootAt(chain[0].at))
    play.wait(2)
    assert len(play.of(Hit)) == 1


def test_clons_ranks_toughen_the_ghost_and_make_the_swap_strike(play):
    play.learn("clone", "clone")
    here, there = play.dummy(SOUTH), play.dummy(EAST * 5)
    assert play.raise_ghost(EAST * 4).health.current == 150
    play.cast("clone")
    assert (play.hits_on(here), play.hits_on(there)) == ([about(12)], [about(12)])


@pytest.mark.parametrize(("ranks", "kept"), [(1, False), (2, True)])
def test_golpe_fuertes_third_rank_keeps_its_charge_on_a_kill(play, ranks, kept):
    play.learn("strong_blow", *["strong_blow"] * ranks)
    monkey = play.enemy("monkey", EAST)
    play.cast("strong_blow")
    play.do(StrikeAt(monkey.at))
    play.wait(0.4)
    assert (play.hits_on(monkey), bool(play.world.stacks_of(play.captain, "strong_blow_charge"))) == (
        [about(46)],
        kept,
    )


def test_perforacions_third_rank_is_a_fan_of_three(play):
    play.learn("piercing_shot", "piercing_shot", "piercing_shot")
    fan = [play.dummy(EAST.rotated_degrees(turn) * 8) for turn in (-14, 0, 14)]
    play.cast("piercing_shot")
    play.do(ShootAt(START + EAST))
    play.wait(1)
    assert [play.hits_on(each) for each in fan] == [[about(20)]] * 3
