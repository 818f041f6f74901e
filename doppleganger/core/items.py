"""An item as the captain owns it: ids and rolls. What it does is looked up in the content."""

from pydantic import BaseModel, ConfigDict, FiniteFloat, NonNegativeInt, PositiveInt

from doppleganger.core.elements import Element
from doppleganger.core.words import Rarity


class AffixRoll(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    id: str
    roll: FiniteFloat


class RerollOffer(BaseModel):
    """These rolls have been paid for. They wait on the item until the captain chooses."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    replaces: str
    choices: tuple[AffixRoll, ...]


class Item(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    id: str
    count: PositiveInt = 1
    rarity: Rarity = Rarity.COMMON
    affixes: tuple[AffixRoll, ...] = ()
    element: Element | None = None
    tide: NonNegativeInt = 0
    """The item was found at this tide, which strengthens gear."""
    tier: NonNegativeInt = 0
    """Gear that grows was found at this tier. With 0 it has its kind's own."""
    roll: FiniteFloat | None = None
    """This is the strength of a unique's power. With none, it is the middle of its range."""
    rerolls: NonNegativeInt = 0
    offer: RerollOffer | None = None
    locked: bool = False
    new: bool = False

    def counted(self, count: int) -> "Item":
        return self.changed(count=count)

    def changed(self, **fields: object) -> "Item":
        return self.model_copy(update=fields)
