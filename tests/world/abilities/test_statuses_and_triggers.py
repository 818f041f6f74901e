"""Statuses, triggers, and the limits on their loops."""

import pytest
from pymunk import Vec2d

from doppleganger.core.commands import Attack, Drink, ShootAt, StrikeAt, Unequip
from doppleganger.core.events import Cued, Died, Healed, Hit, Triggered
from doppleganger.core.words import Slot
from doppleganger.world.abilities.deaths import kill
from doppleganger.world.abilities.loops import loop_warnings
from doppleganger.world.limits import CHAINED_WORK, DEEPEST_CHAIN
from tests.arena import BOAT, START, shape
from tests.modding import ability, damage, do, enemy, gloves, modded_rules, on, skill_for

EAST, SOUTH = Vec2d(1, 0), Vec2d(0, 1)


def give(status, **keys):
    return do("status", Status=status, **keys)


STATUSES = [
    {"Id": "chill", "Seconds": 2, "Stacks": 3, "Traits": [{"Stat": "defence", "Add": 100}]},
    {"Id": "venom", "Seconds": 3, "Stacks": 9, "Every": 1, "Effects": [damage("melee_damage * stacks")]},
    {"Id": "doom", "Seconds": 9, "Triggers": [on("death", do("area", damage(77)))]},
    {"Id": "resolve", "Traits": [{"Stat": "melee_damage", "Add": 100}]},
    {"Id": "spikes", "Triggers": [on("hurt", damage(7))]},
    {"Id": "hex", "Triggers": [on("use", damage(5))]},
    {"Id": "two_shots", "Stacks": 2, "SpentBy": ["shot"]},
]
HERS = [
    *(
        ability(f"give_{name}", do("area", give(name)), Cooldown=0)
        for name in ("chill", "venom", "doom", "hex")
    ),
    ability("steel", give("resolve"), Cooldown=30),
    ability("load", give("two_shots", Stacks=2)),
    ability("bristle", give("spikes")),
    ability("ponder", do("area", damage()), Windup=0.5, Cooldown=0),
    ability("purge", do("cleanse")),
    ability("echo", do("area", damage(1), Radius=9), do("use", Ability="echo"), do("use", Ability="echo")),
]
MARK = do("cue", Cue={"Says": "fired"})
MOMENTS = ["hit", "critical", "kill", "hurt", "use", "swap", "ghost_raised", "ghost_gone", "drink", "death"]
GEAR = [
    *(gloves(f"on_{moment}", on(moment, MARK)) for moment in MOMENTS),
    gloves("ticking", on("every", MARK, Seconds=1)),
    gloves("shots_only", on("hit", MARK, Tags=["shot"])),
    gloves("resting", on("use", MARK, Cooldown=2)),
    gloves("wounded", on("use", MARK, If="left(health) < health / 2")),
    gloves("lucky", on("every", MARK, Seconds=0.1, Chance=25)),
    gloves("leech", on("hit", do("heal", Amount="damage"))),
    gloves("corpse_bomb", on("kill", do("area", damage(999), Radius=1.5))),
    gloves("storm", on("hit", do("area", damage(1), Radius=9))),
    gloves("bracing", on("use", give("resolve"))),
    gloves("shrouded_gloves", Traits=[{"Stat": "defence", "Add": 50, "If": "ghost_standing"}]),
]


@pytest.fixture(scope="module")
def rules(tmp_path_factory):
    return modded_rules(
        tmp_path_factory,
        statuses=STATUSES,
        abilities=[*HERS, ability("sting", do("area", give("venom")), Cooldown=99)],
        skills=[skill_for(each["Id"]) for each in HERS],
        gear=GEAR,
        enemies=[
            enemy("wasp", "sting"),
            enemy("crier", "maul", Triggers=[on("use", do("use", Ability="purge"), Tags="maul")]),
            enemy("pod", Triggers=[on("death", do("area", damage()))]),
        ],
    )


def fired(play):
    """The triggers that she always has, for mana and for the feint, are not counted."""
    return sum(event.source not in {"captain", "clone"} for event in play.of(Triggered))


