"""What voyages on the Uncharted Sea are made of. Each field is a key in `resources/rules/voyages/`."""

from typing import Annotated

from pydantic import BeforeValidator, Field, NonNegativeFloat, NonNegativeInt, PositiveInt

from doppleganger.content.kinds import Colour, Drops, Grants, Percentage, RolledRarity
from doppleganger.content.record import Record, as_list
from doppleganger.content.sounds import Tune
from doppleganger.content.surroundings import Life, Weather
from doppleganger.core.words import Goal

Ids = Annotated[tuple[str, ...], BeforeValidator(as_list)]


class WhisperKind(Grants):
    """The ring offers whispers for each islet won. One grants its traits and triggers for the voyage."""

    look: str
    """Its icon."""
    pair: tuple[str, str] | None = None
    """The ids of two whispers. It is never offered, and comes by itself when she holds both."""
    frequency: NonNegativeFloat = 1
    """How often it is offered, compared with the other whispers."""
    plunder: Annotated[int, Field(ge=0, le=1000)] = 0
    """The percentage that it adds to the worth of all the voyage's plunder."""


class OmenKind(Grants):
    """An omen makes a whole voyage harder. The captain has its traits and triggers until the voyage ends."""

    look: str
    """Its icon."""
    mark: Annotated[str, Field(pattern="^[A-Z][0-9]{0,2}$")]
    """A capital letter and up to two digits, which stand for it in a code. No two omens share a mark."""
    reward: Annotated[int, Field(ge=0, le=1000)]
    """The percentage that it adds to the plunder and to the captain's fortune."""
    foes: str | None = None
    """The id of an upgrade that every enemy has."""
    elites: str | None = None
    """The id of an upgrade that every elite has."""
    guardian: str | None = None
    """The id of an upgrade that the guardian has."""
    more_foes: Annotated[int, Field(ge=0, le=200)] = 0
    """The percentage that it adds to the strength of each pack."""
    elites_in_pairs: bool = False
    """Whether each elite has a twin."""
    no_potions: bool = False
    """Whether she is unable to drink."""
    floods: bool = False
    """Whether the tide comes in on every islet."""


class TaskKind(Record):
    """A task is what wins an islet."""

    look: str
    """Its icon."""
    goal: Goal
    """What the captain has to do."""
    packs: Annotated[int, Field(ge=0, le=16)] = 8
    """How many packs live on the islet."""
    elites: Annotated[int, Field(ge=0, le=3)] = 1
    """How many elites live there."""
    seconds: Annotated[float, Field(gt=0, le=600)] = 5
    """How long a point must be held, a dig takes, or the ghost keeps hold of a quarry."""
    radius: Annotated[float, Field(ge=1, le=20)] = 3
    """The radius of the ring to hold or to reach, or of the circle to search."""
    waves: Annotated[int, Field(ge=0, le=12)] = 0
    """How many packs an islet's chiefs can call, climb to the high ground, or keep the vault."""
    wave_seconds: Annotated[float, Field(ge=1, le=600)] = 12
    """The longest time between two waves at a point, or the time between a chief's or a quarry's calls."""
    ambush_chance: Percentage = 0
    """The percentage of digs that spring an ambush."""
    caches: Annotated[int, Field(ge=0, le=8)] = 0
    """How many guarded caches lie beside the way to the high ground."""
    foes: str | None = None
    """The id of an upgrade that every foe on the islet has, along with the formula `islet_health`."""
    quarry: str | None = None
    """The id of an upgrade that a hunt's quarry has. It bolts at its `burst_speed` from what it sees."""
    drops: Drops = Drops()
    """What each dig, each catch of a quarry and each third of a hold pays."""
    frequency: NonNegativeFloat = 1
    """How often it is offered, compared with the other tasks."""


class PrizeKind(Record):
    """A prize is what a course pays for its islet, beside plunder and a whisper."""

    look: str
    """Its icon."""
    plunder: NonNegativeInt = 0
    """The percentage that it adds to the islet's plunder."""
    gear: Annotated[tuple[RolledRarity, ...], Field(max_length=6)] = ()
    """The rarity of each piece of gear that goes into the hold. It is a tier or a tide ahead."""
    uniques: Annotated[int, Field(ge=0, le=3)] = 0
    """How many uniques go into the hold."""
    scrap: NonNegativeInt = 0
    """The scrap that goes into the hold, before the formula `scrap_yield`."""
    heals: Percentage = 0
    """The percentage of her health that she gets back at once."""
    rations: NonNegativeInt = 0
    """How many more of the crew's potions she is lent."""
    whispers: Annotated[int, Field(ge=0, le=3)] = 0
    """How many more whispers she takes."""
    for_guardians: bool = False
    """Whether it is the prize of a guardian, and not of an islet before one."""
    frequency: NonNegativeFloat = 1
    """How often it is offered, compared with the other prizes."""


class WatersKind(Record):
    """Waters are a part of the Uncharted Sea, with one look and their own foes."""

    theme: str
    """The theme in which their islets are laid out."""
    foes: Annotated[Ids, Field(min_length=2)]
    """The ids of the enemies that live there. An islet has two of them, and one from any waters.
    None comes at a danger below its `FromTide`."""
    islet_names: Annotated[Ids, Field(min_length=1)]
    """The texts that name their islets."""
    elite_names: Annotated[Ids, Field(min_length=1)]
    """The texts that name their elites."""
    music: Tune = ""
    """The tune of their islets."""
    life: tuple[Life, ...] = ()
    """The small creatures in the background."""
    weather: Weather | None = None
    """The weather on their islets."""
    frequency: NonNegativeFloat = 1
    """How often a course leads there, compared with other waters."""


class GuardianKind(Record):
    """A guardian is a boss in a mood, who waits at the end of a voyage."""

    enemy: str
    """The id of the boss."""
    mood: str | None = None
    """The id of an upgrade that the boss has."""
    colour: Colour | None = None
    """The colour of a rim round the boss, which shows its mood."""
    greeting: str | None = None
    """The text that it says as it wakes."""
    toughness: Annotated[float, Field(ge=0.01, le=100)] | None = None
    """Its health is this multiple of the formula `guardian_health`. By default it keeps its own."""
    waters: Ids = ()
    """The ids of the waters where it is met. With none, it is met in any."""
    from_danger: PositiveInt = 1
    """The lowest danger at which it is met."""
    every: PositiveInt | None = None
    """It is the only guardian at each danger that is a multiple of this, and is met at no other."""
    frequency: NonNegativeFloat = 1
    """How often it is offered, compared with the other guardians."""
