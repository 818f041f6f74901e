"""Finding the triggers and abilities that set each other off. The game plays them, but cuts them short."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator

from doppleganger.content.abilities.ability import TRIGGER
from doppleganger.content.abilities.effect import EffectKeys, Place
from doppleganger.content.abilities.trigger import Moment
from doppleganger.content.rules import Rules
from doppleganger.world.abilities.effect import behaviours
from doppleganger.world.abilities.effects.damage import Damage
from doppleganger.world.abilities.effects.use import UseAbility
from doppleganger.world.abilities.kinds import library_of
from doppleganger.world.limits import DEEPEST_CHAIN
from stats import Problem
from stats.graph import downstream

_MOST_NAMED = 6
_CAUSED_BY_A_REPEAT = (Moment.USE, Moment.HIT, Moment.CRITICAL)


def loop_warnings(rules: Rules) -> list[Problem]:
    """Return a warning for each loop. A trigger's `Cooldown` breaks one, but an `If` is not taken to."""
    graph, warnings = _Graph(rules), []
    # Each group is one strongly connected component of the graph.
    for group in downstream(list(graph.owners), graph.successors):
        if len(group) > 1 or group[0] in graph.successors(group[0]):
            owners = list(dict.fromkeys(graph.owners[node] for node in sorted(group) if node in graph.owners))
            entity, named = rules.pack.entities[owners[0]], ", ".join(map(repr, owners[:_MOST_NAMED]))
            who = f"{named} can set each other off" if len(owners) > 1 else f"{named} can set itself off"
            cause = f"{who} without end, and is cut off at {DEEPEST_CHAIN}; give a trigger a Cooldown or Tags"
            warnings.append(Problem(entity.file, entity.where, cause))
    return warnings


class _Graph:
    """Its nodes are abilities, triggers, events with their tags, and what triggers wait for.

    All the triggers that wait for the same share that node, or each event would have an edge to each of them.
    """

    def __init__(self, rules: Rules) -> None:
        self._library = library = library_of(rules)
        self.owners = {f"ability {name}": name for name in library.abilities}
        self._edges: dict[str, list[str]] = defaultdict(list)
        self._waiting: dict[tuple[Moment, str], dict[frozenset[str], str]] = defaultdict(dict)
        groups = {**library.triggers, **{name: status.triggers for name, status in library.statuses.items()}}
        triggers = [
            (f"trigger {number} of {owner}", owner, trigger)
            for owner, group in groups.items()
            for number, trigger in enumerate(group)
            if not (trigger.cooldown.constant or trigger.cooldown.formula) and trigger.of != "ghost"
        ]
        uses = Counter(tag for _, _, trigger in triggers for tag in trigger.tags)
        for node, owner, trigger in triggers:
            self.owners[node] = owner
            # Each trigger is filed under one of its tags, so that an event searches only a few.
            rarest = min(sorted(trigger.tags), key=uses.__getitem__, default="")
            awaited = f"awaited {trigger.on} {sorted(trigger.tags)}"
            self._waiting[trigger.on, rarest][trigger.tags] = awaited
            self._edges[awaited].append(node)
        for node, owner, trigger in triggers:
            self._link(node, trigger.effects, frozenset({TRIGGER, owner.casefold()}), trigger.tags)
        for name, ability in library.abilities.items():
            tags = ability.tags | {TRIGGER, name.casefold()}
            self._edges[f"ability {name}"].append(self._event_node(Moment.USE, tags))
            self._link(f"ability {name}", ability.effects, tags, tags)

    def successors(self, node: str) -> list[str]:
        return self._edges.get(node, [])

    def _link(
        self, node: str, effects: Iterable[EffectKeys], tags: frozenset[str], repeated: frozenset[str]
    ) -> None:
        self._edges[node] += list(self._nodes_caused_by(effects, tags, repeated))

    def _nodes_caused_by(
        self, effects: Iterable[EffectKeys], tags: frozenset[str], repeated: frozenset[str]
    ) -> Iterator[str]:
        """`repeated` has the tags of the ability that a `use` with no `Ability` would repeat."""
        for effect in behaviours(each for outer in effects for each in outer.walk()):
            yield from (self._event_node(moment, tags) for moment in effect.causes)
            if isinstance(effect, Damage) and effect.at is Place.SELF:
                yield self._event_node(Moment.HURT, tags)
            if isinstance(effect, UseAbility) and effect.by == "self":
                if effect.ability:
                    yield f"ability {effect.ability}"
                else:
                    yield from (self._event_node(moment, repeated) for moment in _CAUSED_BY_A_REPEAT)

    def _event_node(self, moment: Moment, tags: frozenset[str]) -> str:
        """Return the node of an event with those tags, and add it if it is new."""
        if (node := f"event {moment} {sorted(tags)}") not in self._edges:
            candidates = (
                each for tag in ("", *sorted(tags)) for each in self._waiting.get((moment, tag), {}).items()
            )
            self._edges[node] = [awaited for needed, awaited in candidates if needed <= tags]
        return node
