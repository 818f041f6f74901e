"""`island play`: whenever one of the island's files is saved, the game goes on in the new version."""

import logging
from pathlib import Path

from doppleganger.client import keys
from doppleganger.client.drawing.palette import BETTER
from doppleganger.client.drawing.sprites import read_pixels
from doppleganger.client.scene.tile_art import flipbook
from doppleganger.client.screens.play import PlayScreen
from doppleganger.client.shell import Shell
from doppleganger.client.ui.wording import Wording
from doppleganger.core.errors import InputError
from doppleganger.game.game import Game
from doppleganger.workshop.locating import island_folder_of
from doppleganger.workshop.trial import Trial
from stats import PackError

_BETWEEN_LOOKS = 0.1
_RULE_FILES = {".json", ".scenario"}
_TEXT_FILES = {".tmx", ".tmj", ".tsx", ".tsj", ".tx", ".tj", *_RULE_FILES}
_Stamps = dict[Path, tuple[int, int] | None]


class Reloader:
    """It polls, because it knows the few files to look at, and editors save by replacing them."""

    def __init__(self, shell: Shell, trial: Trial) -> None:
        self._shell, self._trial = shell, trial
        self._waited = 0.0
        self._rules_changed = False
        self._stamps: _Stamps = {}

    def begin(self, game: Game) -> None:
        self._show(game)
        self._stamps = self._look()
        self._shell.each_frame = self._update

    def _update(self, seconds: float) -> None:
        self._waited += seconds
        if self._waited >= _BETWEEN_LOOKS:
            self._waited, before, self._stamps = 0, self._stamps, self._look()
            if changed := [file for file, stamp in self._stamps.items() if before.get(file) != stamp]:
                self._reload(changed)
                # The new map may use files that the old one did not.
                self._stamps = self._look() | self._stamps

    def _look(self) -> _Stamps:
        folder = island_folder_of(self._trial.path)
        patterns = ("*.json", "*.scenario", "*/*.json", "*/*.scenario")
        rules = [file for pattern in patterns for file in folder.glob(pattern)] if folder else []
        return {file: _stamp(file) for file in (*self._game().world.map.tiled.sources, *rules)}

    def _game(self) -> Game:
        return self._screen.session.game

    def _reload(self, changed: list[Path]) -> None:
        """If anything is wrong, the last good map stays, under the error."""
        shell, paused = self._shell, len(self._shell.screens) > 1
        suffixes = {file.suffix.casefold() for file in changed}
        if suffixes - _TEXT_FILES:
            read_pixels.cache_clear()
        flipbook.cache_clear()
        self._rules_changed |= bool(suffixes & _RULE_FILES)
        try:
            trial = self._trial
            if self._rules_changed:
                trial = Trial.of(trial.path, trial.mods)
            game = trial.continued(self._game())
            shell.setting = trial.setting
            shell.say = shell.ui.say = Wording(trial.setting.rules, shell.say.translator.language)
            self._show(game)
        except (InputError, PackError) as error:
            logging.getLogger(__name__).warning("%s", error)
            shell.notices.pin(shell.say("workshop/kept", error=_briefly(error)))
            return
        self._trial, self._rules_changed = trial, False
        if paused:
            shell.top.key(keys.BACK)
        shell.notices.remark(shell.say("workshop/reloaded"), BETTER)

    def _show(self, game: Game) -> None:
        self._screen = PlayScreen(self._shell, game, slot=1, to_title=self._shell.quit)
        self._shell.notices.clear()
        self._shell.show(self._screen, transition=False)


def _stamp(file: Path) -> tuple[int, int] | None:
    try:
        status = file.stat()
    except OSError:
        return None
    return status.st_mtime_ns, status.st_size


def _briefly(error: InputError | PackError) -> InputError:
    """With the file's name alone, since the window has no room for its folders."""
    if isinstance(error, InputError):
        return InputError(Path(error.file).name, error.where, error.cause)
    first = error.problems[0]
    return InputError(Path(first.file or "").name, first.where, first.message)
