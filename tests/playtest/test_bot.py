import json

import pytest
from pymunk import Vec2d

from doppleganger.campaign.campaign import new_progress
from doppleganger.core import commands as do
from doppleganger.core.events import WoundUp
from doppleganger.game.game import Game
from doppleganger.playtest import runs
from doppleganger.playtest.bot import Bot
from doppleganger.playtest.builds import BUILDS
from doppleganger.playtest.perception import Perception
from doppleganger.playtest.runs import Plan
from doppleganger.saves import slots
from tests.arena import OPTIONAL_ZONES, SHIPPED_ZONES, STORY_QUESTS
from tests.command_line import doppleganger, in_a_new_process
from tests.small_island import SMALL_ZONE, small_island

BEACH = "caribbean/1"


@pytest.fixture(scope="module")
def elsewhere(tmp_path_factory):
    """The bot has played the beach in another process, whose sets have another order."""
    home = tmp_path_factory.mktemp("elsewhere")
    call = ("playtest", "--until", BEACH, "--seed", 4, "--save", 3, "--record", home / "a é.replay", "--json")
    result = in_a_new_process(*call, PYTHONHASHSEED="1", DOPPLEGANGER_HOME=str(home))
    [run] = json.loads(result.stdout)["runs"]
    return run, home


def test_playtest_prints_only_json_and_saves(elsewhere):
    run, home = elsewhere
    assert {"deaths", "game_seconds", "wall_seconds", "state_hash", "bosses", "quests"} <= set(run)
    assert (run["seed"], run["won"], run["zones"]) == (4, True, [BEACH])
    shown = json.loads(doppleganger("save", "show", slots.slot_file(home, 3), "--json").stdout)
    assert (shown["game"]["progress"]["cleared"], shown["from_backup"]) == ([BEACH], False)


def test_its_commands_alone_replay_its_game_in_another_process(elsewhere):
    run, home = elsewhere
    result = doppleganger("replay", home / "a é.replay", "--headless", "--json")
    outcome = json.loads(result.stdout)
    assert (outcome["state_hash"], outcome["matches"]) == (run["state_hash"], True)
    assert (result.returncode, result.stderr, outcome["ticks"] > 3000) == (0, "", True)


def test_it_points_only_at_the_screen_and_plays_the_same_game_in_any_process(content, elsewhere):
    game = Game.new(content, 4)
    bot = Bot(game, BEACH, save_slot=3)
    while not bot.finished:
        commands, world = bot.decide(), game.world
        for command in commands:
            match command:
                case do.WalkTo(at) | do.ShootAt(at) | do.Cast(at=at):
                    assert Perception(world, BUILDS["melee"]).on_screen(at)
                case do.Attack(enemy):
                    assert Perception(world, BUILDS["melee"]).on_screen(world.actors[enemy].at)
                case do.Use(thing):
                    assert Perception(world, BUILDS["melee"]).on_screen(world.things[thing].at)
        game.step(commands)
    assert game.state_hash() == elsewhere[0]["state_hash"]
    assert BUILDS["melee"].unlocks[0] in game.progress.skills


def test_every_build_plays_a_mods_island_its_own_way_on_every_core(tmp_path):
    call = ("playtest", "--until", SMALL_ZONE, "--build", "all", "--json")
    played = json.loads(doppleganger("--mod", small_island(tmp_path), *call).stdout)["runs"]
    assert [(run["build"], run["won"], run["zones"]) for run in played] == [
        (build, True, [SMALL_ZONE]) for build in BUILDS
    ]
    # With no points to spend yet, the other builds play as one of these does.
    unlike = {"melee", "ranged", "clone", "reckless"}
    assert len({run["state_hash"] for run in played if run["build"] in unlike}) == len(unlike)


@pytest.mark.parametrize(("seconds", "noticed"), [(0.2, False), (0.3, True)])
def test_it_takes_a_quarter_of_a_second_to_see_a_wind_up(play, monkeypatch, seconds, noticed):
    monkeypatch.setattr("doppleganger.playtest.perception._LAPSES", 0)
    play.enemy("crab", Vec2d(3, 0))
    perception = Perception(play.world, BUILDS["melee"])
    perception.look()
    play.until(lambda: play.of(WoundUp))
    play.wait(seconds)
    perception.look()
    assert bool(perception.hazards()) is noticed


@pytest.mark.parametrize(("build", "outfits"), [("melee", True), ("bare", False)])
def test_only_a_bare_build_gets_no_gear_or_skills(tmp_path, rules, build, outfits):
    start = new_progress(rules, 1, "caribbean")
    start.gold, start.points, gear = 900, 900, dict(start.gear)
    attempt = runs.Attempt(Plan(1, SMALL_ZONE, mods=(small_island(tmp_path),), build=build, start=start))
    while not attempt.finished:
        attempt.step()
    progress = attempt.game.progress
    assert (progress.gear != gear, progress.points < 900) == (outfits, outfits)


def played_by_a_giant(rules, until):
    """The captain is far too strong, so the game is short and no change of balance can lose it."""
    start = new_progress(rules, 1, "caribbean")
    start.bonuses = {"health": 10**5, "melee_damage": 10**4, "ranged_damage": 10**4, "move_speed": 3}
    attempt = runs.Attempt(Plan(1, until, build="ranged", start=start))
    while not attempt.finished:
        attempt.step()
    assert attempt.game.progress.finished
    return attempt.end()


def test_it_reaches_the_ending_without_the_optional_islands(rules):
    run = played_by_a_giant(rules, "volcanic/1")
    assert (run.zones, set(run.quests)) == (SHIPPED_ZONES[1:], set(STORY_QUESTS))
    assert run.bosses == ["plant", "magordito", "cleon"]


@pytest.mark.by_hand
def test_it_plays_every_island_and_every_quest(rules):
    run = played_by_a_giant(rules, None)
    assert (set(run.zones), set(run.quests)) == ({*SHIPPED_ZONES[1:], *OPTIONAL_ZONES}, set(rules.quests))
    assert run.bosses == ["plant", "commandant", "magordito", "hermit", "cleon"]
