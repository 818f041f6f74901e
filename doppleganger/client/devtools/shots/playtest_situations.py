"""The situations of `doppleganger shot` that show a playtester's tools."""

from collections.abc import Callable

from pymunk import Vec2d

from doppleganger.client.app.debug_state import Overlay
from doppleganger.client.app.shell import Shell
from doppleganger.client.devtools.shots.staging import (
    ashore,
    outnumbered,
    played_until,
    wait,
    watch,
    watch_from,
)
from doppleganger.client.devtools.spectating import SpectatorScreen
from doppleganger.client.input.actions import FixedAction
from doppleganger.core.clock import ticks
from doppleganger.core.files import write_atomically
from doppleganger.playtest.replays.format import SUFFIX, read_replay
from doppleganger.playtest.replays.playback import Playback
from doppleganger.playtest.replays.recorder import Recorder


def _with_overlays(*overlays: Overlay) -> Callable[[Shell], None]:
    """Show overlays in the graveyard, after the bot has fought there for a while in the window."""

    def show(shell: Shell) -> None:
        watch_from("ghost/2", outnumbered, 1.9)(shell)
        for overlay in overlays:
            shell.debug_state.toggle(overlay)

    return show


def _console(shell: Shell) -> None:
    shell.debug_state.enabled = True
    watch(shell, ashore(shell))
    shell.point_at(Vec2d(shell.ui.canvas.box.centre_x + 70, shell.ui.canvas.box.centre_y - 10))
    shell.act(FixedAction.SHOW_HELP)
    shell.act(FixedAction.CONSOLE)
    for line in (
        "spawn crab 3",
        "set melee_damage 40",
        "eval melee_damage * critical_damage / 100",
        "give goold 500",
    ):
        shell.top.typed(line)
        shell.act(FixedAction.ACCEPT)
    shell.top.typed("spawn cursed_")
    shell.act(FixedAction.COMPLETE)
    wait(shell, 1.2)


def _replay(shell: Shell) -> None:
    """Show a replay that is paused in the thick of the first fight."""
    game, bot = played_until(shell, lambda *_: True)
    recorder, moment = Recorder(game), 0
    while not (bot.finished or game.progress.cleared):
        game.step(bot.decide())
        moment = moment or game.progress.ticks * outnumbered(game.world)
    write_atomically(file := shell.home / f"beach{SUFFIX}", recorder.so_far())
    shell.settings.lessons, shell.debug_state.pace.paused = False, True
    shell.show(screen := SpectatorScreen(shell, Playback(read_replay(file), shell.content)))
    shell.debug_state.toggle(Overlay.LOG)
    screen.seek(moment + ticks(1.5))
    wait(shell, 2)


PLAYTEST_SITUATIONS: dict[str, Callable[[Shell], object]] = {
    "overlays": _with_overlays(Overlay.STATS, Overlay.LOG),
    "paths": _with_overlays(Overlay.SHAPES, Overlay.PATHS),
    "console": _console,
    "replay": _replay,
}
