"""The events `pincer` and `dodge`, a hit's tags, `drain`, and the keys `Except`, `To` and `Behind`."""

import pytest
from pymunk import Vec2d

from doppleganger.core.commands import Console, ShootAt, StrikeAt
from doppleganger.core.events import Hit
from doppleganger.world.abilities.deaths import kill
from tests.arena import START, shape
from tests.modding import ability, damage, do, gloves, modded_rules, on, skill_for

EAST, SOUTH = Vec2d(1, 0), Vec2d(0, 1)
HERS = [
    ability("hold_still", do("protect", Seconds=3)),
    ability("bleed_out", do("drain", Amount=60), Cooldown=0),
    ability("tire", do("drain", Amount=999, Pool="mana")),
    ability("sap", do("area", do("drain", Amount=7))),
    ability("beam", do("area", damage(), Shape="lane", To="ghost", Width=0.5, Length=1)),
    ability("flank", do("raise_ghost", Behind=1), Range=4),
    ability("brand", do("area", do("status", Status="Branded"), Radius=1)),
    ability("scorch", do("area", damage(10, Element="fire"), damage(10), Radius=2)),
]


@pytest.fixture(scope="module")
def rules(tmp_path_factory):
    return modded_rules(
        tmp_path_factory,
        statuses=[{"Id": "Branded"}],
        abilities=HERS,
        skills=[skill_for(each["Id"]) for each in HERS],
        gear=[
            gloves("answering", on("dodge", damage(5))),
            gloves("pinching", on("pincer", damage(5))),
            gloves("mending", on("hurt", do("heal", Amount=9))),
            gloves("no_shots", on("hit", damage(5), Tags=["attack"], Except=["shot", "skill"])),
            gloves("hunting", Traits=[{"Stat": "damage_dealt", "Add": 90, "Tags": ["against_branded"]}]),
            gloves("stoking", Traits=[{"Stat": "damage_dealt", "Add": 90, "Tags": ["fire"]}]),
        ],
    )


def struck_by(play, source):
    return [hit.target for hit in play.of(Hit) if hit.source == source]


def before_the_roll(play):
    return [(hit.target, hit.working[0].inputs["damage"]) for hit in play.of(Hit)]


def test_a_dodge_fires_at_the_attacker_and_a_hit_taken_does_not(play):
    play.wear("answering")
    crab = play.enemy("crab", EAST)
    play.until(lambda: play.hits_on(play.captain))
    assert play.hits_on(crab) == []
    play.use_skill("hold_still_skill")
    play.until(lambda: play.hits_on(crab), seconds=3)
    assert (struck_by(play, "answering"), len(play.hits_on(play.captain))) == ([crab.id], 1)


def test_the_pincer_fires_once_for_each_enemy_that_it_catches(play):
    play.wear("pinching")
    caught, _ = [play.dummy(EAST * 2), play.dummy(EAST * 3)], play.dummy(-EAST)
    play.raise_ghost(EAST * 4)
    play.wait(1.5)
    assert sorted(struck_by(play, "pinching")) == [foe.id for foe in caught]


@pytest.mark.parametrize(("order", "times"), [(StrikeAt, 1), (ShootAt, 0)])
def test_any_one_tag_of_except_rules_an_event_out(play, order, times):
    play.wear("no_shots")
    foe = play.dummy(EAST)
    play.do(order(foe.at))
    play.wait(0.5)
    assert (len(play.hits_on(foe)), len(struck_by(play, "no_shots"))) == (1 + times, times)


def test_a_drain_is_no_hit_and_leaves_the_last_point_of_health(play):
    play.wear("mending")
    play.sheet.add_bonus("defence", 100)
    full = play.captain.health.current
    play.use_skill("bleed_out_skill")
    assert play.captain.health.current == full - 60
    for _ in range(9):
        play.use_skill("bleed_out_skill")
    play.use_skill("tire_skill")
    assert (play.captain.health.current, play.captain.mana.current, play.of(Hit)) == (1, 0, [])


def test_a_drain_takes_from_whoever_was_touched_and_spares_a_god(play):
    foe = play.dummy(EAST)
    play.use_skill("sap_skill")
    assert (foe.health.maximum - foe.health.current, play.captain.health.share) == (7, 1)
    play.do(Console("god", START))
    play.use_skill("bleed_out_skill")
    assert play.captain.health.share == 1


@pytest.mark.parametrize("stands", [True, False])
def test_a_lane_to_the_ghost_ignores_the_aim_and_its_length(play, stands):
    between, _, _ = (play.dummy(offset) for offset in (EAST * 3, EAST * 6, SOUTH))
    ghost = play.raise_ghost(EAST * 4)
    if not stands:
        kill(play.world, ghost)
    play.use_skill("beam_skill", START + SOUTH)
    assert struck_by(play, "beam") == [between.id] * stands


@pytest.mark.parametrize("on_a_foe", [True, False])
def test_the_ghost_rises_behind_a_foe_even_past_its_range_or_else_at_the_aim(play, on_a_foe):
    beyond = play.dummy(EAST * 3.8).radius + 1 if on_a_foe else 0
    play.use_skill("flank_skill", START + EAST * 3.8)
    assert play.world.ghost.at.get_distance(START + EAST * (3.8 + beyond)) < 0.2


def test_the_ghost_does_not_rise_in_or_beyond_a_wall_behind_the_foe(arena):
    play = arena(shape("wall", 17.5, 0, 0.4, 30))
    play.use_skill("flank_skill", play.dummy(EAST * 2).at)
    assert play.world.ghost.at.x < 17.5


def test_a_hit_has_a_tag_for_each_status_of_its_own_target(play):
    play.steady()
    play.wear("hunting")
    branded, other = play.dummy(EAST), play.dummy(-EAST * 2)
    play.use_skill("brand_skill")
    play.use_skill("scorch_skill")
    assert set(before_the_roll(play)) == {(branded.id, 100), (other.id, 10)}


def test_a_hit_has_the_tag_of_its_own_element(play):
    play.steady()
    play.wear("stoking")
    foe = play.dummy(EAST)
    play.use_skill("scorch_skill")
    assert before_the_roll(play) == [(foe.id, 100), (foe.id, 10)]
