"""The damage per second shown over the practice dummy."""

from collections import Counter

from doppleganger.core.clock import TICK, ticks
from doppleganger.core.events import Event, Hit
from doppleganger.world.actors import Dummy
from doppleganger.world.state import World

_BOUT_ENDS_AFTER = ticks(3)
_SHOWN_FOR = ticks(6)


class Practice:
    """A bout is a run of hits with no long pause in it."""

    def __init__(self) -> None:
        self.dummy: Dummy | None = None
        self._hits: list[tuple[int, Hit]] = []

    def notice(self, event: Event, world: World) -> None:
        if isinstance(event, Hit) and isinstance(dummy := world.actors.get(event.target), Dummy):
            if dummy is not self.dummy or world.tick - self._hits[-1][0] > _BOUT_ENDS_AFTER:
                self.dummy, self._hits = dummy, []
            self._hits.append((world.tick, event))

    def per_second(self, world: World) -> dict[str, float] | None:
        """Return the rate of each source, greatest first. The first blow only starts the clock."""
        if self.dummy is None or world.actors.get(self.dummy.id) is not self.dummy:
            return None
        first, last = self._hits[0][0], self._hits[-1][0]
        if last == first or world.tick - last > _SHOWN_FOR:
            return None
        totals: Counter[str] = Counter()
        for hit in (hit for tick, hit in self._hits if tick > first):
            totals[hit.source] += hit.damage
        return {source: total / ((last - first) * TICK) for source, total in totals.most_common()}
