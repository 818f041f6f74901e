"""What is played in the window is replayed without one, and shown in one."""

import ctypes
import io
import json
import zipfile
from random import Random
from unittest.mock import patch

import pytest
from pymunk import Vec2d

from doppleganger.client.app.black_box import KEPT
from doppleganger.client.app.running import running
from doppleganger.client.devtools.spectating import SpectatorScreen
from doppleganger.core.commands import Console, Save
from doppleganger.core.errors import CrashError
from doppleganger.core.events import SaveRequested
from doppleganger.core.words import ThingKind
from doppleganger.game.content import load_content
from doppleganger.playtest.replays.format import read_replay
from doppleganger.playtest.replays.playback import Playback
from doppleganger.playtest.runs import Attempt, Plan, play
from tests.arena import plain_game
from tests.client.player import LEFT, RIGHT
from tests.command_line import doppleganger
from tests.game.test_swapping_rules import changed
from tests.playtest.test_replays import fight
from tests.small_island import SMALL_ZONE, small_island


def run_for(player, seconds, frame):
    while seconds > 0:
        player.window.on_update(length := frame())
        seconds -= length
    player.look()


def spectate(player, show):
    player.shell.show(screen := SpectatorScreen(player.shell, show))
    return screen


def test_a_game_played_by_mouse_at_an_uneven_frame_rate_replays_anywhere(player, launch, home, content):
    rng = Random(1)
    player.shell.debug_state.enabled = True
    player.start_new_game()
    player.land()
    for key in ("F2", "F3", "F4", "F5", "F7"):
        player.press(key)
    player.type("spawn crab 4")
    for key in ("Return", "F7", "r", "2"):
        player.press(key)
    game = player.game
    for _ in range(12):
        button = rng.choice([LEFT, LEFT, RIGHT])
        nearest = min(game.world.enemies, key=game.world.captain.gap_to)
        near = nearest.gap_to(game.world.captain) < 2
        player.hold(
            player.on_target(nearest) if near else Vec2d(rng.uniform(260, 380), rng.uniform(120, 240)), button
        )
        run_for(player, 0.9, lambda: rng.uniform(0.002, 0.09))
        player.let_go(button)
    player.press("i")
    player.click("inventory/sort")
    player.press("F12")
    assert game.progress.kills
    [bundle] = (home / "bugs").iterdir()
    assert zipfile.ZipFile(bundle).namelist() == [
        "game.replay",
        "screenshot.png",
        "log.txt",
        "versions.txt",
        "settings.json",
    ]

    outcome = json.loads(doppleganger("replay", bundle, "--headless", "--json").stdout)
    assert (outcome["state_hash"], outcome["matches"], outcome["warnings"]) == (game.state_hash(), True, [])
    for rate in (7, 144):
        playback, viewer = Playback(read_replay(bundle), content), launch()
        spectate(viewer, playback)
        run_for(viewer, playback.length / 60 + 3, lambda rate=rate: 1 / rate)
        assert (playback.finished, playback.difference, playback.game.state_hash()) == (
            True,
            None,
            game.state_hash(),
        )


def test_a_spectator_can_pause_seek_and_look_but_not_change_or_save(player, content, tmp_path, home):
    def rest_and_save(played):
        played.do(Console("kill all", Vec2d(0, 0)))
        played.wait(20)
        played.use(ThingKind.CABIN_DOOR)
        played.do(Save(1, "Ana"))

    assert fight(content, tmp_path / "x.replay", rest_and_save).of(SaveRequested)
    playback = Playback(read_replay(tmp_path / "x.replay"), content)
    screen = spectate(player, playback)
    player.press("space")
    player.press("Right")
    player.press("Right")
    player.until(lambda: playback.tick == 1200)
    player.press("Left")
    player.until(lambda: playback.tick == 600)
    player.press("c")
    player.click("inventory/remove melee")
    player.press("c")
    screen.view.session.submit(Console("spawn crab", playback.game.world.captain.at))
    player.press("End")
    player.press("space")
    player.until(lambda: playback.finished, seconds=30)
    assert (playback.difference, list(home.glob("*.sav"))) == (None, [])


def test_a_replay_that_differs_pauses_there_and_says_why(player, content, tmp_path):
    fight(content, tmp_path / "x.replay")
    other = load_content(changed(tmp_path / "mod", "formulas.json", "damage_taken", Formula="9"))
    spectate(player, playback := Playback(read_replay(tmp_path / "x.replay"), other))
    player.wait(6)
    assert (playback.tick, player.shell.debug_state.pace.paused) == (playback.difference.tick, True)
    assert "other content: mod/formulas.json" in player.shell.notices.pinned


def test_the_bot_plays_the_same_game_when_watched(player, tmp_path):
    spectate(player, attempt := Attempt(plan := Plan(1, SMALL_ZONE, mods=(small_island(tmp_path),))))
    player.shell.debug_state.pace.speed = 16
    player.until(lambda: player.shell.quitting, seconds=600)
    assert attempt.end().state_hash == play(plan).state_hash


def test_only_the_last_few_replays_are_kept_and_nothing_else_is_touched(player, content, home):
    (home / "replays").mkdir(parents=True)
    (home / "replays" / "2020 my best.replay").touch()
    for seed in range(KEPT + 3):
        player.shell.black_box.record(plain_game(content, seed))
    player.shell.black_box.stop()
    mine, *kept = sorted((home / "replays").iterdir())
    assert mine.name == "2020 my best.replay"
    assert [read_replay(file).header.origin.progress.seed for file in kept] == list(range(3, KEPT + 3))


def test_a_crash_writes_a_bundle_with_its_traceback_and_says_where(player, home):
    def crash():
        player.start_new_game()
        player.wait(1)
        with patch("doppleganger.game.game.step_world", side_effect=KeyError("kraken")):
            player.wait(1)

    with (
        patch.object(player.window, "run", crash),
        pytest.raises(CrashError, match=r"crashed \(KeyError: 'kraken'\).*\.zip") as told,
        running(player.window, player.shell),
    ):
        pass
    [bundle] = (home / "bugs").iterdir()
    assert str(bundle) in str(told.value)
    assert "in _tick" in zipfile.ZipFile(bundle).read("log.txt").decode()
    assert "pymunk 6" in zipfile.ZipFile(bundle).read("versions.txt").decode()
    assert read_replay(bundle).ticks > 60


def test_a_crash_in_a_handler_that_the_system_calls_from_c_is_not_swallowed(player, home):
    press = ctypes.CFUNCTYPE(None)(lambda: player.window.dispatch_event("on_key_press", 32, 0))
    with (
        patch.object(player.window, "run", press),
        patch.object(player.window, "_allow_dispatch_event", True),
        patch.object(player.shell, "key", side_effect=KeyError("kraken")),
        patch("pyglet.app.exit") as leave_the_loop,
        pytest.raises(CrashError, match="kraken"),
        running(player.window, player.shell),
    ):
        pass
    assert (leave_the_loop.called, len(list((home / "bugs").iterdir()))) == (True, 1)


def test_a_full_disk_ends_the_log_and_nothing_else(player, capsys):
    class Full(io.StringIO):
        def flush(self):
            raise OSError(28, "No space left on device")

    with patch("logging.FileHandler._open", return_value=Full()), player.shell.black_box.keeping_a_log():
        player.start_new_game()
    assert (player.screen, capsys.readouterr().err) == ("PlayScreen", "")
