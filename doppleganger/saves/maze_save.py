"""The maze's one save, beside the slots. It is written after every step and turn."""

from pathlib import Path

from doppleganger.core.errors import InputError
from doppleganger.maze.state import MazeState
from doppleganger.saves.format import SavedMaze
from doppleganger.saves.keeping import Loaded, keep, load_as, now


def maze_file(home: Path) -> Path:
    return home / "maze.sav"


def load_maze(file: Path) -> Loaded[SavedMaze]:
    return load_as(SavedMaze, file)


def save_maze(file: Path, state: MazeState) -> None:
    """Raises OSError with the old save standing."""
    keep(file, SavedMaze(saved_at=now(), maze=state))


def relics_earned(home: Path) -> list[str]:
    """None if it cannot be read. The maze says why when it is opened."""
    try:
        return load_maze(maze_file(home)).game.maze.relics
    except InputError:
        return []
