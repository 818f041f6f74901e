import pytest
from pymunk import Vec2d

from doppleganger.core.commands import Answer, Cast, WalkTo
from doppleganger.core.errors import InputError, Reason
from doppleganger.core.events import GateMoved, Refused
from doppleganger.core.items import Item
from doppleganger.core.words import CLONE_KEY, ThingKind
from doppleganger.game.game import Game
from doppleganger.maps.zone_map import load_zone_map
from doppleganger.world.abilities.deaths import kill
from doppleganger.world.monsters import rouse
from tests.arena import START, Play, shape, write_map
from tests.gated import EAST, WEST

PLATE = shape("plate", 17, 15, opens="east")
LOCK = shape("lock", 17, 15, key="brass_key", opens="east")
ON_THE_PLATE, IN_THE_GATEWAY, INSIDE = Vec2d(17, 15), Vec2d(21, 15), Vec2d(23, 15)


def walk(play, to):
    play.do(WalkTo(to))
    play.until(lambda: play.captain.order is None)


def resumed(play):
    return Play(Game.begin(play.game.content, play.game.checkpoint()))


def test_a_lever_opens_its_gate_and_stays_thrown_through_a_checkpoint(arena):
    play = arena(*EAST, shape("lever", 17, 15, opens="east"))
    play.use(ThingKind.LEVER)
    play = resumed(play)
    assert (play.world.map.shut, play.world.usable(ThingKind.LEVER)) == (set(), [])


def test_a_lever_that_shuts_a_gate_can_be_thrown_back(arena):
    play = arena(*EAST, *WEST, shape("lever", 17, 15, opens="east", shuts="west"))
    play.use(ThingKind.LEVER)
    assert play.world.map.shut == {"west"}
    play = resumed(play)
    play.use(ThingKind.LEVER)
    assert play.world.map.shut == {"east"}


def test_she_cannot_reach_through_a_shut_gate(arena):
    play = arena(*EAST, shape("lever", 22.2, 15.8, opens="east"))
    play.use(ThingKind.LEVER)
    assert (play.of(Refused), play.world.map.shut) == ([Refused(Reason.BEHIND_A_GATE)], {"east"})


def test_a_lock_takes_its_key_and_is_open_on_every_later_visit(arena):
    play = arena(*EAST, LOCK)
    play.use(ThingKind.LOCK)
    assert (play.of(Refused), play.world.map.shut) == ([Refused(Reason.NO_KEY)], {"east"})
    play.game.campaign.receive(Item(id="brass_key", count=2))
    play.use(ThingKind.LOCK)
    play.game.put_ashore(play.world.zone)
    assert (play.progress.tokens, play.world.map.shut) == ({"brass_key": 1}, set())
    assert not play.world.usable(ThingKind.LOCK)


def test_a_lock_opened_in_a_fight_is_open_after_the_checkpoint_that_has_lost_its_key(arena):
    play = arena(*EAST, LOCK)
    play.game.campaign.receive(Item(id="brass_key"))
    rouse(play.world, play.dummy(Vec2d(0, 2)))
    play.use(ThingKind.LOCK)
    assert play.game.checkpoint().visit.lull.shut == ("east",)
    assert resumed(play).world.map.shut == set()


def test_the_ghost_holds_a_plate_and_the_gate_waits_for_her_to_pass(arena):
    play = arena(*EAST, PLATE)
    walk(play, ON_THE_PLATE)
    walk(play, INSIDE)
    assert [moved.shut for moved in play.of(GateMoved)] == [False, True]
    assert play.captain.at.x < IN_THE_GATEWAY.x
    play.do(Cast(CLONE_KEY, ON_THE_PLATE))
    play.wait(0.1)
    walk(play, IN_THE_GATEWAY)
    kill(play.world, play.world.ghost)
    play = resumed(play)
    play.wait(1)
    assert not play.world.map.shut
    walk(play, INSIDE)
    assert (play.world.map.shut, play.captain.at.get_distance(INSIDE) < 0.1) == ({"east"}, True)


