"""A figure over game time, as lines for an SVG."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from itertools import zip_longest
from statistics import fmean

from doppleganger.core.clock import TICK
from doppleganger.playtest.report.tables import ByBuild
from doppleganger.playtest.tally import SAMPLED_EVERY, Sample

WIDTH, HEIGHT = 440, 220
_MINUTES_PER_SAMPLE = SAMPLED_EVERY * TICK / 60
_ABOUT_THIS_MANY_MARKS = 5


@dataclass(frozen=True)
class Curves:
    title: str
    method: str
    runs: list[tuple[str, str]]
    """These are the build and the points of each run's line."""
    means: list[tuple[str, str]]
    across: list[tuple[float, str]]
    """These are the place and the label of each mark of that axis."""
    up: list[tuple[float, str]]


def curves(title: str, method: str, builds: ByBuild, figure: Callable[[Sample], float]) -> Curves:
    series = {build: [list(map(figure, run.tally.samples)) for run in runs] for build, runs in builds.items()}
    every = [values for runs in series.values() for values in runs]
    minutes = _marks(max(map(len, every)) * _MINUTES_PER_SAMPLE)
    heights = _marks(max(max(values, default=0) for values in every))

    def points(values: list[float]) -> str:
        return " ".join(
            f"{step * _MINUTES_PER_SAMPLE / minutes[-1] * WIDTH:.1f},{HEIGHT * (1 - value / heights[-1]):.1f}"
            for step, value in enumerate(values)
        )

    return Curves(
        title,
        method,
        runs=[(build, points(values)) for build, runs in series.items() for values in runs],
        means=[(build, points(_mean(runs))) for build, runs in series.items()],
        across=[(mark / minutes[-1] * WIDTH, f"{mark:,}") for mark in minutes],
        up=[(HEIGHT * (1 - mark / heights[-1]), f"{mark:,}") for mark in heights],
    )


def _mean(runs: list[list[float]]) -> list[float]:
    """Return the mean for as long as half of the runs last, since the few that go on are not typical."""
    columns = ([value for value in column if value is not None] for column in zip_longest(*runs))
    return [fmean(column) for column in columns if 2 * len(column) >= len(runs)]


def _marks(most: float) -> list[int]:
    """Return round numbers from 0 to at least that."""
    rough = max(most / _ABOUT_THIS_MANY_MARKS, 1)
    power = 10 ** int(math.log10(rough))
    step = next(power * times for times in (1, 2, 5, 10) if power * times >= rough)
    return [step * number for number in range(max(math.ceil(most / step), 1) + 1)]
