"""What must be timed in a process of its own: `python -m benchmarks.probes NAME` prints one JSON object."""

import json
import os
import sys
import tempfile
import time
from pathlib import Path
from typing import NoReturn

ZONE_CHANGES = 50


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
    from doppleganger.client import launch, opening

    def open_and_watch() -> object:
        window = opening.open_window(size=(1280, 720))
        flip = window.flip

        def flip_once() -> None:
            flip()
            _done()

        setattr(window, "flip", flip_once)  # noqa: B010
        return window

    vars(launch)["open_window"], sys.argv[1:] = open_and_watch, []
    cli.main()


def zone_changes() -> None:
    """Round and round all the zones. Each is timed to its first frame, and then shown for a moment."""
    from doppleganger.client.opening import open_window
    from doppleganger.game.setting import load_setting

    window, setting = open_window(size=(1280, 720)), load_setting()

    from doppleganger.campaign.campaign import new_progress
    from doppleganger.client.benchmark import peak_memory
    from doppleganger.client.preloading import finish_preloading, import_ahead
    from doppleganger.client.screens.title import start_playing
    from doppleganger.client.shell import Shell
    from doppleganger.core.clock import TICK
    from doppleganger.game.game import Game

    def show_a_frame() -> None:
        window.on_update(TICK)
        window.on_draw()
        window.flip()

    zones, seconds, peaks = list(setting.islands.zones.values()), [], []
    with tempfile.TemporaryDirectory() as home:
        shell = window.shell = Shell(window.picture, setting, Path(home), silent=True)
        # As at the title screen.
        import_ahead()
        finish_preloading()
        progress = new_progress(setting.rules, 1, zones[0].island.id)
        progress.flags += [f"arrival/{zone.id}" for zone in zones]
        session = start_playing(shell, Game(setting, progress), slot=1).session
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
    print(json.dumps({"zones": len(zones), "seconds": seconds, "peaks": peaks}))


if __name__ == "__main__":
    {"empty_window": empty_window, "title": title, "zone_changes": zone_changes}[sys.argv[1]]()
