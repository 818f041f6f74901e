"""The skills of the first tree, and the forks that were their third ranks."""

import pytest
from pymunk import Vec2d

from doppleganger.core.commands import ShootAt, StrikeAt
from doppleganger.core.errors import Reason
from doppleganger.core.events import AbilityUsed, Hit, Refused, WoundUp
from stats import Trait
from tests.arena import START

EAST, SOUTH = Vec2d(1, 0), Vec2d(0, 1)


@pytest.fixture(autouse=True)
def steady_numbers(play):
    play.steady()


def bases_on(play, actor):
    """These are the hits before any roll, element or defence."""
    return [pytest.approx(hit.base) for hit in play.of(Hit) if hit.target == actor.id]


def bases_by(play, actor):
    return [hit.base for hit in play.of(Hit) if hit.attacker == actor.id]


@pytest.mark.parametrize("skill", ["paralysis", "self_destruct", "rope"])
def test_a_skill_that_needs_the_ghost_says_so_and_costs_nothing(play, skill):
    play.learn(skill)
    assert (play.cast(skill), play.captain.mana.share) == ([Refused(Reason.NO_GHOST)], 1)


@pytest.mark.parametrize(("node", "hers_too"), [("paralysis", False), ("shared_chill", True)])
def test_paralisis_stuns_round_the_ghost(play, node, hers_too):
    play.learn(node)
    by_ghost, by_her = play.enemy("monkey", EAST * 4 + SOUTH * 2), play.enemy("monkey", EAST * -0.8)
    for monkey in (by_ghost, by_her):
        monkey.sheet.add_bonus("health", 999)
        monkey.sheet.restore()
    play.raise_ghost(EAST * 4)
    play.cast("paralysis")
    play.wait(play.figures(node)["stun"] - 0.1)
    acted = {event.actor for event in play.of(WoundUp)}
    assert (by_ghost.id in acted, by_her.id in acted) == (False, not hers_too)
    play.wait(0.2)
    assert WoundUp(by_ghost.id, "throw") in play.events


@pytest.mark.parametrize(("node", "rises"), [("self_destruct", False), ("rebirth", True)])
def test_autodestruccion_spends_the_ghost_for_area_damage(play, node, rises):
    play.learn(node)
    near, far = play.dummy(EAST * 6), play.dummy(EAST * -1)
    ghost = play.raise_ghost(EAST * 4)
    play.cast("self_destruct")
    assert (bases_on(play, near), bases_on(play, far)) == ([play.figures(node)["damage"]], [])
    assert (ghost.alive, play.world.ghost is not None) == (False, rises)


def test_liberacion_ii_gives_the_ghost_all_her_damage(play):
    play.learn("release_1", "release_2")
    dummy = play.dummy(EAST * 4)
    play.raise_ghost(EAST * 3)
    play.wait(0.5)
    assert bases_on(play, dummy) == [play.sheet["melee_damage"]]


@pytest.mark.parametrize("mirrored", [False, True])
def test_reflejo_repeats_her_skills_from_where_the_ghost_stands(play, mirrored):
    play.learn("whirlwind", *["reflection"] * mirrored)
    play.sheet.add_bonus("ghost_power", 50)
    play.dummy(EAST * 5.5)
    ghost = play.raise_ghost(EAST * 4)
    play.cast("whirlwind")
    half = pytest.approx(play.figures("whirlwind")["damage"] / 2, abs=1.5)
    assert bases_by(play, ghost) == [half] * mirrored


def test_reflejo_repeats_a_charged_blow_and_no_plain_shot(play):
    play.learn("strong_blow", "reflection")
    ghost = play.raise_ghost(EAST * 4)
    play.cast("strong_blow")
    for command in (StrikeAt(START), ShootAt(START)):
        play.do(command)
        play.wait(1)
    assert [(event.ability, event.charged) for event in play.of(AbilityUsed) if event.actor == ghost.id] == [
        ("blow", True)
    ]


