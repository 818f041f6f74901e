"""What the search shows of a zone: what she can never get to, and where she can be shut in."""

from collections.abc import Iterator

from doppleganger.content.rules import Rules
from doppleganger.maps.findings import Finding, Severity
from doppleganger.maps.placements import Marker
from doppleganger.maps.switches import SWITCHES, set_of
from doppleganger.maps.zone_map import ZoneMap
from doppleganger.workshop.solving.circumstances import Circumstances
from doppleganger.workshop.solving.moves import Move, moves_in
from doppleganger.workshop.solving.outcomes import PLENTY, Situation, outcomes_of
from doppleganger.workshop.solving.rooms import Rooms, pieces_in
from doppleganger.workshop.solving.search import Search, State

_NEEDED = ("exit", "boss", "elite", "pack")
_WORTH_A_VISIT = {*SWITCHES, "token", "cache", "person", "boat", "landing"}


class Verdict:
    def __init__(self, zone: ZoneMap, rules: Rules, rooms: Rooms, around: Circumstances) -> None:
        self._zone, self._rooms, self._around = zone, rooms, around
        keys = around.keys
        self._moves = moves_in(zone, rules, rooms, keys, guest=around.guest)
        boss = next((post.who for post in zone.posts if post.what == "boss"), "")
        shut = frozenset(gate.name for gate in zone.gates if not gate.starts_open)
        firsts = [
            Situation(shut, frozenset(), frozenset((key, PLENTY * (key in around.brought)) for key in keys))
        ]
        for arrival in around.arrivals:
            firsts = [end for each in firsts for end in outcomes_of(arrival, each, boss)]
        start = next(pieces_in(rooms.by(zone.start)))
        self._starts = [State(rooms.joined_to(start, each.shut), each, frozenset()) for each in firsts]
        # Where no gate ever shuts, nothing is risked by leaving a lever for later.
        self._search = Search(
            rooms, self._moves, boss, self._starts, greedy=not any(m.shuts for m in self._moves)
        )
        self._tried_all = self._search.is_complete
        if not self._tried_all:
            self._search = Search(rooms, self._moves, boss, self._starts, greedy=True)
        self._reached = 0
        for state in self._search.steps:
            self._reached |= state.ground

    def findings(self) -> Iterator[Finding]:
        if not self._tried_all:
            unknown = "she can be shut in" if self._search.is_complete else "it can be won"
            message = f"its gates can be worked in too many orders to be sure whether {unknown}"
            yield Finding("warning", self._zone.tiled.file, message, "map")
        if self._search.is_complete:
            causes = [*self._missing_keys(), *self._behind_their_own_gates(), *self._never_won()]
            yield from causes or self._never_visited()
            yield from self._wrong_turns()

    def _at(self, severity: Severity, marker: Marker, message: str) -> Finding:
        return Finding.at(severity, self._zone.tiled, marker, message)

    def _gates_before(self, marker: Marker) -> list[str]:
        """Return the gates that always keep her from an object, or none if she can get to it."""
        return self._rooms.gates_between(self._reached, self._rooms.by(marker.area.centre))

    def _missing_keys(self) -> Iterator[Finding]:
        locks = [(move.marker, move.switch.key) for move in self._moves if move.switch and move.switch.key]
        for marker, key in locks:
            if key in self._around.brought or key in self._around.found_later:
                continue
            if (
                any(key in each.actions("item.give") for each in self._moves)
                or (key, 0) not in self._starts[0].situation.tokens
            ):
                continue
            sources, takers = (
                sum(move.gives == key for move in self._moves),
                [key for _, key in locks].count(key),
            )
            if not sources:
                yield self._at(
                    "error", marker, f"its key {key!r} is in no map of the island, and no scenario gives it"
                )
            elif sources < takers:
                yield self._at(
                    "warning", marker, f"{takers} locks each take a {key!r}, and the map has only {sources}"
                )

    def _behind_their_own_gates(self) -> Iterator[Finding]:
        switches = self._zone.switches
        opened_by = {
            one.id: tuple(n for each in set_of(one, switches) for n in each.gates) for one in switches
        }
        markers = {each.placed.node.id: each for each in self._zone.markers if each.what in SWITCHES}
        before = {number: self._gates_before(marker) for number, marker in markers.items()}
        # A lever for the way back is meant to be behind a gate that another switch opens.
        opened_from_outside = {
            gate
            for one in switches
            for gate in opened_by[one.id]
            if not any(gate in before[each.id] for each in set_of(one, switches))
        }
        for number, marker in markers.items():
            only_its = set(opened_by[number]) - opened_from_outside
            for gate in [gate for gate in before[number] if gate in only_its][:1]:
                yield self._at("error", marker, f"the {marker.what} is behind its own gate, {gate!r}")
        for move in (move for move in self._moves if move.gives):
            own = tuple(name for lock in self._zone.switches if lock.key == move.gives for name in lock.opens)
            for gate in [gate for gate in self._gates_before(move.marker) if gate in own][:1]:
                yield self._at(
                    "error", move.marker, f"the key {move.gives!r} is behind the gate that it opens, {gate!r}"
                )

    def _never_won(self) -> Iterator[Finding]:
        for marker in self._needed():
            if gates := self._gates_before(marker):
                cause = f"this {marker.what} is behind the gate {gates[0]!r}, which she can never pass"
                yield self._at("error", marker, f"the zone cannot be won: {cause}")
                return
        made = {step.move for steps in self._search.steps.values() for step in steps}
        can_be_woken = any(move.actions("boss.wake") for move in self._moves)
        for move in self._moves:
            if move.marker.what == "boss" and move not in made and can_be_woken:
                yield self._at(
                    "error", move.marker, "the zone cannot be won: she can never wake the boss and get to it"
                )

    def _never_visited(self) -> Iterator[Finding]:
        """What waits for a key from a later zone is for her next visit."""
        if any(switch.key in self._around.found_later for switch in self._zone.switches):
            return
        for marker in self._zone.markers:
            if marker.what in _WORTH_A_VISIT and (gates := self._gates_before(marker)):
                message = f"this {marker.what} is behind the gate {gates[0]!r}, which she can never pass"
                yield self._at("warning", marker, message)

    def _needed(self) -> list[Marker]:
        return [marker for what in _NEEDED for marker in self._zone.markers if marker.what == what]

    def _wrong_turns(self) -> Iterator[Finding]:
        """Yield each move after which she cannot leave, and each lock that wastes a key that she needs."""
        futures, ways_out = self._search.futures(), 0
        for marker in (marker for marker in self._zone.markers if marker.what in {"boat", "exit"}):
            ways_out |= self._rooms.by(marker.area.centre)
        needed = [(marker, self._rooms.by(marker.area.centre)) for marker in self._needed()]
        told: set[Move] = set()
        for state, steps in self._search.steps.items():
            for move, after, is_sure in (step for step in steps if step.move not in told):
                lost = futures[state] & ~futures[after]
                if futures[state] & ways_out and not futures[after] & ways_out:
                    told.add(move)
                    gate = next(iter(self._rooms.gates_between(futures[after], ways_out)), "")
                    yield self._at("error" if is_sure else "warning", move.marker, _shut_in(move, gate))
                elif move.switch and move.switch.key and lost:
                    for marker in [
                        each for each, rooms in needed if rooms & lost and not rooms & futures[after]
                    ][:1]:
                        told.add(move)
                        loss = f"she can never get to the {marker.what} (object {marker.placed.node.id})"
                        yield self._at(
                            "error", move.marker, f"if she spends her {move.switch.key!r} here, {loss}"
                        )


def _shut_in(move: Move, gate: str) -> str:
    if move.switch and move.switch.must_be_held:
        when = "once the ghost lets go of this plate"
    else:
        when = f"after this {move.marker.what}"
    return (
        f"{when}, she can be shut in for good by the gate {gate!r}; put a lever or a plate on her side of it"
    )
