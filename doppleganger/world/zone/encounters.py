"""What a map's triggers and scenarios do: spring hidden packs, work gates, and note the landings reached."""

from pymunk import Vec2d

from doppleganger.core.commands import Use, WalkTo
from doppleganger.core.errors import unknown
from doppleganger.core.events import GateMoved, LandingReached
from doppleganger.maps.islands import landing_id
from doppleganger.world.monsters import rouse
from doppleganger.world.state import World
from doppleganger.world.zone.spawning import spawn_packs

_FINDS_LANDING_WITHIN = 6.0


def notice_surroundings(world: World) -> None:
    at, reached = world.captain.at, world.campaign.progress.reached
    stood_in = [trigger for trigger in world.trigger_areas if trigger.area.holds(at)]
    for trigger in stood_in:
        if not trigger.repeats:
            world.trigger_areas.remove(trigger)
        if not (trigger.repeats and trigger in world.triggers_stood_in):
            world.pending_scenarios.append(trigger.scenario)
    world.triggers_stood_in = stood_in
    for landing in world.map.landings:
        near = at.get_distance(landing.at) <= _FINDS_LANDING_WITHIN
        if near and (place := landing_id(world.zone.id, landing.id)) not in reached:
            reached.append(place)
            world.emit(LandingReached(landing.name))


def release_gates(world: World) -> None:
    world.gates_released = False
    for name in sorted({*world.map.shut, *world.held_open}):
        move_gate(world, name, shut=False)


def spawn_hidden_pack(world: World, name: str) -> None:
    """Each hidden pack appears once a visit."""
    hidden = {number: pack for number, pack in enumerate(world.map.packs) if pack.hidden}
    if name not in (names := [pack.name for pack in hidden.values()]):
        raise ValueError(unknown("hidden pack", name, names))
    due = [number for number, pack in hidden.items() if pack.name == name and number not in world.sprung]
    world.sprung += due
    for enemy in spawn_packs(world, due):
        rouse(world, enemy)


def move_gate(world: World, name: str, *, shut: bool, by_a_switch: bool = False) -> None:
    if name not in (names := [gate.name for gate in world.map.gates]):
        raise ValueError(unknown("gate", name, names))
    world.held_open.pop(name, None)
    if (name in world.map.shut) == shut:
        return
    world.map = world.map.with_shut(world.map.shut ^ {name})
    world.physics.set_barriers(world.map)
    for actor in (world.captain, *filter(None, [world.ghost]), *world.allies, *world.enemies):
        if world.map.obstacles.clearance_at(*actor.at) < actor.radius / 2:
            actor.at = world.map.walk_grid(actor.radius).nearest(world.captain.at, actor.at)
            world.physics.teleport(actor.circle, actor.at)
    _route_again(world)
    for gate in world.map.gates:
        if gate.name == name:
            world.emit(GateMoved(gate.prop.at, shut, by_a_switch))


def is_behind_a_gate(world: World, at: Vec2d) -> bool:
    """Tell whether only a shut gate keeps the captain from a spot. One in the gateway is on both sides."""
    if not world.map.shut:
        return False
    here, grid = world.captain.at, world.captain_grid
    spot = world.map.with_shut(frozenset()).walk_grid(world.captain.radius).nearest(here, at)
    return grid.fits(spot) and not grid.connects(here, spot)


def _route_again(world: World) -> None:
    """The captain's route was found for the gates as they stood."""
    captain = world.captain
    match captain.order:
        case WalkTo(at):
            captain.route = world.captain_grid.route(captain.at, at)
        case Use(thing) if thing in world.things:
            captain.route = world.captain_grid.route(captain.at, world.things[thing].at)
