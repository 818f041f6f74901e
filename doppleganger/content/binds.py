"""The numbers that the rules ask a sheet for. The rules pack binds a stat to each."""

import math
from enum import StrEnum, auto

from doppleganger.core.clock import TICK
from stats import Sheet


class Bind(StrEnum):
    HEALTH = "health"
    MANA = "point"
    MELEE_DAMAGE = "attack"
    DEFENCE = "defence"
    MAGIC_RESISTANCE = auto()
    ELEMENTAL_PART = auto()
    HEALTH_REGEN = auto()
    MANA_REGEN = auto()
    RANGED_DAMAGE = auto()
    CRITICAL_CHANCE = auto()
    CRITICAL_DAMAGE = auto()
    MOVE_SPEED = auto()
    RECOVERY = auto()
    WEIGHT = auto()
    SIGHT = auto()
    PURSUIT = auto()
    HEARS_STEPS = auto()
    HEARS_FIGHT = auto()
    HEARS_CHASE = auto()
    CRY = auto()
    CHASE_AFTER = auto()
    CUT_OFF = auto()
    FORESIGHT = auto()
    BURST_SPEED = auto()
    BURST_SECONDS = auto()
    BURST_REST = auto()
    PERSISTENCE = auto()
    SHY = auto()
    RETREAT_SPEED = auto()
    PATROL_SPEED = auto()
    SHOT_RANGE = auto()
    SHOT_SPEED = auto()
    GHOST_LURE = auto()
    GHOST_STANDING = auto()
    SWAP_COOLDOWN = auto()
    MANA_RESERVE = auto()
    PINCER_DAMAGE = auto()
    IGNORES_GHOST = auto()
    PINCER_ARC = auto()
    PINCER_RANGE = auto()
    PROVOKED_SECONDS = auto()
    TURN_SECONDS = auto()
    ELEMENT_CHANCE = auto()
    EXPOSURE = auto()
    BLOCK = auto()
    MANA_COST = auto()
    COOLDOWN = auto()
    DAMAGE_DEALT = auto()
    AREA_SIZE = auto()
    PROJECTILE_COUNT = auto()
    DURATION = auto()
    ROLL = auto()
    FORTUNE = auto()
    BOUNTY_GOLD = auto()
    BOUNTY_POINTS = auto()


LARGEST_NUMBER = 10**9
"""Nothing that the rules count is larger, so that sums of it still fit in a save."""
# What the rules divide by or build a body with stays positive, whatever a mod's formulas give.
_LEAST = {Bind.WEIGHT: 0.1, Bind.SHOT_SPEED: 1, Bind.DEFENCE: -math.inf, Bind.MAGIC_RESISTANCE: -math.inf}


def bound(sheet: Sheet, bind: Bind) -> float:
    value, least = sheet.bound(bind), _LEAST.get(bind, 0)
    # Comparing is quicker than clamping, and nearly every value is within its bounds.
    return value if least <= value <= LARGEST_NUMBER else min(max(value, least), LARGEST_NUMBER)


def fill_alike(sheet: Sheet, like: Sheet) -> None:
    """Fill each of the sheet's pools to the share that the other sheet has."""
    for pool, left in like.snapshot()["pools"].items():
        if sheet.pack.stats[pool].pool and like[pool] != sheet[pool]:
            sheet.set_current(pool, left / like[pool] * sheet[pool] if like[pool] > 0 else 0)
        elif sheet.pack.stats[pool].pool:
            sheet.set_current(pool, left)


class Pool:
    """A pool is the health or the mana on one sheet."""

    __slots__ = ("_sheet", "_stat")

    def __init__(self, sheet: Sheet, bind: str) -> None:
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

    def regenerate(self, per_second: Bind) -> None:
        """Refill the pool for one tick. It is mostly full, and then that costs little."""
        sheet, stat = self._sheet, self._stat
        if sheet.current(stat) < sheet[stat]:
            sheet.adjust(stat, bound(sheet, per_second) * TICK)

    def spend(self, amount: float) -> bool:
        return self._sheet.spend(self._stat, amount)
