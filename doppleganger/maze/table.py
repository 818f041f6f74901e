"""The game in play: its state, a fighter for everyone in it, and the dice of the present command."""

from collections.abc import Callable
from random import Random
from typing import Any

from doppleganger.campaign.bag import Bag
from doppleganger.content.binds import LARGEST_NUMBER
from doppleganger.content.maze_rules import MazeRules
from doppleganger.core.errors import Reason, RefusalError
from doppleganger.core.events import Event
from doppleganger.maze.events import News, Tidings
from doppleganger.maze.fighter import Fighter
from doppleganger.maze.state import Being, Expedition, Fight, MazeState


class Table:
    def __init__(self, rules: MazeRules, state: MazeState, emit: Callable[[Event], None]) -> None:
        self.rules, self.state, self.emit = rules, state, emit
        self.bag = Bag(state.bag, rules)
        self.rng = Random(state.seed)
        self._fighters: dict[int, Fighter] = {}

    @property
    def fight(self) -> Fight | None:
        return self.state.expedition.fight if self.state.expedition else None

    @property
    def expedition(self) -> Expedition:
        if self.state.expedition is None:
            raise RefusalError(Reason.NOT_POSSIBLE)
        return self.state.expedition

    @property
    def party(self) -> list[Fighter]:
        return [self.fighter(being) for being in self.state.party]

    @property
    def monsters(self) -> list[Fighter]:
        """Return the monsters that are still standing."""
        return [self.fighter(being) for being in (self.fight.monsters if self.fight else ()) if being.health]

    @property
    def acting(self) -> Fighter | None:
        """Return whose turn it is. Between commands, in a fight, that is always a hero."""
        fight = self.fight
        return self.find(fight.order[fight.turn]) if fight else None

    def fighter(self, being: Being) -> Fighter:
        if being.id not in self._fighters:
            self._fighters[being.id] = Fighter(self.rules, being)
        return self._fighters[being.id]

    def find(self, who: int) -> Fighter | None:
        return next((each for each in (*self.party, *self.monsters) if each.id == who), None)

    def hero(self, who: int) -> Fighter:
        if (hero := self.find(who)) is None or hero.monster:
            raise RefusalError(Reason.NOT_POSSIBLE)
        return hero

    def friendly_layers(self, fighter: Fighter) -> list[Fighter]:
        return self.monsters if fighter.monster else self.party

    def foes_of(self, fighter: Fighter) -> list[Fighter]:
        return self.party if fighter.monster else self.monsters

    def bring_in(self, kind: str, level: int, **details: Any) -> Fighter:
        """Add somebody new, in full health."""
        self.state.next_id += 1
        fighter = self.fighter(Being(id=self.state.next_id - 1, kind=kind, level=min(level, 99), **details))
        fighter.restore()
        return fighter

    def forget_the_absent(self) -> None:
        present = {being.id for being in (*self.state.party, *self.state.recruits)}
        self._fighters = {who: fighter for who, fighter in self._fighters.items() if who in present}

    def tell(self, what: Tidings, who: int = 0, amount: int = 0, thing: str = "") -> None:
        self.emit(News(what, who, amount, thing))

    def pay(self, price: int) -> None:
        if price > self.state.gold:
            raise RefusalError(Reason.NO_GOLD)
        self.state.gold -= price

    def earn(self, gold: int) -> None:
        self.state.gold = min(self.state.gold + gold, LARGEST_NUMBER)

    def score(self, formula: str, **inputs: float) -> None:
        self.state.score = min(self.state.score + self.rules.whole(formula, None, **inputs), LARGEST_NUMBER)

    def count_deed(self, deed: str) -> None:
        deeds, earned = self.state.deeds, self.state.achievements
        deeds[deed] = deeds.get(deed, 0) + 1
        for name, feat in self.rules.achievements.items():
            if name not in earned and all(deeds.get(each, 0) >= feat.count for each in feat.deeds):
                earned.append(name)
                self.score("score_achievement")
                self.tell(Tidings.ACHIEVED, thing=name)
