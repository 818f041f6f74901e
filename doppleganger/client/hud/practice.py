"""The damage that is shown over the practice dummy."""

from collections import Counter
from collections.abc import Callable
from typing import NamedTuple

from doppleganger.core.clock import TICK, ticks
from doppleganger.core.events import Event, Hit
from doppleganger.world.actors import Dummy
from doppleganger.world.state import World

_BOUT_ENDS_AFTER = ticks(3)
_SHOWN_FOR = ticks(6)
_RATE_NEEDS = ticks(2)


class Bout(NamedTuple):
    """A bout is a run of hits with no long pause in it."""

    dummy: Dummy
    total: int
    biggest: int
    per_second: float | None
    by_name: list[tuple[str, int]]
    """The greatest comes first."""


class Practice:
    def __init__(self) -> None:
        self._dummy: Dummy | None = None
        self._hits: list[tuple[int, Hit]] = []

    def notice(self, event: Event, world: World) -> None:
        if isinstance(event, Hit) and isinstance(dummy := world.actors.get(event.target), Dummy):
            if dummy is not self._dummy or world.tick - self._hits[-1][0] > _BOUT_ENDS_AFTER:
                self._dummy, self._hits = dummy, []
            self._hits.append((world.tick, event))

    def bout(self, world: World, name_of: Callable[[str], str]) -> Bout | None:
        """Sources that share a name, as a fork and its status may, are added together."""
        if self._dummy is None or world.actors.get(self._dummy.id) is not self._dummy:
            return None
        if world.tick - self._hits[-1][0] > _SHOWN_FOR:
            return None
        totals: Counter[str] = Counter()
        for _, hit in self._hits:
            totals[name_of(hit.source)] += hit.damage
        biggest, seconds = max(hit.damage for _, hit in self._hits), self._seconds()
        rate = totals.total() / seconds if seconds else None
        return Bout(self._dummy, totals.total(), biggest, rate, totals.most_common())

    def _seconds(self) -> float | None:
        """The opening hit took time too, so it is given the mean gap. A short burst has no rate."""
        moments = {tick for tick, _ in self._hits}
        span = max(moments) - min(moments)
        return span * len(moments) / (len(moments) - 1) * TICK if span >= _RATE_NEEDS else None
