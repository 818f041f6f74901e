"""Opening the window, or saying in one sentence why it cannot be opened.

arcade is imported only in here, because importing it is one of the things that can fail.
"""

import gc
import importlib
import logging
import math
import os
import sys
import tempfile
import traceback
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from PIL import Image

from doppleganger.client.drawing.palette import WORSE
from doppleganger.client.memory import share_one_heap
from doppleganger.content.translations import Language
from doppleganger.core.errors import CrashError, InputError, NoWindowError, briefly
from doppleganger.core.folders import home
from doppleganger.core.isometric import VIEW_HEIGHT, VIEW_WIDTH
from doppleganger.saves.claim import HomeClaim
from doppleganger.saves.settings import load_settings, save_settings
from stats import PackError

if TYPE_CHECKING:
    from doppleganger.client.benchmark import Figures
    from doppleganger.client.shell import Shell
    from doppleganger.client.window import GameWindow
    from doppleganger.game.setting import Setting
    from doppleganger.playtest.replays.playback import Playback
    from doppleganger.playtest.runs import Attempt

_NO_DISPLAY = "There is no display to open the game on"
_OLD_OPENGL = "The game needs OpenGL 3.3, which this machine's graphics driver does not offer"
# A window as large as the desktop overflows it once it has a title bar.
_SHARE_OF_DESKTOP = 0.9


def run_game(
    language: Language | None, seed: int | None, mods: Sequence[Path], *, debug: bool = False
) -> None:
    broken: dict[Path, InputError | PackError] = {}
    # Nothing made before the title is garbage, and looking for some takes a tenth of the wait.
    gc.disable()
    share_one_heap()
    with ThreadPoolExecutor() as helper:
        # The rules are read while the graphics driver starts.
        loading = helper.submit(_read_setting, mods, broken)
        try:
            window = open_window()
        finally:
            setting = loading.result()

    from doppleganger.client.preloading import import_ahead
    from doppleganger.client.screens.title import TitleScreen
    from doppleganger.client.shell import Shell

    shell = Shell(window.picture, setting, home(), language=language, seed=seed, debug=debug)
    shell.owns_home = HomeClaim(home()).is_ours
    with _running(window, shell):
        shell.show(title := TitleScreen(shell))
        title.offer_to_resume()
        if broken:
            names = ", ".join(folder.name for folder in broken)
            shell.notices.remark(
                shell.say("title/broken_islands", names=names, error=briefly(next(iter(broken.values())))),
                WORSE,
            )
        if debug:
            from doppleganger.client.reloading import Reloader

            Reloader(shell).begin()
        gc.freeze()
        gc.enable()
        window.after_first_frame = import_ahead


def _read_setting(mods: Sequence[Path], broken: dict[Path, InputError | PackError]) -> "Setting":
    from doppleganger.game.setting import load_with_own_islands

    return load_with_own_islands(mods, home(), broken.__setitem__)


def play_island(
    path: Path, language: Language | None, seed: int, mods: Sequence[Path], *, debug: bool = False
) -> None:
    from doppleganger.workshop.trial import Trial

    trial = Trial.of(path, mods)
    game = trial.game_ashore(seed)
    with _away_from_home(trial.setting, language) as shell:
        from doppleganger.client.reloading import Reloader

        shell.bench.debug = debug
        Reloader(shell, trial).begin(game)


def spectate(show: "Playback | Attempt", language: Language | None) -> None:
    with _away_from_home(show.game.setting, language) as shell:
        from doppleganger.client.screens.spectating import SpectatorScreen

        shell.settings.lessons = False
        shell.show(SpectatorScreen(shell, show))


@contextmanager
def _away_from_home(setting: "Setting", language: Language | None) -> Iterator["Shell"]:
    """Runs the window in a home of its own with the player's settings, so that it never saves over a slot."""
    window = open_window()

    from doppleganger.client.shell import Shell

    with tempfile.TemporaryDirectory() as folder:
        save_settings(Path(folder), load_settings(home()))
        shell = Shell(window.picture, setting, Path(folder), language=language, records=home())
        with _running(window, shell):
            yield shell


