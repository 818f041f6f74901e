"""The report's tables of loot."""

from collections.abc import Callable, Mapping, Sequence
from itertools import combinations
from statistics import fmean

from doppleganger.core.words import Rarity
from doppleganger.playtest.report.tables import ByBuild, Cell, Table, clock, rows_of
from doppleganger.playtest.runs import Run

_Measures = Mapping[str, Callable[[Run], float | None]]


def loot_tables(builds: ByBuild, uniques: Mapping[str, str]) -> list[Table]:
    """`uniques` holds the name of each."""
    waits: _Measures = {
        "The first rare": lambda run: run.loot.first_rare_seconds,
        "A change of gear": lambda run: run.loot.longest_wait_seconds,
    }
    counts: _Measures = {
        **{
            f"{rarity.title()} gear dropped": _dropped(rarity)
            for rarity in Rarity
            if rarity is not Rarity.UNIQUE
        },
        "Uniques found": lambda run: len(run.loot.uniques),
        "Changes of gear": lambda run: run.loot.gear_changes,
        **{name: _crafted(key) for key, name in _CRAFTS.items()},
    }
    worn = rows_of(builds, uniques, lambda run, gear: [1] * (gear in run.loot.worn), sum, "{:.0f}".format)
    shares = {"Uniques that two runs share": _shared, "Visits to the shop short of gold": _short_of_gold}
    return [
        Table(
            "Waiting for loot",
            "Minutes and seconds: the longest wait in any run.",
            _measured(builds, waits, max, clock),
        ),
        Table("Loot", "In a run: the mean.", _measured(builds, counts, fmean, "{:.1f}".format)),
        Table(
            "Variety and gold",
            "What two runs share is out of the smaller haul. Gold is short if, with all that she could sell, "
            "it does not buy the best upgrade on sale for every slot, a meal "
            "and the work that she has the scrap for.",
            [
                (name, [_percentage(measure(runs)) for runs in builds.values()])
                for name, measure in shares.items()
            ],
        ),
        Table("Uniques worn at the end", "The runs that ended in each.", worn),
    ]


_CRAFTS = {
    "rerolls": "Rerolls",
    "broken_down": "Gear broken down",
    "tempered": "Temperings",
    "meals": "Meals",
}


def _dropped(rarity: Rarity) -> Callable[[Run], float]:
    return lambda run: run.loot.drops.get(rarity, 0)


def _crafted(craft: str) -> Callable[[Run], float]:
    return lambda run: run.loot.crafts.get(craft, 0)


def _measured(
    builds: ByBuild,
    measures: _Measures,
    average: Callable[[list[float]], float],
    written: Callable[[float], str],
) -> list[tuple[str, list[Cell | None]]]:
    def values(run: Run, name: str) -> list[float]:
        return [] if (value := measures[name](run)) is None else [value]

    return rows_of(builds, {name: name for name in measures}, values, average, written)


def _shared(runs: Sequence[Run]) -> list[float]:
    hauls = [set(run.loot.uniques) for run in runs if run.loot.uniques]
    return [len(one & other) / min(len(one), len(other)) for one, other in combinations(hauls, 2)]


def _short_of_gold(runs: Sequence[Run]) -> list[float]:
    return [
        visit["gold"] + visit["to_sell"] < visit["wanted"] + visit["crew"]
        for run in runs
        for visit in run.shop_visits
    ]


def _percentage(shares: list[float]) -> Cell | None:
    return Cell(fmean(shares), f"{fmean(shares):.0%}", len(shares)) if shares else None
