"""A sheet as plain data, for a save file. It holds what was done to the sheet, and no computed value."""

import random
from typing import Any, NamedTuple, NotRequired, TypedDict

from stats.entities import Trait
from stats.origins import Origin


class TimedEffect(NamedTuple):
    source: str
    name: str | None
    seconds_left: float
    seconds: float


class TraitData(TypedDict):
    """The arguments of a `Trait`. The last four are there only when the trait uses them."""

    stat: str
    add: float
    percent: float
    formula: str | None
    multiply: NotRequired[float]
    override: NotRequired[float]
    tags: NotRequired[Any]
    """A list of text, which `Trait` turns into its tuple."""
    condition: NotRequired[str]


class SourceData(TypedDict):
    source: str
    name: str | None
    traits: list[TraitData]
    origins: NotRequired[list[Origin]]
    """Which of the traits are an entity's, if any are."""
    seconds: float | None
    seconds_left: float | None


class Snapshot(TypedDict):
    """Only text, numbers, lists and dictionaries, so JSON or msgpack can carry it."""

    character: str | None
    archetype: str | None
    level: int
    experience: int
    seed: int
    bonuses: dict[str, float]
    pools: dict[str, float]
    sources: list[SourceData]


class Replayed(random.Random):
    """Hands a new sheet the one draw that the saved sheet was made with."""

    def __init__(self, drawn: int) -> None:
        super().__init__()
        self._drawn = drawn

    def getrandbits(self, _: int, /) -> int:
        return self._drawn


def _trait_data(trait: Trait) -> TraitData:
    data = TraitData(stat=trait.stat, add=trait.add, percent=trait.percent, formula=trait.formula)
    if trait.multiply != 1:
        data["multiply"] = trait.multiply
    if trait.override is not None:
        data["override"] = trait.override
    if trait.tags:
        data["tags"] = list(trait.tags)
    if trait.condition is not None:
        data["condition"] = trait.condition
    return data


def source_data(
    source: str, name: str | None, traits: tuple[Trait, ...], origins: list[Origin], timed: TimedEffect | None
) -> SourceData:
    data = SourceData(
        source=source,
        name=name,
        traits=list(map(_trait_data, traits)),
        seconds=timed.seconds if timed else None,
        seconds_left=timed.seconds_left if timed else None,
    )
    if origins:
        data["origins"] = [origin.copy() for origin in origins]
    return data