def test_she_can_swap_through_a_gate_that_she_holds_open_and_it_never_flickers(arena):
    play = arena(*EAST, PLATE)
    walk(play, ON_THE_PLATE)
    play.do(Cast(CLONE_KEY, Vec2d(22.5, 15)))
    play.wait(1)
    play.do(Cast(CLONE_KEY, START))
    play.wait(1)
    assert (play.captain.at.x > 22, len(play.of(GateMoved))) == (True, 1)


def test_a_gate_that_shuts_pushes_an_enemy_out_and_ends_a_ghost_that_it_cuts_off(arena):
    play = arena(*EAST, PLATE)
    walk(play, ON_THE_PLATE)
    play.do(Cast(CLONE_KEY, Vec2d(22.5, 15)))
    crab = play.dummy(IN_THE_GATEWAY - START)
    walk(play, START)
    assert play.world.ghost is None
    assert play.world.map.walk_grid(crab.radius).fits(crab.at)
    assert crab.at.x < IN_THE_GATEWAY.x


def test_a_plate_does_not_shut_what_a_lever_has_opened(arena):
    play = arena(*EAST, PLATE, shape("lever", 14, 15, opens="east"))
    play.raise_ghost(ON_THE_PLATE - START)
    play.use(ThingKind.LEVER)
    kill(play.world, play.world.ghost)
    play.wait(1)
    assert not play.world.map.shut


def test_a_pair_needs_both_at_once_and_then_stays_down(arena):
    play = arena(*EAST, shape("plate", 17, 15, opens="east", pair="a"), shape("plate", 15, 18, pair="a"))
    walk(play, ON_THE_PLATE)
    walk(play, Vec2d(15, 18))
    assert play.world.map.shut
    play.do(Cast(CLONE_KEY, ON_THE_PLATE))
    walk(play, START)
    play = resumed(play)
    play.wait(1)
    assert (play.world.map.shut, len(play.world.switches_on)) == (set(), 2)


@pytest.mark.parametrize(("repeats", "times"), [(True, 2), (False, 1)])
def test_a_trigger_that_repeats_runs_each_time_that_she_walks_in(arena, repeats, times):
    play, heard = arena(shape("trigger", 16, 14, 2, 2, scenario="hello", repeats=repeats)), 0
    for spot in (ON_THE_PLATE, ON_THE_PLATE, START, ON_THE_PLATE):
        play = resumed(play)
        play.appear_by(spot)
        play.wait(0.1)
        heard += bool(play.game.speech)
        while play.game.speech:
            play.do(Answer())
    assert heard == times


def test_a_side_room_left_shut_does_not_make_an_ambush_count(arena):
    ambush = shape("pack", 12, 5, 2, 2, enemies="crab", hidden="true", name="ambush")
    play = arena(*EAST, PLATE, ambush, shape("pack", 12, 25, 2, 2, enemies="crab"))
    play.slay_all()
    assert play.world.cleared


@pytest.mark.parametrize(
    ("placed", "cause"),
    [
        (shape("lever", 17, 15), "the lever does nothing; write a gate's Name in its property 'opens'"),
        (shape("lever", 17, 15, opens="east, eats"), "unknown gate 'eats'; did you mean 'east'"),
        (shape("lever", 17, 15, opens="east", shuts="east"), "both opens and shuts"),
        (shape("lock", 17, 15, opens="east", key="bras_key"), "did you mean 'brass_key'"),
        (shape("plate", 17, 15, opens="east", pair="a"), "a pair is two plates.*'a' has 1"),
        (shape("plate", 21, 5, opens="east"), "the plate is in or against a wall"),
    ],
)
def test_a_bad_property_is_told(rules, tmp_path, placed, cause):
    with pytest.raises(InputError, match=cause):
        load_zone_map(write_map(tmp_path, placed, *EAST), rules)
