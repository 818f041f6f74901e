"""The benchmark, `doppleganger bench`, runs the real game uncapped and times each frame."""

import logging
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from statistics import fmean, median, quantiles
from time import perf_counter

import arcade

from doppleganger.client.app.frame_meter import Frame, FrameMeter, Part
from doppleganger.client.app.shell import Shell
from doppleganger.client.app.window import GameWindow
from doppleganger.client.input.actions import PANEL_ACTIONS, FixedAction
from doppleganger.client.screens.title import start_playing
from doppleganger.core.clock import ticks
from doppleganger.core.commands import Answer, Command
from doppleganger.game.game import Game
from doppleganger.game.witness import Origin
from doppleganger.playtest.bot import Bot
from doppleganger.playtest.horde import HORDE_ZONE, Horde
from doppleganger.workshop.trial import captain_for

FIGHT_ZONE = "ghost/2"
_SEED = 1
_BUSY = 7
"""This many enemies are awake only in the zone's biggest fight."""
_LONGEST_WAIT, _SHORTEST_WAIT = ticks(180), ticks(1)
_OPENING = 0.7
"""A zone takes these seconds to come in through the iris. They are not timed."""
_PANEL_STAYS = 0.01
"""Each panel stays open for this share of the run."""
_MOUSE_EVENTS = ("on_mouse_press", "on_mouse_release", "on_mouse_motion", "on_mouse_drag", "on_mouse_scroll")


@dataclass(frozen=True)
class Figures:
    """The fields are the keys of `bench --json`."""

    fps: float
    p99_ms: float
    tick_ms: float
    awake_enemies: float
    visible_enemies: float
    peak_rss_mib: float
    median_ms: float
    physics_ms: float
    """This is the part of `tick_ms` that physics takes."""
    drawing_ms: float


def staged(shell: Shell, horde: int | None) -> tuple[Game, Callable[[], Iterable[Command]]]:
    """Return a game in the middle of a fight, and the function that plays it."""
    content = shell.content
    zone = content.islands.zones[FIGHT_ZONE if horde is None else HORDE_ZONE]
    progress = captain_for(content, zone, _SEED)
    game = shell.black_box.record(Game.begin(content, Origin(progress=progress, ashore=zone.id)))
    player = Bot(game, zone.id) if horde is None else Horde(game, horde)

    def decide() -> Iterable[Command]:
        return [Answer(0 if game.speech.choices else None)] if game.speech else player.decide()

    busy = min(_BUSY, horde or _BUSY)
    for tick in range(_LONGEST_WAIT):
        if tick >= _SHORTEST_WAIT and sum(each.awake for each in game.world.active_enemies) >= busy:
            break
        game.step(decide())
    return game, decide


@contextmanager
def _input_ignored(window: GameWindow, shell: Shell) -> Iterator[None]:
    """Esc and the close button stop the run. Other input is dropped, since it would change what is timed."""

    def on_close() -> bool:
        shell.quit()
        return True

    def on_key_press(symbol: int | None, _: int) -> bool:
        return symbol != arcade.key.ESCAPE or on_close()

    window.push_handlers(on_close, on_key_press, **dict.fromkeys(_MOUSE_EVENTS, lambda *_: True))
    try:
        yield
    finally:
        window.pop_handlers()


def measure(window: GameWindow, shell: Shell, horde: int | None, seconds: float) -> Figures | None:
    """Return the figures, or None if the run is stopped before its end."""
    if window.screen.width < window.width or window.screen.height < window.height:
        logging.getLogger(__name__).warning("The window does not fit on the screen, so it may seem quicker.")
    with _input_ignored(window, shell):
        return _timed(window, shell, horde, seconds)


def _timed(window: GameWindow, shell: Shell, horde: int | None, seconds: float) -> Figures | None:
    """Each panel is opened once, so that its first frame counts."""
    game, decide = staged(shell, horde)
    screen = start_playing(shell, game, slot=1)

    def untimed() -> Iterable[Command]:
        with shell.debug_state.timing(Part.WAITING):
            return decide()

    screen.each_tick = untimed
    # A panel would otherwise open whenever another window took the focus.
    shell.debug_state.watching_files = True
    meter = shell.debug_state.meter = FrameMeter(kept=None)
    presses = [
        (seconds * (number + 1) / 6 + later, panel)
        for number, panel in enumerate(PANEL_ACTIONS)
        for later in (0, seconds * _PANEL_STAYS)
    ]
    census: list[tuple[int, int]] = []
    # The zone's first frame is part of changing zone, and the iris begins to open after it.
    window.on_draw()
    window.flip()
    last = perf_counter()
    began, opening = last + _OPENING, 0
    # On a slow machine, one frame may outlast the whole run.
    while (now := perf_counter()) < began + seconds or not census:
        window.dispatch_events()
        if shell.quitting:
            return None
        shell.debug_state.away = False
        if presses and now - began > presses[0][0]:
            shell.top.act(presses.pop(0)[1])
        elif game.speech:
            shell.top.act(FixedAction.BACK)
        window.on_update(now - last)
        window.on_draw()
        window.flip()
        last, opening = now, len(meter.frames) if now < began else opening
        if now - began > len(census) / 2:
            world, camera = game.world, screen.session.scene.camera
            census.append(
                (
                    sum(each.awake for each in world.active_enemies),
                    sum(camera.shows(each.at) for each in world.active_enemies),
                )
            )
    return _figures_from(list(meter.frames)[opening:], census)


def _figures_from(frames: list[Frame], census: list[tuple[int, int]]) -> Figures:
    """The census is of enemies awake and in view."""
    lengths = [1000 * sum(frame.seconds.values()) for frame in frames]
    spent = {part: 1000 * sum(frame.seconds[part] for frame in frames) for part in Part}
    ticked = max(sum(frame.ticks for frame in frames), 1)
    return Figures(
        fps=round(1000 / fmean(lengths), 1),
        p99_ms=round(quantiles(lengths * 2, n=100, method="inclusive")[-1], 2),
        tick_ms=round((spent[Part.RULES] + spent[Part.PHYSICS]) / ticked, 3),
        awake_enemies=round(fmean(awake for awake, _ in census), 1),
        visible_enemies=round(fmean(visible for _, visible in census), 1),
        peak_rss_mib=round(peak_memory() / 2**20),
        median_ms=round(median(lengths), 2),
        physics_ms=round(spent[Part.PHYSICS] / ticked, 3),
        drawing_ms=round(spent[Part.DRAWING] / len(frames), 2),
    )


def peak_memory() -> int:
    """Return the most memory that the process has used, in bytes."""
    if sys.platform == "win32":
        import ctypes

        # PROCESS_MEMORY_COUNTERS: two DWORDs, then eight sizes, of which the first is the peak working set.
        class Counters(ctypes.Structure):
            _fields_ = (("header", ctypes.c_uint32 * 2), ("sizes", ctypes.c_size_t * 8))

        counters, this_process = Counters(), ctypes.c_void_p(-1)
        ctypes.windll.kernel32.K32GetProcessMemoryInfo(
            this_process, ctypes.byref(counters), ctypes.sizeof(counters)
        )
        return int(counters.sizes[0])
    import resource

    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * (1 if sys.platform == "darwin" else 1024)
