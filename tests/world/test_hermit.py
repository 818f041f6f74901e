"""The hermit crab: her lamp, the ghost's shadow, and what a swap does with the light."""

import pytest
from pymunk import Vec2d

from doppleganger.core.commands import Cast
from doppleganger.core.events import Hit, WoundUp
from doppleganger.core.shadows import Shadow
from doppleganger.core.words import CLONE_KEY
from doppleganger.playtest.bot import Bot
from doppleganger.world.abilities.deaths import kill
from doppleganger.world.abilities.effects.glare import is_exposed
from doppleganger.world.abilities.use import use
from doppleganger.world.ai.bosses import wake_boss
from tests.arena import START, shape

EAST, SOUTH = Vec2d(1, 0), Vec2d(0, 1)
LAIR = START + EAST * 4
BETWEEN, BEYOND = EAST * 1.5, EAST * 5.8


@pytest.fixture
def lair(arena):
    def begin(phase=1, *, idle=True):
        play = arena(shape("boss", *LAIR, enemy="hermit"))
        play.toughen()
        boss = play.world.boss
        boss.phase = phase - 1
        boss.health.adjust(-boss.health.maximum * (phase - 0.8) / 3)
        if idle:
            plan = boss.plan.model_copy(update={"stands_off": 99, "rests": (10**6,) * 3})
            boss.kind = boss.kind.model_copy(update={"boss": plan})
        wake_boss(play.world)
        boss.casting, boss.untouchable_until, boss.rests_until = None, 0, 10**9 if idle else 0
        play.events.clear()
        return play, boss

    return begin


def make(play, boss, ability):
    granted = next(each for each in boss.loadout.abilities if each.id == ability)
    use(play.world, boss, granted, play.captain.at, play.captain)


def shine(play, boss, seconds, ability="hermit_floodlight"):
    make(play, boss, ability)
    play.until(lambda: play.world.hazards[0].landings)
    play.wait(seconds)


def fill_with_light(play, boss):
    play.raise_ghost(BETWEEN)
    make(play, boss, "hermit_floodlight")
    play.until(lambda: "brimming" in play.statuses(play.captain), 8)


def swap(play):
    play.do(Cast(CLONE_KEY, START))
    play.wait(0.05)


def test_a_shadow_lies_behind_the_body_and_is_wider_the_nearer_that_is_to_the_lamp():
    near, far = (Shadow.of(EAST * distance, Vec2d.zero(), 2) for distance in (2, 5))
    assert far.covers(EAST * 7)
    assert not far.covers(EAST * 3)
    assert not far.covers(EAST * -7)
    assert near.covers(EAST * 7 + SOUTH * 3)
    assert not far.covers(EAST * 7 + SOUTH * 3)


@pytest.mark.parametrize(
    ("ghost", "burns"), [(None, True), (BEYOND, True), (SOUTH * 3, True), (BETWEEN, False)]
)
def test_the_lamp_burns_her_exactly_where_the_picture_says_that_she_is_exposed(lair, ghost, burns):
    play, boss = lair()
    if ghost:
        play.raise_ghost(ghost)
    shine(play, boss, 3)
    assert is_exposed(play.world, play.world.hazards[0]) == burns
    assert bool(play.hits_on(play.captain)) == burns
    assert ("brimming" in play.statuses(play.captain)) != burns
    assert all(hit.target == play.captain.id for hit in play.of(Hit))


def test_a_swap_with_the_light_puts_the_lamp_out_and_leaves_her_open(lair):
    play, boss = lair()
    defence = boss.sheet["defence"]
    fill_with_light(play, boss)
    health = boss.health.share
    swap(play)
    assert boss.health.share < health - 0.02
    assert not play.world.hazards
    assert boss.sheet["defence"] < defence
    assert boss.staggered_until > play.world.tick
    assert "brimming" not in play.statuses(play.captain)
    play.until(lambda: boss.sheet["defence"] == defence, 8)


def test_a_swap_too_soon_neither_dazzles_nor_feints(lair):
    play, boss = lair()
    play.raise_ghost(BETWEEN)
    shine(play, boss, 0.3)
    swap(play)
    play.wait(1.5)
    assert boss.staggered_until < play.world.tick - 90
    assert play.hits_on(play.captain)


def test_the_beams_burn_her_only_as_they_come_round(lair):
    play, boss = lair(2)
    shine(play, boss, 0.3, "hermit_beams")
    assert not play.hits_on(play.captain)
    play.until(lambda: play.hits_on(play.captain), 4)
    assert any(is_exposed(play.world, beam) for beam in play.world.hazards)


def test_the_shadow_swings_off_her_when_the_crab_walks_sideways(lair):
    play, boss = lair(3)
    play.appear_by(START - EAST * 2)
    play.raise_ghost(BETWEEN)
    shine(play, boss, 0.3)
    make(play, boss, "hermit_sidle")
    assert not play.hits_on(play.captain)
    play.wait(3)
    assert abs(boss.at.y - LAIR.y) > 2
    assert play.hits_on(play.captain)


def test_in_her_last_phase_she_loses_her_house_and_runs_back_under_it(lair):
    play, boss = lair(3, idle=False)
    fill_with_light(play, boss)
    swap(play)
    assert "unhoused" in play.statuses(boss)
    play.events.clear()
    play.until(lambda: any(each.missile for each in play.world.hazards), 12)
    (house,) = (each.mark for each in play.world.hazards if each.missile)
    play.until(lambda: "unhoused" not in play.statuses(boss), 3)
    assert boss.at.get_distance(house.at) < boss.radius
    assert {each.ability for each in play.of(WoundUp)} <= {
        "hermit_pinch",
        "hermit_scuttle",
        "hermit_homecoming",
    }


def test_the_light_goes_out_when_she_falls(lair):
    play, boss = lair()
    shine(play, boss, 0.3)
    kill(play.world, boss)
    play.wait(0.1)
    assert not play.world.hazards


@pytest.mark.parametrize("ghost", [None, BEYOND, EAST * -2])
def test_the_bot_gets_into_the_shadow_and_dazzles_her_wherever_the_ghost_was(lair, ghost):
    play, boss = lair()
    if ghost:
        play.raise_ghost(ghost)
    make(play, boss, "hermit_floodlight")
    bot = Bot(play.game, "arena/1")
    while play.world.hazards:
        play.events += play.game.step(bot.decide())
    assert "dazzled" in play.statuses(boss)
    assert len(play.hits_on(play.captain)) <= 2


def test_the_diver_owns_up_once_she_has_fallen(play):
    def hear():
        play.world.pending_scenarios.append("diver")
        return play.hear_out()

    assert "diver/breath" in hear()
    assert "diver/visibility" in hear()
    play.progress.bosses.append("hermit")
    assert "diver/knew" in hear()
    assert hear() == ["diver/puddle"]
