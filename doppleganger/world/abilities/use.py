"""Using an ability. This is the only way in, for the captain, the ghost, enemies, traps and triggers."""

from pymunk import Vec2d

from doppleganger.content.abilities.ability import ATTACK, RING, Ability
from doppleganger.content.abilities.effect import EffectKeys, Place
from doppleganger.content.abilities.trigger import Moment
from doppleganger.content.binds import Bind
from doppleganger.core.clock import ticks
from doppleganger.core.errors import Reason
from doppleganger.core.events import AbilityUsed, WoundUp
from doppleganger.world.abilities.effect import Effect, behaviours, run_effects, show_on
from doppleganger.world.abilities.fair_play import fair_windup
from doppleganger.world.abilities.formulas import holds, read, unmodified
from doppleganger.world.abilities.hazards import land_marks_of
from doppleganger.world.abilities.interrupts import interrupt
from doppleganger.world.abilities.statuses import charges_for, spend_charge
from doppleganger.world.abilities.targeting import DEFAULT_RANGE, new_context
from doppleganger.world.abilities.triggers import queue_triggers, run_triggers
from doppleganger.world.actors import Actor, Captain, Casting, Monster, double_behind
from doppleganger.world.context import Context
from doppleganger.world.loadout import GrantedAbility, grant
from doppleganger.world.state import World

_MONSTERS_WINDUP_SECONDS = 0.5
_COMBO_RECOVERY_TICKS = ticks(0.15)


def preview_context(
    world: World, caster: Actor, granted: GrantedAbility, aim: Vec2d, target: Actor | None = None
) -> Context:
    """Return the context in which the ability would be used now. It rolls no dice, so anybody may ask."""
    context = new_context(world, caster, granted.id, granted.granter, granted.tags, aim)
    context = context._replace(granted=granted, target=target, rolls_dice=False)
    limit = granted.ability.range
    return context._replace(reach=read(world, context, limit)) if limit else context


def mana_cost(world: World, context: Context, ability: Ability) -> float:
    return read(world, context, ability.mana) if isinstance(context.caster, Captain) else 0


def cooldown_of(world: World, context: Context, ability: Ability) -> int:
    is_basic = ATTACK in ability.tags
    return ticks(read(world, context, unmodified(ability.cooldown) if is_basic else ability.cooldown))


def why_unusable(world: World, caster: Actor, granted: GrantedAbility, aim: Vec2d) -> Reason | None:
    """Return why the caster cannot use the ability now, if it cannot."""
    ability, context = granted.ability, preview_context(world, caster, granted, aim)
    if not holds(world, context, ability.if_):
        return Reason(ability.refusal)
    if caster.ticks_until_ready(granted.id, world.tick):
        return Reason.COOLING_DOWN
    if world.tick < caster.staggered_until:
        return Reason.STUNNED
    for effect in behaviours(ability.effects):
        if reason := effect.why_unusable(world, context):
            return reason
    return why_unaffordable(world, context, ability)


def why_unaffordable(world: World, context: Context, ability: Ability) -> Reason | None:
    """The captain's last mana is kept for the abilities of the ring, which raise the ghost and swap."""
    if not (cost := mana_cost(world, context, ability)):
        return None
    if (left := world.captain.mana.current - cost) < 0:
        return Reason.NO_MANA
    is_reserved = RING not in ability.tags and left < world.captain.stat(Bind.MANA_RESERVE)
    return Reason.MANA_RESERVED if is_reserved else None


def use(
    world: World,
    caster: Actor,
    granted: GrantedAbility,
    aim: Vec2d,
    target: Actor | None = None,
    *,
    cause: Context | None = None,
    instant: bool = False,
) -> None:
    """Begin an ability, without asking `why_unusable`.

    One that has a `cause`, such as a trigger, is free and starts no cooldown, and the cause is credited.
    """
    ability, context = granted.ability, preview_context(world, caster, granted, aim, target)
    cooldown = 0 if cause else cooldown_of(world, context, ability)
    if cause:
        context = context._replace(source=cause.source, depth=cause.depth + 1, charged=cause.charged)
        if cause.charged:
            # The ghost's repeat of a charged attack shares the charge, which its own attacks do not.
            shared = (each.id.casefold() for each in charges_for(world, cause.caster, granted.tags))
            context = context._replace(tags=context.tags.union(shared))
    else:
        caster.ready_at[granted.id] = world.tick + cooldown
        if isinstance(caster, Captain):
            caster.mana.adjust(-mana_cost(world, context, ability))
    context = context._replace(rolls_dice=True)
    windup = 0 if instant else windup_of(world, context, ability)
    if windup:
        _wind_up(world, context, granted, windup, cooldown)
    else:
        if not caster.casting and ability.animation:
            caster.face(aim)
        _release(world, context, granted, ability.effects)


