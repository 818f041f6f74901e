"""The maze's save and replays."""

import json
import shutil
from pathlib import Path
from typing import get_args

import msgpack
import pytest

from doppleganger.core.commands import Command, Sell
from doppleganger.core.errors import InputError, Reason
from doppleganger.core.items import Item
from doppleganger.game.maze_game import MazeGame
from doppleganger.maze import commands as do
from doppleganger.maze.events import (
    Damaged,
)
from doppleganger.maze.vetting import MissingContentError, vet_maze
from doppleganger.playtest.maze.bot import decide
from doppleganger.playtest.replays.entries import encode
from doppleganger.playtest.replays.format import read_replay
from doppleganger.playtest.replays.playback import Playback
from doppleganger.playtest.replays.recorder import Recorder
from doppleganger.saves import slots
from doppleganger.saves.format import MAZE_FORMAT_VERSION, OtherModeError
from doppleganger.saves.maze_save import load_maze, maze_file, save_maze
from tests.command_line import doppleganger, in_a_new_process

FIXTURES = Path(__file__).parents[1] / "saves" / "fixtures"


def play(game, moves):
    return [event for _ in range(moves) for event in game.step([decide(game)])]


def test_a_game_loaded_after_every_command_goes_on_as_if_it_never_stopped(content, home):
    unbroken, resumed = MazeGame.new(content, 3), MazeGame.new(content, 3)
    for game in (unbroken, resumed):
        play(game, 6)
    fought = False
    for _ in range(150):
        save_maze(maze_file(home), resumed.state)
        resumed = MazeGame(content, load_maze(maze_file(home)).game.maze)
        assert play(resumed, 1) == play(unbroken, 1)
        fought |= bool(resumed.table.fight)
    assert fought
    assert resumed.state_hash() == unbroken.state_hash()


@pytest.mark.parametrize("version", range(1, MAZE_FORMAT_VERSION + 1))
def test_a_real_save_of_each_format_plays_on(content, version):
    state = load_maze(file := FIXTURES / f"maze_format{version}.sav").game.maze
    vet_maze(state, content.maze, file)
    game = MazeGame(content, state)
    assert (len(game.table.party), bool(game.table.fight), state.relics) == (4, True, ["tide_gauntlets"])
    play(game, 50)
    assert game.state.moves == state.moves + 50


def test_a_damaged_save_gives_way_to_its_backup_and_is_no_campaign(content, home):
    game, file = MazeGame.new(content, 1), maze_file(home)
    for _ in range(2):
        save_maze(file, game.state)
        play(game, 1)
    with pytest.raises(OtherModeError):
        slots.load(file)
    file.write_bytes(file.read_bytes()[:-9])
    assert (load_maze(file).from_backup, load_maze(file).game.maze.moves) == (True, 0)


def test_a_save_that_needs_a_mod_says_so_but_its_items_are_only_kept(delve, maze):
    game = delve("bard").arm("lute")
    game.state.bag[0] = Item(id="elixir")
    vet_maze(game.state, maze, Path("maze.sav"))
    assert game.do(Sell(0)).refusal is Reason.NOT_POSSIBLE
    assert game.meet("ghoul").strike(19).seen(Damaged)
    game.hero.being.kind = "monk"
    with pytest.raises(MissingContentError, match="needs monk"):
        vet_maze(game.state, maze, Path("maze.sav"))


def test_save_show_reads_it_by_name_or_by_path(home):
    home.mkdir()
    shutil.copy(FIXTURES / "maze_format1.sav", maze_file(home))
    for name in ("maze", FIXTURES / "maze_format1.sav"):
        assert json.loads(doppleganger("save", "show", name, "--json").stdout)["game"]["maze"]["relics"]


def test_no_two_commands_share_a_name_in_a_replay():
    kinds = set(get_args(Command | do.MazeCommand))
    assert len({kind.__name__ for kind in kinds}) == len(kinds)


def played_back(content, file, data):
    file.write_bytes(data)
    playback = Playback(read_replay(file), content)
    while not playback.finished:
        playback.skip()
    return playback


def test_a_replay_names_the_first_command_that_differs(content, tmp_path):
    recorder = Recorder(game := MazeGame.new(content, 2))
    while not isinstance(command := decide(game), do.Turn):
        game.step([command])
    tick = game.state.moves + 1
    play(game, 100)
    data, file = recorder.so_far(), tmp_path / "maze.replay"
    same = played_back(content, file, data)
    assert (same.difference, same.warnings, same.game.state_hash()) == (None, [], game.state_hash())
    altered = data.replace(encode(command), encode(do.Turn(not command.right)), 1)
    assert str(played_back(content, file, altered).difference) == f"first differs at tick {tick}"
    with pytest.raises(InputError, match="Shout belongs to the other mode"):
        played_back(content, file, data.replace(encode(command), msgpack.packb(["Shout"]), 1))


def test_the_bots_expedition_is_replayed_in_another_process(tmp_path):
    file = tmp_path / "bot.replay"
    result = doppleganger("maze", "playtest", "--bold", "--seed", 2, "--json", "--record", file)
    [run] = json.loads(result.stdout)["runs"]
    assert (run["seed"], run["expeditions"], run["moves"] > 50, result.stderr.count("\n")) == (2, 1, True, 1)
    replayed = json.loads(in_a_new_process("replay", file, "--json").stdout)
    assert (replayed["matches"], replayed["state_hash"]) == (True, run["state_hash"])
