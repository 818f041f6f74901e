"""The moves of a zone are all that the captain can do there which may matter to a gate."""

import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass

from doppleganger.content.rules import Rules
from doppleganger.maps.placements import Marker
from doppleganger.maps.properties import flag, optional_text
from doppleganger.maps.switches import Switch, set_of
from doppleganger.maps.zone_map import ZoneMap
from doppleganger.workshop.solving.outcomes import BOSS_IS_AWAKE, slain, sprung
from doppleganger.workshop.solving.rooms import Rooms
from stats import Scenario
from stats.script import Choice, Jump

_WORK_THE_MAP = {"gate.open", "gate.shut", "boss.wake"}


@dataclass(frozen=True, eq=False)
class Move:
    marker: Marker
    rooms: int
    """She can make it from any of these."""
    scenarios: tuple[Scenario, ...] = ()
    repeats: bool = False
    needs: str = ""
    """It waits for this fact."""
    proves: str = ""
    gives: str = ""
    switch: Switch | None = None
    also_needs: int = 0
    """The other plate of a pair is in one of these rooms."""
    opens: tuple[str, ...] = ()

    def actions(self, *kinds: str) -> set[str]:
        """Return the names and ids that its scenarios' actions of those kinds are given."""
        actions = (each for scenario in self.scenarios for each in scenario.actions())
        return {given.get("name") or given.get("id", "") for _, kind, given in actions if kind in kinds}

    @property
    def shuts(self) -> set[str]:
        """A held plate counts, since its gate shuts behind her."""
        switch = self.switch
        undone = switch.gates if switch and (switch.shuts or switch.must_be_held) else ()
        return {*undone, *self.actions("gate.shut")}


def keys_in(zone: ZoneMap, scenarios: Sequence[Scenario], rules: Rules) -> set[str]:
    """Return the tokens that a lock takes, or that a scenario asks about before it works the map."""
    working = (each for each in scenarios if any(action in _WORK_THE_MAP for _, action, _ in each.actions()))
    steps = (step for scenario in working for step in scenario.steps if isinstance(step, Choice | Jump))
    words = {word for step in steps if step.condition for word in re.findall(r"[\w-]+", step.condition.text)}
    return {switch.key for switch in zone.switches if switch.key} | (words & rules.tokens.keys())


def moves_in(zone: ZoneMap, rules: Rules, rooms: Rooms, keys: Collection[str], *, guest: bool) -> list[Move]:
    """Leave out what cannot matter, since each move doubles the orders to try."""
    moves = list(_all_moves(zone, rules, rooms, keys, guest=guest))
    waited_for: set[str] = set()
    kept: list[Move] = []
    while True:
        if not (fresh := [move for move in moves if move not in kept and _matters(move, keys, waited_for)]):
            return [move for move in moves if move in kept]
        kept += fresh
        waited_for.update(move.needs for move in fresh)


def _matters(move: Move, keys: Collection[str], waited_for: set[str]) -> bool:
    return bool(
        move.opens
        or move.shuts
        or move.gives
        or move.proves
        or move.actions(*_WORK_THE_MAP)
        or move.actions("item.give", "item.take").intersection(keys)
        or waited_for.intersection(map(sprung, move.actions("pack.spawn")))
    )


def items_lying_in(zone: ZoneMap) -> dict[int, str]:
    """Return what the map's tokens and caches give, by Tiled's numbers."""
    lying = {token.id: token.item for token in zone.tokens}
    return lying | {cache.id: cache.item for cache in zone.caches if cache.item}


def _all_moves(
    zone: ZoneMap, rules: Rules, rooms: Rooms, keys: Collection[str], *, guest: bool
) -> Iterator[Move]:
    def scenarios(*names: str | None) -> tuple[Scenario, ...]:
        return tuple(filter(None, (rules.pack.scenarios.get(name or "") for name in names)))

    tokens = {number: item for number, item in items_lying_in(zone).items() if item in keys}
    switches = {switch.id: switch for switch in zone.switches}
    triggers, packs = iter(zone.triggers), iter(zone.packs)
    for marker in zone.markers:
        number, at = marker.placed.node.id, marker.area.centre
        if marker.what == "trigger":
            trigger = next(triggers)
            yield Move(marker, rooms.under(trigger.area), scenarios(trigger.scenario), trigger.repeats)
        elif marker.what == "pack":
            needs = sprung(marker.name) if flag(marker.placed, "hidden") else ""
            told = scenarios(next(packs).scenario)
            yield Move(marker, rooms.by(at), told, needs=needs, gives=tokens.get(number, ""))
        elif marker.what == "person":
            who = _posted(zone, marker, "who")
            yield Move(marker, rooms.by(at), scenarios(rules.people[who].scenario), repeats=True)
        elif marker.what == "boss" and (plan := rules.enemies[boss := _posted(zone, marker, "enemy")].boss):
            told = () if guest else scenarios(plan.last_phase, plan.falls, plan.treasure)
            opens = tuple(gate.name for gate in zone.gates) if guest else ()
            yield Move(marker, rooms.by(at), told, needs=BOSS_IS_AWAKE, proves=slain(boss), opens=opens)
        elif (switch := switches.get(number)) and (both := set_of(switch, zone.switches))[0] is switch:
            yield Move(
                marker,
                rooms.by(at),
                scenarios(*dict.fromkeys(each.scenario for each in both)),
                repeats=bool(switch.shuts or switch.must_be_held),
                switch=switch,
                also_needs=rooms.by(both[-1].at),
                opens=tuple(name for each in both for name in each.opens),
            )
        elif number in tokens:
            yield Move(marker, rooms.by(at), gives=tokens[number])


def _posted(zone: ZoneMap, marker: Marker, named_by: str) -> str:
    """Return a person's or a boss's id as the rules spell it."""
    written = optional_text(marker.placed, named_by).casefold()
    return next(post.who for post in zone.posts if post.who.casefold() == written)
