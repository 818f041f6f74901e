"""Switches are the levers, locks and plates that work a map's gates. A faulty one raises ValueError."""

from collections.abc import Sequence
from dataclasses import dataclass

from pymunk import Vec2d

from doppleganger.content.rules import Rules
from doppleganger.core.errors import unknown
from doppleganger.maps.placements import Gate
from doppleganger.maps.properties import class_of, ground_of, known_name, names_in, needed_text, optional_text
from doppleganger.maps.tiled.reader import MapObject

LEVER, LOCK, PLATE = SWITCHES = ("lever", "lock", "plate")
PLATE_RADIUS = 0.7
"""The captain or the ghost holds a plate down from this near its middle."""
POST_RADIUS = 0.2
"""A lever or a lock blocks this much ground."""


@dataclass(frozen=True, slots=True)
class Switch:
    id: int
    """This is Tiled's number for the object, by which saves know it."""
    what: str
    at: Vec2d
    opens: tuple[str, ...]
    shuts: tuple[str, ...] = ()
    """A lever that shuts any gate can be thrown back, which undoes both lists."""
    key: str = ""
    pair: str = ""
    """The two plates of a pair work only when both are held, and then stay down."""
    scenario: str = ""

    @property
    def gates(self) -> tuple[str, ...]:
        return self.opens + self.shuts

    @property
    def must_be_held(self) -> bool:
        return self.what == PLATE and not self.pair


def read_switch(placed: MapObject, rules: Rules) -> Switch:
    what = class_of(placed)
    opens, shuts = names_in(placed, "opens"), names_in(placed, "shuts") if what == LEVER else ()
    scenario = optional_text(placed, "scenario") if what != LOCK else ""
    pair = optional_text(placed, "pair").casefold() if what == PLATE else ""
    if not (opens or shuts or scenario or pair):
        other = "" if what == LOCK else ", or give it a 'scenario'"
        raise ValueError(f"the {what} does nothing; write a gate's Name in its property 'opens'{other}")
    if both := [name for name in opens if name in shuts]:
        raise ValueError(f"the lever both opens and shuts the gate {both[0]!r}")
    return Switch(
        placed.node.id,
        what,
        ground_of(placed).centre,
        opens,
        shuts,
        key=known_name("token", needed_text(placed, "key"), rules.tokens) if what == LOCK else "",
        pair=pair,
        scenario=scenario and known_name("scenario", scenario, rules.pack.scenarios),
    )


def fault_of_switch(switch: Switch, switches: Sequence[Switch], gates: Sequence[Gate]) -> str | None:
    """Return a fault that shows only once all the objects are known."""
    names = [gate.name for gate in gates]
    for name in switch.gates:
        if name not in names:
            return unknown("gate", name, names)
    if len(plates := set_of(switch, switches)) != 2 and switch.pair:
        return (
            f"a pair is two plates, one for her and one for the ghost, and {switch.pair!r} has {len(plates)}"
        )
    if not any(each.gates or each.scenario for each in plates):
        return f"the pair {switch.pair!r} does nothing; write a gate's Name in a plate's property 'opens'"
    if len(plates) == 2 and plates[0].at.get_distance(plates[1].at) <= 2 * PLATE_RADIUS:
        return f"she can hold both plates of {switch.pair!r} by herself; move them apart"
    return None


def set_of(switch: Switch, switches: Sequence[Switch]) -> list[Switch]:
    """Return the plates of a switch's pair, or else the switch alone."""
    return [each for each in switches if each.pair == switch.pair] if switch.pair else [switch]


def circuits_of(switches: Sequence[Switch]) -> list[list[Switch]]:
    """Group the switches that share a gate or a pair. Each circuit is shown in a colour of its own."""
    circuits: list[list[Switch]] = []
    for switch in switches:
        joined = [each for each in circuits if any(_are_linked(switch, other) for other in each)]
        if not joined:
            circuits.append([switch])
            continue
        joined[0] += [*(other for each in joined[1:] for other in each), switch]
        circuits = [each for each in circuits if not any(each is merged for merged in joined[1:])]
    return circuits


def _are_linked(one: Switch, other: Switch) -> bool:
    return bool(one.pair and one.pair == other.pair) or not set(one.gates).isdisjoint(other.gates)
