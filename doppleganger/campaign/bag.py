"""The bag, or the stash: a fixed row of places, where potions stack."""

from doppleganger.content.maze_rules import MazeRules
from doppleganger.content.rules import Rules
from doppleganger.core.errors import Reason, RefusalError
from doppleganger.core.items import Item
from doppleganger.core.words import Slot


class Bag:
    def __init__(self, places: list[Item | None], rules: Rules | MazeRules) -> None:
        self.places = places
        self._rules = rules

    def add(self, item: Item, to: int | None = None) -> Item | None:
        """Stow as much as fits, and return the rest. It goes first to `to`, and then tops up stacks."""
        # A stack of potions from a mod that is gone still moves as one.
        stacking = item.id in self._rules.potions
        limit = (
            self._rules.tuning.potion_stack if stacking else 1 if item.id in self._rules.gear else item.count
        )
        stacks = [place for place, held in enumerate(self.places) if stacking and held and held.id == item.id]
        empty = [place for place, held in enumerate(self.places) if held is None]
        left = item.count
        for place in sorted(stacks + empty, key=lambda place: place != to):
            count = held.count if (held := self.places[place]) else 0
            if (stowed := min(left, limit - count)) > 0:
                self.places[place] = item.counted(count + stowed)
                left -= stowed
        return item.counted(left) if left else None

    def at(self, place: int) -> Item:
        if not 0 <= place < len(self.places) or (item := self.places[place]) is None:
            raise RefusalError(Reason.NOT_POSSIBLE)
        return item

    def has_room_at(self, place: int, item: Item) -> bool:
        if not 0 <= place < len(self.places):
            raise RefusalError(Reason.NOT_POSSIBLE)
        held, rules = self.places[place], self._rules
        return held is None or (
            held.id == item.id and item.id in rules.potions and held.count < rules.tuning.potion_stack
        )

    def unlocked_at(self, place: int) -> Item:
        if (item := self.at(place)).locked:
            raise RefusalError(Reason.LOCKED)
        return item

    def take(self, place: int) -> Item:
        item = self.at(place)
        self.places[place] = None
        return item

    def move(self, place: int, to: int) -> None:
        item = self.at(place)
        fits, limit = self.has_room_at(to, item), self._rules.tuning.potion_stack
        if (held := self.places[to]) and fits and to != place:
            moved = min(item.count, limit - held.count)
            self.places[to] = held.counted(held.count + moved)
            self.places[place] = item.counted(item.count - moved) if moved < item.count else None
        else:
            self.places[place], self.places[to] = held, item

    def sort(self) -> None:
        """Put potions first, in the fewest stacks, then gear by slot and quality, and unknown items last."""
        limit = self._rules.tuning.potion_stack
        for place in reversed(range(len(self.places))):
            for to in range(place):
                item, held = self.places[place], self.places[to]
                if (
                    item
                    and held
                    and item.id == held.id
                    and item.id in self._rules.potions
                    and held.count < limit
                ):
                    self.move(place, to)
        items = sorted(filter(None, self.places), key=self._order)
        self.places[:] = [*items, *[None] * (len(self.places) - len(items))]

    def _order(self, item: Item) -> tuple[int, ...]:
        if item.id in self._rules.potions:
            return 0, list(self._rules.potions).index(item.id), -item.count
        if kind := self._rules.gear.get(item.id):
            return 1, list(Slot).index(kind.slot), -item.tide, -(item.tier or kind.tier), -item.rarity.rank
        return (2,)

    def count(self, item_id: str) -> int:
        return sum(item.count for item in self.places if item and item.id == item_id)

    def use_one(self, item_id: str) -> None:
        """Take one from the smallest stack, which frees a place soonest."""
        held = [(item.count, place) for place, item in enumerate(self.places) if item and item.id == item_id]
        self.take_one(min(held)[1])

    def take_one(self, place: int) -> None:
        item = self.at(place)
        self.places[place] = item.counted(item.count - 1) if item.count > 1 else None
