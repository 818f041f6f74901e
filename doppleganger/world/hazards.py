"""Marked ground that hurts when its time comes: bombs, powder kegs and a boss's moves."""

from doppleganger.core.clock import ticks
from doppleganger.core.events import Erupted
from doppleganger.world.actors import Boss
from doppleganger.world.boss_moves import follow_through
from doppleganger.world.damage import hit
from doppleganger.world.marks import Hazard
from doppleganger.world.state import World

_BETWEEN_BURNS = ticks(0.5)


def advance_hazards(world: World) -> None:
    # A keg that goes off adds hazards, for the kegs beside it.
    for hazard in list(world.hazards):
        since = world.tick - hazard.lands
        if since == 0 and not hazard.only_warns:
            world.emit(Erupted(hazard.look, tuple(hazard.mark.spots())))
        if since >= 0 and since % _BETWEEN_BURNS == 0:
            _strike(world, hazard, first=since == 0)
    world.hazards = [hazard for hazard in world.hazards if world.tick < hazard.ends]


def _strike(world: World, hazard: Hazard, *, first: bool) -> None:
    mark, owner = hazard.mark, hazard.blow.attacker
    near = (world.actors[each] for each in world.physics.bodies_near(mark.at, mark.size, hazard.hurts))
    caught = [] if hazard.only_warns else [actor for actor in near if mark.touches(actor.at, actor.radius)]
    for actor in caught if hazard.blow.damage else ():
        hit(world, hazard.blow, actor, (actor.at - mark.at).normalized())
    if first and isinstance(owner, Boss) and owner.alive and hazard.move:
        follow_through(world, owner, hazard.move, hazard, caught)
