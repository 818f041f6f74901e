"""The Commandant, whose great bolt the ghost catches and throws back."""

import pytest
from pymunk import Vec2d

from doppleganger.core.commands import Cast, Sidestep, WalkTo
from doppleganger.core.events import StatusGained, WoundUp
from doppleganger.core.words import CLONE_KEY
from doppleganger.playtest.bot import Bot
from doppleganger.world.abilities.deaths import kill
from doppleganger.world.abilities.interrupts import stagger
from doppleganger.world.abilities.use import use
from doppleganger.world.ai.bosses import wake_boss
from tests.arena import START, shape

EAST, NORTH = Vec2d(1, 0), Vec2d(0, -1)


@pytest.fixture
def duel(arena):
    """He stands still and waits to be told what to do."""

    def begin(*objects, phase=0):
        play = arena(shape("boss", *(START + EAST * 4.5), enemy="commandant"), *objects)
        play.toughen()
        play.steady()
        wake_boss(play.world)
        boss = play.world.boss
        boss.phase, boss.casting, boss.untouchable_until, boss.rests_until = phase, None, 0, 10**9
        play.wait(0.1)
        return play, boss

    return begin


def make(play, boss, ability):
    granted = next(each for each in boss.loadout.abilities if each.id == ability)
    use(play.world, boss, granted, play.captain.at, play.captain)
    play.wait(0.1)


def swap(play):
    play.until(lambda: not play.captain.ticks_until_ready("swap_places", play.world.tick))
    play.do(Cast(CLONE_KEY, play.captain.at))


def land(play):
    play.until(lambda: not play.world.hazards)


def catch(play, boss):
    ghost = play.raise_ghost(NORTH * 3)
    make(play, boss, "great_bolt")
    swap(play)
    land(play)
    return ghost


def test_the_great_bolt_follows_her_and_not_the_ghost(duel):
    play, boss = duel()
    ghost = play.raise_ghost(EAST * 2.5)
    make(play, boss, "great_bolt")
    play.do(WalkTo(START + NORTH * 3))
    land(play)
    assert play.captain.at.get_distance(START) > 2.5
    assert len(play.hits_on(play.captain)) == 1
    assert "caught_bolt" not in play.statuses(ghost)


def test_a_sidestep_once_it_is_loosed_dodges_it(duel):
    play, boss = duel()
    make(play, boss, "great_bolt")
    play.until(lambda: not play.world.hazards[0].victim)
    play.do(Sidestep(START + NORTH * 2))
    land(play)
    assert play.hits_on(play.captain) == []


def test_a_swap_has_the_ghost_catch_it_unhurt(duel):
    play, boss = duel()
    ghost = catch(play, boss)
    assert "caught_bolt" in play.statuses(ghost)
    assert play.hits_on(play.captain) == play.hits_on(ghost) == play.hits_on(boss) == []


def test_a_second_swap_takes_the_mark_back(duel):
    play, boss = duel()
    play.learn("one_soul")
    play.raise_ghost(NORTH * 3)
    make(play, boss, "great_bolt")
    swap(play)
    assert play.world.hazards[0].victim is play.world.ghost
    swap(play)
    assert play.world.hazards[0].victim is play.captain


@pytest.mark.parametrize("keystone", [(), ("till_death",), ("one_soul",), ("no_quarter",)])
def test_the_next_swap_throws_it_back_and_breaks_his_armour_for_a_while(duel, keystone):
    play, boss = duel()
    play.learn(*keystone)
    armour, ghost = boss.sheet["defence"], catch(play, boss)
    swap(play)
    play.until(lambda: play.hits_on(boss))
    assert "caught_bolt" not in play.statuses(ghost)
    assert boss.sheet["defence"] < armour / 2
    assert boss.staggered_until > play.world.tick
    play.until(lambda: "breached" not in play.statuses(boss))
    assert boss.sheet["defence"] == armour


def test_the_ghost_throws_at_him_though_an_archer_is_nearer(duel):
    play, boss = duel()
    catch(play, boss)
    bystander = play.dummy(NORTH * 4.5)
    swap(play)
    play.until(lambda: "breached" in play.statuses(boss))
    assert play.hits_on(bystander) == []


def test_a_ghost_that_fades_throws_it_once_by_itself(duel):
    play, boss = duel()
    catch(play, boss)
    play.until(lambda: play.world.ghost is None)
    play.wait(1)
    assert len(play.hits_on(boss)) == 1


def test_a_stun_does_not_call_it_back_so_a_swap_that_stuns_still_catches(duel):
    play, boss = duel()
    ghost = play.raise_ghost(NORTH * 3)
    make(play, boss, "great_bolt")
    swap(play)
    stagger(play.world, boss, 30)
    land(play)
    assert "caught_bolt" in play.statuses(ghost)


def test_the_rain_falls_in_rows_with_room_to_stand_between(duel):
    play, boss = duel(phase=1)
    make(play, boss, "arrow_rain")
    lanes = [hazard.mark for hazard in play.world.hazards]
    assert len({lane.facing for lane in lanes}) == 1 < len(lanes)
    assert sum(lane.touches(START, play.captain.radius) for lane in lanes) == 1
    play.do(WalkTo(START + NORTH * lanes[0].at.get_distance(lanes[1].at) / 2))
    land(play)
    assert play.hits_on(play.captain) == []


def test_in_his_last_phase_a_second_rain_crosses_the_first(duel):
    play, boss = duel(phase=2)
    make(play, boss, "arrow_rain")
    first = play.world.hazards[0].mark
    play.until(lambda: len(play.of(WoundUp)) == 2)
    assert play.world.hazards[0].mark.facing.dot(first.facing) == pytest.approx(0, abs=0.01)
    assert play.hits_on(play.captain)


def test_no_row_falls_behind_a_wall(duel):
    play, boss = duel(shape("wall", 2, START.y - 2, 26, 0.5), phase=1)
    make(play, boss, "arrow_rain")
    assert min(hazard.mark.at.y for hazard in play.world.hazards) == pytest.approx(START.y, abs=0.1)


def test_the_chain_winds_her_in_until_she_swaps(duel):
    play, boss = duel(phase=2)
    play.raise_ghost(NORTH * 3)
    make(play, boss, "chain_bolt")
    land(play)
    caught_at = play.captain.gap_to(boss)
    play.wait(1.2)
    assert play.captain.gap_to(boss) < caught_at - 0.5
    swap(play)
    assert "winched" not in play.statuses(play.captain)


def test_he_makes_every_one_of_his_moves(duel):
    play, boss = duel(phase=2)
    boss.health.adjust(-boss.health.maximum * 0.7)
    boss.rests_until, wanted = 0, {each.id for each in boss.loadout.abilities}
    for _ in range(200):
        play.appear_by(boss.at - EAST * 1.5)
        for archer in play.world.enemies[1:]:
            kill(play.world, archer)
        play.wait(0.5)
        if not (wanted := wanted - {event.ability for event in play.of(WoundUp)}):
            break
    assert wanted == set()


def test_the_bot_catches_the_bolt_and_throws_it_back(duel):
    play, boss = duel()
    play.raise_ghost(NORTH * 3)
    bot = Bot(play.game, "arena/1")
    make(play, boss, "great_bolt")
    for _ in range(270):
        play.events += play.game.step(bot.decide())
    assert "breached" in {event.status for event in play.of(StatusGained)}
