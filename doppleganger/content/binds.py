"""The numbers that the rules ask a sheet for. The rules pack binds a stat to each."""

from enum import StrEnum, auto

from stats import Explanation, Sheet


class Bind(StrEnum):
    HEALTH = "health"
    MANA = "point"
    MELEE_DAMAGE = "attack"
    DEFENCE = "defence"
    HEALTH_REGEN = auto()
    MANA_REGEN = auto()
    RANGED_DAMAGE = auto()
    CRITICAL_CHANCE = auto()
    CRITICAL_DAMAGE = auto()
    MOVE_SPEED = auto()
    MELEE_SPEED = auto()
    CADENCE = auto()
    WINDUP = auto()
    REACH = auto()
    ARC = auto()
    KNOCKBACK = auto()
    STAGGER = auto()
    WEIGHT = auto()
    SIGHT = auto()
    SHOT_RANGE = auto()
    SHOT_SPEED = auto()
    PELLETS = auto()
    SPREAD = auto()
    PIERCE = auto()
    GHOST_RANGE = auto()
    GHOST_SECONDS = auto()
    GHOST_LURE = auto()
    SWAP_RANGE = auto()
    SWAP_MANA = auto()
    SWAP_COOLDOWN = auto()
    SWAP_GRACE = auto()
    BOUNTY_GOLD = auto()
    BOUNTY_POINTS = auto()


class Pool:
    """Health or mana on one sheet."""

    __slots__ = ("_sheet", "_stat")

    def __init__(self, sheet: Sheet, bind: Bind) -> None:
        self._sheet = sheet
        self._stat = sheet.pack.binds[bind]

    @property
    def current(self) -> float:
        return self._sheet.current(self._stat)

    @property
    def maximum(self) -> float:
        return self._sheet[self._stat]

    @property
    def share(self) -> float:
        return self.current / self.maximum if self.maximum else 0.0

    def adjust(self, amount: float) -> None:
        self._sheet.adjust(self._stat, amount)

    def spend(self, amount: float) -> bool:
        return self._sheet.spend(self._stat, amount)

    def explain(self) -> Explanation:
        return self._sheet.explain(self._stat)
