"""Working the levers, locks and plates of a zone."""

from collections.abc import Iterable

from doppleganger.core.clock import ticks
from doppleganger.core.errors import Reason
from doppleganger.core.events import Refused, SwitchMoved
from doppleganger.maps.switches import PLATE, PLATE_RADIUS, Switch, set_of
from doppleganger.world.abilities.deaths import kill
from doppleganger.world.actors import Actor
from doppleganger.world.state import Thing, World
from doppleganger.world.zone.encounters import is_behind_a_gate, move_gate

_LINGERS = ticks(0.2)
"""A gate stays open this long after its plate is let go, so that a swap does not make it flicker."""
_CLEAR_OF_THE_GATE = 0.45


def work_switch(world: World, thing: Thing, switch: Switch) -> None:
    """Throw a lever or open a lock."""
    campaign, on = world.campaign, switch.id not in world.switches_on
    if switch.key and not campaign.carried(switch.key):
        world.emit(Refused(Reason.NO_KEY))
        return
    if switch.key:
        campaign.hand_over(switch.key)
        campaign.progress.locks_opened.append(world.record_of(switch.id))
    if not switch.shuts:
        thing.opened_at = world.tick
    _set(world, switch, on=on)
    for name in switch.opens if on else switch.shuts:
        move_gate(world, name, shut=False, by_a_switch=True)
    _shut(world, switch.shuts if on else switch.opens)
    world.pending_scenarios += filter(None, [switch.scenario])


def feel_the_plates(world: World) -> None:
    """Only the captain and the ghost are heavy enough."""
    if not (switches := world.map.switches):
        return
    on = world.switches_on
    pair = [actor for actor in (world.captain, world.ghost) if actor and actor.alive]
    for plate in (switch for switch in switches if switch.what == PLATE):
        plates = set_of(plate, switches)
        if plate.pair and all(each.id in on for each in plates):
            continue
        if (is_held := any(holds(actor, plate) for actor in pair)) != (plate.id in on):
            _set(world, plate, on=is_held)
            if all(each.id in on for each in plates):
                _act(world, plates)
        if is_held and plate.must_be_held:
            _hold_open(world, plate)
    if due := [name for name, tick in world.held_open.items() if world.tick >= tick]:
        _shut(world, [name for name in due if not _is_in_the_gateway(world, name)])


def holds(actor: Actor, plate: Switch) -> bool:
    return actor.at.get_distance(plate.at) <= PLATE_RADIUS


def _set(world: World, switch: Switch, *, on: bool) -> None:
    (world.switches_on.add if on else world.switches_on.remove)(switch.id)
    world.switches_moved_at[switch.id] = world.tick
    world.emit(SwitchMoved(switch.what, switch.at, on))


def _act(world: World, plates: list[Switch]) -> None:
    for name in (name for plate in plates if plate.pair for name in plate.opens):
        move_gate(world, name, shut=False, by_a_switch=True)
    world.pending_scenarios += dict.fromkeys(plate.scenario for plate in plates if plate.scenario)


def _hold_open(world: World, plate: Switch) -> None:
    """A gate that something else has opened does not shut when the plate comes up."""
    for name in plate.opens:
        if name in world.map.shut or name in world.held_open:
            move_gate(world, name, shut=False, by_a_switch=True)
            world.held_open[name] = world.tick + _LINGERS


def _is_in_the_gateway(world: World, name: str) -> bool:
    """A gate waits for the captain, so that she chooses her side. Anybody else is pushed to hers."""
    at, room = world.captain.at, world.captain.radius + _CLEAR_OF_THE_GATE
    return any(area.distance_to(at) < room for area, _ in world.map.barriers(frozenset({name})))


def _shut(world: World, names: Iterable[str]) -> None:
    """A ghost that is cut off and holds no plate fades, since it would keep her from raising another."""
    for name in names:
        move_gate(world, name, shut=True, by_a_switch=True)
        ghost, plates = world.ghost, (switch for switch in world.map.switches if switch.what == PLATE)
        if ghost and is_behind_a_gate(world, ghost.at) and not any(holds(ghost, plate) for plate in plates):
            kill(world, ghost)
