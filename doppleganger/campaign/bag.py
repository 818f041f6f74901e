"""The bag: a fixed row of places, where potions stack."""

from doppleganger.content.rules import Rules
from doppleganger.core.errors import Reason, RefusalError
from doppleganger.core.items import Item


class Bag:
    def __init__(self, places: list[Item | None], rules: Rules) -> None:
        self.places = places
        self._rules = rules

    def add(self, item: Item) -> Item | None:
        """Stow as much as fits, topping up stacks first, and return the rest."""
        limit = self._rules.tuning.potion_stack if item.id in self._rules.potions else 1
        stacks = [place for place, held in enumerate(self.places) if held and held.id == item.id]
        empty = [place for place, held in enumerate(self.places) if held is None]
        left = item.count
        for place in stacks + empty:
            count = held.count if (held := self.places[place]) else 0
            if (stowed := min(left, limit - count)) > 0:
                self.places[place] = item.counted(count + stowed)
                left -= stowed
        return item.counted(left) if left else None

    def at(self, place: int) -> Item:
        if not 0 <= place < len(self.places) or (item := self.places[place]) is None:
            raise RefusalError(Reason.NOT_POSSIBLE)
        return item

    def take(self, place: int) -> Item:
        item = self.at(place)
        self.places[place] = None
        return item

    def count(self, item_id: str) -> int:
        return sum(item.count for item in self.places if item and item.id == item_id)

    def use_one(self, item_id: str) -> None:
        """From the smallest stack, which frees a place soonest."""
        held = [(item.count, place) for place, item in enumerate(self.places) if item and item.id == item_id]
        count, place = min(held)
        self.places[place] = self.at(place).counted(count - 1) if count > 1 else None
