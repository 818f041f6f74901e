"""Giving statuses, running them, and taking them away."""

from collections.abc import Callable
from dataclasses import replace

from pymunk import Vec2d

from doppleganger.content.abilities.ability import OVER_TIME
from doppleganger.content.abilities.numbers import Number
from doppleganger.content.binds import LARGEST_NUMBER
from doppleganger.core.clock import ticks
from doppleganger.core.events import StatusGained
from doppleganger.world.abilities.burrowing import dig_or_surface
from doppleganger.world.abilities.effect import run_effects, show_on
from doppleganger.world.abilities.fair_play import fair_status
from doppleganger.world.abilities.formulas import read
from doppleganger.world.abilities.interrupts import stagger
from doppleganger.world.actors import Actor
from doppleganger.world.context import Context
from doppleganger.world.limits import MOST_STATUSES
from doppleganger.world.ongoing import ActiveStatus
from doppleganger.world.state import World
from stats import Trait

STATUS_SOURCE = "status/"
_LARGEST_FACTOR = 1000
"""A multiplier is held to this, so that it stays finite at the most stacks."""


def give_status(
    world: World, actor: Actor, status: str, context: Context, stacks: int = 1, seconds: Number | None = None
) -> None:
    """Giving a status again adds stacks and restarts its time, but keeps the beat of its effects."""
    kind, before = world.library.statuses[status], statuses_of(world, actor).get(status)
    if before is None and len(statuses_of(world, actor)) >= MOST_STATUSES:
        return
    # A status that spreads is a loop, so it takes from the work of chains, though it may go on for ever.
    depth = context.depth or int(OVER_TIME in context.tags)
    context = context._replace(source=status, tags=context.tags | {status.casefold()}, depth=depth)
    given = seconds or kind.seconds
    lasts = max(1, ticks(read(world, context, given))) if given else None
    lasts = fair_status(context, actor, lasts, stuns=kind.stuns)
    active = ActiveStatus(
        id=status,
        kind=kind,
        context=context,
        stacks=min(stacks + (before.stacks if before else 0), kind.stacks),
        began=world.tick,
        ends=world.tick + lasts if lasts else None,
        next_run=before.next_run if before else world.tick + ticks(kind.every),
    )
    if before and before.stacks == active.stacks:
        world.statuses[actor][status] = active
    else:
        put_status(world, actor, active)
    if kind.stuns and active.ends:
        stagger(world, actor, active.ends - world.tick)
    world.emit(StatusGained(actor.id, status, active.stacks))
    show_on(world, kind.cue, actor)


def prolong(world: World, active: ActiveStatus) -> None:
    """Restart a status's time, without its cue and without adding a stack."""
    if active.ends is not None:
        active.began, active.ends = world.tick, world.tick + active.ends - active.began


def put_status(world: World, actor: Actor, active: ActiveStatus) -> None:
    world.statuses.setdefault(actor, {})[active.id] = active
    # A status is a tag too, which may change how far the actor's abilities reach.
    _forget_options(world, actor)
    dig_or_surface(world, actor)
    if traits := world.rules.traits(active.id):
        stacked = [_stacked(trait, active.stacks) for trait in traits]
        actor.sheet.attach(STATUS_SOURCE + active.id, stacked, name=world.rules.name(active.id))


def _forget_options(world: World, actor: Actor) -> None:
    """A status is a tag on its bearer's abilities, and the captain's are tags on the ghost's too."""
    actor.options = None
    if actor is world.captain_of(actor) and (ghost := world.ghost_of(actor)):
        ghost.options = None


def statuses_of(world: World, actor: Actor) -> dict[str, ActiveStatus]:
    return world.statuses.get(actor) or {}


def remove_statuses(world: World, actor: Actor, is_removed: Callable[[ActiveStatus], bool]) -> None:
    held = statuses_of(world, actor)
    for active in list(filter(is_removed, held.values())):
        del held[active.id]
        _forget_options(world, actor)
        actor.sheet.detach(STATUS_SOURCE + active.id)
        if active.kind.stuns and actor.staggered_until == active.ends:
            actor.staggered_until = world.tick
    if actor.underground:
        dig_or_surface(world, actor)
    if not held:
        world.statuses.pop(actor, None)


def charges_for(world: World, actor: Actor, tags: frozenset[str]) -> list[ActiveStatus]:
    """Return the actor's statuses that an ability with these tags would spend."""
    held = statuses_of(world, actor).values()
    return [active for active in held if active.kind.spent_by and active.kind.spent_by <= tags]


def spend_charge(world: World, actor: Actor, status: str) -> None:
    if (active := statuses_of(world, actor).get(status)) and active.stacks > 1:
        put_status(world, actor, replace(active, stacks=active.stacks - 1))
    else:
        remove_statuses(world, actor, lambda each: each.id == status)


def advance_statuses(world: World) -> None:
    tick = world.tick

    def has_run_out(active: ActiveStatus) -> bool:
        return (active.ends is not None and tick >= active.ends) or _is_broken_off(active)

    for actor, held in list(world.statuses.items()):
        for status in list(held):
            # An effect that has just run may have renewed or removed this status, or killed its bearer.
            if (active := held.get(status)) and tick >= active.next_run and active.kind.effects:
                active.next_run = tick + ticks(active.kind.every)
                if not _is_broken_off(active):
                    run_effects(world, active.kind.effects, _on_its_bearer(active, actor))
        if any(map(has_run_out, held.values())):
            remove_statuses(world, actor, has_run_out)


def _is_broken_off(active: ActiveStatus) -> bool:
    if not active.kind.channelled:
        return False
    casting = active.context.caster.casting
    return casting is None or casting.granted is not active.context.granted


def _on_its_bearer(active: ActiveStatus, bearer: Actor) -> Context:
    context = active.context
    return context._replace(
        tags=context.tags | {OVER_TIME},
        target=bearer,
        touched=True,
        spot=bearer.at,
        heading=Vec2d.zero(),
        stacks=active.stacks,
        centre=None if active.kind.leash else context.centre,
    )


def _within(number: float, largest: float) -> float:
    return max(-largest, min(number, largest))


def _stacked(trait: Trait, stacks: int) -> Trait:
    if stacks == 1:
        return trait
    return replace(
        trait,
        add=_within(trait.add, LARGEST_NUMBER) * stacks,
        percent=_within(trait.percent, LARGEST_NUMBER) * stacks,
        multiply=_within(trait.multiply, _LARGEST_FACTOR) ** stacks,
        formula=trait.formula and f"({trait.formula}) * {stacks}",
    )
