"""Stopping an actor in the middle of what it is doing."""

from collections.abc import Callable

from pymunk import Vec2d

from doppleganger.core.clock import ticks
from doppleganger.core.events import Interrupted
from doppleganger.world.abilities.motion import stop_dash
from doppleganger.world.abilities.targeting import is_on_captains_side
from doppleganger.world.actors import Actor, Boss, Keg
from doppleganger.world.ongoing import Hazard
from doppleganger.world.state import World

_FLUSTERED = ticks(0.5)


def interrupt(world: World, actor: Actor) -> None:
    """The actor drops its ability and the marks of it. What it has already thrown still lands."""
    if actor.casting:
        actor.casting = None
        cancel_hazards(world, lambda hazard: hazard.needs_caster and hazard.context.caster is actor)
    stop_dash(world, actor)


def stagger(world: World, actor: Actor, duration: int) -> None:
    """The actor is interrupted, and does nothing for that many ticks."""
    actor.staggered_until, actor.stride = max(actor.staggered_until, world.tick + duration), Vec2d.zero()
    interrupt(world, actor)


def break_if_fragile(world: World, actor: Actor) -> None:
    if (casting := actor.casting) and casting.granted and casting.granted.ability.fragile:
        stagger(world, actor, _FLUSTERED)
        world.emit(Interrupted(actor.id))


def cancel_hazards(world: World, is_cancelled: Callable[[Hazard], bool]) -> None:
    # The flag is for a caller further up that is going through the old list.
    for hazard in filter(is_cancelled, world.hazards):
        hazard.cancelled = True
    world.hazards = [hazard for hazard in world.hazards if not hazard.cancelled]


def call_truce(world: World) -> None:
    """Clear the air when a speech begins, so that nothing lands on a player who has been reading."""
    world.shots = [shot for shot in world.shots if not _is_hostile(shot.context.caster)]
    cancel_hazards(world, lambda hazard: _is_hostile(hazard.context.caster))
    for enemy in world.active_enemies:
        roaring = isinstance(enemy, Boss) and enemy.casting and enemy.casting.granted is None
        if not roaring:
            interrupt(world, enemy)


def _is_hostile(actor: Actor) -> bool:
    return not (is_on_captains_side(actor) or isinstance(actor, Keg))
