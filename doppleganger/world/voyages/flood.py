"""The flood comes in from the boat's end. Whoever wades in it bears a status, except the ghost."""

from pymunk import Vec2d

from doppleganger.core.clock import TICK, ticks
from doppleganger.core.events import FloodCame
from doppleganger.maps.flooding import FloodPlain
from doppleganger.world.abilities.statuses import give_status, prolong, statuses_of
from doppleganger.world.abilities.targeting import new_context
from doppleganger.world.actors import Actor
from doppleganger.world.state import World
from doppleganger.world.tasking import Flood
from doppleganger.world.zone.curios.common import play_cue
from doppleganger.world.zone.spawning import set_trap

FLOOD = "flood"
"""This character is blamed for what the water does."""
EBBS_FOR = ticks(3)
_EBB_PACE = -4.0
_BETWEEN_LOOKS, _BETWEEN_BREAKERS = ticks(0.25), ticks(3)
_HEARD_WITHIN = 8.0


def is_omened(world: World) -> bool:
    return any(omen.floods for omen in world.campaign.omens)


def set_out_flood(world: World, haven: Vec2d | None, reach: float | None, *, outrun: bool) -> None:
    """`reach` is how far it had come at a checkpoint."""
    warning = world.formula("flood_warning", outrun=outrun)
    world.flood = Flood(FloodPlain(world.map, haven), -warning if reach is None else reach)
    set_trap(world, FLOOD)


def tend_flood(world: World, flood: Flood, *, outrun: bool) -> None:
    if flood.ebbs_since is not None:
        flood.reach += _EBB_PACE * TICK
        world.flood = flood if world.tick < flood.ebbs_since + EBBS_FOR else None
        return
    before = flood.reach
    flood.reach = min(before + flood.pace * TICK, flood.plain.high_water)
    if before < 0 <= flood.reach:
        world.emit(FloodCame())
    if flood.reach < 0 or world.tick % _BETWEEN_LOOKS:
        return
    lead = flood.lead_at(world.captain.at)
    flood.pace = max(world.formula("flood_pace", outrun=outrun, omen=is_omened(world), lead=lead), 0)
    if abs(lead) < _HEARD_WITHIN and world.tick % _BETWEEN_BREAKERS == 0:
        play_cue(world, world.captain.at, sound="surf")
    # A sleeper is left alone, or the water would wake every pack that it reached.
    for wader in (world.captain, *(enemy for enemy in world.active_enemies if enemy.awake)):
        if flood.lead_at(wader.at) < 0:
            _soak(world, wader)


def _soak(world: World, wader: Actor) -> None:
    status = world.rules.tuning.flood_status
    if active := statuses_of(world, wader).get(status):
        prolong(world, active)
    else:
        context = new_context(world, world.traps[FLOOD], status, status, frozenset(), wader.at)
        give_status(world, wader, status, context)
