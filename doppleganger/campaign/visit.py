"""How far the captain had come in a zone, as plain data for a checkpoint."""

from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field, FiniteFloat, NonNegativeInt

from doppleganger.core.items import Item

Spot = tuple[FiniteFloat, FiniteFloat]
Share = Annotated[float, Field(ge=0, le=1)]


class _Data(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)


class Lull(_Data):
    """A lull is the zone at a moment with no fight and no talk, the only kind that can be rebuilt."""

    layout: str
    """This digests the map's packs, triggers and gates. With another, the numbers below mean nothing."""
    at: Spot
    health: Share = 0
    beaten: tuple[NonNegativeInt, ...]
    """These packs and elites have no survivor."""
    sprung: tuple[NonNegativeInt, ...]
    triggers_spent: tuple[NonNegativeInt, ...]
    triggers_stood_in: tuple[NonNegativeInt, ...] = ()
    shut: tuple[str, ...]
    switches_on: tuple[int, ...] = ()
    held_open: tuple[str, ...] = ()
    cleared: bool
    flood: FiniteFloat | None = None
    """The flood on an islet had come this far."""


class Visit(_Data):
    lull: Lull
    """This is the latest lull. All the rest is as it stood at the checkpoint."""
    health: Share
    mana: Share
    loot: tuple[tuple[Item, Spot], ...]
    chests: tuple[Spot, ...]
    spent_curios: tuple[int, ...] = ()
    blessings: tuple[tuple[str, Annotated[float, Field(gt=0, le=1)]], ...] = ()
    """She has paid for these, and each has that share of its time left."""
    number: NonNegativeInt | None = None
    """This is the visit's number, from which its elites and curios were rolled."""
    unheard: tuple[str, ...]
    """These scenarios were due and would never come again, such as the ending."""
