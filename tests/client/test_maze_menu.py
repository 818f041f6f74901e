"""The maze's own menu, and the ways out of the maze."""

import shutil
from pathlib import Path
from unittest.mock import patch

import pytest

from doppleganger.client.maze.entrance import open_the_maze
from doppleganger.saves.maze_save import load_maze, maze_file, relics_earned, save_maze
from doppleganger.saves.storage import backup_of

RELEASED = Path(__file__).parents[1] / "saves" / "fixtures" / "maze_format1.sav"


@pytest.fixture
def file(home):
    home.mkdir(exist_ok=True)
    return Path(shutil.copy(RELEASED, maze_file(home)))


def click(player, *widgets):
    for widget in widgets:
        player.click(widget)


def test_a_healthy_game_is_begun_again_from_the_pause_menu_and_nothing_is_lost(file, player, home):
    old = load_maze(file).game.maze
    click(player, "title/maze", "maze/menu/continue", "maze/menu", "maze/pause/to_menu", "title/new_game")
    player.click("common/cancel")
    assert file.read_bytes() == RELEASED.read_bytes()
    click(player, "title/new_game", "slots/start")
    new = load_maze(file).game.maze
    assert (new, new.party, new.expeditions, new.gold) == (player.game.state, [], 0, 220)
    assert (relics_earned(home), new.achievements, new.deeds) == (old.relics, old.achievements, old.deeds)
    assert old.relics
    assert old.achievements
    assert (home / "maze.sav.old1").read_bytes() == RELEASED.read_bytes()


def test_a_game_that_needs_a_mod_hands_on_its_relics(file, player, home):
    state = load_maze(file).game.maze
    state.party[0].kind = "monk"
    save_maze(file, state)
    player.click("title/maze")
    assert "maze/menu/continue" not in player.shell.ui.hotspots.shown
    click(player, "title/new_game", "slots/start")
    assert relics_earned(home) == ["tide_gauntlets"]
    assert load_maze(home / "maze.sav.old1").game.maze == state


@pytest.mark.parametrize("backup", [b"scrawl", RELEASED.read_bytes()], ids=["damaged", "sound"])
def test_a_save_that_cannot_be_read_is_kept_aside_with_its_backup(file, player, home, backup):
    file.write_bytes(b"scribble")
    backup_of(file).write_bytes(backup)
    click(player, "title/maze", "title/new_game", "slots/start", "conversation/skip")
    assert load_maze(file).game.maze.moves
    assert [(home / name).read_bytes() for name in ("maze.sav.old1", "maze.sav.bak.old1")] == [
        b"scribble",
        backup,
    ]


def test_on_a_full_disk_the_old_game_stands_and_leaving_asks_first(file, player):
    full = patch.object(Path, "replace", side_effect=OSError(28, "No space left on device"))
    with full:
        click(player, "title/maze", "title/new_game", "slots/start")
        assert (player.screen, file.read_bytes()) == ("MazeMenuScreen", RELEASED.read_bytes())
        click(player, "maze/menu/continue", "maze/button/defend")
        assert "No space left" in player.shell.notices.last_remark
        player.window.on_close()
        assert (player.screen, player.shell.quitting) == ("LastWarning", False)
        player.look()
        click(player, "common/cancel", "maze/menu", "pause/main_menu")
        assert player.screen == "LastWarning"
    state = player.game.state
    click(player, "common/cancel", "pause/main_menu")
    assert (player.screen, load_maze(file).game.maze) == ("TitleScreen", state)


@pytest.mark.parametrize("way_in", [[], ["maze/menu/continue"]])
def test_the_windows_x_goes_through_to_what_waits_outside(file, player, way_in):
    shell, outside = player.shell, player.shell.top
    open_the_maze(shell, lambda: shell.show(outside), "maze/pause/to_ship")
    player.look()
    click(player, *way_in)
    with patch.object(outside, "asked_to_quit") as asked:
        player.window.on_close()
    assert (shell.screens, asked.call_count, shell.quitting) == ([outside], 1, False)
