"""The feint, the turns that a pack takes, and whom an enemy blames for a hit."""

from itertools import pairwise

import pytest
from pymunk import Vec2d

from doppleganger.content.binds import Bind
from doppleganger.core.clock import TICK, ticks
from doppleganger.core.commands import Cast
from doppleganger.core.events import Hit, WoundUp
from doppleganger.core.words import CLONE_KEY
from doppleganger.world.pincer import PINCER_FORMULA
from tests.arena import START

EAST = Vec2d(1, 0)


@pytest.mark.parametrize(("seconds_early", "fooled"), [(0.2, True), (0.55, False)])
def test_only_a_swap_at_the_last_moment_throws_the_attacker_off_balance(play, seconds_early, fooled):
    crab, ghost = play.enemy("crab", EAST), play.raise_ghost(-EAST * 3)
    crab.provoked_until = 10**6
    play.until(lambda: crab.casting)
    lands = crab.casting.lands
    play.wait((lands - play.world.tick) * TICK - seconds_early)
    play.do(Cast(CLONE_KEY, START))
    play.until(lambda: play.world.tick > lands)
    assert (len(play.hits_on(ghost)), play.hits_on(play.captain)) == (1, [])
    assert ("off_balance" in play.statuses(crab), crab.staggered_until > play.world.tick) == (fooled, fooled)


def test_a_pack_takes_turns_with_its_blows(play):
    play.toughen()
    crabs = [play.enemy("crab", EAST.rotated_degrees(turn)) for turn in range(0, 360, 90)]
    began = []
    for _ in range(ticks(3)):
        began += [(play.world.tick, each.actor) for each in play.game.step() if isinstance(each, WoundUp)]
    assert {actor for _, actor in began} == {crab.id for crab in crabs}
    gaps = [later - earlier for (earlier, _), (later, _) in pairwise(began)]
    assert min(gaps) >= ticks(crabs[0].stat(Bind.TURN_SECONDS)) > 0


def test_an_ambush_strikes_in_the_pincer_and_is_not_blamed_on_her(play):
    foe = play.dummy(EAST * 3)
    [hit] = [event for event in play.use_skill("ambush", foe.at) if isinstance(event, Hit)]
    assert PINCER_FORMULA in [step.formula for step in hit.working]
    assert foe.provoked_until == 0


def test_a_charge_that_she_holds_does_not_strengthen_the_ghosts_own_blows(play):
    play.learn("release_1", "strong_blow")
    play.dummy(EAST * 4)
    ghost = play.raise_ghost(EAST * 3)

    def next_blow():
        play.events.clear()
        play.until(lambda: any(hit.attacker == ghost.id for hit in play.of(Hit)))
        return next(hit.base for hit in play.of(Hit) if hit.attacker == ghost.id)

    plain = next_blow()
    play.cast("strong_blow")
    assert "strong_blow_charge" in play.statuses(play.captain)
    assert next_blow() == plain
