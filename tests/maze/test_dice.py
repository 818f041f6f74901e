"""A first-level warrior has +3 to hit and to damage. A skeleton has armour class 10 and dodges at -2."""

import pytest

from doppleganger.content.maze_kinds import MazeBind
from doppleganger.core.errors import Reason
from doppleganger.maze import commands as do
from doppleganger.maze.blows import roll_to_hit
from doppleganger.maze.dice import chance_to_hit
from doppleganger.maze.events import (
    AttackRolled,
    Damaged,
    FleeRolled,
    InitiativeRolled,
    Outcome,
    SaveRolled,
    Tidings,
)
from stats import Sheet
from tests.maze.delve import FUMBLE


@pytest.mark.parametrize(
    ("score", "modifier"), [(1, -5), (8, -1), (9, -1), (10, 0), (11, 0), (12, 1), (19, 4)]
)
@pytest.mark.parametrize(
    ("stat", "binds"),
    [
        ("strength", "attack damage"),
        ("dexterity", "evasion initiative"),
        ("constitution", "saving_throw"),
        ("intelligence", "spell_attack spell_power"),
    ],
)
def test_a_score_gives_its_modifier(maze, stat, binds, score, modifier):
    sheet = Sheet(maze.pack, "archmage")
    sheet.add_bonus(stat, score - 10)
    assert {sheet.bound(bind) for bind in binds.split()} == {modifier}


@pytest.mark.parametrize(
    ("stat", "pool"), [("constitution", MazeBind.HEALTH), ("intelligence", MazeBind.MANA)]
)
def test_two_points_add_one_to_a_pool_for_each_level(delve, stat, pool):
    hero = delve("cleric", level=3).hero
    before = hero[pool]
    hero.sheet.add_bonus(stat, 2)
    assert hero[pool] == before + 3


def test_initiative_is_rolled_once_and_the_highest_goes_first(delve):
    game = delve("paladin", "rogue").meet("wolf", initiative=[12, 10, 9])
    paladin, rogue = game.table.party
    assert [(each.who, each.check.total) for each in game.seen(InitiativeRolled)] == [
        (rogue.id, 14),
        (game.foe.id, 11),
        (paladin.id, 10),
    ]
    turns = [game.table.acting]
    for _ in range(3):
        assert not game.do(do.Defend()).seen(InitiativeRolled)
        turns.append(game.table.acting)
    assert turns == [rogue, paladin, rogue, paladin]


@pytest.mark.parametrize(
    ("faces", "outcome", "damage"),
    [
        ([6], Outcome.BLOCKED, 0),
        ([7, 12, 2], Outcome.HIT, 5),
        ([7, 13], Outcome.DODGED, 0),
        ([20, 1, 2], Outcome.CRITICAL, 6),
    ],
    ids=["short of the armour class", "reaches it and ties the dodge", "dodged", "twice the dice"],
)
def test_an_attack_must_get_past_armour_and_dodge(delve, faces, outcome, damage):
    game = delve("warrior").arm("short_sword").meet("skeleton").strike(*faces)
    assert game.seen(AttackRolled)[0].outcome is outcome
    assert game.foe[MazeBind.HEALTH] - game.foe.being.health == damage


def test_a_natural_one_misses_and_a_natural_twenty_hits_whatever_the_numbers(delve):
    game = delve("warrior").meet("skeleton", level=9)
    game.hero.sheet.add_bonus("attack", 100)
    assert game.strike(FUMBLE).seen(AttackRolled)[0].outcome is Outcome.FUMBLE
    game.foe.sheet.add_bonus("armour_class", 1000)
    game.foe.sheet.add_bonus("evasion", 1000)
    assert game.strike(20).seen(Damaged)


def test_a_spell_rolls_with_intelligence_and_spends_mana(delve):
    game = delve("warlock").meet("skeleton")
    mana = game.hero.being.mana
    game.perform("frost_lance", 10, 1, 2, 3)
    assert (game.seen(AttackRolled)[0].check.total, game.seen(Damaged)[0].amount) == (13, 8)
    assert game.hero.being.mana == mana - 2
    assert game.strike().hero.being.mana == mana - 2


def test_without_the_mana_a_spell_is_refused_and_the_turn_is_kept(delve):
    game = delve("warlock", "bard").meet("skeleton", initiative=[20, 10])
    game.hero.being.mana = 1
    assert game.perform("dark_bolt").refusal is Reason.NO_MANA
    assert (game.table.acting, game.dice.thrown) == (game.hero, [])


def test_fireball_is_8d6_and_a_saving_throw_halves_it(delve):
    game = delve("warlock", level=5).meet("skeleton", "skeleton", level=9)
    need, power = game.hero[MazeBind.SPELL_DIFFICULTY], game.hero[MazeBind.SPELL_POWER]
    game.perform("fireball", need - 1, *[3] * 8, need, *[3] * 8)
    assert [each.passed for each in game.seen(SaveRolled)] == [False, True]
    assert [each.amount for each in game.seen(Damaged)] == [24 + power, (24 + power) // 2]
    assert game.dice.thrown[:9] == [20, *[6] * 8]


@pytest.mark.parametrize(("face", "stunned"), [(1, True), (20, False)])
def test_a_saving_throw_resists_a_state(delve, face, stunned):
    game = delve("rogue").meet("skeleton").perform("sap", face)
    assert bool(game.news(Tidings.STUNNED)) is stunned
    assert bool(game.seen(AttackRolled)) is not stunned


def test_defending_turns_a_hit_into_a_miss_for_one_round(delve):
    game = delve("warrior").meet("skeleton")
    assert game.do(do.Defend(), 12).seen(AttackRolled)[0].outcome is Outcome.BLOCKED
    assert game.strike(FUMBLE, 12).seen(AttackRolled)[1].outcome is Outcome.HIT


def test_fleeing_must_beat_the_fights_difficulty(delve):
    game = delve("druid").meet("skeleton", "wolf")
    assert game.do(do.Flee(), 8).seen(FleeRolled)[0].difficulty == 8
    assert game.table.fight
    assert len(game.seen(AttackRolled)) == 2
    game.do(do.Flee(), 9)
    here = game.table.expedition
    assert (here.fight, here.at, here.floor.group_at(here.at)) == (None, (1, 1), None)
    assert here.floor.group_at((2, 1)).monsters == ["skeleton", "wolf"]


def test_there_is_no_fleeing_from_the_lich(delve):
    assert delve("rogue").meet("lich").do(do.Flee()).refusal is Reason.NO_ESCAPE


def test_the_odds_that_are_shown_are_those_of_the_dice(delve):
    game = delve("warrior").meet("wolf", level=90)
    wolf, hits = game.foe, 0
    for attack, dodge in ((attack, dodge) for attack in range(1, 21) for dodge in range(1, 21)):
        game.dice.script = [attack, dodge]
        hits += roll_to_hit(game.table, game.hero, wolf, 3).lands
    assert hits / 400 == pytest.approx(chance_to_hit(3, wolf[MazeBind.ARMOUR_CLASS], wolf[MazeBind.EVASION]))