@pytest.mark.parametrize(
    ("node", "order"),
    [("strong_blow", StrikeAt), ("strong_blow", ShootAt), ("piercing_shot", ShootAt), ("fan_shot", ShootAt)],
)
def test_the_ghosts_repeat_of_a_charged_attack_is_as_charged_as_hers(play, node, order):
    play.learn(node, "reflection")
    play.sheet.attach("test", [Trait("ghost_power", override=100)])
    mine, _ = play.dummy(-EAST * 0.7), play.dummy(EAST * 5.7)
    ghost = play.raise_ghost(EAST * 5)
    ghost.staggered_until = 10**9
    play.cast(play.progress.skill_keys[0])
    play.do(order(mine.at))
    play.wait(0.6)
    assert bases_by(play, ghost) == pytest.approx(bases_by(play, play.captain))
    assert sum(bases_by(play, ghost)) > play.sheet["melee_damage" if order is StrikeAt else "ranged_damage"]


def test_torbellino_strikes_all_round_her(play):
    play.learn("whirlwind")
    figures = play.figures("whirlwind")
    ring = [play.dummy(EAST.rotated_degrees(turn) * figures["radius"]) for turn in (0, 120, 240)]
    far = play.dummy(SOUTH * (figures["radius"] + 1))
    play.cast("whirlwind")
    assert [bases_on(play, each) for each in (*ring, far)] == [[figures["damage"]]] * 3 + [[]]


def test_the_maelstrom_pulls_enemies_in(play):
    play.learn("maelstrom")
    radius = play.figures("maelstrom")["radius"]
    crab = play.enemy("crab", EAST * radius)
    crab.sheet.attach("test", [Trait("health", add=999), Trait("move_speed", add=-9)])
    crab.sheet.restore()
    play.cast("whirlwind")
    play.wait(0.5)
    assert crab.at.get_distance(START) < radius - 0.5


@pytest.mark.parametrize(("node", "hits"), [("ricochet", [1, 1, 1, 0]), ("rebound_shot", [3, 2, 0, 0])])
def test_rebote_bounces_shots_for_a_time(play, node, hits):
    play.learn(node)
    chain = [play.dummy(EAST * 2 + SOUTH * down) for down in (0, 2, 5, 8)]
    play.cast("ricochet")
    play.do(ShootAt(chain[0].at))
    play.until(lambda: not play.statuses(play.captain))
    assert [len(play.hits_on(each)) for each in chain] == hits
    play.events.clear()
    play.do(ShootAt(chain[0].at))
    play.wait(2)
    assert len(play.of(Hit)) == 1


def test_the_thunderclap_makes_the_swap_strike_at_both_ends(play):
    play.learn("thunderclap")
    here, there = play.dummy(SOUTH), play.dummy(EAST * 5)
    play.raise_ghost(EAST * 4)
    play.cast("clone")
    assert bases_on(play, here) == bases_on(play, there) == [play.figures("thunderclap")["damage"]]


@pytest.mark.parametrize(("node", "kept"), [("strong_blow", False), ("momentum", True)])
def test_momentum_keeps_the_charge_on_a_kill(play, node, kept):
    play.learn(node)
    crab = play.frail(EAST)
    play.cast("strong_blow")
    play.do(StrikeAt(crab.at))
    play.wait(0.4)
    assert (crab.alive, "strong_blow_charge" in play.statuses(play.captain)) == (False, kept)


def test_the_fan_shot_is_three_bullets(play):
    play.learn("fan_shot")
    fan = [play.dummy(EAST.rotated_degrees(turn) * 5) for turn in (-14, 0, 14)]
    play.cast("piercing_shot")
    play.do(ShootAt(START + EAST))
    play.wait(1)
    assert [len(play.hits_on(each)) for each in fan] == [1, 1, 1]
    assert min(bases_by(play, play.captain)) > play.sheet["ranged_damage"]
