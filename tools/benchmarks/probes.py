"""What must be timed in a process of its own: `python -m benchmarks.probes NAME` prints one JSON object."""

import json
import os
import sys
import tempfile
import time
from pathlib import Path
from statistics import fmean
from typing import NoReturn

ZONE_CHANGES = 50
_HORDE, _SECONDS = 200, 10


def _done() -> NoReturn:
    print("{}", flush=True)
    os._exit(0)


def empty_window() -> None:
    import arcade

    window = arcade.Window(1280, 720, antialiasing=False)
    window.clear()
    window.flip()
    _done()


def title() -> None:
    """The real command, up to its first frame."""
    from doppleganger import cli
    from doppleganger.client.app import opening

    open_window = opening.open_window

    def open_and_watch() -> object:
        window = open_window(size=(1280, 720))
        flip = window.flip

        def flip_once() -> None:
            flip()
            _done()

        setattr(window, "flip", flip_once)  # noqa: B010
        return window

    vars(opening)["open_window"], sys.argv[1:] = open_and_watch, []
    cli.main()


def bare_steps_between_frames() -> None:
    """Each just before a tick of `bench horde`, so that drawing has emptied the caches for it too."""
    from benchmarks.bare import PackedCircles
    from doppleganger.client.launch.commands import run_benchmark
    from doppleganger.playtest.horde import Horde

    circles, decide, steps = PackedCircles(), Horde.decide, []

    def step_and_decide(horde: Horde) -> object:
        steps.append(circles.timed_step())
        return decide(horde)

    setattr(Horde, "decide", step_and_decide)  # noqa: B010
    run_benchmark(_HORDE, _SECONDS, ())
    print(json.dumps({"ms": fmean(steps)}))


def ticks_without_a_window() -> None:
    """The same horde, recorded as in play. A second of its ticks and one of bare steps take turns."""
    from benchmarks.bare import PackedCircles
    from doppleganger.core.clock import ticks
    from doppleganger.game.content import load_content
    from doppleganger.game.game import Game
    from doppleganger.game.witness import Origin
    from doppleganger.playtest.horde import HORDE_ZONE, Horde
    from doppleganger.playtest.replays.recorder import Recorder
    from doppleganger.workshop.trial import captain_for

    content = load_content()
    progress = captain_for(content, content.islands.zones[HORDE_ZONE], 1)
    game = Game.begin(content, Origin(progress=progress, ashore=HORDE_ZONE))
    Recorder(game)
    horde, circles = Horde(game, _HORDE), PackedCircles()

    def timed_tick() -> float:
        commands, began = horde.decide(), time.perf_counter()
        game.step(commands)
        return 1000 * (time.perf_counter() - began)

    rounds = [
        [fmean(timed() for _ in range(ticks(1))) for timed in (timed_tick, circles.timed_step)]
        for _ in range(1 + _SECONDS)
    ]
    # In the first second the horde gathers, as it does before `bench` begins.
    tick, bare = map(fmean, zip(*rounds[1:], strict=True))
    print(json.dumps({"tick_ms": tick, "bare_ms": bare}))


def zone_changes() -> None:
    """Round and round all the zones. Each is timed to its first frame, and then shown for a moment."""
    from doppleganger.client.app.opening import open_window
    from doppleganger.game.content import load_content

    window, content = open_window(size=(1280, 720)), load_content()

    from doppleganger.campaign.campaign import new_progress
    from doppleganger.client.devtools.benchmark import peak_memory
    from doppleganger.client.launch.assembly import new_shell
    from doppleganger.client.launch.warm_up import warm_up
    from doppleganger.client.scene.preloading import finish_preloading
    from doppleganger.client.screens.title import start_playing
    from doppleganger.core.clock import TICK
    from doppleganger.game.game import Game

    def show_a_frame() -> None:
        window.on_update(TICK)
        window.on_draw()
        window.flip()

    zones, seconds, peaks = list(content.islands.zones.values()), [], []
    with tempfile.TemporaryDirectory() as home:
        shell = window.shell = new_shell(window.picture, content, Path(home), silent=True)
        # As at the title screen.
        warm_up()
        finish_preloading()
        progress = new_progress(content.rules, 1, zones[0].island.id)
        progress.flags += [f"arrival/{zone.id}" for zone in zones]
        session = start_playing(shell, Game(content, progress), slot=1).session
        for number in range(ZONE_CHANGES):
            began = time.perf_counter()
            session.game.put_ashore(zones[number % len(zones)])
            session.submit()
            show_a_frame()
            seconds.append(time.perf_counter() - began)
            finish_preloading()
            for _ in range(10):
                show_a_frame()
            peaks.append(peak_memory() / 2**20)
    ashore = [not zone.island.home for zone in zones]
    print(json.dumps({"ashore": ashore, "seconds": seconds, "peaks": peaks}))


if __name__ == "__main__":
    probes = (empty_window, title, bare_steps_between_frames, ticks_without_a_window, zone_changes)
    {probe.__name__: probe for probe in probes}[sys.argv[1]]()
