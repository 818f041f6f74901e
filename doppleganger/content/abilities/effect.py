"""The keys that every effect takes, and how `Do` picks its kind."""

from collections.abc import Iterator
from enum import StrEnum, auto
from typing import Annotated, cast

from pydantic import BeforeValidator, Field, PlainValidator, ValidationInfo

from doppleganger.content.abilities.numbers import Condition
from doppleganger.content.abilities.vocabulary import AbilityRecord, vocabulary_of
from doppleganger.content.record import as_list
from doppleganger.core.errors import unknown

MOST_EFFECTS = 32


class Place(StrEnum):
    """An effect's `At` says where it happens, or to whom."""

    SELF = auto()
    """The caster, which for a trigger is whoever has it."""
    TARGET = auto()
    """Whoever the effect round this one has touched, or else whoever the ability is aimed at."""
    AIM = auto()
    """The spot that the ability is aimed at."""
    GHOST = auto()
    """The ghost. The effect does nothing while there is none."""
    CAPTAIN = auto()
    """The captain, even while the caster is after her ghost."""


class EffectKeys(AbilityRecord):
    """An effect is one step of an ability, a status or a trigger. Its key `Do` names its kind."""

    if_: Condition | None = None
    """The effect happens only if this is not 0."""
    at: Place | None = None
    """Where it happens, or to whom. Each kind of effect has a default."""

    def nested(self) -> "tuple[EffectKeys, ...]":
        """Return the effects that this one holds."""
        return ()

    def walk(self) -> "Iterator[EffectKeys]":
        """Yield this effect and all that it holds, however deep."""
        yield self
        for effect in self.nested():
            yield from effect.walk()


def _read_effect(given: object, info: ValidationInfo) -> EffectKeys:
    kinds = vocabulary_of(info).effect_kinds
    if not isinstance(given, dict):
        raise ValueError('an effect is an object, such as {"Do": "damage", "Amount": 5}')
    key = next((key for key in given if key.strip().casefold() == "do"), None)
    if key is None:
        raise ValueError(f"an effect needs a Do, which is one of {', '.join(kinds)}")
    if (name := str(given[key]).strip().casefold()) not in kinds:
        raise ValueError(unknown("Do", str(given[key]), kinds))
    others = {other: value for other, value in given.items() if other != key}
    return cast("EffectKeys", kinds[name].model_validate(others, context=info.context))


Effects = Annotated[
    tuple[Annotated[EffectKeys, PlainValidator(_read_effect)], ...],
    Field(max_length=MOST_EFFECTS),
    BeforeValidator(as_list),
]