def test_a_status_stacks_to_its_limit_and_runs_out_on_a_common_enemy_even_out_of_sight(play):
    crab = play.enemy("crab", EAST)
    for _ in range(5):
        play.use_skill("give_chill_skill")
    assert (play.statuses(crab), crab.sheet["defence"]) == ({"chill": 3}, 310)
    play.appear_by(Vec2d(1, 1))
    play.wait(2.1)
    assert (play.world.statuses, crab.sheet["defence"], crab in play.world.active_enemies) == ({}, 10, False)


def test_damage_over_time_reads_the_givers_stat_and_the_stacks_and_is_no_hit(play):
    foe = play.dummy(EAST)
    play.wear("on_hit")
    play.use_skill("give_venom_skill")
    play.use_skill("give_venom_skill")
    play.wait(5)
    assert [(hit.source, hit.base, hit.target) for hit in play.of(Hit)] == [("venom", 24, foe.id)] * 3
    assert fired(play) == 0


def test_a_statuss_trigger_works_for_whoever_gave_it(play):
    doomed, near = play.enemy("crab", EAST * 1.5), play.dummy(EAST * 3)
    play.use_skill("give_doom_skill")
    kill(play.world, doomed)
    play.wait(0.1)
    assert [(hit.source, hit.attacker, hit.target) for hit in play.of(Hit)] == [
        ("doom", play.captain.id, near.id)
    ]


def test_a_charge_loses_a_stack_only_to_its_tags(play):
    play.use_skill("load_skill")
    left = []
    for order in (StrikeAt, ShootAt, ShootAt):
        play.do(order(START + EAST))
        play.wait(1.1)
        left.append(play.statuses(play.captain))
    assert left == [{"two_shots": 2}, {"two_shots": 1}, {}]


def test_cleansing_takes_only_what_foes_gave(play):
    play.enemy("wasp", EAST)
    play.use_skill("steel_skill")
    play.until(lambda: len(play.statuses(play.captain)) == 2)
    play.use_skill("purge_skill")
    assert play.statuses(play.captain) == {"resolve": 1}


def test_a_status_goes_with_the_gear_that_gave_it(play):
    play.wear("bracing")
    play.raise_ghost(EAST)
    assert play.sheet["melee_damage"] == 112
    play.do(Unequip(Slot.GLOVES))
    assert (play.statuses(play.captain), play.sheet["melee_damage"]) == ({}, 12)


def test_statuses_and_cooldowns_go_with_her_and_boarding_ends_a_foes_poison(arena):
    play = arena(BOAT)
    play.enemy("wasp", EAST)
    play.use_skill("steel_skill")
    play.until(lambda: "venom" in play.statuses(play.captain))
    waiting = play.captain.ticks_until_ready("steel", play.world.tick)
    play.game.put_ashore(play.world.zone)
    assert play.captain.ticks_until_ready("steel", play.world.tick) == waiting > 0
    play.until(lambda: play.of(Hit), seconds=1.1)
    assert (play.world.character_of(play.of(Hit)[0].attacker), play.of(Hit)[0].source) == ("wasp", "venom")
    play.game.put_ashore(play.game.content.islands.ship)
    assert (play.statuses(play.captain), play.sheet["melee_damage"]) == ({"resolve": 1}, 112)


@pytest.mark.parametrize(
    ("moment", "times"), [(moment, {"hit": 2, "use": 4}.get(moment, 1)) for moment in MOMENTS]
)
def test_each_event_fires_its_trigger(play, moment, times):
    play.wear(f"on_{moment}")
    play.sheet.add_bonus("critical_chance", -99)
    crab = play.enemy("crab", EAST)
    play.until(lambda: play.hits_on(play.captain))
    for chance in (0, 999):
        play.sheet.add_bonus("critical_chance", chance)
        crab.health.adjust(-crab.health.current + 1 if chance else 0)
        play.do(Attack(crab.id))
        play.until(lambda: play.captain.order is None and not play.captain.casting)
    ghost = play.raise_ghost(SOUTH)
    play.cast("clone")
    kill(play.world, ghost)
    play.do(Drink("damage_potion"))
    kill(play.world, play.captain)
    play.wait(0.1)
    assert fired(play) == sum(cue.says == "fired" for cue in play.of(Cued)) == times


@pytest.mark.parametrize(
    ("gear", "times"), [("ticking", 5), ("shots_only", 2), ("resting", 3), ("wounded", 2)]
)
def test_seconds_tags_a_cooldown_and_a_condition_narrow_a_trigger(play, gear, times):
    foe = play.dummy(EAST)
    play.wear(gear)
    for order in (StrikeAt, ShootAt, StrikeAt, ShootAt, StrikeAt):
        play.do(order(foe.at))
        play.wait(1)
        play.captain.health.adjust(-20)
    assert fired(play) == times


