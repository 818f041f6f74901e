"""Work that hundreds of tests would repeat is done once in each process.

That work is reading the game's own files, which no test edits, and arithmetic on a map's grid. A test's own
files are always read afresh, and so is everything in `in_a_new_process`.
"""

import hashlib
from functools import cache

from doppleganger.core.folders import ISLANDS, RESOURCES
from doppleganger.maps import obstacles, zone_map
from stats import loading


def reuse_work(monkeypatch):
    for module, name in [
        (loading, "read_records"),
        (loading, "read_json"),
        (loading, "load_scenario"),
        (zone_map, "read_map"),
    ]:
        monkeypatch.setattr(module, name, _once_for_a_shipped_file(getattr(module, name)))
    for name in ("squared_distances", "traced"):
        monkeypatch.setattr(obstacles, name, _once_for_a_grid(getattr(obstacles, name)))


def _once_for_a_shipped_file(read):
    once = cache(read)
    return lambda file: (once if file.is_relative_to(RESOURCES) or file.is_relative_to(ISLANDS) else read)(
        file
    )


def _once_for_a_grid(work):
    results = {}

    def once(grid):
        key = grid.shape, hashlib.sha1(grid.tobytes()).digest()
        if key not in results:
            results[key] = work(grid)
        return results[key]

    return once
