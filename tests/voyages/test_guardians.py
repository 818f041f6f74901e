"""The guardians: the story's bosses in their moods, and the question that each of the other four asks."""

import pytest
from pymunk import Vec2d

from doppleganger.core.commands import Cast
from doppleganger.core.events import Hit, Spoke, WoundUp
from doppleganger.core.marks import Mark
from doppleganger.core.words import CLONE_KEY
from doppleganger.game.veterans import veteran
from doppleganger.islets.generator import Generator
from doppleganger.playtest.voyages.last_islet import at_the_guardian
from doppleganger.world.abilities.deaths import kill
from doppleganger.world.abilities.interrupts import interrupt
from doppleganger.world.abilities.motion import teleport
from doppleganger.world.abilities.use import use
from doppleganger.world.ai.bosses import wake_boss
from doppleganger.world.loadout import grant
from tests.arena import START, Play, shape

EAST, SOUTH = Vec2d(1, 0), Vec2d(0, 1)
LAIR = START + EAST * 3
MOODS = [
    "plant_uprooted",
    "magordito_sleepless",
    "commandant_cross_eyed",
    "hermit_spring_cleaning",
    "cleon_short_fused",
]
NEW = ["kraken_guardian", "ringer_guardian", "albatross_guardian", "figurehead_guardian"]


@pytest.fixture
def last_islet(content, empty_field, monkeypatch):
    monkeypatch.setattr(Generator, "map_for", lambda *_: empty_field)

    def begin(guardian):
        play = Play(at_the_guardian(content, veteran("melee", 1), 1, guardian))
        play.toughen()
        teleport(play.world, play.world.boss, LAIR)
        play.wait(0.1)
        return play, play.world.boss

    return begin


@pytest.fixture
def lair(arena):
    """The boss does only what a test makes it do."""

    def begin(enemy):
        play = arena(shape("boss", *LAIR, enemy=enemy))
        play.toughen()
        boss = play.world.boss
        plan = boss.plan.model_copy(update={"stands_off": 99, "rests": (10**6,) * 3})
        boss.kind = boss.kind.model_copy(update={"boss": plan})
        wake_boss(play.world)
        boss.casting, boss.untouchable_until, boss.rests_until = None, 0, 10**9
        return play, boss

    return begin


def make(play, boss, ability):
    use(play.world, boss, grant(play.world.library, ability, boss.kind_id), play.captain.at, play.captain)


def swap(play):
    play.do(Cast(CLONE_KEY, START))


@pytest.mark.parametrize("guardian", MOODS + NEW)
def test_a_guardian_chooses_each_of_its_own_abilities(last_islet, rules, guardian):
    play, boss = last_islet(guardian)
    kind = rules.guardians[guardian]
    wanted = set(rules.grants[kind.mood or kind.enemy].abilities)
    boss.phase = 2
    boss.health.adjust(-boss.health.maximum * 0.7)
    play.raise_ghost(SOUTH)
    for turn in range(200):
        interrupt(play.world, boss)
        boss.rests_until = 0
        teleport(play.world, boss, START + EAST * (1.7, 1.7, 4)[turn % 3])
        wanted -= {event.ability for event in play.game.step() if isinstance(event, WoundUp)}
        if not wanted:
            break
    assert wanted == set()


@pytest.mark.parametrize("guardian", ["plant_uprooted", "hermit_spring_cleaning"])
def test_a_mood_gives_a_story_boss_a_title_a_greeting_and_a_guardians_health(last_islet, rules, guardian):
    play, boss = last_islet(guardian)
    kind, usual = (
        rules.guardians[guardian],
        play.world.formula("guardian_health", zone_level=play.world.level),
    )
    assert play.world.title_of(boss.kind_id) == guardian
    assert Spoke(boss.kind_id, kind.greeting) in play.events
    assert boss.health.maximum == pytest.approx(usual * kind.toughness, abs=1)


def test_no_later_boss_of_the_story_is_met_at_the_lowest_danger(rules):
    lowest = {kind.enemy for kind in rules.guardians.values() if kind.from_danger == 1}
    assert lowest.isdisjoint({"magordito", "commandant", "hermit", "cleon"})


