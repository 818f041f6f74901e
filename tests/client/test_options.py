"""Each option has its effect in the real window, and is remembered."""

import subprocess
import sys

import pyglet
import pytest
from pymunk import Vec2d

from doppleganger.client.drawing.lettering import BODY, LARGE
from doppleganger.core.events import GhostRaised, GhostSwapped, Hit, Shouted
from doppleganger.core.isometric import to_pixels
from doppleganger.saves.settings_file import load_settings
from doppleganger.world.monsters import spawn


@pytest.fixture
def aboard(player):
    player.start_new_game()
    player.wait(1)
    return player


def choose(player, *buttons):
    player.press("o")
    for button in buttons:
        player.click(button)
    while player.screen != "PlayScreen":
        player.press("Escape")


def test_the_options_open_at_the_title_in_a_speech_and_over_a_panel(player):
    for way_on in (["title/new_game"], ["slot/1"], []):
        under = player.screen
        player.press("o")
        assert player.screen == "OptionsScreen"
        player.press("o")
        assert player.screen == under
        for button in way_on:
            player.click(button)
    assert under == "ConversationScreen"


def test_a_rebound_key_works_and_a_conflict_is_shown_until_it_is_settled(aboard, home, launch):
    seen = []
    aboard.session.listeners.append(seen.append)
    aboard.press("o")
    aboard.click("options/keys")
    aboard.click("control/ghost")
    aboard.press("y")
    assert aboard.shell.settings.controls_on("Y") == ["ghost", "shout"]
    aboard.click("control/shout")
    aboard.press("o")
    aboard.click("control/options")
    aboard.press("p")
    aboard.press("Escape")
    aboard.press("p")
    for key in "ryo":
        aboard.press(key)
    assert [type(event) for event in seen if isinstance(event, GhostRaised | GhostSwapped | Shouted)] == [
        GhostRaised,
        Shouted,
    ]
    assert launch().shell.settings.keys == {"ghost": "Y", "shout": "O", "options": "P"}


def test_she_walks_by_keys_only_once_that_is_on_and_stops_when_they_are_let_go(aboard):
    captain = aboard.game.world.captain
    start = captain.at
    aboard.key_held("Down", 0.2)
    assert captain.at == start
    choose(aboard, "options/keys", "options/wasd")
    aboard.key_held("s", 0.2)
    aboard.wait(0.1)
    stopped = captain.at
    aboard.wait(0.3)
    assert (to_pixels(captain.at - start), captain.at) == (pytest.approx(Vec2d(0, 18), abs=2), stopped)


@pytest.mark.parametrize("option", ["shake", "flashes", "damage_numbers", "enemy_health_bars"])
def test_an_option_changes_how_a_hit_looks(launch, option):
    def picture(*buttons):
        player = launch()
        player.start_new_game()
        player.shell.choose(**dict.fromkeys(buttons, not getattr(player.shell.settings, option)))
        world = player.game.world
        crab = spawn(world, "crab", world.captain.at + Vec2d(0, 2), pack=99)
        crab.health.adjust(-5)
        player.wait(1)
        world.emit(Hit(world.captain.id, crab.id, 5, critical=True))
        player.wait(2 / 60)
        player.shell.point_at(Vec2d(0, 0))
        player.look()
        return player.window.picture.photograph().tobytes()

    assert picture() == picture() != picture(option)


def test_the_difficulty_reaches_the_game_and_is_remembered(aboard, home):
    choose(aboard, "options/difficulty")
    aboard.wait(0.1)
    assert aboard.game.progress.difficulty == load_settings(home).settings.difficulty == "hard"


def test_large_text_is_larger(aboard):
    assert aboard.shell.ui.reading is BODY
    choose(aboard, "options/large_text")
    assert aboard.shell.ui.reading is LARGE
    assert LARGE.width("Capitana") > BODY.width("Capitana") * 1.2


def test_vsync_reaches_the_window(player, monkeypatch):
    calls = []
    monkeypatch.setattr(player.window, "set_vsync", calls.append)
    player.press("o")
    for _ in range(2):
        player.click("options/vsync")
        player.wait(0.1)
    assert calls == [False, True]


def test_the_real_window_goes_to_full_screen_and_back(window):
    """In a process of its own, because the window is made anew."""
    script = """
from doppleganger.client.app.opening import open_window
window = open_window()
from doppleganger.client.screens.title import TitleScreen
from doppleganger.client.launch.assembly import new_shell
from doppleganger.core.folders import home
from doppleganger.game.content import load_content
window.shell = shell = new_shell(window.picture, load_content(), home(), silent=True)
shell.show(TitleScreen(shell))
for _ in range(2):
    shell.key("F11")
    window.on_update(1)
    window.dispatch_events()
    window.on_draw()
    print(window.fullscreen, window.picture.window_size == (window.screen.width, window.screen.height))
"""
    result = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=False)
    window.activate()
    assert result.stdout.split() == ["True", "True", "False", "False"], result.stderr


def test_a_click_on_a_volumes_bar_sets_it(player):
    player.press("o")
    player.point("options/music_volume")
    player.click("options/music_volume")
    assert player.shell.settings.music_volume == 5


def test_damaged_settings_are_told_of_on_the_screen(launch, home):
    home.mkdir()
    (home / "settings.json").write_text("{", encoding="utf-8")
    assert "settings.json: line 1" in launch().shell.notices.last_remark


def test_a_key_that_has_no_name_stays_bound_after_a_restart(aboard, home):
    aboard.press("o")
    aboard.click("options/keys")
    aboard.click("control/inventory")
    aboard.window.on_key_press(pyglet.window.key.user_key(47), 0)
    assert load_settings(home).settings.keys == aboard.shell.settings.keys == {"inventory": "#47"}


@pytest.mark.parametrize("preset", ["options/wasd", "options/usual_keys"])
def test_a_preset_asks_before_it_replaces_keys_that_were_chosen(aboard, preset):
    aboard.shell.choose(keys={"ghost": "G"})
    aboard.press("o")
    aboard.click("options/keys")
    aboard.click(preset)
    assert (aboard.screen, aboard.shell.settings.keys) == ("LastWarning", {"ghost": "G"})
    aboard.click("options/replace")
    assert "ghost" not in aboard.shell.settings.keys
