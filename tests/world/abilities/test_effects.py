"""Each kind of effect, used by the captain and by an enemy."""

import pytest
from pymunk import Vec2d

from doppleganger.core.commands import StrikeAt, WalkTo
from doppleganger.core.errors import Reason
from doppleganger.core.events import Dodged, Healed, Hit, Refused
from tests.arena import START, shape
from tests.modding import ability, damage, do, enemy, gloves, modded_rules, skill_for

EAST, SOUTH = Vec2d(1, 0), Vec2d(0, 1)
WALL = shape("wall", 17, 0, 0.5, 30)
HERS = [
    ability("lane", do("area", damage(), Shape="lane", Length=6)),
    ability("slice", do("area", damage(), Shape="slice", Radius=3, Arc=60)),
    ability("meteor", do("area", damage(), At="aim", Radius=0.6, Delay=1), Range=5),
    ability("mortar", do("area", damage(), At="aim", Radius=0.6, Lobbed=True)),
    ability("puddle", do("area", damage(), Seconds=2, Every=0.5)),
    ability("fan", do("projectile", damage(), Count=3, Spread=90), Tags=["shot"], Mana=20, Cooldown=4),
    ability("grenade", do("projectile", damage(), Lobbed=True)),
    ability("splinter", do("projectile", do("projectile", damage(), Seeks=True))),
    ability("smite", damage(), Range=4),
    ability("mend", do("heal", Amount="(health - left(health)) / 2")),
    ability("shove", do("area", do("push", Tiles=2))),
    ability("vortex", do("area", do("pull", Tiles=9), At="aim", Radius=3)),
    ability("thrust", do("dash", damage(), Tiles=4, Then=[do("area", damage(50), Radius=1)])),
    ability("leap_back", do("dash", Tiles=3, Backward=True)),
    ability("blink", do("teleport"), Range=5),
    ability("trade", do("swap", At="target")),
    ability("pets", do("summon", Enemy="crab", Count=3, Most=2, Seconds=6)),
    ability("twice", do("use", Ability="smite"), do("use", Ability="smite")),
    ability("refresh", do("recharge", Tags=["shot"], Seconds=3), Cooldown=5),
    ability("guard", do("protect", Seconds=2)),
    ability("slow_cast", do("area", damage()), Windup=0.5, Next="lane"),
]
THEIRS = [
    ability("five_bolts", do("projectile", damage(), Count=5, Spread=20), Range=6, Cooldown=9),
    ability("ram", do("dash", damage(), Tiles=6), Cooldown=9),
    ability("snare", do("area", do("stun", Seconds=4), At="target"), Cooldown=30),
    ability("burst", do("area", damage()), do("dismiss", At="self")),
]
KIT = gloves(
    "kit",
    Traits=[
        {"Stat": "mana_cost", "Percent": -20, "Tags": ["shot"]},
        {"Stat": "cooldown", "Multiply": 0.5},
        {"Stat": "projectile_count", "Add": 1, "Tags": ["skill"]},
        {"Stat": "area_size", "Percent": 50},
        {"Stat": "damage_dealt", "Percent": 900, "Tags": ["smite"]},
    ],
)


@pytest.fixture(scope="module")
def rules(tmp_path_factory):
    return modded_rules(
        tmp_path_factory,
        abilities=HERS + THEIRS,
        skills=[skill_for(each["Id"]) for each in HERS],
        enemies=[enemy(f"{each['Id']}_user", each["Id"]) for each in THEIRS],
        gear=[KIT, gloves("auto", Abilities=["smite"])],
    )


def struck(play, *actors):
    return [len(play.hits_on(actor)) for actor in actors]


@pytest.mark.parametrize(("name", "hits"), [("lane", [1, 1, 0, 0]), ("slice", [1, 0, 1, 0])])
def test_a_lane_and_a_slice_point_toward_the_aim(play, name, hits):
    foes = [play.dummy(offset) for offset in (EAST * 2, EAST * 5, Vec2d(2.4, 1.2), -EAST * 2)]
    play.use_skill(f"{name}_skill", START + EAST)
    assert struck(play, *foes) == hits


