"""Taking an actor out of the fight. What a death earns is up to those who listen for it."""

from doppleganger.content.abilities.trigger import Moment
from doppleganger.core.clock import ticks
from doppleganger.core.commands import Attack
from doppleganger.core.events import Died, Spoke
from doppleganger.world.abilities.formulas import summons_of
from doppleganger.world.abilities.interrupts import cancel_hazards, interrupt
from doppleganger.world.abilities.motion import end_motion
from doppleganger.world.abilities.statuses import remove_statuses
from doppleganger.world.abilities.targeting import are_friends
from doppleganger.world.abilities.triggers import queue_triggers
from doppleganger.world.actors import (
    Actor,
    Ally,
    Boss,
    Breakable,
    Enemy,
    Ghost,
    Keg,
    Monster,
    Shade,
    double_behind,
)
from doppleganger.world.context import Context
from doppleganger.world.doubles import set_shade
from doppleganger.world.ghost import set_ghost
from doppleganger.world.limits import MOST_SUMMONED
from doppleganger.world.state import World

_LIES_IN_VIEW, _LIES_IN_A_HEAP = ticks(3), ticks(0.2)
"""Even in a heap, a body outlasts one roll call, so that the events that name it have all been heard."""


def kill(world: World, actor: Actor, cause: Context | None = None) -> None:
    interrupt(world, actor)
    end_motion(world, actor)
    actor.died_at = world.tick
    world.physics.remove(actor.circle)
    world.emit(Died(actor.id))
    if actor is world.captain and world.voyage and cause:
        world.voyage.felled_by = cause.caster.kind_id if isinstance(cause.caster, Monster) else cause.source
    _leave_the_ranks(world, actor)
    queue_triggers(world, Moment.DEATH, actor, cause=cause, other=cause.caster if cause else None)
    if cause and not (isinstance(actor, Keg | Breakable) or are_friends(actor, cause.caster)):
        queue_triggers(world, Moment.KILL, cause.caster, cause=cause, other=actor)
    if isinstance(actor, Ghost) or (isinstance(actor, Shade) and world.captain_of(actor).alive):
        queue_triggers(world, Moment.GHOST_GONE, world.captain_of(actor), cause=cause, other=actor)
    remove_statuses(world, actor, lambda _: True)
    world.fallen.append(actor)
    if isinstance(actor, Ghost) or (isinstance(actor, Monster) and actor.summoner):
        world.remains[actor] = world.tick


def forget_the_dead(world: World) -> None:
    """Drop the dead ghosts and summons that nothing refers to, since there is no end to their number."""
    needed = {each.context.caster.id for each in world.lasting()}
    if isinstance(order := world.captain.order, Attack):
        needed.add(order.enemy)
    kept_for = _LIES_IN_VIEW if len(world.remains) <= MOST_SUMMONED else _LIES_IN_A_HEAP
    for actor, mattered in list(world.remains.items()):
        if actor.id in needed:
            world.remains[actor] = world.tick
        elif world.tick > mattered + kept_for:
            del world.remains[actor], world.actors[actor.id]


def end_boss_fight(world: World, fallen: Actor) -> None:
    """A boss takes its marks and its summons with it."""
    if isinstance(fallen, Boss):
        cancel_hazards(world, lambda hazard: hazard.context.caster is fallen)
        for follower in summons_of(world, fallen):
            kill(world, follower)
        if fallen.plan.last_words:
            world.emit(Spoke(fallen.kind_id, fallen.plan.last_words))


def _leave_the_ranks(world: World, actor: Actor) -> None:
    if isinstance(actor, Enemy):
        world.enemies.remove(actor)
        world.bosses = [boss for boss in world.bosses if boss is not actor]
        world.active_enemies = [enemy for enemy in world.active_enemies if enemy is not actor]
        if (double := double_behind(actor)) and double is not actor:
            actor.sheet.close()
            if actor is double.ghost:
                set_shade(world, double, None)
    elif isinstance(actor, Ally):
        world.allies = [ally for ally in world.allies if ally is not actor]
        actor.sheet.close()
    elif isinstance(actor, Breakable):
        world.breakables.remove(actor)
    elif isinstance(actor, Ghost):
        set_ghost(world, None)
