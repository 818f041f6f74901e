"""Mods that go to the limits, and what random ones have shown to go wrong there."""

import traceback

import pytest
from pymunk import Vec2d

from doppleganger.content.binds import LARGEST_NUMBER
from doppleganger.content.loading import load_rules
from doppleganger.core.events import Blinked, Hit, ShotBounced, StatusGained
from doppleganger.game.content import Content
from doppleganger.game.witness import Reload
from doppleganger.world.abilities import loops
from doppleganger.world.abilities.deaths import kill
from doppleganger.world.abilities.hints import options_of
from doppleganger.world.abilities.use import use
from doppleganger.world.actors import Keg
from doppleganger.world.limits import CHAINED_WORK, DIRECT_WORK, MOST_STATUSES, WORK_OF_A_SEARCH
from doppleganger.world.loadout import grant
from tests.arena import shape
from tests.modding import ability, damage, do, enemy, gloves, modded_rules, on, write_mod

EAST = Vec2d(1, 0)


def give(status, **keys):
    return do("status", Status=status, **keys)


def nested(effect, depth=9):
    return do("area", nested(effect, depth - 1), At="self") if depth else effect


SPREAD = do("area", give("plague"), Radius=9)
FILES = {
    "statuses": [
        {"Id": "plague", "Every": 0.1, "Effects": [SPREAD]},
        {"Id": "poison", "Every": 1, "Effects": [damage(1)]},
        {"Id": "vast", "Stacks": 9, "Traits": [{"Stat": "defence", "Add": 1e308}]},
        {"Id": "cure", "Every": 1, "Effects": [do("cleanse", Status="poison")]},
        *({"Id": f"mark_{number}"} for number in range(30)),
    ],
    "abilities": [
        ability("bloat", give("vast", Stacks=9)),
        ability("desperate", damage(), Range="left(health) < 100 ? 6 : 1"),
        ability("jab", do("area", damage(), Radius=1.3)),
        ability("infect", SPREAD),
        ability("blink", do("teleport")),
        ability("marks", *(give(f"mark_{number}") for number in range(30))),
        ability("cure_and_poison", give("cure"), give("poison")),
        ability("envenom", give("poison", At="captain")),
        ability("abyss", nested(do("use", Ability="abyss"))),
        ability("call", do("summon", Enemy="imp", Count=2, Most=2)),
        ability(
            "pinball",
            *[do("projectile", Count=32, Spread=0, Bounces=32, BounceRange=9, Rebound=1, Speed=200)] * 15,
        ),
        ability("shove", do("area", do("push", Tiles=9), Radius=3)),
    ],
    "enemies": [
        enemy("imp"),
        enemy("coward", "desperate"),
        enemy("lancer", "jab", Traits=[{"Stat": "area_size", "Add": 2, "Tags": ["mark_0"]}]),
        enemy("flea", Radius=0.1),
        enemy("giant", Radius=2),
    ],
    "characters": [
        {"Id": "vent", "Abilities": ["blink"]},
        {"Id": "keg", "Triggers": [on("death", do("teleport"))]},
    ],
}


@pytest.fixture(scope="module")
def rules(tmp_path_factory):
    return modded_rules(tmp_path_factory, **FILES)


def perform(play, name, caster=None):
    caster = caster or play.captain
    use(play.world, caster, grant(play.world.library, name, "captain"), caster.at + EAST, instant=True)
    play.do()


def crowd(play, size=30):
    return [play.dummy(EAST.rotated(number) * (1 + number / 12)) for number in range(size)]


def count(kind, events):
    return sum(isinstance(event, kind) for event in events)


def test_a_trap_cannot_teleport(arena):
    play = arena(shape("vent", 16, 15), shape("keg", 14, 15))
    kill(play.world, next(actor for actor in play.world.actors.values() if isinstance(actor, Keg)))
    play.wait(1.1)
    assert (play.of(Blinked), play.world.hazards) == ([], [])


def test_a_status_that_spreads_goes_on_for_ever_with_the_work_of_a_chain(play):
    crowd(play)
    perform(play, "infect")
    play.wait(1.5)
    assert 0 < max(count(StatusGained, play.game.step()) for _ in range(12)) <= CHAINED_WORK / 4


def test_bounces_count_as_work(play):
    crowd(play)
    perform(play, "pinball")
    most = max(count(ShotBounced, play.game.step()) for _ in range(9))
    assert 100 < most <= DIRECT_WORK / (1 + WORK_OF_A_SEARCH)


