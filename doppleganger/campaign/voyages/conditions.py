"""The scenario conditions that tell what the logbook holds."""

from collections.abc import Callable, Collection

from doppleganger.campaign.campaign import Campaign
from doppleganger.campaign.voyage import LogEntry
from doppleganger.campaign.voyages.passage import is_sea_open
from doppleganger.content.rules import Rules
from doppleganger.core.clock import TICK
from doppleganger.core.words import Outcome


def voyage_conditions(campaign: Campaign) -> dict[str, Callable[..., object]]:
    logbook, whispers = campaign.progress.logbook, campaign.rules.whispers

    def of_the_latest(fact: Callable[[LogEntry], float]) -> Callable[[], float]:
        return lambda: fact(logbook.latest) if logbook.latest else 0

    def thirds(held: list[str]) -> int:
        return sum(bool(whispers[each].pair) for each in held if each in whispers)

    return {
        "sea_open": lambda: is_sea_open(campaign.progress),
        "voyages": lambda: logbook.voyages,
        "voyages_won": lambda: logbook.wins,
        "best_danger": lambda: logbook.best_danger,
        "plunder_brought": lambda: logbook.plunder,
        "whispers_found": lambda: len(logbook.whispers),
        "thirds_found": lambda: thirds(logbook.whispers),
        "guardians_beaten": lambda: len(logbook.guardians),
        "omens_beaten": lambda: len(logbook.omens),
        "tasks_done": lambda: len(logbook.tasks),
        "fittings": lambda: len(logbook.fittings),
        "fitted": lambda fitting: fitting in logbook.fittings,
        "beaten": lambda guardian: guardian in logbook.guardians,
        "last_voyage": lambda outcome: bool(logbook.latest and logbook.latest.outcome == outcome),
        "last_danger": of_the_latest(lambda entry: entry.charter.danger),
        "last_omens": of_the_latest(lambda entry: len(entry.charter.omens)),
        "last_islets": of_the_latest(lambda entry: entry.islets_won),
        "last_thirds": of_the_latest(lambda entry: thirds(entry.whispers)),
        "last_seconds": of_the_latest(lambda entry: entry.ticks * TICK),
    }


def names_in_voyages(rules: Rules) -> dict[str, dict[str, Collection[str]]]:
    """Return what those conditions may be asked about, as `Stage.known` takes it."""
    return {
        "fitted": {"fitting": rules.fittings},
        "beaten": {"guardian": rules.guardians},
        "last_voyage": {"outcome": [outcome.value for outcome in Outcome]},
    }
