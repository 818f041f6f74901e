"""Rolls, kept whole so that the log can show them."""

from random import Random
from typing import NamedTuple

from doppleganger.content.maze_kinds import Handful

D20 = 20


class Check(NamedTuple):
    """A check is a d20 and a modifier."""

    die: int
    modifier: int

    @property
    def total(self) -> int:
        return self.die + self.modifier


class Throw(NamedTuple):
    sides: int
    faces: tuple[int, ...]
    modifier: int = 0

    @property
    def total(self) -> int:
        return sum(self.faces) + self.modifier


def check(rng: Random, modifier: int) -> Check:
    return Check(rng.randint(1, D20), modifier)


def throw(rng: Random, dice: Handful, modifier: int = 0, *, doubled: bool = False) -> Throw:
    count = dice.number * (2 if doubled else 1)
    return Throw(dice.sides, tuple(rng.randint(1, dice.sides) for _ in range(count)), modifier)


def chance_to_hit(modifier: int, armour_class: int, evasion: int) -> float:
    """Return the chance from 0 to 1, counting the natural 1 and 20."""
    totals = (die + modifier for die in range(2, D20))
    undodged = (max(0, min(total - evasion, D20)) / D20 for total in totals if total >= armour_class)
    return (1 + sum(undodged)) / D20
