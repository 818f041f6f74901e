"""A sheet as plain data, for a save file. It holds what was done to the sheet, and no computed value."""

import random
from typing import NamedTuple, NotRequired, TypedDict

from stats.entities import Trait
from stats.origins import Origin


class TimedEffect(NamedTuple):
    source: str
    name: str | None
    seconds_left: float
    seconds: float


class TraitData(TypedDict):
    stat: str
    add: float
    percent: float
    formula: str | None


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


def source_data(
    source: str, name: str | None, traits: tuple[Trait, ...], origins: list[Origin], timed: TimedEffect | None
) -> SourceData:
    data = SourceData(
        source=source,
        name=name,
        traits=[TraitData(stat=t.stat, add=t.add, percent=t.percent, formula=t.formula) for t in traits],
        seconds=timed.seconds if timed else None,
        seconds_left=timed.seconds_left if timed else None,
    )
    if origins:
        data["origins"] = [origin.copy() for origin in origins]
    return data
