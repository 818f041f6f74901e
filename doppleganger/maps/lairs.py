"""Lairs say which island each boss belongs to. On any other, its death is no part of the story."""

from collections.abc import Iterable

from doppleganger.maps.islands import Island, Zone


class Lairs:
    def __init__(self, zones: Iterable[Zone]) -> None:
        """The first island that names a boss in its manifest has it, and the game's own come first."""
        self._islands: dict[str, Island] = {}
        for zone in zones:
            if zone.island.boss:
                self._islands.setdefault(zone.island.boss, zone.island)

    def record_of(self, boss: str, island: Island) -> str:
        """Return the name by which a save knows that island's boss."""
        return boss if self._islands.get(boss, island).id == island.id else f"{island.id}/{boss}"

    def detours(self, island: Island, slain: Iterable[str]) -> int:
        """Count the slain bosses that are neither the island's own nor on the way to it."""
        others, step = self._islands.keys() & slain, island
        others.discard(island.boss or "")
        unvisited = dict(self._islands)
        while step.after and (before := unvisited.pop(step.after, None)):
            others.discard(step.after)
            step = before
        return len(others)
