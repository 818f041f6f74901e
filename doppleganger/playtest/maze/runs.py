"""Whole games of the maze played by the bot."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path

from doppleganger.core.files import write_atomically
from doppleganger.game.content import load_content
from doppleganger.game.maze_game import MazeGame
from doppleganger.playtest.maze.bot import decide
from doppleganger.playtest.replays.recorder import Recorder

MOST_EXPEDITIONS = 15
_MOST_MOVES = 100_000
_content = cache(load_content)


@dataclass(frozen=True)
class MazePlan:
    seed: int
    mods: tuple[Path, ...] = ()
    bold: bool = False
    """A bold run is one expedition, by a fresh party that never turns back."""
    record: Path | None = None


@dataclass(frozen=True)
class MazeRun:
    """The fields are the keys of `maze playtest --json`."""

    seed: int
    won: bool
    expeditions: int
    heroes_lost: int
    deepest: int
    moves: int
    score: int
    state_hash: str


def play_maze(plan: MazePlan) -> MazeRun:
    game = MazeGame.new(_content(*plan.mods), plan.seed)
    state, most, recorder = (
        game.state,
        1 if plan.bold else MOST_EXPEDITIONS,
        Recorder(game) if plan.record else None,
    )
    for _ in range(_MOST_MOVES):
        if state.victories or (state.expedition is None and state.expeditions >= most):
            break
        game.step([decide(game, bold=plan.bold)])
    if recorder and plan.record:
        write_atomically(plan.record, recorder.so_far())
    return MazeRun(
        plan.seed,
        bool(state.victories),
        state.expeditions,
        state.heroes_lost,
        state.deepest,
        state.moves,
        state.score,
        game.state_hash(),
    )
