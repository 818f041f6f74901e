import pytest
from pymunk import Vec2d

from doppleganger.core import commands as do
from doppleganger.core.events import WoundUp
from doppleganger.game.game import Game
from doppleganger.playtest.bot import Bot
from doppleganger.playtest.builds import BUILDS
from doppleganger.playtest.eyes import Eyes
from doppleganger.playtest.runs import Plan, play_all
from tests.arena import SHIPPED_ZONES


def test_it_clears_the_beach_with_every_build():
    runs = list(play_all([Plan(1, "caribbean/1", build=build) for build in BUILDS]))
    assert [(run.won, run.zones) for run in runs] == [(True, ["caribbean/1"])] * 5
    assert len({run.state_hash for run in runs}) == 5


def test_its_commands_alone_replay_its_game_and_all_point_at_the_screen(content):
    game, replay = Game.new(content, 4), Game.new(content, 4)
    bot = Bot(game, "caribbean/1", save_slot=1)
    while not bot.finished:
        commands, world = bot.decide(), game.world
        for command in commands:
            match command:
                case do.WalkTo(at) | do.ShootAt(at) | do.Cast(at=at):
                    assert Eyes(world).on_screen(at)
                case do.Attack(enemy):
                    assert Eyes(world).on_screen(world.actors[enemy].at)
                case do.Use(thing):
                    assert Eyes(world).on_screen(world.things[thing].at)
        assert game.step(commands) == replay.step(commands)
    assert game.state_hash() == replay.state_hash()
    assert {"strong_blow", "invincible"} <= set(game.progress.skills)


@pytest.mark.parametrize(("seconds", "noticed"), [(0.2, False), (0.3, True)])
def test_it_takes_a_quarter_of_a_second_to_see_a_wind_up(play, seconds, noticed):
    play.enemy("crab", Vec2d(3, 0))
    eyes = Eyes(play.world)
    eyes.look()
    play.until(lambda: play.of(WoundUp))
    play.wait(seconds)
    eyes.look()
    assert bool(eyes.winding_up()) is noticed


def test_it_plays_the_whole_campaign_and_without_gear_or_skills_it_cannot():
    ranged, bare = play_all([Plan(2, build="ranged"), Plan(2, build="bare")])
    assert (ranged.won, ranged.zones, ranged.quests) == (True, SHIPPED_ZONES[1:], ["stew", "papers"])
    assert ranged.bosses == ["plant", "magordito", "cleon"]
    assert sum(visit["gold"] < visit["wanted"] for visit in ranged.shop_visits) >= 3
    assert (bare.won, bare.deaths, bare.shop_visits) == (False, 10, [])