def advance_casting(world: World, caster: Actor, casting: Casting) -> None:
    if casting.granted and world.tick == casting.lands:
        # The numbers are read again, so that a charge taken in mid-swing still counts.
        context = preview_context(world, caster, casting.granted, casting.aim, casting.target)
        context = context._replace(
            heading=caster.facing, source=casting.source, depth=casting.depth, rolls_dice=True
        )
        _release(world, context, casting.granted, casting.pending)
    if world.tick >= casting.ends and caster.casting is casting:
        caster.casting = None
        if casting.granted and (following := _next_after(world, caster, casting.granted)):
            _follow_up(world, caster, casting, following)


def windup_of(world: World, context: Context, ability: Ability) -> int:
    if ability.windup:
        seconds = read(world, context, ability.windup)
    else:
        is_slow = isinstance(context.caster, Monster) and not double_behind(context.caster)
        seconds = _MONSTERS_WINDUP_SECONDS if is_slow else 0
    seconds = fair_windup(context.caster, seconds, marks=marks_the_ground(ability))
    # Only an ability that takes time can be followed by another.
    return max(1, ticks(seconds)) if seconds or ability.next else 0


def marks_the_ground(ability: Ability) -> bool:
    """Tell whether an enemy that winds it up marks the ground for something that it does there."""
    return any(effect.shows_ahead and effect.nested() for effect in behaviours(ability.effects))


def _wind_up(world: World, context: Context, granted: GrantedAbility, windup: int, cooldown: int) -> None:
    caster, ability = context.caster, granted.ability
    interrupt(world, caster)
    caster.face(context.aim)
    if _next_after(world, caster, granted):
        recovery = _COMBO_RECOVERY_TICKS
    elif ability.recovery:
        recovery = ticks(read(world, context, ability.recovery))
    else:
        recovery = ticks(caster.stat(Bind.RECOVERY))
        recovery = min(recovery, cooldown - windup) if cooldown > windup else recovery
    pending = _mark_ahead(world, context, ability, windup) if isinstance(caster, Monster) else ability.effects
    lands = world.tick + windup
    caster.casting = Casting(
        granted=granted,
        began=world.tick,
        lands=lands,
        ends=lands + recovery,
        aim=context.aim,
        target=context.target,
        pending=pending,
        source=context.source,
        depth=context.depth,
    )
    world.emit(WoundUp(caster.id, granted.id))
    show_on(world, ability.windup_cue, caster)


def _mark_ahead(world: World, context: Context, ability: Ability, windup: int) -> tuple[EffectKeys, ...]:
    """Mark what can be marked, and return the rest. A marked effect's `If` is read only now."""
    pending: list[Effect] = []
    for effect in behaviours(ability.effects):
        # What happens at a ghost that is yet to rise cannot be marked until it has.
        awaits_ghost = effect.at is Place.GHOST and any(
            Moment.GHOST_RAISED in each.causes for each in pending
        )
        if awaits_ghost or not effect.shows_ahead:
            pending.append(effect)
        elif holds(world, context, effect.if_):
            effect.mark_ahead(world, context, windup)
    return tuple(pending)


def _release(
    world: World, context: Context, granted: GrantedAbility, effects: tuple[EffectKeys, ...]
) -> None:
    caster = context.caster
    is_chained = context.depth > 0
    charges = [] if is_chained else charges_for(world, caster, granted.tags)
    if charges:
        context = context._replace(source=charges[0].id, charged=True)
    world.emit(AbilityUsed(caster.id, granted.id, granted.granter, context.charged))
    show_on(world, granted.ability.cue, caster)
    # The triggers of a use run before its charges are spent, so that a repeat of it is charged too.
    queue_triggers(world, Moment.USE, caster, cause=context)
    run_triggers(world)
    for charge in charges:
        spend_charge(world, caster, charge.id)
    if isinstance(caster, Monster):
        land_marks_of(world, caster)
    run_effects(world, effects, context)


def _next_after(world: World, caster: Actor, granted: GrantedAbility) -> GrantedAbility | None:
    if (name := granted.ability.next) is None:
        return None
    following = grant(world.library, name, granted.granter)
    context = preview_context(world, caster, following, caster.at)
    return following if holds(world, context, following.ability.if_) else None


def _follow_up(world: World, caster: Actor, last: Casting, following: GrantedAbility) -> None:
    target = last.target if last.target and last.target.alive else None
    if target is None and isinstance(caster, Monster):
        target = world.nearest_foe(caster, caster.at, DEFAULT_RANGE * 2)
    aim = target.at if target else last.aim
    # A follow-up is part of the ability before it, so its own cooldown does not hold it back.
    if why_unusable(world, caster, following, aim) in {None, Reason.COOLING_DOWN}:
        use(world, caster, following, aim, target)
