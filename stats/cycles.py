"""Finds the cycles that a pack's formulas make, without working out a sheet for every entity."""

from collections.abc import Iterable, Iterator, Mapping
from itertools import chain

from stats.blueprint import Blueprint
from stats.entities import Definition, Entity, Stat
from stats.formulas.formula import Formula, compiled
from stats.graph import downstream, is_cycle

_Edge = tuple[str, str]
"""A name, and a stat whose formula reads it."""


def find_cycles(
    stats: Mapping[str, Stat], entities: Mapping[str, Entity]
) -> Iterator[tuple[Definition, list[str]]]:
    """Each with what makes it: first the stats, then the archetypes, then the other entities."""
    plain = Blueprint(stats, None, None)
    groups = downstream(stats, plain.readers_of)
    yield from ((stats[min(group)], group) for group in groups if is_cycle(group, plain.readers_of))

    added = {entity.id: _edges_of(entity, stats) for entity in entities.values()}
    knots = _Knots(plain, chain.from_iterable(added.values()))
    knotted = {name: list(filter(knots.holds, edges)) for name, edges in added.items()}
    rank = _numbered(groups)
    # An edge that keeps to the order of the stats' own formulas cannot close a cycle by itself.
    turns_back = {name for name, edges in knotted.items() if any(rank[a] >= rank[b] for a, b in edges)}
    searched = set()
    for entity in sorted(entities.values(), key=lambda entity: entity.kind != "archetype"):
        archetype = entities.get(entity.archetype or "")
        owners = [entity, archetype] if archetype and archetype.kind == "archetype" else [entity]
        if not knotted[entity.id] or turns_back.isdisjoint(owner.id for owner in owners):
            continue
        shape = (entity.archetype, frozenset(entity.stats), frozenset(knotted[entity.id]))
        if shape not in searched:
            searched.add(shape)
            starts = [stat for _, stat in knotted[entity.id]]
            yield from ((entity, group) for group in knots.cycles_for(owners, starts))


class _Knots:
    """The groups that would be cycles if one sheet had every entity's formulas. Each real one lies in one."""

    def __init__(self, plain: Blueprint, added: Iterable[_Edge]) -> None:
        self._stats = plain.stats
        own = [(name, stat) for name in plain.stats for stat in plain.readers_of(name)]
        readers = _readers([*own, *added])
        self._knot_of = _numbered(downstream(plain.stats, lambda name: readers.get(name, ())))
        self._plain_readers = _readers(filter(self.holds, own))

    def holds(self, edge: _Edge) -> bool:
        return self._knot_of[edge[0]] == self._knot_of[edge[1]]

    def cycles_for(self, owners: list[Entity], starts: list[str]) -> list[list[str]]:
        """Those of one character's sheet that `starts` lead to. The first owner's `Stats` win."""
        bases = {stat: base for owner in reversed(owners) for stat, base in owner.stats.items()}
        edges = [*_base_edges(bases), *(edge for owner in owners for edge in _trait_edges(owner))]
        added = _readers(filter(self.holds, _among(self._stats, edges)))

        def readers(name: str) -> list[str]:
            kept = [stat for stat in self._plain_readers.get(name, ()) if stat not in bases]
            return kept + added.get(name, [])

        return [group for group in downstream(starts, readers) if is_cycle(group, readers)]


def _edges_of(entity: Entity, stats: Mapping[str, Stat]) -> list[_Edge]:
    return _among(stats, [*_base_edges(entity.stats), *_trait_edges(entity)])


def _base_edges(bases: Mapping[str, float | Formula]) -> list[_Edge]:
    formulas = [(stat, base.text) for stat, base in bases.items() if isinstance(base, Formula)]
    return [(name, stat) for stat, text in formulas for name in compiled(text).needs]


def _trait_edges(entity: Entity) -> list[_Edge]:
    formulas = [(each.stat, text) for each in entity.traits for text in (each.formula, each.condition)]
    return [(name, stat) for stat, text in formulas if text for name in compiled(text).needs]


def _among(stats: Mapping[str, Stat], edges: Iterable[_Edge]) -> list[_Edge]:
    return [(name, stat) for name, stat in edges if name in stats and stat in stats]


def _readers(edges: Iterable[_Edge]) -> dict[str, list[str]]:
    readers: dict[str, list[str]] = {}
    for name, stat in edges:
        readers.setdefault(name, []).append(stat)
    return readers


def _numbered(groups: list[list[str]]) -> dict[str, int]:
    return {name: number for number, group in enumerate(groups) for name in group}
