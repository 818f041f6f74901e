"""This marks each enemy between the captain and a ghost, and her between her double and its own."""

import math
from collections.abc import Iterator, Sequence

from doppleganger.campaign.story import CAPTAIN
from doppleganger.content.abilities.trigger import Moment
from doppleganger.content.binds import Bind
from doppleganger.core.vectors import heading_of
from doppleganger.world.abilities.formulas import summons_of
from doppleganger.world.abilities.statuses import give_status, prolong, statuses_of
from doppleganger.world.abilities.targeting import is_untouchable, new_context
from doppleganger.world.abilities.triggers import queue_triggers
from doppleganger.world.actors import Actor, Double
from doppleganger.world.physics.space import Layer
from doppleganger.world.state import World

_CAPTAIN_WITHIN = 9.0
"""This is about as far as she can see and shoot."""


def mark_the_pincer(world: World) -> None:
    """The mark outlasts the pincer by its status's `Seconds`, so that a knock-back does not undo it."""
    ghosts = [*filter(None, [world.ghost]), *(ally for ally in world.allies if ally.kind.ghostly)]
    _close_on(world, Layer.ENEMY, world.captain, ghosts)
    for boss in world.bosses:
        if isinstance(boss, Double):
            shades = [each for each in summons_of(world, boss) if each is boss.ghost or each.kind.ghostly]
            _close_on(world, Layer.CAPTAIN, boss, shades)


def _close_on(world: World, prey: Layer, captain: Actor, ghosts: Sequence[Actor]) -> None:
    status = world.rules.tuning.pincer_status
    for foe in (foe for each in ghosts if captain.alive for foe in _caught(world, prey, captain, each)):
        if active := statuses_of(world, foe).get(status):
            prolong(world, active)
        else:
            context = new_context(world, captain, status, CAPTAIN, frozenset(), foe.at)
            give_status(world, foe, status, context)
            queue_triggers(world, Moment.PINCER, captain, other=foe)


def _caught(world: World, prey: Layer, captain: Actor, ghost: Actor) -> Iterator[Actor]:
    physics = world.physics
    (captain_x, captain_y), (ghost_x, ghost_y) = captain.at, ghost.at
    opposite = -math.cos(math.radians(min(captain.stat(Bind.PINCER_ARC), 360)) / 2)
    for number in physics.bodies_near(ghost.at, captain.stat(Bind.PINCER_RANGE), prey):
        foe = world.actors[number]
        x, y = foe.at
        across, down, distance = heading_of(captain_x - x, captain_y - y)
        ghost_across, ghost_down, _ = heading_of(ghost_x - x, ghost_y - y)
        is_between = distance <= _CAPTAIN_WITHIN and across * ghost_across + down * ghost_down <= opposite
        if is_between and not is_untouchable(world, foe) and physics.in_plain_sight(captain.at, ghost.at):
            yield foe