def test_the_uprooted_plant_comes_up_where_she_stood(last_islet):
    play, boss = last_islet("plant_uprooted")
    make(play, boss, "plant_transplant")
    play.until(lambda: play.hits_on(play.captain), 2)
    assert boss.at.get_distance(START) < 0.5


def test_cleons_own_keg_opens_his_guard(last_islet):
    play, boss = last_islet("cleon_short_fused")
    make(play, boss, "cleon_kegs")
    play.wait(3.2)
    teleport(play.world, boss, START + SOUTH)
    play.until(lambda: "exposed" in play.statuses(boss), 0.4)
    assert boss.health.share < 0.98


def test_the_kraken_heals_while_an_arm_has_the_ghost_and_bawls_when_that_is_cut(lair):
    play, boss = lair("kraken")
    boss.health.adjust(-boss.health.maximum * 0.2)
    play.raise_ghost(SOUTH * 1.5)
    make(play, boss, "kraken_arms")
    play.until(lambda: play.world.captor, 6)
    hurt = boss.health.share
    play.wait(1.1)
    assert (play.world.ghost, boss.health.share > hurt) == (None, True)
    kill(play.world, play.world.captor.actor)
    play.wait(0.1)
    assert play.world.ghost
    assert "bawling" in play.statuses(boss)
    assert boss.health.share < hurt


def test_a_ring_spares_only_a_body_wholly_in_its_hollow_or_outside_it():
    ring = Mark("ring", Vec2d.zero(), 6, 2)
    assert [ring.touches(EAST * far, 0.25) for far in (0, 1.7, 1.9, 6.2, 6.3)] == [
        False,
        False,
        True,
        True,
        False,
    ]


@pytest.mark.parametrize(("offset", "toll"), [(EAST * 1.5, "ringer_ding"), (EAST * -2, "ringer_dong")])
def test_one_toll_strikes_near_the_bell_and_the_other_far_from_it(lair, offset, toll):
    play, boss = lair("ringer")
    play.appear_by(START + offset)
    make(play, boss, "ringer_ding")
    play.wait(3.3)
    assert [hit.source for hit in play.of(Hit)] == [toll]


def test_three_tolls_left_to_the_ghost_split_the_bell(lair):
    play, boss = lair("ringer")
    boss.phase = 1
    play.appear_by(START + EAST * 1.5)
    play.raise_ghost(EAST * -2)
    make(play, boss, "ringer_ding")
    for _ in range(3):
        play.wait(0.5)
        swap(play)
        play.wait(1.17)
    play.wait(0.1)
    assert play.hits_on(play.captain) == []
    assert "split_bell" in play.statuses(boss)


@pytest.mark.parametrize(("side", "trips"), [(-1, True), (1, False)])
def test_the_albatross_trips_only_with_her_and_the_ghost_on_opposite_sides(lair, side, trips):
    play, boss = lair("stormy_albatross")
    play.raise_ghost(SOUTH * 1.6 - EAST)
    make(play, boss, "albatross_swoop")
    play.appear_by(START + SOUTH * 2.5 * side)
    play.wait(2)
    assert ("tripped" in play.statuses(boss)) is trips


def test_the_figurehead_petrifies_whoever_keeps_her_eye(lair):
    play, boss = lair("figurehead")
    make(play, boss, "figurehead_stare")
    play.wait(4.2)
    assert "petrified" not in play.statuses(play.captain)
    play.until(lambda: "petrified" in play.statuses(play.captain), 1)
    assert "staring" not in play.statuses(boss)


def test_she_blinks_if_the_two_take_turns(lair):
    play, boss = lair("figurehead")
    ghost = play.raise_ghost(SOUTH * 2)
    make(play, boss, "figurehead_stare")
    play.wait(1.4)
    for watched, spared in ((play.captain, ghost), (ghost, play.captain), (play.captain, ghost)):
        play.wait(2.1)
        assert ("stony" in play.statuses(watched), "stony" in play.statuses(spared)) == (True, False)
        swap(play)
    play.until(lambda: "blinking" in play.statuses(boss), 1)
    assert play.hits_on(play.captain) == []
