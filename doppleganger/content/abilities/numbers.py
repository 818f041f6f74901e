"""The numbers of an ability, each of which is a constant or a formula."""

from dataclasses import dataclass, field
from typing import Annotated, Any

from pydantic import GetCoreSchemaHandler, ValidationInfo
from pydantic_core import CoreSchema, core_schema

from doppleganger.content.abilities.facts import Who
from doppleganger.content.abilities.vocabulary import vocabulary_of
from doppleganger.content.binds import LARGEST_NUMBER, Bind
from doppleganger.core.errors import unknown
from stats import Formula

MOST_TILES = 30
MOST_AT_ONCE = 32


@dataclass(frozen=True, slots=True)
class Measure:
    """What a key's number means: its limits, the stat that modifies it, and what descriptions call it."""

    least: float = 0
    most: float = LARGEST_NUMBER
    """A constant beyond the limits is refused, and a formula's value is held within them."""
    modifier: Bind | None = None
    figure: str = ""

    def __get_pydantic_core_schema__(self, source: Any, handler: GetCoreSchemaHandler) -> CoreSchema:
        return core_schema.with_info_plain_validator_function(self._read)

    def _read(self, given: object, info: ValidationInfo) -> "Number":
        if isinstance(given, Number):
            given = given.formula.text if given.formula else given.constant
        if isinstance(given, str):
            return Number(0, _checked(Formula(given.strip()), info), self)
        if not isinstance(given, int | float):
            raise ValueError("it must be a number, or a formula in quotes")
        if not self.least <= given <= self.most:
            raise ValueError(f"it must be from {self.least:g} to {self.most:g}")
        return Number(float(given), None, self)


@dataclass(frozen=True, slots=True)
class Number:
    constant: float
    formula: Formula | None = None
    measure: Measure = field(default=Measure(), repr=False)

    def __str__(self) -> str:
        return self.formula.text if self.formula else f"{self.constant:g}"


def _checked(formula: Formula, info: ValidationInfo) -> Formula:
    vocabulary = vocabulary_of(info)
    strangers = (unknown("person", who, list(map(str, Who))) for who in formula.linked if who not in set(Who))
    for fault in (*formula.faults(vocabulary.names, vocabulary.linked_names, vocabulary.pools), *strangers):
        # The fault quotes the formula, and pydantic cannot carry half of a character.
        raise ValueError(fault.encode(errors="backslashreplace").decode())
    return formula


Condition = Annotated[Number, Measure(least=-LARGEST_NUMBER)]
Amount = Annotated[Number, Measure()]
Seconds = Annotated[Number, Measure()]
Duration = Annotated[Number, Measure(modifier=Bind.DURATION, figure="seconds")]
Tiles = Annotated[Number, Measure(most=MOST_TILES)]
Distance = Annotated[Number, Measure(most=MOST_TILES, figure="tiles")]
Size = Annotated[Number, Measure(0.05, MOST_TILES, Bind.AREA_SIZE, "radius")]
Degrees = Annotated[Number, Measure(most=360)]
Count = Annotated[Number, Measure(most=MOST_AT_ONCE)]
