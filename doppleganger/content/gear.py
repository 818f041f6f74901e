"""The keys of gear and of its affixes."""

from typing import Annotated

from pydantic import AfterValidator, BeforeValidator, Field, NonNegativeFloat, NonNegativeInt

from doppleganger.content.kinds import Colour, Grants
from doppleganger.content.record import Record, as_list
from doppleganger.core.elements import Element
from doppleganger.core.words import Slot
from stats import Formula

ROLL = "roll"
"""A text quotes the roll under this name."""
_Names = Annotated[tuple[str, ...], BeforeValidator(as_list), Field(max_length=8)]


def _readable(condition: str) -> str:
    """Which names it may read is checked once all the stats are known."""
    return Formula(condition).text


class Roll(Record):
    """A roll is a number that is drawn anew for each item. It raises a stat, or feeds a trigger."""

    stat: str | None = None
    """The id of the [stat](#stats) that it raises. With none, the formulas of its owner's triggers and
    abilities read it as `roll`.
    """
    tags: _Names = ()
    """The stat is raised only for an ability that has all of these [tags](abilities.md#tags)."""
    if_: Annotated[str, AfterValidator(_readable)] | None = None
    """The stat is raised only while this [condition](stats.md#tags-and-conditions) holds."""
    low: float
    """The worst roll."""
    high: float
    """The best roll."""
    percent: bool = False
    """Whether the roll is a percentage of the stat, instead of being added to it."""
    decimals: NonNegativeInt = 0
    """How many decimal places the roll keeps."""

    @property
    def middle(self) -> float:
        return round((self.low + self.high) / 2, self.decimals)


class AffixKind(Roll, Grants):
    """An affix is a bonus that is rolled on fine and rare gear."""

    slots: tuple[Slot, ...]
    """The slots of the gear that can have it."""
    grows: bool = True
    """Whether the formula `affix_roll` raises it on better gear."""
    perk: str | None = None
    """The text that says what its triggers do, which may quote `{roll}` and
    [their numbers](abilities.md#numbers).
    """


class GearKind(Grants):
    """A piece of gear grants its traits, triggers and abilities while the captain wears it."""

    slot: Slot
    """Where the captain wears it."""
    look: str
    """Its [icon](#item-icons). For `melee` and `firearm` it is a [weapon](#weapons), which the captain is
    drawn with.
    """
    icon: str | None = None
    """An [icon](#item-icons) to show in place of the one that `Look` names."""
    colour: Colour | None = None
    """Its colour on the captain. A unique weapon glows in it, and a stone's shows on the ghost too."""
    cut: str | None = None
    """The [shape](#cuts) of a chest piece on the captain. By default it is `coat`."""
    power: str | None = None
    """The text that says what is special about it, which may quote `{roll}` and
    [its numbers](abilities.md#numbers). This makes it a unique, which is never stocked.
    """
    perk: str | None = None
    """The like of `Power`, for gear that is no unique."""
    roll: Roll | None = None
    """The rolled strength of a unique's power."""
    affixes: _Names = ()
    """The ids of the affixes that a unique always has. Their numbers are rolled."""
    family: str | None = None
    """The text that names the family of a unique."""
    suits: _Names = ()
    """The ids of the skills, forks and keystones that its card suggests. The bot goes by them too."""
    relic: str | None = None
    """The maze's relic that it stands for. The captain is given it once she has earned that relic and charted
    islands of its tier.
    """
    element: Element | None = None
    """The element that it always has. Other gear may be rolled with one."""
    tier: NonNegativeInt
    """The tier of the islands that drop it. None drops tier 0, which is the captain's starting gear."""
    grows: bool = False
    """Whether it drops at every tier. It then also has all that the plain gear of its `Slot` and `Look`
    grants at the tier where it is found, and its `Price` counts once for each tier.
    """
    frequency: NonNegativeFloat | None = None
    """How often it drops, compared with others of its sort. By default that is 1, and 0 for a unique."""
    price: NonNegativeInt = 0
    """The gold that the formulas `asking_price` and `sale_price` start from."""

    @property
    def weight(self) -> float:
        return float(not self.power) if self.frequency is None else self.frequency
