"""A hero or a monster, with the sheet that follows from what it is, carries and suffers."""

from random import Random

from doppleganger.content.binds import LARGEST_NUMBER
from doppleganger.content.maze_kinds import Handful, MazeBind, Monster, State, Weapon
from doppleganger.content.maze_rules import MazeRules
from doppleganger.core.elements import Element
from doppleganger.core.items import Item
from doppleganger.core.words import Slot
from doppleganger.maze.state import Being
from stats import Sheet

STATE_SOURCE = "state/"
UNTIL_IT_ENDS = 99
"""A state with this many turns is not counted down."""
_POOLS = {MazeBind.HEALTH: "health", MazeBind.MANA: "mana"}


class Fighter:
    def __init__(self, rules: MazeRules, being: Being) -> None:
        self.rules, self.being, self.id = rules, being, being.id
        self.monster: Monster | None = rules.monsters.get(being.kind)
        if self.monster:
            self.sheet = Sheet(rules.pack, being.kind, level=being.level, rng=Random(0))
        else:
            self.sheet = Sheet(rules.pack, archetype=being.kind, level=being.level, rng=Random(0))
            self.sheet.gain_experience(being.experience)
        for stat, amount in being.talents.items():
            self.sheet.add_bonus(stat, amount)
        for slot, item in self.worn.items():
            self._attach_gear(slot, item)
        for state in being.states:
            self._attach_state(state)
        self._hold_pools()

    def __getitem__(self, bind: MazeBind) -> int:
        return round(max(-LARGEST_NUMBER, min(self.sheet.bound(bind), LARGEST_NUMBER)))

    @property
    def alive(self) -> bool:
        return self.being.health > 0

    @property
    def health_share(self) -> float:
        return self.being.health / max(self[MazeBind.HEALTH], 1)

    @property
    def is_boss(self) -> bool:
        return bool(self.monster and self.monster.boss)

    @property
    def worn(self) -> dict[Slot, Item | None]:
        return {Slot.MELEE: self.being.weapon, Slot.CHEST: self.being.armour}

    @property
    def weapon(self) -> Weapon | None:
        """Return None for bare hands, and for the beast."""
        held = self.being.weapon
        return self.rules.weapons.get(held.id) if held and not self.claws else None

    @property
    def states(self) -> list[State]:
        return [self.rules.states[state] for state in self.being.states]

    @property
    def claws(self) -> Handful | None:
        return next((state.claws for state in self.states if state.claws), None)

    @property
    def elements(self) -> list[Element]:
        """Return what the fighter is made of, or armoured in."""
        element = self.monster.element if self.monster else self.being.armour and self.being.armour.element
        return [element] if isinstance(element, Element) else []

    @property
    def skills(self) -> tuple[str, ...]:
        return self.monster.skills if self.monster else self.sheet.learned

    def can_use(self, gear: str) -> bool:
        return self.rules.callings[self.being.kind].martial or not self.rules.gear[gear].martial

    def left(self, pool: MazeBind) -> int:
        return int(getattr(self.being, _POOLS[pool]))

    def adjust(self, pool: MazeBind, amount: int) -> int:
        """Return how much of it the pool took."""
        before = self.left(pool)
        setattr(self.being, _POOLS[pool], max(0, min(before + amount, self[pool])))
        self.sheet.set_current(self.rules.pack.binds[pool], self.left(pool))
        return self.left(pool) - before

    def restore(self) -> None:
        for pool in _POOLS:
            self.adjust(pool, LARGEST_NUMBER)

    def wear(self, slot: Slot, item: Item | None) -> None:
        setattr(self.being, "weapon" if slot is Slot.MELEE else "armour", item)
        self._attach_gear(slot, item)
        self._hold_pools()

    def gain(self, state: str, turns: int) -> None:
        self.being.states[state] = turns
        self._attach_state(state)

    def lose(self, state: str) -> None:
        self.being.states.pop(state, None)
        self.sheet.detach(STATE_SOURCE + state)
        self._hold_pools()

    def gain_experience(self, amount: int) -> int:
        """Return the levels gained. What they add to a pool is filled."""
        before = {pool: self[pool] for pool in _POOLS}
        self.being.experience = min(self.being.experience + amount, LARGEST_NUMBER)
        gained = self.sheet.gain_experience(amount)
        for pool, maximum in before.items():
            self.adjust(pool, self[pool] - maximum)
        return gained

    def _attach_gear(self, slot: Slot, item: Item | None) -> None:
        gear = item.id if item else ""
        self.sheet.attach(f"gear/{slot}", self.rules.traits(gear), name=self.rules.name(gear))

    def _attach_state(self, state: str) -> None:
        """A sheet's clock is never advanced here, so its seconds stand for turns."""
        turns = self.being.states[state]
        left = None if turns == UNTIL_IT_ENDS else turns
        self.sheet.attach(
            STATE_SOURCE + state, self.rules.traits(state), name=self.rules.name(state), seconds=left
        )

    def _hold_pools(self) -> None:
        for pool in _POOLS:
            self.adjust(pool, 0)
