"""What holds for every unique, stone, meal and affix that the game has, and the rules of the odder ones."""

import re
from collections import Counter

import pytest
from pymunk import Vec2d

from doppleganger.campaign.loot import named_item
from doppleganger.content.phrasing import Phrasing
from doppleganger.content.translations import Language
from doppleganger.core.commands import ShootAt, Sidestep, StrikeAt
from doppleganger.core.elements import Element
from doppleganger.core.events import AbilityUsed, Hit, Triggered
from doppleganger.core.items import AffixRoll
from doppleganger.game.describing import affix_text, meal_texts, power_text
from doppleganger.world.abilities.deaths import kill
from stats import Trait
from tests.arena import START, shape
from tests.world.staged_fight import staged_fight

EAST, SOUTH = Vec2d(1, 0), Vec2d(0, 1)
NEED_A_FIGHT_OF_THEIR_OWN = {
    "mutineer_coat",
    "hex_gloves",
    "headsman_sword",
    "thorn_coat",
    "drowned_bell",
    "salamander_coat",
}


def dropping(rules):
    return {gear: kind for gear, kind in rules.gear.items() if kind.power and kind.weight}


def hits_from(play, source):
    return [hit for hit in play.of(Hit) if hit.source == source]


def test_there_are_eight_families_of_five_and_each_unique_has_its_own_icon_and_a_roll(rules):
    uniques = dropping(rules).values()
    assert list(Counter(kind.family for kind in uniques).values()) == [5] * 8
    assert len({kind.icon for kind in uniques if kind.roll and kind.suits}) == 40


def test_every_power_acts_in_a_fight(arena, rules):
    content, silent = arena().game.content, []
    for gear in dropping(rules).keys() - NEED_A_FIGHT_OF_THEIR_OWN:
        play, _ = staged_fight(content, "lunge", gear=gear)
        fired = {each.source for each in play.of(Triggered)} | {each.granter for each in play.of(AbilityUsed)}
        silent += [gear] * (gear not in fired)
    assert silent == []


@pytest.mark.parametrize("language", Language)
def test_every_text_is_filled_in_and_a_better_roll_shows(play, rules, language):
    say, campaign = Phrasing(rules, language), play.game.campaign
    texts = [text for meal in rules.meals for text in meal_texts(say, campaign, meal)]
    texts += [
        affix_text(say, campaign, AffixRoll(id=name, roll=kind.high)) for name, kind in rules.affixes.items()
    ]
    texts += [power_text(say, campaign, named_item(rules, gear)) for gear in rules.gear]
    assert [text for text in texts if re.search(r"[{}_]|[a-z]/[a-z]", text)] == []
    for gear, kind in dropping(rules).items():
        ends = (named_item(rules, gear).changed(roll=roll) for roll in (kind.roll.low, kind.roll.high))
        assert len({power_text(say, campaign, item) for item in ends}) == 2, gear


def test_the_roll_sets_the_damage_and_an_affixs_roll_stays_its_own(play):
    play.wear("thorn_coat", roll=200, affixes=(AffixRoll(id="urchin", roll=7),))
    play.raise_ghost(EAST * 3)
    play.enemy("crab", EAST * 4)
    play.until(lambda: hits_from(play, "thorn_coat"))
    assert hits_from(play, "thorn_coat")[0].base == play.sheet["melee_damage"] * 2


def test_a_pike_strikes_all_in_its_line_and_nobody_beside_it(play):
    play.wear("boarding_pike")
    foes = [play.dummy(offset) for offset in (EAST, EAST * 2.1, EAST * 0.6 + SOUTH)]
    play.do(StrikeAt(START + EAST))
    play.wait(0.5)
    assert [len(play.hits_on(foe)) for foe in foes] == [1, 1, 0]


def test_a_mortar_lobs_over_a_wall_and_a_head_and_bursts(arena):
    play = arena(shape("wall", 17, 12, 0.5, 6))
    play.wear("hand_mortar")
    foes = [play.dummy(offset) for offset in (EAST, EAST * 5, EAST * 5 + SOUTH)]
    play.do(ShootAt(foes[1].at))
    play.wait(1.2)
    assert [len(play.hits_on(foe)) for foe in foes] == [0, 1, 1]


def test_the_phoenix_rises_where_it_fell_once(play):
    play.wear("phoenix_ember")
    first = play.raise_ghost(EAST * 3)
    kill(play.world, first)
    play.wait(0.1)
    assert play.world.ghost.at.get_distance(first.at) < 0.3
    kill(play.world, play.world.ghost)
    play.wait(0.1)
    assert play.world.ghost is None


@pytest.mark.parametrize(("share", "dies"), [(0.3, True), (0.6, False)])
def test_the_short_sentence_kills_only_the_badly_hurt_in_the_pincer(play, share, dies):
    play.wear("headsman_sword")
    crab = play.dummy(EAST)
    crab.health.adjust(crab.health.maximum * (share - 1))
    play.raise_ghost(EAST * 2)
    play.do(StrikeAt(crab.at))
    play.wait(0.5)
    assert crab.alive is not dies


def test_the_mutineer_is_saved_when_low_but_not_raised_from_the_dead(arena):
    for health, lives in ((30, True), (1, False)):
        play = arena()
        play.wear("mutineer_coat")
        play.captain.health.adjust(health - play.captain.health.current)
        play.enemy("crab", EAST)
        play.until(lambda play=play: play.hits_on(play.captain))
        assert (play.captain.alive, play.captain.health.current > 30) == (lives, lives)


def test_saint_elmo_strikes_whoever_strikes_through_her(play):
    play.wear("elmo_boots")
    play.sheet.attach("test", [Trait("move_speed", override=0)])
    crab = play.enemy("crab", EAST)
    play.until(lambda: crab.casting and crab.casting.lands - play.world.tick < 3)
    play.do(Sidestep(crab.at))
    play.wait(0.2)
    assert [hit.target for hit in hits_from(play, "elmo_boots")] == [crab.id]


def test_the_prism_turns_through_the_elements_and_each_bursts_the_last(play):
    play.wear("prism_stone")
    play.steady()
    play.dummy(EAST * 4)
    play.raise_ghost(EAST * 2)
    play.wait(9)
    assert [hit.element for hit in hits_from(play, "prism_stone")][:4] == [
        Element.FIRE,
        Element.WATER,
        Element.EARTH,
        Element.AIR,
    ]
    assert all(hits_from(play, burst) for burst in ("soaked", "cracked"))


def test_the_bell_tolls_by_the_hits_counted_and_forgets_them(play):
    play.wear("drowned_bell", roll=100)
    ghost = play.raise_ghost(EAST * 3)
    play.enemy("crab", EAST * 4)
    play.until(lambda: len(play.hits_on(ghost)) == 2)
    kill(play.world, ghost)
    play.wait(0.1)
    assert [hit.base for hit in hits_from(play, "drowned_bell")] == [play.sheet["ring_power"] * 2]
    assert "tolling" not in play.statuses(play.captain)


def test_the_salamander_lights_whoever_hits_her_and_feeds_on_the_fire(play):
    play.wear("salamander_coat")
    crab = play.enemy("crab", EAST)
    play.until(lambda: "burning" in play.statuses(crab))
    health = play.captain.health.current
    play.do(StrikeAt(crab.at))
    play.wait(0.4)
    assert play.captain.health.current > health
