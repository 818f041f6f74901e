"""The way into the maze, from the title screen or the Mapatata, and back out."""

import logging
import secrets
from functools import partial

from doppleganger.client.drawing.palette import WORSE
from doppleganger.client.maze.screen import MazeScreen
from doppleganger.client.maze.session import MazeSession
from doppleganger.client.screens.dialogs import Question
from doppleganger.client.shell import Shell
from doppleganger.client.ui.hotspots import Action
from doppleganger.core.errors import InputError, briefly
from doppleganger.core.files import keep_aside
from doppleganger.game.maze_game import MazeGame
from doppleganger.maze.vetting import MissingContentError, vet_maze
from doppleganger.saves.format import NewerSaveError
from doppleganger.saves.keeping import is_used, keep_damaged
from doppleganger.saves.maze_save import load_maze, maze_file
from stats import PackError

_log = logging.getLogger(__name__)


def open_the_maze(shell: Shell, go_back: Action, back_label: str) -> None:
    """Where it was left. A save that cannot be played is set aside only if the player agrees."""
    if not shell.owns_home():
        shell.notices.remark(shell.say("title/maze_in_use"), WORSE)
        return
    file, enter = (
        maze_file(shell.home),
        partial(enter_the_maze, shell, go_back=go_back, back_label=back_label),
    )

    def start_anew() -> None:
        try:
            if file.exists():
                keep_aside(file, "old")
        except OSError as error:
            shell.report_failed_save(error)
        else:
            enter(MazeGame.new(shell.content, secrets.randbits(32) if shell.seed is None else shell.seed))

    try:
        rules, loaded = shell.content.maze, load_maze(file) if is_used(file) else None
        if loaded:
            vet_maze(loaded.game.maze, rules, file)
    except (PackError, NewerSaveError) as error:
        _log.warning("%s", error)
        shell.notices.remark(
            str(briefly(error)) if isinstance(error, PackError) else shell.say("slots/newer"), WORSE
        )
    except InputError as error:
        _log.warning("%s", error)
        why = "title/maze_needs_mod" if isinstance(error, MissingContentError) else "title/maze_damaged"
        shell.push(Question(shell, shell.say(why), "slots/start", start_anew))
    else:
        if loaded is None:
            start_anew()
            return
        enter(MazeGame(shell.content, loaded.game.maze))
        if loaded.from_backup:
            keep_damaged(file)
            shell.notices.remark(shell.say("slots/loaded_backup"), WORSE)


def enter_the_maze(shell: Shell, game: MazeGame, *, go_back: Action, back_label: str) -> MazeScreen:
    def leave() -> None:
        shell.black_box.resume()
        shell.notices.clear()
        shell.adopt(shell.content)
        go_back()

    shell.notices.clear()
    shell.black_box.record_meanwhile(game)
    shell.show(screen := MazeScreen(MazeSession(shell, game, maze_file(shell.home)), leave, back_label))
    screen.update(0)
    return screen