def test_a_delayed_area_is_marked_first_and_falls_no_further_than_its_range(play):
    at_range, aimed_at = play.dummy(EAST * 5), play.dummy(EAST * 8)
    play.use_skill("meteor_skill", aimed_at.at)
    play.wait(0.9)
    assert ([hazard.mark.at for hazard in play.world.hazards], play.of(Hit)) == ([START + EAST * 5], [])
    play.wait(0.2)
    assert struck(play, at_range, aimed_at) == [1, 0]


def test_a_lingering_area_strikes_again_and_again_and_ends(play):
    foe = play.dummy(EAST)
    play.use_skill("puddle_skill")
    play.wait(4)
    assert (struck(play, foe), play.world.hazards) == ([5], [])


@pytest.mark.parametrize(
    ("name", "hits"),
    [
        ("lane", 0),
        ("slice", 0),
        ("meteor", 0),
        ("fan", 0),
        ("smite", 0),
        ("thrust", 0),
        ("mortar", 1),
        ("grenade", 1),
    ],
)
def test_walls_stop_all_but_what_is_lobbed(arena, name, hits):
    play = arena(shape("wall", 17, 5, 0.3, 20))
    foe = play.dummy(EAST * 2.8)
    play.use_skill(f"{name}_skill", foe.at)
    play.wait(1.5)
    assert (struck(play, foe), play.captain.at.x < 17) == ([hits], True)


def test_a_projectile_from_a_body_seeks_another(play):
    first, second = play.dummy(EAST * 2), play.dummy(EAST * 2 + SOUTH * 3)
    play.use_skill("splinter_skill", first.at)
    play.wait(1)
    assert struck(play, first, second) == [0, 1]


@pytest.mark.parametrize(("distance", "hits"), [(3, 1), (6, 0)])
def test_plain_damage_needs_a_foe_near_the_aim_and_within_range(play, distance, hits):
    foe = play.dummy(EAST * distance)
    play.use_skill("smite_skill", foe.at)
    assert struck(play, foe) == [hits]


def test_healing_can_read_what_is_left(play):
    play.captain.health.adjust(-60)
    play.use_skill("mend_skill")
    assert [(event.amount, event.source) for event in play.of(Healed)] == [(30, "mend")]


def test_a_push_and_a_pull_go_by_tiles_and_a_pull_stops_at_the_centre(play):
    foe = play.dummy(EAST)
    play.use_skill("shove_skill")
    play.wait(0.5)
    assert foe.at.x == pytest.approx(START.x + 3, abs=0.05)
    play.use_skill("vortex_skill", foe.at + SOUTH * 2.5)
    play.wait(0.5)
    assert 1.5 < foe.at.y - START.y < 2.5


def test_a_dash_goes_through_foes_touches_each_once_and_strikes_where_it_ends(play):
    passed, beyond, aside = play.dummy(EAST * 1.5), play.dummy(EAST * 5.1), play.dummy(EAST * 2 + SOUTH * 2)
    play.do(WalkTo(START - EAST * 5))
    play.use_skill("thrust_skill", START + EAST)
    play.wait(1)
    assert play.captain.at.get_distance(START + EAST * 4) < 0.05
    assert (struck(play, passed, beyond, aside), play.hits_on(beyond)[0] > 40) == ([1, 1, 0], True)
    play.do(WalkTo(beyond.at))
    play.wait(1)
    assert play.captain.gap_to(beyond) > -0.1


def test_a_dash_can_go_backward(play):
    play.use_skill("leap_back_skill", START + EAST)
    play.wait(0.5)
    assert (round(play.captain.at.x, 1), play.captain.facing) == (12, EAST)


@pytest.mark.parametrize(("walls", "arrives"), [((), 20), ((WALL,), 16.7)])
def test_a_teleport_keeps_to_its_range_and_this_side_of_a_wall(arena, walls, arrives):
    play = arena(*walls)
    play.use_skill("blink_skill", START + EAST * 9)
    assert play.captain.at.x == pytest.approx(arrives, abs=0.3)


def test_a_swap_can_be_with_a_foe(play):
    foe = play.enemy("crab", EAST * 4)
    play.use_skill("trade_skill", foe.at)
    assert (round(play.captain.at.x), round(foe.at.x)) == (19, 15)


