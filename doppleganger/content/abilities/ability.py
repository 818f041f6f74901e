"""An ability: what someone does."""

from functools import cache
from typing import Annotated, Literal

from pydantic import AfterValidator, Field

from doppleganger.content.abilities.cue import Cue
from doppleganger.content.abilities.effect import Effects
from doppleganger.content.abilities.hint import Hint
from doppleganger.content.abilities.numbers import MOST_TILES, Condition, Measure, Number, Seconds
from doppleganger.content.abilities.vocabulary import AbilityId, AbilityRecord, Tags
from doppleganger.content.art_index import looks
from doppleganger.content.binds import Bind
from doppleganger.core.errors import unknown

ATTACK, SKILL, TRIGGER, OVER_TIME, GHOST_ONLY = "attack", "skill", "trigger", "over_time", "ghost"
RING, SIDESTEP = "ring", "sidestep"
"""These are the tags that mean something to the rules, beside those of an `AttackKind`."""
AGAINST = "against_"
"""A hit has a tag for each status of its target, which is this and the status's id."""


@cache
def animations() -> tuple[str, ...]:
    return tuple(sorted({look.rpartition("/")[2] for look in looks("", ".windup/s")}))


def _animation(name: str) -> str:
    if name and name not in animations():
        raise ValueError(unknown("animation", name, animations()))
    return name


class Ability(AbilityRecord):
    """The captain's blows and skills, every move of an enemy, and the traps are all abilities."""

    tags: Tags = frozenset()
    """Any words, by which traits and triggers pick it out. See [Tags](abilities.md#tags)."""
    mana: Annotated[Number, Measure(modifier=Bind.MANA_COST)] = Number(0)
    """The mana that it costs. Only the captain pays."""
    cooldown: Annotated[Number, Measure(modifier=Bind.COOLDOWN)] = Number(1)
    """The seconds from one use to the next. That of a basic attack is never modified."""
    windup: Seconds | None = None
    """The seconds for which the caster stands still before it happens. An enemy's marks show meanwhile.
    By default the captain has none, and an enemy half a second."""
    recovery: Seconds | None = None
    """The seconds after a wind-up for which the caster does nothing else, though the captain may walk.
    By default it is the stat `recovery`, or what is left of the cooldown if that is less."""
    fragile: bool = False
    """Whether any hit on the caster breaks it off, in its wind-up or its recovery."""
    range: Annotated[Number, Measure(most=MOST_TILES)] | None = None
    """How many tiles away it can be aimed. By default it is as far as its effects reach."""
    if_: Condition | None = None
    """It can be used only if this is not 0."""
    refusal: Literal["not_possible", "no_ghost", "already_charged", "no_firearm"] = "not_possible"
    """What the player is told when `If` does not hold."""
    animation: Annotated[str, AfterValidator(_animation)] = ""
    """The [animation](#animations) of the caster. By default, or if its figure lacks that one, it is its
    usual attack.
    """
    icon: str = ""
    """The [icon](#skill-icons) that its skill's key shows while the key would use it."""
    cue: Cue | None = None
    """What plays on the caster as it happens."""
    windup_cue: Cue | None = None
    """What plays on the caster as the wind-up begins, in place of an enemy's cry."""
    hint: Hint = Field(default={}, validate_default=True)
    """When those who are not the player use it."""
    next: AbilityId | None = None
    """An ability that follows at once, aimed afresh, if its own `If` holds."""
    effects: Annotated[Effects, Field(min_length=1)]
    """What it does, in order, except that an enemy's marked effects land first."""