@contextmanager
def _running(window: "GameWindow", shell: "Shell") -> Iterator[None]:
    """Runs the window once the block has set it up. A crash leaves a bug bundle."""
    window.shell = shell
    faults: list[Exception] = []

    def note(error: Exception) -> None:
        told = isinstance(error, InputError | PackError)
        faults.append(error if told else CrashError(_written_down(shell, error)))

    with shell.black_box.keeping_a_log(), closing(shell.audio):
        try:
            yield
            window.run_until_fault(note)
        except Exception as error:
            note(error)
        finally:
            shell.black_box.stop()
    if faults:
        raise faults[0]


def _written_down(shell: "Shell", error: Exception) -> str:
    """Returns what to tell the player. The traceback is for the log, and for whoever is debugging."""
    logging.getLogger(__name__).log(
        logging.ERROR if shell.bench.debug else logging.INFO, "It crashed.", exc_info=error
    )
    cause = f"{type(error).__name__}: {error}"
    try:
        return shell.say("kit/crashed", cause=cause, file=shell.black_box.bundle(crashed=True))
    except OSError:
        return "".join(traceback.format_exception(error))
    finally:
        shell.black_box.stop(crashed=True)


def situation_names() -> list[str]:
    _import_arcade(silent=True)

    from doppleganger.client.situations import SITUATIONS

    return list(SITUATIONS)


def take_shot(
    situation: str, size: tuple[int, int], language: Language | None, mods: Sequence[Path]
) -> Image.Image:
    """In a home of its own, so that the player's saves neither show nor change."""
    window = open_window(visible=False)

    from doppleganger.client.shell import Shell
    from doppleganger.client.situations import stage
    from doppleganger.game.setting import load_setting

    window.picture.fit(size)
    with tempfile.TemporaryDirectory() as folder:
        shell = Shell(window.picture, load_setting(*mods), Path(folder), language=language, silent=True)
        stage(shell, situation)
        picture = window.picture.photograph()
    window.close()
    return picture


def run_benchmark(horde: int | None, seconds: float, mods: Sequence[Path]) -> "Figures":
    """With the default options but for vsync, in a home of its own."""
    from doppleganger.game.setting import load_setting

    setting, window = load_setting(*mods), open_window(size=(2 * VIEW_WIDTH, 2 * VIEW_HEIGHT))

    from doppleganger.client.benchmark import measure
    from doppleganger.client.shell import Shell

    with tempfile.TemporaryDirectory() as folder, closing(window):
        shell = window.shell = Shell(window.picture, setting, Path(folder))
        shell.settings.vsync = False
        with closing(shell.audio):
            return measure(window, shell, horde, seconds)


def open_window(*, visible: bool = True, size: tuple[int, int] | None = None) -> "GameWindow":
    if sys.platform.startswith("linux") and not os.environ.get("DISPLAY"):
        raise NoWindowError(_NO_DISPLAY)
    share_one_heap()
    _import_arcade(silent=not visible)

    import arcade
    import pyglet

    from doppleganger.client.window import GameWindow

    try:
        desktop = pyglet.display.get_display().get_default_screen()
    except Exception:  # Each platform raises a class of its own.
        raise NoWindowError(_NO_DISPLAY) from None
    # A window's size is multiplied by the display's scaling. Only macOS measures the desktop alike.
    scaling = 1 if sys.platform == "darwin" else desktop.get_scale()
    try:
        return GameWindow(size or _first_size(desktop.width, desktop.height, scaling), visible=visible)
    except (arcade.application.NoOpenGLException, pyglet.window.WindowException, pyglet.gl.ContextException):
        raise NoWindowError(_OLD_OPENGL) from None


def _import_arcade(*, silent: bool) -> None:
    if silent:
        # Importing it opens the sound device, with a screenful of complaints where there is none.
        os.environ["ARCADE_SOUND_BACKENDS"] = "silent"
    try:
        # Or it asks for errors after every call to OpenGL.
        importlib.import_module("pyglet").options.debug_gl = False
        importlib.import_module("arcade")
    except ImportError as error:
        raise NoWindowError(f"The game cannot load a library that it draws with ({error})") from None


def _first_size(desktop_width: int, desktop_height: int, scaling: float) -> tuple[int, int]:
    """In window units, such that the pixels are a whole multiple of the least view."""
    fits = min(desktop_width / VIEW_WIDTH, desktop_height / VIEW_HEIGHT)
    scale = max(int(fits * _SHARE_OF_DESKTOP), 2 if fits >= 2 else 1)
    return math.ceil(VIEW_WIDTH * scale / scaling), math.ceil(VIEW_HEIGHT * scale / scaling)
