"""The functions that a formula may call."""

import hashlib
import math
import random
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from typing import Literal, NamedTuple, Protocol

from stats.problems import warn_once
from stats.rounding import round_half_away

LEVEL = "level"
LEFT = "left"


def left_name(pool: str) -> str:
    """The name under which a formula looks up what is left in a pool."""
    return f"{LEFT}({pool})"


class Character(Protocol):
    """What `stat`, `level` and `archetype` need to know about another character.

    `left` also needs its `current(pool)`, which a frozen sheet lacks.
    """

    def __getitem__(self, stat: str, /) -> float: ...

    @property
    def level(self) -> int: ...

    @property
    def archetype(self) -> str | None: ...


@dataclass(frozen=True, slots=True)
class KeptRolls:
    """Stands in for a generator, and gives each `rand` or `chance` the same draw every time."""

    key: str

    def at(self, column: int) -> float:
        digest = hashlib.blake2b(f"{self.key}@{column}".encode(), digest_size=6).digest()
        return int.from_bytes(digest) / 2**48


class DiceError(ValueError):
    """A roll that cannot be made."""


Dice = random.Random | KeptRolls | None
Links = Mapping[str, Character] | None


def _draw(dice: Dice, column: int) -> float:
    if dice is None:
        raise DiceError("rand and chance need a random generator")
    return dice.at(column) if isinstance(dice, KeptRolls) else dice.random()


def _rand(dice: Dice, column: int, low: float, high: float) -> float:
    first, last = math.ceil(low), math.floor(high)
    if first > last:
        raise DiceError("rand has no whole number between its ends")
    return first + math.floor(_draw(dice, column) * (last - first + 1))


def _chance(dice: Dice, column: int, percent: float) -> float:
    return _draw(dice, column) * 100 < percent


def _clamp(value: float, low: float, high: float) -> float:
    return low if value < low else high if value > high else value


def _linked(links: Links, who: str) -> Character | None:
    character = links.get(who) if links else None
    if character is None:
        warn_once(f"a formula reads '{who}', who is not linked; it counts as 0")
    return character


def _stat(links: Links, who: str, stat: str) -> float:
    character = _linked(links, who)
    try:
        return 0 if character is None else character[stat]
    except KeyError:
        warn_once(f"a formula reads the unknown stat '{stat}' of '{who}'; it counts as 0")
        return 0


def _left(links: Links, who: str, pool: str) -> float:
    character = _linked(links, who)
    if character is None:
        return 0
    current: Callable[[str], float] | None = getattr(character, "current", None)
    with suppress(KeyError):
        if current:
            return current(pool)
    warn_once(f"a formula reads what is left of '{pool}', which '{who}' does not hold; it counts as 0")
    return 0


def _level(links: Links, who: str) -> float:
    character = _linked(links, who)
    return 0 if character is None else character.level


def _archetype(links: Links, who: str, archetype: str) -> float:
    character = _linked(links, who)
    return character is not None and character.archetype == archetype


class Function(NamedTuple):
    """A `random` function is also given the dice; a `link` one takes names instead of numbers."""

    run: Callable[..., float]
    arguments: int
    kind: Literal["pure", "random", "link"] = "pure"
    takes_more: bool = False


FUNCTIONS: Mapping[str, Function] = {
    "min": Function(min, 2, takes_more=True),
    "max": Function(max, 2, takes_more=True),
    "floor": Function(math.floor, 1),
    "ceil": Function(math.ceil, 1),
    "round": Function(round_half_away, 1),
    "abs": Function(abs, 1),
    "sqrt": Function(math.sqrt, 1),
    "clamp": Function(_clamp, 3),
    "rand": Function(_rand, 2, "random"),
    "chance": Function(_chance, 1, "random"),
    "stat": Function(_stat, 2, "link"),
    LEFT: Function(_left, 2, "link"),
    "level": Function(_level, 1, "link"),
    "archetype": Function(_archetype, 2, "link"),
}