def test_the_search_for_loops_grows_in_line_with_the_triggers(tmp_path_factory, monkeypatch):
    gear = [gloves(f"storm_{number}", on("hit", damage())) for number in range(200)]
    edges, successors = [], loops._Graph.successors

    def counted(graph, node):
        edges.extend(found := successors(graph, node))
        return found

    monkeypatch.setattr(loops._Graph, "successors", counted)
    [warning] = loops.loop_warnings(modded_rules(tmp_path_factory, gear=gear))
    assert "can set each other off" in warning.message
    assert len(edges) < 20 * len(gear)


def test_a_huge_trait_stays_finite_at_many_stacks(play):
    perform(play, "bloat")
    assert play.sheet["defence"] == 9 * LARGEST_NUMBER


def test_a_range_that_reads_the_moment_is_never_stale(play):
    coward = play.enemy("coward", EAST)
    assert options_of(play.world, coward).each[0].reach == 1
    coward.health.adjust(-150)
    assert options_of(play.world, coward).each[0].reach == 6


def test_a_status_with_no_traits_can_change_a_reach_as_a_tag(play):
    lancer = play.enemy("lancer", EAST)
    assert options_of(play.world, lancer).each[0].reach == pytest.approx(1)
    perform(play, "marks", lancer)
    assert options_of(play.world, lancer).each[0].reach == pytest.approx(3)


def test_a_bearer_has_only_so_many_statuses(play):
    perform(play, "marks")
    assert list(play.statuses(play.captain)) == [f"mark_{number}" for number in range(MOST_STATUSES)]


def test_a_status_that_has_just_been_cleansed_does_nothing_more(play):
    perform(play, "cure_and_poison")
    play.wait(1.1)
    assert (play.statuses(play.captain), play.of(Hit)) == ({"cure": 1}, [])


def test_effects_that_use_each_other_leave_room_on_the_stack(play, monkeypatch):
    play.dummy(EAST)
    depths = []
    monkeypatch.setattr(play.world, "emit", lambda _: depths.append(len(traceback.extract_stack())))
    perform(play, "abyss")
    assert 200 < max(depths) < 400


def test_summons_that_have_lost_the_captain_still_count(play):
    summoner = play.dummy(Vec2d(-12, -12))
    perform(play, "call", summoner)
    play.appear_by(Vec2d(29, 29))
    play.until(lambda: not play.world.active_enemies, seconds=10)
    perform(play, "call", summoner)
    assert len(play.world.enemies) == 3


def test_dead_summons_and_ghosts_are_forgotten_unless_their_poison_lasts(play):
    perform(play, "call", summoner := play.dummy(EAST * 3))
    poisoner, other = play.world.enemies[1:]
    perform(play, "envenom", poisoner)
    for actor in (poisoner, other, play.raise_ghost(EAST)):
        kill(play.world, actor)
    play.wait(2)
    assert len(play.world.actors) == 5
    play.wait(1.5)
    assert list(play.world.actors.values()) == [play.captain, summoner, poisoner]


def test_a_reloaded_status_can_read_a_new_stat_of_its_dead_giver(play, tmp_path):
    perform(play, "envenom", poisoner := play.enemy("imp", EAST))
    kill(play.world, poisoner)
    poison = {"Id": "poison", "Effects": [damage("spite + left(spite)")]}
    edit = write_mod(
        tmp_path / "edit", stats=[{"Id": "spite", "Default": 20, "Pool": True}], statuses=[poison]
    )
    rules = load_rules(write_mod(tmp_path / "mod", **FILES), edit)
    play.do(Reload(Content(rules, play.game.content.islands)))
    play.wait(1.1)
    assert [hit.base for hit in play.of(Hit)] == [40]


def test_a_body_that_fits_nowhere_shrinks(arena):
    play = arena(shape("wall", 0, 0, 30, 13.5), shape("wall", 0, 16.5, 30, 13.5))
    giant = play.enemy("giant", EAST * 5)
    play.wait(1)
    assert 1 < giant.radius < 1.5
    assert giant.at.x < 20


def test_the_smallest_body_is_not_pushed_into_a_wall(arena):
    play = arena(shape("wall", 18, 10, 2, 10))
    flea = play.enemy("flea", EAST * 1.05)
    flea.staggered_until = 10**9
    perform(play, "shove")
    play.wait(1)
    assert 17.5 < flea.at.x < 18