def test_her_summons_fight_for_her_keep_to_their_limit_and_go(play):
    foe = play.dummy(EAST * 3)
    play.use_skill("pets_skill")
    pets = {ally.id for ally in play.world.allies}
    play.wait(5)
    assert (len(pets), {hit.attacker for hit in play.of(Hit)}, {hit.target for hit in play.of(Hit)}) == (
        2,
        pets,
        {foe.id},
    )
    play.wait(1.5)
    assert (play.world.allies, play.progress.gold) == ([], 0)


def test_an_ability_that_uses_another_is_credited_and_starts_no_cooldown_for_it(play):
    play.use_skill("twice_skill", play.dummy(EAST).at)
    assert ([hit.source for hit in play.of(Hit)], list(play.captain.ready_at)) == (["twice"] * 2, ["twice"])


def test_recharge_goes_by_tags(play):
    play.use_skill("fan_skill")
    play.use_skill("refresh_skill")
    assert [play.captain.ticks_until_ready(name, play.world.tick) for name in ("fan", "refresh")] == [60, 300]


def test_the_untouchable_escape_every_effect_of_a_blow(play):
    play.enemy("snare_user", EAST * 3)
    play.use_skill("guard_skill")
    play.wait(1)
    assert (len(play.of(Dodged)), play.captain.staggered_until) == (1, 0)


def test_a_stunned_captain_neither_walks_nor_casts(play):
    play.enemy("snare_user", EAST * 3)
    play.wait(0.7)
    play.do(WalkTo(START - EAST * 3))
    play.wait(1)
    assert (play.captain.at, play.use_skill("guard_skill")) == (START, [Refused(Reason.STUNNED)])


def test_a_wind_up_roots_her_and_its_next_follows(play):
    foe = play.dummy(EAST)
    play.use_skill("slow_cast_skill", foe.at)
    play.wait(0.4)
    assert play.of(Hit) == []
    play.wait(0.5)
    assert [hit.source for hit in play.of(Hit)] == ["slow_cast", "lane"]


def test_traits_modify_cost_cooldown_count_size_and_damage_by_tag(play):
    play.wear("kit")
    foe, mana = play.dummy(EAST * 3.1), play.captain.mana.current
    play.use_skill("fan_skill")
    assert (mana - play.captain.mana.current, play.captain.ticks_until_ready("fan", play.world.tick)) == (
        16,
        120,
    )
    assert len(play.world.shots) == 4
    play.use_skill("puddle_skill")
    play.use_skill("smite_skill", foe.at)
    assert [hit.working[0].inputs["damage"] for hit in play.of(Hit)] == [10, 100]
    play.do(StrikeAt(foe.at))
    play.wait(1 / 60)
    assert play.captain.ticks_until_ready("blow", play.world.tick) == 40


def test_an_ability_of_gear_goes_off_by_itself_but_starts_no_fight(play):
    play.wear("auto")
    foe = play.dummy(EAST * 3)
    foe.sheet.add_bonus("sight", -99)
    play.wait(1)
    assert play.of(Hit) == []
    foe.awake = True
    play.wait(1.5)
    assert struck(play, foe) == [2]


def test_five_bolts_are_marked_as_five_lanes_and_each_flies_down_its_own(play):
    play.enemy("five_bolts_user", EAST * 4)
    play.until(lambda: play.world.hazards)
    lanes = [hazard.mark for hazard in play.world.hazards]
    play.until(lambda: play.world.shots)
    assert [lane.shape for lane in lanes] == ["lane"] * 5
    assert [shot.velocity.angle for shot in play.world.shots] == pytest.approx(
        [lane.facing.angle for lane in lanes]
    )


@pytest.mark.parametrize(("aside", "hits"), [(0, 1), (0.7, 1), (0.9, 0)])
def test_a_charge_hits_exactly_those_on_its_mark(play, aside, hits):
    play.enemy("ram_user", EAST * 4)
    play.until(lambda: play.world.hazards)
    play.appear_by(START + SOUTH * aside)
    assert play.world.hazards[0].mark.touches(play.captain.at, play.captain.radius) == bool(hits)
    play.wait(1.5)
    assert struck(play, play.captain) == [hits]


def test_an_enemy_can_end_itself_and_its_blast_still_lands(play):
    bomb = play.enemy("burst_user", EAST)
    play.wait(1)
    assert (bomb.alive, struck(play, play.captain)) == (False, [1])
