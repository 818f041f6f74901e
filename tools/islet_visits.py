"""Time the way to an islet's first frame against a first visit to each shipped zone, and watch the memory.

The two take turns in one window, each from the ship. Then the islets go on, as many at a time as a voyage
has. The argument is the number of islets (40).
"""

from __future__ import annotations

import sys
import tempfile
from collections.abc import Callable
from functools import partial
from pathlib import Path
from statistics import fmean
from time import process_time

from doppleganger.campaign.campaign import new_progress
from doppleganger.campaign.voyage import ISLETS, Charter
from doppleganger.campaign.voyages.passage import planned
from doppleganger.client.app.opening import open_window
from doppleganger.client.devtools.benchmark import peak_memory
from doppleganger.client.launch.assembly import new_shell
from doppleganger.client.launch.warm_up import warm_up
from doppleganger.client.scene.preloading import finish_preloading
from doppleganger.client.screens.title import start_playing
from doppleganger.core.clock import TICK
from doppleganger.game.content import load_content
from doppleganger.game.game import Game
from doppleganger.game.voyaging import resume_voyage

_IN_A_VOYAGE = ISLETS + 1


def main(home: Path, count: int = 40) -> None:
    window, content = open_window(size=(1280, 720)), load_content()
    shell = window.shell = new_shell(window.picture, content, home, silent=True)
    warm_up()
    finish_preloading()
    ship, zones = (
        content.islands.ship,
        [zone for zone in content.islands.zones.values() if not zone.island.home],
    )
    progress = new_progress(content.rules, 1, zones[0].island.id)
    progress.flags += [f"arrival/{zone.id}" for zone in (ship, *zones)]
    session = start_playing(shell, game := Game(content, progress), slot=1).session

    def seconds_for(going: Callable[[], object]) -> float:
        """The processor's time includes what other threads load, so that a busy machine does not matter."""
        began = process_time()
        going()
        session.submit()
        window.on_update(TICK)
        window.on_draw()
        window.flip()
        finish_preloading()
        return process_time() - began

    shipped, islets, peaks = [], [], []
    for seed in range(count):
        if seed < len(zones):
            seconds_for(partial(game.put_ashore, ship))
            shipped.append(seconds_for(partial(game.put_ashore, zones[seed])))
        if seed < len(zones) or seed % _IN_A_VOYAGE == 0:
            seconds_for(partial(game.put_ashore, ship))
        voyage = planned(game.campaign, Charter(seed=seed, danger=1, omens=()), game.charted_tier)
        islets.append(seconds_for(partial(resume_voyage, game, voyage, None)))
        peaks.append(peak_memory() / 2**20)
    rows = {
        "Zones": shipped,
        "Islets, by turns": islets[: len(shipped)],
        "Later islets": islets[len(shipped) :],
    }
    for name, seconds in rows.items():
        if seconds:
            mean = fmean(seconds)
            print(
                f"{name}: mean {mean:.2f} s, slowest {max(seconds):.2f} s, ratio {mean / fmean(shipped):.2f}"
            )
    print("Peak MiB after each voyage:", *(f"{peak:.0f}" for peak in peaks[ISLETS::_IN_A_VOYAGE]))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        main(Path(folder), *map(int, sys.argv[1:]))
