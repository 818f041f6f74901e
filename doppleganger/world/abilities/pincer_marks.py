"""This marks each enemy that stands between the captain and a ghost."""

import math
from collections.abc import Iterator

from doppleganger.campaign.story import CAPTAIN
from doppleganger.content.abilities.trigger import Moment
from doppleganger.content.binds import Bind
from doppleganger.core.vectors import heading_of
from doppleganger.world.abilities.statuses import give_status, prolong, statuses_of
from doppleganger.world.abilities.targeting import is_untouchable, new_context
from doppleganger.world.abilities.triggers import queue_triggers
from doppleganger.world.actors import Actor
from doppleganger.world.physics.space import Layer
from doppleganger.world.state import World

_CAPTAIN_WITHIN = 9.0
"""This is about as far as she can see and shoot."""


def mark_the_pincer(world: World) -> None:
    """The mark outlasts the pincer by its status's `Seconds`, so that a knock-back does not undo it."""
    captain, status = world.captain, world.rules.tuning.pincer_status
    ghosts = [*filter(None, [world.ghost]), *(ally for ally in world.allies if ally.kind.ghostly)]
    for foe in (foe for ghost in ghosts if captain.alive for foe in _caught_against(world, ghost)):
        if active := statuses_of(world, foe).get(status):
            prolong(world, active)
        else:
            context = new_context(world, captain, status, CAPTAIN, frozenset(), foe.at)
            give_status(world, foe, status, context)
            queue_triggers(world, Moment.PINCER, captain, other=foe)


def _caught_against(world: World, ghost: Actor) -> Iterator[Actor]:
    captain, physics = world.captain, world.physics
    (captain_x, captain_y), (ghost_x, ghost_y) = captain.at, ghost.at
    opposite = -math.cos(math.radians(min(captain.stat(Bind.PINCER_ARC), 360)) / 2)
    for number in physics.bodies_near(ghost.at, captain.stat(Bind.PINCER_RANGE), Layer.ENEMY):
        foe = world.actors[number]
        x, y = foe.at
        across, down, distance = heading_of(captain_x - x, captain_y - y)
        ghost_across, ghost_down, _ = heading_of(ghost_x - x, ghost_y - y)
        is_between = distance <= _CAPTAIN_WITHIN and across * ghost_across + down * ghost_down <= opposite
        if is_between and not is_untouchable(world, foe) and physics.in_plain_sight(captain.at, ghost.at):
            yield foe
