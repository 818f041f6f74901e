"""A status: something that lasts on someone."""

from typing import Annotated

from pydantic import BeforeValidator, Field

from doppleganger.content.abilities.cue import Cue
from doppleganger.content.abilities.effect import MOST_EFFECTS, Effects
from doppleganger.content.abilities.numbers import Duration
from doppleganger.content.abilities.trigger import Trigger
from doppleganger.content.abilities.vocabulary import AbilityRecord, Picture, Tags
from doppleganger.content.kinds import Colour
from doppleganger.content.record import as_list
from doppleganger.core.elements import Element

MOST_STACKS = 99


class Status(AbilityRecord):
    """A status's `Traits` apply to its bearer once for each stack.

    Its effects and triggers are caused by whoever gave it, so a bare name in a formula is their stat.
    """

    seconds: Duration | None = None
    """How long it lasts from the last time that it was given. By default it stays until it is removed."""
    stacks: Annotated[int, Field(ge=1, le=MOST_STACKS)] = 1
    """The most stacks that it builds up to."""
    every: Annotated[float, Field(ge=0.1, le=3600)] = 1
    """The seconds between one run of its `Effects` and the next."""
    effects: Effects = ()
    """What it does to its bearer every so often. Multiply by `stacks` to have them count."""
    triggers: Annotated[tuple[Trigger, ...], Field(max_length=MOST_EFFECTS), BeforeValidator(as_list)] = ()
    """These fire on the events of its bearer. If a foe gave the status, their target is the bearer."""
    spent_by: Tags = frozenset()
    """This makes it a charge, which loses a stack when its bearer uses an ability with all of these tags."""
    element: Element | None = None
    """A hit of this element may leave it, by the attacker's stat `element_chance`."""
    stuns: bool = False
    """Whether its bearer can do nothing for its `Seconds`, however heavy."""
    underground: bool = False
    """Whether the enemy or summon that bears it is only a mound. Nothing hits it, aims at it or stands in its
    way, though walls and water still stop it.
    """
    channelled: bool = False
    """Whether it ends with the `Recovery` of the ability that gave it, or as soon as that is broken off."""
    cue: Cue | None = None
    """What plays on its bearer when it is given."""
    aura: Picture = ""
    """A picture that loops on its bearer while it lasts."""
    tether: Picture = ""
    """A picture that is repeated along the line from its bearer to the ghost, while both last. That of a
    `Channelled` status leads to whoever gave it.
    """
    leash: bool = False
    """Whether its `Tether`, and a `pull` among its effects, lead to whoever gave it."""
    colour: Colour = "#cf8cff"
    """The colour of its pips over an enemy, of its bar on the HUD, and of a charge's glow."""
    look: str = ""
    """Its [icon](#skill-icons) on the HUD. By default it is that of whatever gave it."""
    hidden: bool = False
    """Whether only the overlays show it."""
