"""The maze has one save, beside the slots. It is written after every step and turn."""

from pathlib import Path

from doppleganger.core.errors import InputError
from doppleganger.core.files import keep_aside
from doppleganger.maze.state import MazeState
from doppleganger.saves.format import SavedMaze, read_as
from doppleganger.saves.storage import Loaded, backup_of, keep, load_as, now


def maze_file(home: Path) -> Path:
    return home / "maze.sav"


def load_maze(file: Path) -> Loaded[SavedMaze]:
    return load_as(SavedMaze, file)


def save_maze(file: Path, state: MazeState) -> None:
    """Write the save, or raise OSError and leave the old one in place."""
    keep(file, SavedMaze(saved_at=now(), maze=state))


def begin_again(file: Path, state: MazeState) -> None:
    """Save a new game, or raise OSError. The old game is kept aside, with its backup if it is damaged."""
    try:
        read_as(SavedMaze, file)
    except InputError:
        old = [each for each in (file, backup_of(file)) if each.exists()]
    else:
        old = [file]
    for each in old:
        keep_aside(each, "old")
    save_maze(file, state)


def relics_earned(home: Path) -> list[str]:
    """Return the relics in the maze's save, or none if it cannot be read. The maze says why when opened."""
    try:
        return load_maze(maze_file(home)).game.maze.relics
    except InputError:
        return []
