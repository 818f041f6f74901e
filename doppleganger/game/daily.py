"""The daily voyage: a date gives everybody the same code, and lends them the same captain."""

from dataclasses import dataclass
from datetime import date
from random import Random
from typing import Self

from doppleganger.campaign.campaign import Campaign
from doppleganger.campaign.potions import hand_out_rations
from doppleganger.campaign.voyage import SEEDS, Charter, LogEntry
from doppleganger.campaign.voyages.passage import planned
from doppleganger.content.rules import Rules
from doppleganger.core.words import Difficulty
from doppleganger.game.content import Content
from doppleganger.game.game import Game
from doppleganger.game.veterans import veteran, veteran_builds
from doppleganger.game.witness import Origin

_WEEK = ((1, 1), (2, 1), (2, 2), (3, 1), (3, 2), (4, 2), (5, 1))
"""Each day from Monday has this danger, and this many omens."""


@dataclass(frozen=True)
class Daily:
    day: date
    build: str
    charter: Charter

    @classmethod
    def on(cls, rules: Rules, day: date) -> Self:
        rng, builds, (danger, omens) = Random(f"daily/{day}"), veteran_builds(), _WEEK[day.weekday()]
        seed, drawn = rng.randrange(SEEDS), rng.sample(sorted(rules.omens), omens)
        charter = Charter(seed=seed, danger=danger, omens=tuple(sorted(drawn)))
        return cls(day, builds[day.toordinal() % len(builds)], charter)

    @classmethod
    def begun_by(cls, rules: Rules, origin: Origin) -> Self | None:
        """Return the daily voyage that an origin passes for, which is not to say that it is the true one."""
        seed, voyage = origin.progress.seed, origin.progress.voyage
        if voyage is None or not 1 <= seed <= date.max.toordinal():
            return None
        daily = cls.on(rules, date.fromordinal(seed))
        return daily if daily.charter.seed == voyage.charter.seed else None

    def origin(self, content: Content) -> Origin:
        """The game begins on the first islet, so that nobody visits the shop first. Its seed is the date."""
        normal = dict.fromkeys(("difficulty", "easiest_here"), Difficulty.NORMAL)
        progress = veteran(self.build, self.day.toordinal()).model_copy(update=normal)
        campaign = Campaign(content.rules, progress, lambda _: None)
        tier = max(zone.island.tier for zone in content.islands.first_zones)
        progress.voyage = planned(campaign, self.charter, tier)
        hand_out_rations(campaign)
        return Origin(progress=campaign.snapshot())


def result_of(game: Game) -> LogEntry | None:
    """Return the logbook's entry for the voyage on which a game began, once that voyage is over."""
    latest = game.progress.logbook.latest
    return latest if latest and latest.number == game.origin.progress.logbook.voyages + 1 else None
