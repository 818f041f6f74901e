"""What a boss has beside its abilities: the key `Boss` of an enemy."""

from typing import Annotated

from pydantic import Field, NonNegativeFloat, PositiveFloat, PositiveInt

from doppleganger.content.record import Record
from doppleganger.content.sounds import Tune


class Mirroring(Record):
    """A boss that `Mirrors` is the captain's double. It looks like her, and fights with all that she has.

    It has the traits of her gear and her tree, except for the stats that its own `Stats` give. To all of its
    effects and formulas, and those of its summons, `captain` is the double and `ghost` is its own ghost.
    Its `Look` gives it only its sounds, and its picture in menus.
    """

    ghost: str
    """The id of the enemy that it raises in place of her ghost."""
    ring_from: PositiveInt = 2
    """The phase from which it uses her abilities with the tag `ring`, which raise the ghost and swap."""
    powers_from: PositiveInt = 3
    """The phase from which it has the triggers and abilities of her keystone and her gear. The attacks and
    the sidestep that her gear grants are its own from the start.
    """
    windup: Annotated[float, Field(gt=0, le=5)] = 0.7
    """The least seconds for which it winds up an ability that marks the ground. Any other takes half."""
    warning: Annotated[float, Field(gt=0, le=5)] = 0.6
    """The least seconds for which anything harmful is marked. What has no shape, such as the answer to a
    parry, is marked as a small circle under its victim.
    """
    shot_speed: Annotated[float, Field(ge=1)] = 8
    """The greatest speed of its shots, in tiles a second."""
    damage: NonNegativeFloat = 10
    """The percentage of her health that a plain attack takes, before the formula `mirrored_hit`."""
    longest_stun: NonNegativeFloat = 0.4
    """The most seconds for which it stuns."""
    longest_status: PositiveFloat = 2.5
    """The most seconds for which a status that it gives to a foe lasts."""
    longest_guard: NonNegativeFloat = 0.8
    """The most seconds for which `protect` makes it untouchable."""
    between_guards: NonNegativeFloat = 3
    """The seconds after that in which `protect` does nothing for it."""
    healing: Annotated[float, Field(ge=0, le=100)] = 10
    """The percentage of its health that it can heal in the whole fight."""
    summon_health: PositiveFloat = 3
    """Its ghost and its summons read its stats as `stat(owner, health)`, and then have this percentage of
    the health that they would.
    """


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
    taunts: tuple[str, ...] = ()
    """The text that it says in a bubble as each phase begins, which does not pause the game."""
    last_words: str | None = None
    """The text that it says in a bubble as it falls."""
    mirrors: Mirroring | None = None
    """This makes it [the captain's double](#a-boss-that-mirrors)."""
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
