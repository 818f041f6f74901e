"""Each function here runs the window for one command. What needs arcade is imported after it opens."""

import gc
import importlib
import tempfile
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from PIL import Image

from doppleganger.client.app.memory import share_one_heap
from doppleganger.client.app.opening import import_arcade, open_window
from doppleganger.client.app.running import running
from doppleganger.client.drawing.palette import WORSE
from doppleganger.content.art_index import ART
from doppleganger.content.translations import Language
from doppleganger.core.errors import InputError, briefly
from doppleganger.core.folders import home
from doppleganger.core.isometric import VIEW_HEIGHT, VIEW_WIDTH
from doppleganger.saves.claim import Claim
from stats import PackError

if TYPE_CHECKING:
    from doppleganger.client.app.shell import Shell
    from doppleganger.client.devtools.benchmark import Figures
    from doppleganger.client.devtools.spectating import Show
    from doppleganger.game.content import Content


def run_game(
    language: Language | None, seed: int | None, mods: Sequence[Path], *, debug: bool = False
) -> None:
    broken: dict[Path, InputError | PackError] = {}
    # Nothing made before the title is garbage, and looking for some takes a tenth of the wait.
    gc.disable()
    share_one_heap()
    import_arcade(silent=False)

    from doppleganger.client.drawing.sprites import read_sheet

    # This import comes first, or the other thread would take turns with it instead of filling the driver's
    # wait.
    importlib.import_module("doppleganger.client.app.window")
    with ThreadPoolExecutor() as helper:
        # The rules and the title's picture are read while the graphics driver starts.
        helper.submit(read_sheet, ART / "title.png")
        loading = helper.submit(_read_content, mods, broken)
        try:
            window = open_window()
        finally:
            content = loading.result()

    from doppleganger.client.launch.assembly import new_shell
    from doppleganger.client.launch.warm_up import warm_up
    from doppleganger.client.screens.title import TitleScreen

    shell = new_shell(window.picture, content, home(), language=language, seed=seed, debug=debug)
    shell.owns_home = Claim(home() / "playing.lock").is_ours
    with running(window, shell):
        shell.show(TitleScreen(shell))
        if broken:
            names = ", ".join(folder.name for folder in broken)
            shell.notices.queue_remark(
                shell.say("title/broken_islands", names=names, error=briefly(next(iter(broken.values())))),
                WORSE,
            )
        if debug:
            from doppleganger.client.devtools.reloading import Reloader

            Reloader(shell).begin()
        gc.freeze()
        gc.enable()
        window.after_first_frame = warm_up


def _read_content(mods: Sequence[Path], broken: dict[Path, InputError | PackError]) -> "Content":
    from doppleganger.game.content import load_with_own_islands

    return load_with_own_islands(mods, home(), broken.__setitem__)


def play_island(
    path: Path, language: Language | None, seed: int, mods: Sequence[Path], *, debug: bool = False
) -> None:
    from doppleganger.workshop.trial import Trial

    trial = Trial.of(path, mods)
    game = trial.game_ashore(seed)
    with _in_temporary_home(trial.content, language) as shell:
        from doppleganger.client.devtools.reloading import Reloader

        shell.debug_state.enabled = debug
        Reloader(shell, trial).begin(game)


def spectate(show: "Show", language: Language | None, *, keeps_a_log: bool = True) -> None:
    with _in_temporary_home(show.game.content, language, keeps_a_log=keeps_a_log) as shell:
        from doppleganger.client.devtools.spectating import SpectatorScreen

        shell.settings.lessons = False
        shell.show(SpectatorScreen(shell, show))


@contextmanager
def _in_temporary_home(
    content: "Content", language: Language | None, *, keeps_a_log: bool = True
) -> Iterator["Shell"]:
    """Run the window with the player's settings in a temporary home, so that it never saves over a slot."""
    window = open_window()

    from doppleganger.client.launch.assembly import new_shell

    with tempfile.TemporaryDirectory() as folder:
        shell = new_shell(window.picture, content, Path(folder), language=language, players_home=home())
        with running(window, shell, keeps_a_log=keeps_a_log):
            yield shell


def situation_names() -> list[str]:
    import_arcade(silent=True)

    from doppleganger.client.devtools.shots.situations import SITUATIONS

    return list(SITUATIONS)


def take_shot(
    situation: str, size: tuple[int, int], language: Language | None, mods: Sequence[Path]
) -> Image.Image:
    """Picture a situation in a temporary home, so that the player's saves neither show nor change."""
    window = open_window(visible=False)

    from doppleganger.client.devtools.shots.situations import stage
    from doppleganger.client.launch.assembly import new_shell
    from doppleganger.game.content import load_content

    window.picture.fit(size)
    with tempfile.TemporaryDirectory() as folder:
        shell = new_shell(window.picture, load_content(*mods), Path(folder), language=language, silent=True)
        stage(shell, situation)
        picture = window.picture.photograph()
    window.close()
    return picture


def run_benchmark(horde: int | None, seconds: float, mods: Sequence[Path]) -> "Figures | None":
    """Run the benchmark in a temporary home, with vsync off and all other options at their defaults."""
    from doppleganger.game.content import load_content

    content, window = load_content(*mods), open_window(size=(2 * VIEW_WIDTH, 2 * VIEW_HEIGHT))

    from doppleganger.client.devtools.benchmark import measure
    from doppleganger.client.launch.assembly import new_shell

    with tempfile.TemporaryDirectory() as folder, closing(window):
        shell = window.shell = new_shell(window.picture, content, Path(folder))
        shell.settings.vsync = False
        with closing(shell.audio):
            return measure(window, shell, horde, seconds)
