"""The report's tables. Each has a row for every subject, and a column for every build."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from statistics import fmean, median
from typing import TypeVar

from doppleganger.core.clock import TICK
from doppleganger.playtest.runs import Run

ByBuild = Mapping[str, Sequence[Run]]
_Subject = TypeVar("_Subject")


@dataclass(frozen=True)
class Cell:
    value: float
    text: str
    count: int
    """The value stands on this many measurements."""


@dataclass(frozen=True)
class Table:
    title: str
    method: str
    rows: list[tuple[str, list[Cell | None]]]

    @property
    def largest(self) -> float:
        return max((cell.value for _, cells in self.rows for cell in cells if cell), default=0) or 1


def clock(seconds: float) -> str:
    minutes, rest = divmod(round(seconds), 60)
    return f"{minutes}:{rest:02}"


def time_by_zone(builds: ByBuild, zones: Mapping[str, str]) -> Table:
    def seconds(run: Run, zone: str) -> list[float]:
        return [ticks * TICK] if (ticks := run.tally.ticks_by_zone[zone]) else []

    method = "Minutes and seconds of game time in all visits: the mean of the runs that got there."
    return Table("Time by zone", method, rows_of(builds, zones, seconds, fmean, clock))


def damage_by_zone(builds: ByBuild, zones: Mapping[str, str]) -> Table:
    def damage(run: Run, zone: str) -> list[float]:
        return [run.tally.damage_by_zone[zone]] if run.tally.ticks_by_zone[zone] else []

    method = "Health that the captain lost in all visits: the mean of the runs that got there."
    return Table("Damage taken by zone", method, rows_of(builds, zones, damage, fmean, "{:,.0f}".format))


def time_to_kill(builds: ByBuild, enemies: Mapping[tuple[str, bool], str]) -> Table:
    def seconds(run: Run, enemy: tuple[str, bool]) -> list[float]:
        return run.tally.kills.get(enemy, [])

    method = "Seconds from the first hit on an enemy to its death: the median. One hit that kills is 0."
    return Table("Time to kill", method, rows_of(builds, enemies, seconds, median, "{:.1f}".format))


def skill_use(builds: ByBuild, skills: Mapping[str, str]) -> Table:
    def casts(run: Run, skill: str) -> list[float]:
        return [run.tally.casts[skill]]

    method = "Casts in a run: the mean."
    return Table("Skill use", method, rows_of(builds, skills, casts, fmean, "{:.1f}".format))


def rows_of(
    builds: ByBuild,
    names: Mapping[_Subject, str],
    measure: Callable[[Run, _Subject], Iterable[float]],
    average: Callable[[list[float]], float],
    written: Callable[[float], str],
) -> list[tuple[str, list[Cell | None]]]:
    """Return a row for each subject that some run measured."""

    def cell(runs: Sequence[Run], subject: _Subject) -> Cell | None:
        values = [value for run in runs for value in measure(run, subject)]
        return Cell(average(values), written(average(values)), len(values)) if values else None

    rows = ((name, [cell(runs, subject) for runs in builds.values()]) for subject, name in names.items())
    return [(name, cells) for name, cells in rows if any(cells)]
