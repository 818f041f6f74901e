"""The effect `swap`."""

from typing import ClassVar

from doppleganger.content.abilities.effect import Place
from doppleganger.content.abilities.trigger import Moment
from doppleganger.core.errors import Reason
from doppleganger.core.events import Blinked, GhostSwapped
from doppleganger.world.abilities.effect import Effect
from doppleganger.world.abilities.hazards import trade_marks
from doppleganger.world.abilities.interrupts import interrupt
from doppleganger.world.abilities.motion import teleport
from doppleganger.world.abilities.targeting import (
    resolve_target,
)
from doppleganger.world.abilities.triggers import queue_triggers
from doppleganger.world.actors import Actor, Double, Ghost, Shade
from doppleganger.world.context import Context
from doppleganger.world.limits import WORK_OF_A_SEARCH
from doppleganger.world.state import World


class Swap(Effect):
    """A swap trades the places of the caster and the ghost, or of the caster and the target.

    Both drop what they were doing. It needs a way on foot between them, and the ability's `Range` limits it.
    """

    work: ClassVar = WORK_OF_A_SEARCH
    causes: ClassVar = (Moment.SWAP,)

    def subject(self, world: World, context: Context) -> Actor | None:
        return resolve_target(world, context, self.at or Place.GHOST)

    def apply(self, world: World, context: Context) -> None:
        caster, other = context.caster, self.subject(world, context)
        if other is None or other is caster or not (caster.alive and _can_move(world, caster, other)):
            return
        if not world.captain_grid.connects(caster.at, other.at):
            return
        for actor, to in ((caster, other.at), (other, caster.at)):
            interrupt(world, actor)
            if not (caster is world.captain and isinstance(other, Ghost)):
                world.emit(Blinked(actor.id, actor.at))
                to = world.map.walk_grid(actor.radius).nearest(to, to)
            teleport(world, actor, to)
        trade_marks(world, caster, other)
        if caster is world.captain and isinstance(other, Ghost):
            world.emit(GhostSwapped(caster.at, other.at))
            # Those who were after the captain lose track of which is which.
            for enemy in world.active_enemies:
                enemy.provoked_until = 0
            queue_triggers(world, Moment.SWAP, caster, cause=context)
        elif isinstance(caster, Double) and other is caster.ghost:
            queue_triggers(world, Moment.SWAP, caster, cause=context)

    def why_unusable(self, world: World, context: Context) -> Reason | None:
        caster, ghost = context.caster, world.ghost_of(context.caster)
        if self.at not in {None, Place.GHOST}:
            return None
        if ghost is None:
            return Reason.NO_GHOST
        if context.reach and caster.at.get_distance(ghost.at) > context.reach:
            return Reason.GHOST_TOO_FAR
        return None if world.captain_grid.connects(caster.at, ghost.at) else Reason.GHOST_CUT_OFF


def _can_move(world: World, *actors: Actor) -> bool:
    return all(isinstance(actor, Ghost | Shade) or world.physics.is_movable(actor.id) for actor in actors)
