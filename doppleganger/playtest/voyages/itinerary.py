"""Which voyages the bot sails."""

from dataclasses import dataclass

from doppleganger.campaign.progress import Progress
from doppleganger.campaign.voyage import HIGHEST_DANGER, Charter
from doppleganger.campaign.voyages.codes import fresh_seed
from doppleganger.core.clock import ticks
from doppleganger.core.words import Outcome


@dataclass(frozen=True)
class Cruise:
    danger: int
    omens: tuple[str, ...] = ()
    hours: float = 0
    """She sets out again until this much game time has passed."""


def next_charter(cruise: Cruise, before: Progress, now: Progress) -> Charter | None:
    """A win raises the danger by one, and a loss lowers it by one."""
    danger, latest = cruise.danger, now.logbook.latest
    if latest and now.logbook.voyages > before.logbook.voyages:
        if now.ticks - before.ticks >= ticks(cruise.hours * 60 * 60):
            return None
        danger = latest.charter.danger + (1 if latest.outcome is Outcome.WON else -1)
    return Charter(seed=fresh_seed(now), danger=max(1, min(danger, HIGHEST_DANGER)), omens=cruise.omens)