def test_a_chance_is_a_percentage(play):
    play.wear("lucky")
    play.wait(40)
    assert fired(play) == pytest.approx(100, abs=25)


def test_a_trigger_reads_the_damage_of_its_hit(play):
    play.wear("leech")
    play.captain.health.adjust(-90)
    play.do(StrikeAt(play.dummy(EAST).at))
    play.wait(0.5)
    assert [event.amount for event in play.of(Healed)] == [hit.damage for hit in play.of(Hit)] != []


def test_kills_chain_from_body_to_body_and_each_is_rewarded(play):
    play.wear("corpse_bomb")
    row = [play.enemy("monkey", EAST * distance) for distance in (1, 2.4, 3.8, 5.2, 9)]
    row[0].health.adjust(1 - row[0].health.current)
    play.do(StrikeAt(row[0].at))
    play.until(lambda: play.of(Died))
    assert ([monkey.alive for monkey in row], play.progress.points) == ([False] * 4 + [True], 4)
    assert [hit.source for hit in play.of(Hit)] == ["blow"] + ["corpse_bomb"] * 3


def test_an_enemys_area_with_no_wind_up_is_marked_first(play):
    kill(play.world, play.enemy("pod", EAST))
    play.wait(0.4)
    assert (len(play.world.hazards), play.of(Hit)) == (1, [])
    play.wait(0.2)
    assert len(play.hits_on(play.captain)) == 1


def test_a_trait_can_count_only_while_the_ghost_stands(play):
    play.wear("shrouded_gloves")
    ghost = play.raise_ghost(EAST)
    assert play.sheet["defence"] == 50
    kill(play.world, ghost)
    assert play.sheet["defence"] == 0


@pytest.mark.parametrize("crowd", [1, 30])
@pytest.mark.parametrize("loop", ["storm", "echo"])
def test_a_loop_ends_within_its_tick_and_her_own_blow_still_lands(play, loop, crowd):
    foes = [play.dummy(EAST.rotated(number) * (1 + number / 6)) for number in range(crowd)]
    play.wear("storm") if loop == "storm" else play.use_skill("echo_skill")
    play.do(StrikeAt(foes[0].at))
    play.wait(0.3)
    sources = [hit.source for hit in play.of(Hit)]
    assert DEEPEST_CHAIN <= sources.count(loop) <= CHAINED_WORK + crowd
    assert ("blow" in sources, list(play.world.firings)) == (True, [])


def test_the_check_warns_of_the_loops_and_of_nothing_else(rules, content):
    assert sorted(warning.message.split()[0] for warning in loop_warnings(rules)) == ["'echo'", "'storm'"]
    assert loop_warnings(content.rules) == []


def test_her_own_statuss_trigger_answers_the_attacker_and_never_her(arena):
    play = arena(shape("keg", 16, 15))
    play.use_skill("bristle_skill")
    kill(play.world, next(actor for actor in play.world.actors.values() if actor.look == "keg"))
    play.until(lambda: play.of(Hit), seconds=3)
    assert [hit.source for hit in play.of(Hit)] == ["keg"]
    crab = play.enemy("crab", SOUTH)
    play.until(lambda: play.hits_on(crab))
    assert (play.of(Hit)[-1].source, len(play.hits_on(play.captain))) == ("spikes", 2)


def test_the_trigger_of_a_foes_status_strikes_its_bearer(play):
    crab = play.enemy("crab", EAST)
    play.use_skill("give_hex_skill")
    play.until(lambda: play.hits_on(play.captain))
    assert [(hit.source, hit.target) for hit in play.of(Hit)] == [("hex", crab.id), ("maul", play.captain.id)]


def test_an_enemys_trigger_does_not_cancel_the_attack_that_fired_it(play):
    play.enemy("crier", EAST)
    play.until(lambda: play.of(Triggered))
    assert len(play.hits_on(play.captain)) == 1


def test_pressing_a_skill_again_does_not_restart_its_wind_up(play):
    foe = play.dummy(EAST)
    for _ in range(4):
        play.use_skill("ponder_skill")
        play.wait(0.15)
    assert len(play.hits_on(foe)) == 1
