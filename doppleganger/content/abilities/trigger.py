"""A trigger: on an event, if a condition holds, effects."""

from enum import StrEnum, auto
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from doppleganger.content.abilities.effect import Effects
from doppleganger.content.abilities.numbers import Condition, Measure, Number
from doppleganger.content.abilities.vocabulary import AbilityRecord, Tags


class Moment(StrEnum):
    """These are the events that a trigger can wait for. Each happens to whoever has the trigger."""

    HIT = auto()
    """It damages somebody, who is the target. Damage over time from a status is no hit."""
    CRITICAL = auto()
    """It lands a critical hit on the target."""
    KILL = auto()
    """It kills the target. An area with no `At` is centred on the body."""
    HURT = auto()
    """It is hit. The target is the attacker."""
    DODGE = auto()
    """An attack reaches it while it is untouchable. The target is the attacker."""
    DEATH = auto()
    """It dies. The target is the killer, if there is one."""
    USE = auto()
    """It uses an ability, which may be a basic attack."""
    SWAP = auto()
    """The captain has traded places with the ghost. The statuses of both hear of it."""
    PINCER = auto()
    """The captain has caught the target in the pincer."""
    GHOST_RAISED = auto()
    """The captain has raised the ghost."""
    GHOST_GONE = auto()
    """The ghost has faded or fallen. `"At": "ghost"` is where it stood."""
    DRINK = auto()
    """The captain drinks a potion. The event's tag is the potion's id."""
    EVERY = auto()
    """The trigger's `Seconds` have passed. An enemy's waits until it is in a fight."""


class Trigger(AbilityRecord):
    """A trigger's effects are caused by whoever has it, and their damage is credited to what granted it."""

    on: Moment
    """The event that it waits for."""
    tags: Tags = frozenset()
    """The event counts only if the ability behind it has all of these tags."""
    except_: Tags = frozenset()
    """It does not count if that ability has any of these."""
    of: Literal["self", "ghost", "both", "captain"] = "self"
    """Whose events count. The captain's trigger may wait for the `ghost`'s, or for `both`. An enemy's may
    wait for the `captain`'s while it fights in view, and is then aimed at her.
    """
    if_: Condition | None = None
    """It fires only if this is not 0 at the moment of the event."""
    chance: Annotated[Number, Measure(most=100, figure="chance")] = Number(100)
    """The percentage of the events on which it fires."""
    cooldown: Annotated[Number, Measure(figure="cooldown")] = Number(0)
    """The seconds for which it rests after firing."""
    seconds: Annotated[float, Field(ge=0.1, le=3600)] | None = None
    """The time between firings, with `"On": "every"`."""
    effects: Annotated[Effects, Field(min_length=1)]
    """What it does."""

    @model_validator(mode="after")
    def _seconds_go_with_every(self) -> Self:
        if (self.on is Moment.EVERY) != (self.seconds is not None):
            raise ValueError(
                'Seconds goes with "On": "every", which needs it; to limit another, use Cooldown'
            )
        return self
