"""An item as the captain owns it: ids and rolls. What it does is looked up in the content."""

from pydantic import BaseModel, ConfigDict, FiniteFloat, NonNegativeInt, PositiveInt

from doppleganger.core.elements import Element
from doppleganger.core.words import Rarity


class AffixRoll(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    id: str
    roll: FiniteFloat


class Item(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    id: str
    count: PositiveInt = 1
    rarity: Rarity = Rarity.COMMON
    affixes: tuple[AffixRoll, ...] = ()
    element: Element | None = None
    tide: NonNegativeInt = 0
    """The item was found at this tide, which strengthens gear."""

    def counted(self, count: int) -> "Item":
        return self.model_copy(update={"count": count})
