"""The one queue that triggers wait in. An event only adds to it, so no trigger runs inside another."""

from collections.abc import Iterator
from typing import NamedTuple

from doppleganger.content.abilities.ability import TRIGGER
from doppleganger.content.abilities.trigger import Moment, Trigger
from doppleganger.core.clock import ticks
from doppleganger.core.events import Triggered
from doppleganger.core.isometric import in_view
from doppleganger.world.abilities.effect import run_effects
from doppleganger.world.abilities.formulas import holds, read
from doppleganger.world.abilities.targeting import are_friends, direction, new_context
from doppleganger.world.actors import Actor, Ghost, Shade, Trap
from doppleganger.world.context import Context
from doppleganger.world.limits import TRIGGERS_PER_WORK
from doppleganger.world.loadout import GrantedTrigger
from doppleganger.world.ongoing import ActiveStatus, Firing
from doppleganger.world.state import World

_TOUCH_THEIR_TARGET = {Moment.HIT, Moment.CRITICAL, Moment.HURT, Moment.PINCER}
_CENTRED_ON_THEIR_TARGET = {
    Moment.HIT,
    Moment.CRITICAL,
    Moment.KILL,
    Moment.PINCER,
    Moment.GHOST_RAISED,
    Moment.GHOST_GONE,
}


class _HeldTrigger(NamedTuple):
    holder: Actor
    granted: GrantedTrigger
    status: ActiveStatus | None
    """This is the status that the trigger comes from, if it does."""


def queue_triggers(
    world: World,
    moment: Moment,
    actor: Actor,
    *,
    tags: frozenset[str] = frozenset(),
    cause: Context | None = None,
    other: Actor | None = None,
) -> None:
    """Queue the triggers that wait for this to happen to the actor. `other` becomes their target.

    The event has the tags of its `cause`, or else `tags`.
    """
    # A death starts a new chain, so that every keg in a long row explodes.
    depth = cause.depth + 1 if cause and moment is not Moment.DEATH else 1
    has_none = not (actor.loadout.triggers or actor in world.statuses or isinstance(actor, Ghost | Shade))
    if has_none or world.work.chained <= 0:
        return
    waiting = list(_waiting_for(world, moment, actor))
    world.work.spend(depth, len(waiting) // TRIGGERS_PER_WORK)
    for holder, (key, trigger, granter), status in waiting:
        if not _is_due(world, holder, key, trigger, cause.tags if cause else tags):
            continue
        if not world.work.spend(depth):
            return
        context = _trigger_context(world, holder, granter, status)._replace(depth=depth)
        if trigger.of == "captain":
            context = _aimed_at_the_captain(context, actor, cause)
        else:
            context = _aimed(context, moment, actor, cause, None if isinstance(other, Trap) else other)
        if status and not are_friends(context.caster, holder):
            # A status from a foe works against its bearer, whoever else the event names.
            context = context._replace(target=holder, touched=True, warned=True, spot=holder.at)
        if holds(world, context, trigger.if_) and _roll_chance(world, context, trigger):
            if cooldown := ticks(read(world, context, trigger.cooldown)):
                holder.ready_at[key] = world.tick + cooldown
            world.emit(Triggered(holder.id, granter))
            world.firings.append(Firing(trigger.effects, context))


def run_triggers(world: World) -> None:
    """Empty the queue in order, unless that is already being done further up."""
    if world.running_triggers:
        return
    world.running_triggers = True
    try:
        while world.firings:
            run_effects(world, *world.firings.popleft())
    finally:
        world.running_triggers = False


def triggers_of(world: World, actor: Actor, moment: Moment) -> list[GrantedTrigger]:
    """Return the actor's triggers that wait for that event, with those of its statuses."""
    return [granted for _, granted, _ in _held_by(world, moment, actor)]


def _waiting_for(world: World, moment: Moment, actor: Actor) -> Iterator[_HeldTrigger]:
    own = _held_by(world, moment, actor)
    yield from (each for each in own if each.granted.trigger.of in {"self", "both"})
    if isinstance(actor, Ghost | Shade):
        captains = _held_by(world, moment, world.captain_of(actor))
        yield from (each for each in captains if each.granted.trigger.of in {"ghost", "both"})
    elif actor is world.captain:
        if moment is Moment.SWAP and world.ghost:
            yield from (each for each in _held_by(world, moment, world.ghost) if each.status)
        for enemy in world.active_enemies:
            for granted in enemy.loadout.triggers.get(moment, ()):
                if granted.trigger.of == "captain" and enemy.awake and in_view(enemy.at - actor.at):
                    yield _HeldTrigger(enemy, granted, None)


def _held_by(world: World, moment: Moment, holder: Actor) -> Iterator[_HeldTrigger]:
    for granted in holder.loadout.triggers.get(moment, ()):
        yield _HeldTrigger(holder, granted, None)
    for status in world.statuses[holder].values() if holder in world.statuses else ():
        for number, trigger in enumerate(status.kind.triggers):
            if trigger.on is moment:
                yield _HeldTrigger(
                    holder, GrantedTrigger(f"{status.id}#{number}", trigger, status.id), status
                )


def _is_due(world: World, holder: Actor, key: str, trigger: Trigger, tags: frozenset[str]) -> bool:
    # The id staggers a pack, which would otherwise fire as one.
    on_the_beat = not trigger.seconds or (world.tick + holder.id) % ticks(trigger.seconds) == 0
    fits = trigger.tags <= tags and trigger.except_.isdisjoint(tags)
    return on_the_beat and fits and not holder.ticks_until_ready(key, world.tick)


def _trigger_context(world: World, holder: Actor, granter: str, status: ActiveStatus | None) -> Context:
    """A trigger's caster is its holder, except that a status's is whoever gave the status."""
    tags, ahead = frozenset({TRIGGER, granter.casefold()}), holder.at + holder.facing
    if status is None:
        return new_context(world, holder, granter, granter, tags, ahead)
    context = new_context(world, status.context.caster, granter, status.context.granter, tags, ahead)
    return context._replace(stacks=status.stacks)


def _aimed(
    context: Context, moment: Moment, actor: Actor, cause: Context | None, other: Actor | None
) -> Context:
    """Point a trigger's context at the event: at the aim of a use, or else at the other party."""
    if actor is not context.caster:
        context = context._replace(spot=actor.at)
    if cause:
        context = context._replace(granted=cause.granted, charged=cause.charged, damage=cause.damage)
    if cause and moment is Moment.USE:
        return context._replace(aim=cause.aim, heading=cause.heading, target=cause.target)
    if other is None:
        return context
    return context._replace(
        target=other,
        touched=moment in _TOUCH_THEIR_TARGET,
        warned=moment in {Moment.HIT, Moment.CRITICAL},
        spot=other.at if moment in _CENTRED_ON_THEIR_TARGET else actor.at,
        aim=other.at,
        heading=direction(actor.at, other.at) or actor.facing,
    )


def _aimed_at_the_captain(context: Context, captain: Actor, cause: Context | None) -> Context:
    return context._replace(
        target=captain,
        aim=captain.at,
        heading=direction(context.caster.at, captain.at) or context.heading,
        granted=cause.granted if cause else None,
    )


def _roll_chance(world: World, context: Context, trigger: Trigger) -> bool:
    chance = read(world, context, trigger.chance)
    return chance >= 100 or world.dice.combat.random() * 100 < chance
