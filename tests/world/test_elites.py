from dataclasses import replace
from itertools import combinations
from random import Random

import pytest
from pymunk import Vec2d

from doppleganger.core.commands import Cast, StrikeAt
from doppleganger.core.events import Healed, Hit
from doppleganger.core.words import CLONE_KEY
from doppleganger.game.game import Game
from doppleganger.maps.placements import Elite
from doppleganger.world.abilities.deaths import kill
from doppleganger.world.ai.choosing import target_of
from doppleganger.world.monsters import rouse, spawn
from doppleganger.world.zone.elites import as_on_this_visit, roll_traits
from stats import Trait
from tests.arena import START, shape

EAST, SOUTH = Vec2d(1, 0), Vec2d(0, 1)


def elite(play, *traits, offset=EAST * 2, walks=False):
    """A seedling, which has no picture as an elite. It has no blow, and cannot be killed."""
    play.toughen()
    enemy = spawn(play.world, "seedling", START + offset, 99, Elite(START, "seedling", traits, "It"))
    changes = [Trait("health", add=10**4), Trait("move_speed", multiply=float(walks))]
    enemy.sheet.attach("test", changes)
    enemy.sheet.restore()
    rouse(play.world, enemy)
    enemy.ready_at["maul"] = 10**9
    return enemy


def wounds(play):
    return [hit for hit in play.of(Hit) if hit.target == play.captain.id]


def is_marked(play):
    return any(each.mark.touches(play.captain.at, play.captain.radius) for each in play.world.hazards)


def swap(play):
    play.raise_ghost(SOUTH * 3)
    play.wait(0.1)
    play.do(Cast(CLONE_KEY, START))


def test_a_roll_keeps_the_named_trait_and_never_makes_an_unfair_pair(rules):
    rolls = [roll_traits(rules, (), 9, Random(seed)) for seed in range(150)]
    assert {len(set(traits)) for traits in rolls} == {3}
    assert {trait for traits in rolls for trait in traits} == set(rules.elite_traits)
    pairs = {frozenset(pair) for traits in rolls for pair in combinations(traits, 2)}
    unfair = {frozenset((a, b)) for a, kind in rules.elite_traits.items() for b in kind.excludes}
    assert unfair
    assert pairs.isdisjoint(unfair)
    assert roll_traits(rules, ("swift", "thorny"), 1, Random(0)) == ("swift", "thorny")


def test_a_kind_never_rolls_a_trait_that_it_excludes(play):
    eater, traits = Elite(START, "ghost_eater", (), "It"), set(play.world.rules.elite_traits)
    rolled = {as_on_this_visit(play.world, eater, str(n)).traits[0] for n in range(300)}
    assert traits - rolled == {"unfooled"}


def test_traits_are_rolled_for_each_visit_and_tide_but_not_for_a_checkpoint(arena):
    play = arena(*(shape("elite", 3 + 3 * n, 3, enemy="seedling", name="It") for n in range(4)))
    traits = [enemy.elite.traits for enemy in play.world.enemies]
    assert set(map(len, traits)) == {1}
    resumed = Game.begin(play.game.content, play.game.checkpoint())
    assert [enemy.elite.traits for enemy in resumed.world.enemies] == traits
    play.game.put_ashore(play.world.zone)
    assert [enemy.elite.traits for enemy in play.world.enemies] != traits
    play.progress.tide = 2
    named = replace(play.world.map.elites[0], traits=("swift",))
    first, *rolled = as_on_this_visit(play.world, named, "it").traits
    assert (first, len(rolled)) == ("swift", 2)


@pytest.mark.parametrize(
    ("trait", "provoke"),
    [
        ("swift", None),
        ("drowned", None),
        ("flailing", None),
        ("thundering", None),
        ("mirroring", lambda play: play.use_skill("keg_toss", START - EAST * 5)),
        ("mirroring", lambda play: play.use_skill("ambush", START - EAST * 4)),
        ("mirroring", lambda play: play.use_skill("strong_blow")),
        ("stalking", swap),
        ("hexing", lambda play: play.raise_ghost(SOUTH)),
        ("thorny", lambda play: play.raise_ghost(EAST * 3.8)),
    ],
)
def test_a_trait_marks_the_ground_under_her_well_before_it_hurts(play, trait, provoke):
    elite(play, trait, offset=EAST * 2.8, walks=trait == "swift").ready_at["swift_dart"] = 0
    if provoke:
        play.wait(0.7)
        assert not play.world.hazards
        provoke(play)
    play.until(lambda: play.world.hazards and (trait == "flailing" or is_marked(play)), 8)
    marked_at = play.world.tick
    play.until(lambda: wounds(play), 5)
    assert play.world.tick - marked_at >= 40


def test_a_blazing_elite_leaves_fire_behind_it(play):
    enemy = elite(play, "blazing", offset=EAST * 6, walks=True)
    play.wait(1.5)
    behind = [each.mark.at.x - enemy.at.x for each in play.world.hazards if each.landings]
    assert len(behind) >= 2
    assert min(behind) > 0


def test_a_chain_turns_hits_once_a_pass_and_falls_with_its_owner(play):
    enemy = elite(play, "flailing")
    play.until(lambda: wounds(play), 6)
    play.wait(1)
    assert len(wounds(play)) == 1
    kill(play.world, enemy)
    play.wait(0.05)
    assert not play.world.hazards


def test_only_a_hit_in_the_pincer_knocks_off_the_plates(play):
    enemy = elite(play, "armoured", offset=EAST)
    play.wait(0.6)
    play.do(StrikeAt(enemy.at))
    play.until(lambda: play.hits_on(enemy), 2)
    play.wait(0.5)
    assert enemy.sheet["defence"] == 40
    play.raise_ghost(enemy.at - START + EAST)
    play.wait(0.3)
    play.do(StrikeAt(enemy.at))
    play.until(lambda: enemy.sheet["defence"] == 0, 3)


def test_a_swap_tears_the_veil_and_stuns(play):
    enemy = elite(play, "veiled")
    play.wait(0.6)
    assert enemy.sheet["defence"] >= 100
    swap(play)
    assert (enemy.sheet["defence"], enemy.staggered_until > play.world.tick) == (0, True)


def test_the_ghost_draws_any_elite_but_an_unfooled_one(play):
    fooled, unfooled = elite(play, "hexing"), elite(play, "unfooled", offset=EAST * 3)
    ghost = play.raise_ghost(EAST * 2 + SOUTH)
    assert [target_of(play.world, each) for each in (fooled, unfooled)] == [ghost, play.captain]


def test_a_usurper_trades_places_with_the_ghost(play):
    enemy = elite(play, "usurping", offset=EAST * 3)
    ghost = play.raise_ghost(SOUTH * 3)
    play.until(lambda: enemy.at.get_distance(START + SOUTH * 3) < 0.5, 3)
    assert ghost.at.get_distance(START + EAST * 3) < 0.5


@pytest.mark.parametrize(("ghost_at", "meals"), [(EAST * 5.5, 1), (SOUTH * 3, 0)])
def test_a_leech_feeds_only_on_those_in_its_ring(play, ghost_at, meals):
    elite(play, "leeching", offset=EAST * 4).health.adjust(-20000)
    play.raise_ghost(ghost_at)
    play.wait(2)
    assert len(play.of(Healed)) == meals


def test_no_trait_starts_anything_off_the_screen(play):
    elite(play, "thundering", "stalking", offset=Vec2d(7, 7))
    swap(play)
    play.wait(1.5)
    assert (play.world.hazards, wounds(play)) == ([], [])
