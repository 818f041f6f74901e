"""Tells which attached traits are an entity's, so that a snapshot can follow that entity's changes."""

from collections.abc import Iterable, Sequence
from operator import is_
from typing import TypedDict
from weakref import WeakKeyDictionary

from stats.entities import Entity, Trait
from stats.pack import Pack


class Origin(TypedDict):
    """Among a source's traits, `count` from `start` on are all those of `entity`."""

    entity: str
    start: int
    count: int


class _Index:
    def __init__(self, entities: Iterable[Entity]) -> None:
        self.by_first_trait: dict[int, Entity] = {}
        self.by_name: dict[str | None, list[Entity]] = {}
        for entity in entities:
            self.by_name.setdefault(entity.name, []).append(entity)
            if entity.traits:
                self.by_first_trait[id(entity.traits[0])] = entity


_indexes: WeakKeyDictionary[Pack, _Index] = WeakKeyDictionary()


def origins_of(pack: Pack, traits: tuple[Trait, ...], name: str | None) -> list[Origin]:
    """Traits are an entity's if they are its very objects, or equal its own and go by its name.

    Equal numbers alone prove nothing, since two items may both give +1.
    """
    if pack not in _indexes:
        _indexes[pack] = _Index(pack.entities.values())
    index, origins = _indexes[pack], []
    for start, trait in enumerate(traits):
        if entity := index.by_first_trait.get(id(trait)):
            run = traits[start : start + len(entity.traits)]
            if len(run) == len(entity.traits) and all(map(is_, run, entity.traits)):
                origins.append(Origin(entity=entity.id, start=start, count=len(run)))
    if origins:
        return origins
    alike = [entity for entity in index.by_name.get(name, ()) if entity.traits == traits]
    return [Origin(entity=alike[0].id, start=0, count=len(traits))] if len(alike) == 1 else []


def renewed(
    pack: Pack, saved: Sequence[Trait], origins: Iterable[Origin]
) -> tuple[list[Trait], list[Origin]]:
    """The traits as the pack has them now, and their new places. An entity that is gone keeps the saved."""
    traits: list[Trait] = []
    moved, done = [], 0
    for origin in origins:
        traits += saved[done : origin["start"]]
        done = origin["start"] + origin["count"]
        entity = pack.entities.get(origin["entity"])
        run = entity.traits if entity else saved[origin["start"] : done]
        moved.append(Origin(entity=origin["entity"], start=len(traits), count=len(run)))
        traits += run
    return [*traits, *saved[done:]], moved
