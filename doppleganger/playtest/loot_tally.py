"""What is counted of loot while the bot plays."""

from collections import Counter
from dataclasses import dataclass, field
from itertools import pairwise

from doppleganger.campaign.progress import Progress
from doppleganger.core.events import Ate, BrokeDown, Event, GearChanged, ItemWon, Rerolled, Tempered
from doppleganger.core.words import Rarity, ThingKind
from doppleganger.world.state import World

_CRAFTS: dict[type[Event], str] = {
    Rerolled: "rerolls",
    BrokeDown: "broken_down",
    Tempered: "tempered",
    Ate: "meals",
}


@dataclass(frozen=True)
class LootSummary:
    """The fields are the keys of `loot` in `playtest --json`."""

    first_rare_seconds: float | None
    gear_changes: int
    longest_wait_seconds: float
    """This is the longest that the captain went without changing a piece of gear."""
    drops: dict[str, int]
    uniques: list[str]
    worn: list[str]
    crafts: dict[str, int]


@dataclass
class LootTally:
    _first_rare: float | None = None
    _changes: list[float] = field(default_factory=list)
    _drops: Counter[str] = field(default_factory=Counter)
    _crafts: Counter[str] = field(default_factory=Counter)

    def notice(self, event: Event, world: World, seconds: float) -> None:
        match event:
            case ItemWon(item) if item.id in world.rules.gear:
                self._drops[item.rarity.value] += 1
                if item.rarity is Rarity.RARE and self._first_rare is None:
                    self._first_rare = round(seconds, 2)
            case GearChanged() if world.using is not ThingKind.REROLL:
                self._changes.append(seconds)
            case _ if craft := _CRAFTS.get(type(event)):
                self._crafts[craft] += 1

    def summary(self, before: Progress, after: Progress, seconds: float) -> LootSummary:
        return LootSummary(
            first_rare_seconds=self._first_rare,
            gear_changes=len(self._changes),
            longest_wait_seconds=round(max(b - a for a, b in pairwise([0, *self._changes, seconds])), 2),
            drops=dict(self._drops),
            uniques=[gear for gear in after.uniques_found if gear not in before.uniques_found],
            worn=[item.id for item in after.gear.values()],
            crafts=dict(self._crafts),
        )
