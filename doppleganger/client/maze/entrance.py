"""The maze is entered through its menu, from the title screen or the chart, and left the same way."""

import logging
import secrets
from functools import partial

from doppleganger.client.app.shell import Shell
from doppleganger.client.drawing.palette import WORSE
from doppleganger.client.maze.menu import MazeMenuScreen
from doppleganger.client.maze.screen import MazeScreen
from doppleganger.client.maze.session import MazeSession
from doppleganger.client.panels.dialogs import LastWarning
from doppleganger.client.ui.hotspots import Action
from doppleganger.core.errors import InputError, briefly
from doppleganger.game.maze_game import MazeGame
from doppleganger.maze.state import MazeState
from doppleganger.maze.vetting import MissingContentError, vet_maze
from doppleganger.saves.format import NewerSaveError
from doppleganger.saves.maze_save import begin_again, load_maze, maze_file
from doppleganger.saves.storage import is_used, keep_damaged
from stats import PackError

_log = logging.getLogger(__name__)


def open_the_maze(shell: Shell, go_back: Action, back_label: str) -> None:
    """Open the maze at its menu. A save is set aside only if the player agrees."""
    if not shell.owns_home():
        shell.notices.remark(shell.say("title/maze_in_use"), WORSE)
        return
    file, loaded, fault = maze_file(shell.home), None, ""
    try:
        rules, loaded = shell.content.maze, load_maze(file) if is_used(file) else None
        if loaded:
            vet_maze(loaded.game.maze, rules, file)
    except (PackError, NewerSaveError) as error:
        _log.warning("%s", error)
        shell.notices.remark(
            str(briefly(error)) if isinstance(error, PackError) else shell.say("slots/newer"), WORSE
        )
        return
    except InputError as error:
        _log.warning("%s", error)
        fault = "title/maze_needs_mod" if isinstance(error, MissingContentError) else "title/maze_damaged"
    shell.notices.clear()
    _show_the_menu(shell, loaded.game.maze if loaded else None, fault, go_back, back_label)
    if loaded and loaded.from_backup:
        keep_damaged(file)
        shell.notices.remark(shell.say("slots/loaded_backup"), WORSE)


def enter_the_maze(shell: Shell, game: MazeGame, *, go_back: Action, back_label: str) -> MazeScreen:
    def stop_playing() -> None:
        shell.black_box.resume()
        shell.notices.clear()

    def leave() -> None:
        stop_playing()
        _go_out(shell, go_back)

    def to_the_menu() -> None:
        stop_playing()
        _show_the_menu(shell, game.state, "", go_back, back_label)

    shell.notices.clear()
    shell.black_box.record_maze(game)
    session = MazeSession(shell, game, maze_file(shell.home))
    shell.show(screen := MazeScreen(session, leave, back_label, to_the_menu))
    screen.update(0)
    return screen


def _show_the_menu(
    shell: Shell, saved: MazeState | None, fault: str, go_back: Action, back_label: str
) -> None:
    """`fault` is the key of the question that says why the save cannot be continued."""
    enter = partial(enter_the_maze, shell, go_back=go_back, back_label=back_label)

    def start_anew() -> None:
        game = MazeGame.new(shell.content, secrets.randbits(32) if shell.seed is None else shell.seed, saved)
        try:
            begin_again(maze_file(shell.home), game.state)
        except OSError as error:
            shell.report_failed_save(error)
        else:
            enter(game)

    def ask() -> None:
        shell.push(LastWarning(shell, shell.say(fault or "maze/menu/begin_again"), "slots/start", start_anew))

    playable = None if fault else saved
    starts: dict[str, Action] = {}
    if playable:
        starts["maze/menu/continue"] = lambda: enter(MazeGame(shell.content, playable))
    starts["title/new_game"] = ask if saved or fault else start_anew
    shell.show(MazeMenuScreen(shell, playable, starts, partial(_go_out, shell, go_back), back_label))
    if fault:
        shell.notices.remark(shell.say("maze/menu/unplayable"), WORSE)


def _go_out(shell: Shell, go_back: Action) -> None:
    shell.adopt(shell.content)
    go_back()
