"""What a boss has beside its abilities: the key `Boss` of an enemy."""

from typing import Annotated

from pydantic import Field, NonNegativeFloat, PositiveInt

from doppleganger.content.record import Record
from doppleganger.content.sounds import Tune


class BossPlan(Record):
    """A boss chooses among its `Abilities` by their hints, and never takes the same one twice running."""

    rests: Annotated[tuple[NonNegativeFloat, ...], Field(min_length=1)]
    """The seconds between its abilities in each phase. The phases share its health equally."""
    roar_seconds: NonNegativeFloat = 1.5
    """How long it roars for when it wakes or changes phase. It cannot be hurt meanwhile."""
    stands_off: NonNegativeFloat = 0
    """If it can walk, it closes in to this many tiles between abilities."""
    shield: Annotated[float, Field(ge=0, le=360)] = 0
    """The arc in front of it, in degrees, from which hits are weakened by the formula `shielded`."""
    fooled_for: PositiveInt = 99
    """The number of phases for which the ghost draws it."""
    last_phase: str | None = None
    """The scenario that runs when its last phase begins."""
    music: Tune = "boss"
    """The tune of its fight."""
    prize: str | None = None
    """The id of gear that is always in its chest."""
    favourites: Annotated[tuple[str, ...], Field(max_length=32)] = ()
    """With no `Prize`, its chest holds a random unique, which is often one of these."""
    chest: str = "chest"
    """The [look](#chests) of that chest."""
    falls: str | None = None
    """The scenario that runs when it dies."""
    treasure: str | None = None
    """The scenario that runs when its chest is opened."""
