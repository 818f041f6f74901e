"""The situations of `doppleganger shot` at the title and in its menus."""

from collections.abc import Callable

from doppleganger.client.app.screen import Screen
from doppleganger.client.app.shell import Shell
from doppleganger.client.devtools.shots.panel_situations import save_in_the_cabin
from doppleganger.client.devtools.shots.staging import (
    click,
    wait,
)
from doppleganger.client.panels.controls import ControlsScreen
from doppleganger.client.panels.key_binding import KeysScreen
from doppleganger.client.panels.options import OptionsScreen
from doppleganger.client.screens.credits import CreditsScreen
from doppleganger.client.screens.play import PlayScreen
from doppleganger.client.screens.title import TitleScreen
from doppleganger.saves.checkpoints import find_checkpoints


def _title(shell: Shell) -> None:
    shell.show(TitleScreen(shell))
    wait(shell, 1)


def _over_title(panel: Callable[[Shell], Screen]) -> Callable[[Shell], None]:
    def open_it(shell: Shell) -> None:
        _title(shell)
        shell.push(panel(shell))

    return open_it


def _key_conflict(shell: Shell) -> None:
    _over_title(KeysScreen)(shell)
    click(shell, "control/shout")
    shell.key("R")


def _slot_choice(shell: Shell) -> None:
    save_in_the_cabin(shell)
    screen = shell.screens[0]
    if isinstance(screen, PlayScreen):
        screen.session.game.put_ashore(shell.content.islands.zones["caribbean/2"])
        screen.autosave.keep()
    _title(shell)
    click(shell, "title/load")


def _checkpoints(shell: Shell) -> None:
    _slot_choice(shell)
    click(shell, f"checkpoint/all {len(find_checkpoints(shell.home)[0])}")


MENU_SITUATIONS: dict[str, Callable[[Shell], object]] = {
    "title": _title,
    "controls": _over_title(ControlsScreen),
    "credits": _over_title(CreditsScreen),
    "options": _over_title(OptionsScreen),
    "keys": _key_conflict,
    "slots": _slot_choice,
    "checkpoints": _checkpoints,
}
