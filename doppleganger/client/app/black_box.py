"""The black box keeps each game's replay and the log, and writes a bug bundle on demand.

It imports the recorder only when a game begins, so that the title screen opens sooner.
"""

from __future__ import annotations

import logging
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from importlib.metadata import version
from pathlib import Path
from typing import TYPE_CHECKING

from doppleganger.client.drawing.canvas import Canvas
from doppleganger.core.files import next_in_series
from doppleganger.saves.settings import Settings

if TYPE_CHECKING:
    from doppleganger.game.game import Game
    from doppleganger.game.maze_game import MazeGame
    from doppleganger.playtest.replays.recorder import Recorder

KEPT = 5
"""This many replays are kept, and as many logs."""
_TRIALS = "trials"
_log = logging.getLogger(__name__)


class _LogFile(logging.FileHandler):
    def handleError(self, record: logging.LogRecord) -> None:  # noqa: N802
        """On a full disk the game goes on without its log."""
        if not isinstance(sys.exception(), OSError):
            super().handleError(record)


class BlackBox:
    def __init__(self, folder: Path, canvas: Canvas, settings: Settings, *, trial: bool = False) -> None:
        self._folder, self._canvas, self._settings, self._trial = folder, canvas, settings, trial
        self._recorder: Recorder | None = None
        self._set_aside: Recorder | None = None
        self.last_replay: bytes | None = None
        """A bundle holds this replay while no game is being recorded."""
        self._log_file: Path | None = None

    def record(self, game: Game, *, trial: bool = False) -> Game:
        """Record a game that has just been made, in place of the last.

        Each save of a map begins a `trial`.
        """
        self.stop()
        self._begin(game, game.progress.seed, trial=trial)
        return game

    def record_daily(self, game: Game) -> Recorder:
        """Record as `record` does, and return the recorder, since the daily voyage keeps its own copy."""
        self.stop()
        return self._begin(game, game.progress.seed)

    def record_maze(self, game: MazeGame) -> None:
        """Record a game of the maze, while the campaign's recording waits for `resume`."""
        self._set_aside = self._recorder
        self._begin(game, game.state.seed)

    def resume(self) -> None:
        if self._recorder:
            self.last_replay = self._recorder.close()
        self._recorder, self._set_aside = self._set_aside, None

    def _series(self, kind: str, *, trial: bool = False) -> Path:
        """Trials are many, and in a folder of their own they never crowd out a player's records."""
        return self._folder / kind / _TRIALS if trial or self._trial else self._folder / kind

    def _begin(self, game: Game | MazeGame, seed: int, *, trial: bool = False) -> Recorder:
        from doppleganger.playtest.replays.format import SUFFIX
        from doppleganger.playtest.replays.recorder import Recorder

        file = None
        try:
            file = next_in_series(self._series("replays", trial=trial), SUFFIX, KEPT)
        except OSError as error:
            _log.warning("%s: replays cannot be kept: %s", self._folder, error.strerror)
        self._recorder = Recorder(game, file)
        _log.info("A game with the seed %s is recorded as %s", seed, file and file.name)
        return self._recorder

    def stop(self, *, crashed: bool = False) -> None:
        if self._recorder:
            self.last_replay = self._recorder.close(crashed=crashed)
        if self._set_aside:
            self._set_aside.close()
        self._recorder = self._set_aside = None

    def bundle(self, *, crashed: bool = False) -> Path:
        """Write a bug bundle and return its path, or raise OSError."""
        from doppleganger.playtest.replays.bundle import versions, write_bundle

        picture, log, (width, height) = None, "", self._canvas.window_size
        # A crash may have left nothing to picture, and the rest is still worth having.
        with suppress(Exception):
            picture = self._canvas.photograph()
        with suppress(OSError):
            log = self._log_file.read_text(encoding="utf-8", errors="replace") if self._log_file else ""
        texts = {
            "log.txt": log,
            "versions.txt": "\n".join([*versions(), f"{self._canvas.renderer}, at {width}x{height}", ""]),
            "settings.json": self._settings.model_dump_json(indent=2),
        }
        replay = self._recorder.so_far(crashed=crashed) if self._recorder else self.last_replay
        return write_bundle(self._folder / "bugs", replay, picture, texts)

    @contextmanager
    def keeping_a_log(self) -> Iterator[None]:
        handler: logging.Handler = logging.NullHandler()
        with suppress(OSError):
            self._log_file = next_in_series(self._series("logs"), ".log", KEPT)
            handler = _LogFile(self._log_file, encoding="utf-8", errors="replace")
        handler.setFormatter(logging.Formatter("%(asctime)s %(levelname)s: %(message)s"))
        logging.getLogger("doppleganger").setLevel(logging.INFO)
        logging.getLogger().addHandler(handler)
        _log.info("doppleganger %s", version("doppleganger"))
        try:
            yield
        finally:
            logging.getLogger().removeHandler(handler)
            with suppress(OSError):
                handler.close()
