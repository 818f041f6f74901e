"""Carries a change from one sheet to the sheets that follow it, and then to everyone's listeners."""

from collections.abc import Callable, Mapping

from stats.calculator import Calculator
from stats.formulas.formula import ARCHETYPE, linked_name
from stats.formulas.functions import LEVEL, left_name
from stats.frozen import FrozenSheet, outlasts_pool_change
from stats.listeners import Change, Listeners, PoolChange


class Propagator:
    """One sheet's place among linked sheets, with all that must hear when its numbers change."""

    def __init__(self, calculator: Calculator, links: Mapping[str, "Propagator"]) -> None:
        self.calculator = calculator
        self.listeners = Listeners()
        self.frozen: FrozenSheet | None = None
        self.pool_watchers: set[object] = set()
        """The listeners and calculators that follow its pools. With none, a pool moves without a word."""
        self._links = dict(links)
        self._followers: dict[Propagator, None] = {}
        self._depth: int = max((link._depth + 1 for link in links.values()), default=0)
        self._reads_pools = False
        for link in links.values():
            link._followers[self] = None
        self._watch_pools()

    def listen_to_pools(self, callback: Callable[[PoolChange], object]) -> Callable[[], None]:
        stop = self.listeners.add(PoolChange, callback)
        self.pool_watchers.add(stop)

        def unsubscribe() -> None:
            stop()
            self.pool_watchers.discard(stop)

        return unsubscribe

    def close(self) -> None:
        for link in self._links.values():
            link._followers.pop(self, None)
            link.pool_watchers.discard(self.calculator)
        self._links = {}
        self.calculator.links = self.calculator.copy_with_links().links
        self.listeners.clear()

    def commit(self, touched: list[str], cause: str) -> None:
        """Settle this sheet and all that follow it, and only then tell anyone's listeners."""
        if touched:
            self._watch_pools()
            sheets = self._spread(touched, cause, {})
            for sheet in sheets:
                sheet.frozen = None
            for sheet in sheets:
                sheet.listeners.deliver()

    def commit_pools(self, old_amounts: dict[str, float], cause: str) -> None:
        """The same for pools that were set. Each frozen view stays unless one of its answers changed."""
        read = [name for name in map(left_name, old_amounts) if self.calculator.readers(name)]
        sheets = self._spread(read, cause, old_amounts)
        for sheet in sheets:
            if sheet.frozen and not outlasts_pool_change(sheet.frozen, sheet.calculator):
                sheet.frozen = None
        for sheet in sheets:
            sheet.listeners.deliver()

    def _spread(self, touched: list[str], cause: str, old_amounts: dict[str, float]) -> list["Propagator"]:
        moved = {self: self._settle(touched, cause, old_amounts)}
        for sheet in self._all_followers():
            links = sheet._links.items()
            names = [linked_name(who, name) for who, linked in links for name in moved.get(linked, ())]
            moved[sheet] = sheet._settle(names, cause, {})
        return list(moved)

    def _settle(self, touched: list[str], cause: str, old_amounts: dict[str, float]) -> list[str]:
        """Bring values and pools up to date, and return the names that followers must read again."""
        calculator = self.calculator
        old_values = calculator.settle(touched) if touched else {}
        changed = sorted(old_values, key=calculator.blueprint.rank.__getitem__)
        self._hold_pools(old_amounts, cause)
        if self.listeners.callbacks:
            self.listeners.queue(Change(stat, old_values[stat], calculator[stat], cause) for stat in changed)
        self._hold_pools(
            {stat: calculator.pools[stat] for stat in changed if stat in calculator.pools}, cause
        )
        return [*changed, *map(left_name, old_amounts), *(n for n in (LEVEL, ARCHETYPE) if n in touched)]

    def _hold_pools(self, old_amounts: dict[str, float], cause: str) -> None:
        """Keep these pools within their maximums, and queue the news of those that moved."""
        for pool, old in old_amounts.items():
            new = self.calculator.pools[pool] = self.calculator.current(pool)
            if new != old and self.pool_watchers:
                self.listeners.queue([PoolChange(pool, old, new, cause)])

    def _watch_pools(self) -> None:
        if (reads := bool(self.calculator.pool_terms())) != self._reads_pools:
            self._reads_pools = reads
            for sheet in (self, *self._links.values()):
                (sheet.pool_watchers.add if reads else sheet.pool_watchers.discard)(self.calculator)

    def _all_followers(self) -> list["Propagator"]:
        """Direct or not, each after the sheets that it follows."""
        if not self._followers:
            return []
        found: dict[Propagator, None] = {}
        pending = [self]
        while pending:
            new = [sheet for sheet in pending.pop()._followers if sheet not in found]
            found.update(dict.fromkeys(new))
            pending += new
        return sorted(found, key=lambda sheet: sheet._depth)
