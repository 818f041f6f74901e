"""The game beside Flare, a bare pymunk step and an empty arcade window."""

import json
import math
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from itertools import compress
from pathlib import Path
from statistics import fmean, median
from typing import Any

from benchmarks import flare

_ROUNDS = 3
"""Each side is measured that often, by turns, since a shared machine's speed drifts."""
_TOOLS = Path(__file__).resolve().parents[1]


def report() -> None:
    for measure, figures, ratio, least, most in (*_frames(), *_launch(), *_zone_changes(), *_campaign()):
        target = f"at least {least:g}" if least else f"at most {most:g}"
        verdict = f"({target}): {'met' if least <= ratio <= most else 'MISSED'}"
        verdict = verdict if least or most < math.inf else "(no target)"
        print(f"{measure:52}{figures:26}{ratio:7.2f} {verdict}", flush=True)


_Row = tuple[str, str, float, float, float]


def _frames() -> Iterator[_Row]:
    peer, rounds = flare.program(), []
    for _ in range(_ROUNDS):
        rounds.append(
            {
                "flare": {
                    "fps": max(flare.frame_rate(peer, each) for each in flare.RENDERERS) if peer else 0
                },
                "fight": _bench("fight"),
                **{str(size): _bench("horde", "--enemies", str(size)) for size in (100, 200, 1000)},
                "bare": _probe("bare_steps_between_frames"),
                "alone": _probe("ticks_without_a_window"),
            }
        )

    def middle(figure: Callable[[dict[str, dict[str, float]]], float]) -> float:
        return median(map(figure, rounds))

    def of(scene: str, key: str) -> float:
        return middle(lambda each: each[scene][key])

    def against(scene: str, key: str, other: str, other_key: str) -> tuple[str, float]:
        figures = f"{of(scene, key):.2f} against {of(other, other_key):.2f}"
        return figures, middle(lambda each: each[scene][key] / each[other][other_key])

    if peer:
        yield "fight, frames a second to Flare's", *against("fight", "fps", "flare", "fps"), 1.2, math.inf
        yield "horde of 200, the same", *against("200", "fps", "flare", "fps"), 0.9, math.inf
    else:
        print(f"No Flare, or no cc. Frames a second: fight {of('fight', 'fps')}, horde {of('200', 'fps')}")
    yield "fight, slowest 1% to the median, ms", *against("fight", "p99_ms", "fight", "median_ms"), 0, 2
    yield "horde, the same", *against("200", "p99_ms", "200", "median_ms"), 0, 2
    yield "a tick of 200 to a bare step, between frames, ms", *against("200", "tick_ms", "bare", "ms"), 0, 6
    yield "the same, both with no window, ms", *against("alone", "tick_ms", "alone", "bare_ms"), 0, 6
    unlike = against("200", "tick_ms", "alone", "bare_ms")
    yield "a tick between frames to a step with no window, ms", *unlike, 0, math.inf
    yield "a tick's rules, 1,000 enemies to 100, ms", *against("1000", "rules_ms", "100", "rules_ms"), 0, 12
    yield (
        "memory in fight and horde, MiB",
        "",
        max(of("fight", "peak_rss_mib"), of("200", "peak_rss_mib")),
        0,
        400,
    )


def _launch() -> Iterator[_Row]:
    launches = [(_timed("empty_window"), _timed("title")) for _ in range(2 * _ROUNDS + 1)]
    empty, title = (median(side) for side in zip(*launches, strict=True))
    yield "launch to title, to an empty window, s", f"{title:.2f} against {empty:.2f}", title / empty, 0, 2


def _zone_changes() -> Iterator[_Row]:
    """The ship is read before the first of them, so no visit to it counts as a first."""
    rounds = [
        (median(_timed("empty_window") for _ in range(_ROUNDS)), _probe("zone_changes"))
        for _ in range(_ROUNDS)
    ]
    empty, ashore = median(seconds for seconds, _ in rounds), rounds[0][1]["ashore"]
    seconds, peaks = (
        [median(each) for each in zip(*(changes[key] for _, changes in rounds), strict=True)]
        for key in ("seconds", "peaks")
    )
    zones, firsts = len(ashore), list(compress(seconds, ashore))
    for which, took in (
        ("a first visit to a zone", fmean(firsts)),
        ("the slowest zone change", max(seconds)),
        ("a later visit", fmean(seconds[zones:])),
    ):
        yield f"{which}, the same", f"{took:.2f} against {empty:.2f}", took / empty, 0, 1
    yield f"memory over {len(peaks)} zone changes, MiB", "", peaks[-1], 0, 400
    yield (
        "its growth after two rounds of the zones",
        f"{peaks[-1]:.0f} against {peaks[2 * zones]:.0f}",
        peaks[-1] / peaks[2 * zones],
        0,
        1.05,
    )


def _campaign() -> Iterator[_Row]:
    [run] = _run("-m", "doppleganger", "playtest", "--json")["runs"]
    figures = f"{run['game_seconds']:.0f} against {run['wall_seconds']:.1f}"
    yield (
        "a campaign with no window, to real time, s",
        figures,
        run["game_seconds"] / run["wall_seconds"],
        40,
        math.inf,
    )


def _bench(*arguments: str) -> dict[str, float]:
    figures: dict[str, float] = _run("-m", "doppleganger", "bench", *arguments, "--json")
    return figures | {"rules_ms": figures["tick_ms"] - figures["physics_ms"]}


def _timed(probe: str) -> float:
    began = time.perf_counter()
    _probe(probe)
    return time.perf_counter() - began


def _probe(name: str) -> dict[str, Any]:
    return _run("-m", "benchmarks.probes", name)


def _run(*arguments: str) -> dict[str, Any]:
    with tempfile.TemporaryDirectory() as home:
        result = subprocess.run(
            [sys.executable, *arguments],
            cwd=_TOOLS,
            env=os.environ | {"DOPPLEGANGER_HOME": home},
            capture_output=True,
            text=True,
            check=False,
        )
    if result.returncode:
        raise SystemExit(result.stderr)
    return dict(json.loads(result.stdout))
