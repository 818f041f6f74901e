"""What a pack holds once it is loaded. Each field is the JSON key of the same name."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from stats.formulas.formula import Formula
from stats.rounding import round_half_away
from stats.tags import folded_tags


@dataclass(frozen=True, slots=True)
class Trait:
    """A change to one stat.

    `add` and `formula` are added to it, `percent` and then `multiply` scale the sum, and `override`
    replaces it. The trait counts only for something with all its `tags`, while `condition` is not 0.
    """

    stat: str
    add: float = 0
    percent: float = 0
    formula: str | None = None
    multiply: float = 1
    override: float | None = None
    tags: tuple[str, ...] = ()
    """Kept in lower case, whatever collection they were given in."""
    condition: str | None = None
    """The key `If`."""

    def __post_init__(self) -> None:
        finite = math.isfinite
        if not (
            finite(self.add) and finite(self.percent) and finite(self.multiply) and finite(self.override or 0)
        ):
            raise ValueError(f"a trait's numbers must be finite: {self}")
        if self.tags != ():
            object.__setattr__(self, "tags", folded_tags(self.tags))


@dataclass(frozen=True, slots=True)
class Learning:
    """An action that a character knows from `level` on."""

    level: int
    action: str


@dataclass(frozen=True, slots=True, kw_only=True)
class Definition:
    """What stats and all other entities share."""

    id: str
    name: str
    """A translation key; the id if the file gives none."""
    description: str = ""
    """A translation key."""
    extra: Mapping[str, object] = field(default_factory=dict, hash=False)
    """The keys that the host declared for this kind, unvalidated."""
    file: Path = field(compare=False)
    line: int = field(compare=False)

    @property
    def where(self) -> str:
        """Its place in `file`, as a Problem gives it."""
        return f"line {self.line}, '{self.id}'"


@dataclass(frozen=True, slots=True, kw_only=True)
class Stat(Definition):
    """One number that every character has."""

    short: str
    """A translation key for tight spaces; `name` if the file gives none."""
    unit: str = ""
    """Shown after the number, such as `%`."""
    group: str = ""
    """Its block on the sheet, whose title is the translation key `stats/group/<group>`."""
    order: float = 0
    """Its place in the group."""
    default: float = 0
    formula: Formula | None = None
    """The base, of other stats and `level`. It wins over `default`."""
    min: float | None = None
    max: float | None = None
    decimals: int = 0
    pool: bool = False
    """Whether it is spent and refilled, like mana. The stat's value is then the maximum."""
    hidden: bool = False
    """Counted, but left out of `Pack.groups`."""
    binds: str | None = None
    """The host's number that it becomes, such as `health`."""

    @property
    def holds_amount(self) -> bool:
        """Health is spent and refilled like a pool, even where the sheet shows only its maximum."""
        return self.pool or self.binds == "health"

    def fit(self, amount: float) -> float:
        """`amount` as this stat would hold it: rounded, then kept within its limits."""
        # Most amounts are whole already. Adding 0.0 makes a float, and turns -0.0 into 0.0.
        value = round_half_away(amount, self.decimals) if amount % 1 else amount + 0.0
        if self.min is not None and value < self.min:
            return self.min
        if self.max is not None and value > self.max:
            return self.max
        return value


@dataclass(frozen=True, slots=True, kw_only=True)
class Entity(Definition):
    """An archetype, a character, an item, a named formula, or a kind of the host's own."""

    kind: str
    """The `Type`, in lower case."""
    stats: Mapping[str, float | Formula] = field(default_factory=dict, hash=False)
    """Bases that replace the stats' own."""
    traits: tuple[Trait, ...] = ()
    archetype: str | None = None
    level: int = 1
    learnings: tuple[Learning, ...] = ()
    exp_curve: Formula | None = None
    """The experience that it takes to leave `level`."""
    max_level: int | None = None
    formula: Formula | None = None
    """Only in the kind `formula`, as is `inputs`: the names that it may read."""
    inputs: tuple[str, ...] = ()
