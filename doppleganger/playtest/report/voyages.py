"""The report's tables of voyages."""

from collections.abc import Callable, Iterable, Mapping
from statistics import fmean

from doppleganger.content.rules import Rules
from doppleganger.core.words import Outcome
from doppleganger.playtest.report.tables import ByBuild, Table, clock, rows_of
from doppleganger.playtest.runs import Run
from doppleganger.playtest.voyages.log import Islet, Sailing

_SHARE, _WHOLE = "{:.0%}".format, "{:,.0f}".format
_HOUR = 60 * 60


def voyage_tables(builds: ByBuild, rules: Rules, names: Mapping[str, str]) -> list[Table]:
    """`names` holds the name of each entity."""
    voyages = [voyage for runs in builds.values() for run in runs for voyage in run.voyages]
    if not voyages:
        return []
    dangers = {danger: f"Danger {danger}" for danger in sorted({voyage.danger for voyage in voyages})}
    stages = {name: names[name] for name in (*rules.tasks, *rules.guardians)}

    def by_danger(
        title: str,
        method: str,
        measure: Callable[[Sailing], Iterable[float]],
        written: Callable[[float], str],
    ) -> Table:
        def values(run: Run, danger: int) -> list[float]:
            return [value for each in run.voyages if each.danger == danger for value in measure(each)]

        return Table(title, method, rows_of(builds, dangers, values, fmean, written))

    def by_stage(
        title: str, method: str, measure: Callable[[Islet], float], written: Callable[[float], str]
    ) -> Table:
        def values(run: Run, stage: str) -> list[float]:
            return [measure(islet) for each in run.voyages for islet in _islets_of(each, stage)]

        return Table(title, method, rows_of(builds, stages, values, fmean, written))

    whispers = {name: names[name] for name, kind in rules.whispers.items() if not kind.pair}
    return [
        by_danger("Voyages won", "The share of those begun.", lambda each: [_is_won(each)], _SHARE),
        by_danger(
            "Length of a voyage",
            "Minutes and seconds: the mean of those won.",
            lambda each: [each.seconds] * _is_won(each),
            clock,
        ),
        by_danger(
            "Plunder", "Brought home: the mean, with a lost voyage as 0.", lambda each: [each.plunder], _WHOLE
        ),
        by_stage(
            "Islets won",
            "By task and by guardian: the share of those landed on.",
            lambda islet: islet["won"],
            _SHARE,
        ),
        by_stage("Time on an islet", "Minutes and seconds: the mean.", lambda islet: islet["seconds"], clock),
        by_stage("Damage taken on an islet", "The mean.", lambda islet: islet["damage_taken"], _WHOLE),
        Table("Whispers taken", "The share of its offers.", rows_of(builds, whispers, _taken, fmean, _SHARE)),
        *_hour_by_hour(builds, voyages),
    ]


def _is_won(voyage: Sailing) -> bool:
    return voyage.outcome == Outcome.WON


def _islets_of(voyage: Sailing, stage: str) -> list[Islet]:
    """A stage is a task or a guardian."""
    return (
        voyage.islets[-1:]
        if stage == voyage.guardian
        else [each for each in voyage.islets if each["task"] == stage]
    )


def _taken(run: Run, whisper: str) -> list[float]:
    """She is never offered one that she holds, so of its offers only the last can have been taken."""
    taken: list[float] = []
    for voyage in run.voyages:
        if offers := sum(islet["offered"].count(whisper) for islet in voyage.islets):
            taken += [*[0] * (offers - 1), whisper in voyage.whispers]
    return taken


def _hour_by_hour(builds: ByBuild, voyages: list[Sailing]) -> list[Table]:
    hours = {
        hour: f"Hour {hour + 1}"
        for hour in range(max(int(each.began_seconds // _HOUR) for each in voyages) + 1)
    }

    def begun_in(run: Run, hour: int) -> list[Sailing]:
        return [each for each in run.voyages if each.began_seconds // _HOUR == hour]

    def highest(run: Run, hour: int) -> list[float]:
        return [max((each.danger for each in begun_in(run, hour) if _is_won(each)), default=0)]

    def upgrades(run: Run, hour: int) -> list[float]:
        return [sum(each.gear_changes for each in begun_in(run, hour))]

    method, written = "On the voyages begun in that hour: the mean of the runs.", "{:.1f}".format
    tables = [
        Table("Highest danger won", method, rows_of(builds, hours, highest, fmean, written)),
        Table("Changes of gear", method, rows_of(builds, hours, upgrades, fmean, written)),
    ]
    return tables if len(hours) > 1 else []
