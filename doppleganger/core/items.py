"""An item as she owns it: ids and rolls. What it does is looked up in the content."""

from pydantic import BaseModel, ConfigDict, FiniteFloat, PositiveInt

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

    def counted(self, count: int) -> "Item":
        return self.model_copy(update={"count": count})
