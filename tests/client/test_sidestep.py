"""The sidestep's key."""

import json

import pytest
from pyglet.window import key as symbols
from pymunk import Vec2d

from doppleganger.client.panels.key_binding import KeysScreen
from doppleganger.core.events import Refused, Shouted
from tests.client.skirmish import ashore, open_way, sturdy_crab, words_on_screen


@pytest.fixture
def world(player):
    player.start_new_game()
    return ashore(player)


def has_sidestepped(world):
    return world.captain.loadout.sidestep.id in world.captain.ready_at


def test_space_sidesteps_toward_the_pointer_and_a_second_press_is_quiet(player, world):
    start, way, heard = world.captain.at, open_way(world), []
    player.session.listeners.append(heard.append)
    player.point(player.on_ground(start + way * 3))
    for _ in range(2):
        player.press("space")
        player.wait(0.4)
    assert world.captain.at.get_distance(start + way * 2) < 0.4
    assert not any(isinstance(event, Refused) for event in heard)


def test_she_sidesteps_the_way_that_she_walks_by_keys(player, world):
    player.shell.choose(walk_by_keys=True)
    player.point(player.on_ground(world.captain.at) + Vec2d(0, 60))
    player.send("on_key_press", symbols.UP, 0)
    player.press("space")
    assert world.motions[world.captain].lane.facing.dot(Vec2d(-1, -1).normalized()) == pytest.approx(1)


def test_a_held_button_walks_on_after_a_sidestep(player, world):
    player.hold(player.on_ground(world.captain.at + open_way(world) * 3))
    player.wait(0.3)
    player.press("space")
    player.wait(0.4)
    assert has_sidestepped(world)
    assert world.captain not in world.motions
    assert world.captain.stride.length > 0


def test_a_held_button_strikes_on_after_a_sidestep(player, world):
    crab = sturdy_crab(player)
    player.look()
    player.hold(player.on_target(crab))
    player.until(lambda: crab.health.share < 1)
    player.press("space")
    player.wait(0.3)
    before = crab.health.current
    assert has_sidestepped(world)
    player.until(lambda: crab.health.current < before, 3)


def test_older_settings_keep_their_space_and_the_conflict_shows(launch, home):
    home.mkdir(exist_ok=True)
    (home / "settings.json").write_text(json.dumps({"version": 1, "keys": {"shout": "SPACE"}}))
    player, heard = launch(), []
    player.start_new_game()
    player.session.listeners.append(heard.append)
    player.press("space")
    assert Shouted() in heard
    assert not has_sidestepped(player.game.world)
    player.point("sidestep")
    assert "Space is already bound" in words_on_screen(player)
    player.shell.push(KeysScreen(player.shell))
    assert words_on_screen(player).count("Space !") == 2
    player.click("control/sidestep")
    player.press("g")
    player.press("Escape")
    player.press("g")
    assert has_sidestepped(player.game.world)


def test_space_skips_no_speech_in_a_fight_and_the_press_that_ends_one_is_no_sidestep(player, world):
    world.pending_scenarios.append(world.zone.entry.arrival)
    player.until(lambda: player.screen == "ConversationScreen")
    first = player.game.speech
    for _ in range(6):
        player.press("space")
        player.wait(0.4)
    assert player.game.speech is first
    player.wait(1)
    for _ in range(40):
        if player.game.speech:
            player.press("space")
    player.wait(0.2)
    assert (player.screen, has_sidestepped(world)) == ("PlayScreen", False)
