"""The ring's ghost: raising it, and trading places with it."""

import math
from random import Random

from pymunk import Vec2d

from doppleganger.content.binds import Bind
from doppleganger.core.clock import ticks
from doppleganger.core.events import GhostRaised, GhostSwapped
from doppleganger.world.actors import Ghost
from doppleganger.world.physics.space import Layer
from doppleganger.world.state import World
from stats import Sheet

GHOST = "ghost"


def ghost_sheet(captain: Sheet) -> Sheet:
    """Its numbers follow hers until it is closed. Any that are left to chance are the same each time."""
    return Sheet(captain.pack, GHOST, links={"owner": captain}, rng=Random(0))


def raise_ghost(world: World, aim: Vec2d) -> None:
    """As near the aim as her range allows, on ground that she could walk to."""
    captain = world.captain
    at = world.captain_grid.nearest(captain.at, aim, within=captain.stat(Bind.GHOST_RANGE))
    if not captain.winding_up(world.tick):
        captain.face(at)
    ghost_id = next(world.ids)
    world.ghost = world.actors[ghost_id] = Ghost(
        id=ghost_id,
        look="ghost",
        sheet=ghost_sheet(captain.sheet),
        circle=world.physics.add_body(ghost_id, at, captain.radius, math.inf, Layer.GHOST),
        at=at,
        foes=Layer.ENEMY,
        facing=captain.facing,
        raised_at=world.tick,
        fades_at=world.tick + ticks(captain.stat(Bind.GHOST_SECONDS)),
    )
    world.emit(GhostRaised(at))


def swap_with_ghost(world: World, ghost: Ghost) -> None:
    """Her dodge: she drops what she was doing and is untouchable for an instant."""
    captain = world.captain
    captain.at, ghost.at = ghost.at, captain.at
    for actor in (captain, ghost):
        world.physics.teleport(actor.circle, actor.at)
        actor.swing, actor.shove = None, Vec2d.zero()
    captain.order, world.using = None, None
    captain.untouchable_until = world.tick + ticks(captain.stat(Bind.SWAP_GRACE))
    world.emit(GhostSwapped(captain.at, ghost.at))
