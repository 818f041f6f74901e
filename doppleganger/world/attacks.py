"""Basic attacks, the same for everyone: a wind-up that commits to a direction, then a blow or a shot."""

from pymunk import Vec2d

from doppleganger.content.binds import Bind
from doppleganger.core.clock import ticks
from doppleganger.core.events import Attacked, WoundUp
from doppleganger.core.words import AttackKind
from doppleganger.world.actors import Actor, Ghost, Swing
from doppleganger.world.damage import blow_of, hit
from doppleganger.world.marks import Mark
from doppleganger.world.shots import fire, lob, throw_wave
from doppleganger.world.skills import charges_for, spend_charges
from doppleganger.world.state import World

_RATE = {AttackKind.MELEE: Bind.MELEE_SPEED, AttackKind.SHOT: Bind.CADENCE}
_DAMAGE = {AttackKind.MELEE: Bind.MELEE_DAMAGE, AttackKind.SHOT: Bind.RANGED_DAMAGE}


def begin_attack(world: World, actor: Actor, kind: AttackKind, aim: Vec2d) -> None:
    """The next one is timed from now, so cutting the recovery short never attacks faster."""
    period = ticks(1 / actor.stat(_RATE[kind]))
    lands = world.tick + max(1, round(period * actor.stat(Bind.WINDUP) / 100))
    actor.face(aim)
    actor.ready_at[kind] = world.tick + period
    actor.swing = Swing(
        kind, world.tick, lands, min(world.tick + period, lands + ticks(actor.stat(Bind.RECOVERY))), aim
    )
    world.emit(WoundUp(actor.id))


def advance_attack(world: World, actor: Actor) -> None:
    if (swing := actor.swing) is None:
        return
    if world.tick == swing.lands and swing.animation:
        world.emit(Attacked(actor.id, swing.kind, charged=False))
    elif world.tick == swing.lands:
        _land(world, actor, swing.kind)
    if world.tick >= swing.ends:
        actor.swing = None


def strike_radius(actor: Actor) -> float:
    """From its centre."""
    return actor.radius + actor.stat(Bind.REACH)


def within_striking_distance(world: World, attacker: Actor, target: Actor) -> bool:
    """Well inside its reach, so that the target has to move to escape."""
    near = attacker.gap_to(target) <= attacker.stat(Bind.REACH) * attacker.stat(Bind.ENGAGE) / 100
    return near and world.physics.in_plain_sight(attacker.at, target.at)


def within_reach(world: World, attacker: Actor, target: Actor) -> bool:
    near = attacker.gap_to(target) <= attacker.stat(Bind.REACH)
    return near and world.physics.in_plain_sight(attacker.at, target.at)


def blow_mark(attacker: Actor) -> Mark:
    """The slice of ground that its blow covers."""
    return Mark("slice", attacker.at, strike_radius(attacker), attacker.stat(Bind.ARC), attacker.facing)


def _land(world: World, actor: Actor, kind: AttackKind) -> None:
    if actor is not world.captain:
        _deliver(world, actor, kind, charged=False)
        return
    charges, alive = charges_for(world, kind), len(world.enemies)
    _deliver(world, actor, kind, charged=bool(charges))
    killed = len(world.enemies) < alive
    if world.mirror and (charges or (kind is AttackKind.SHOT and actor.stat(Bind.BOUNCES))):
        _repeat(world, world.mirror, kind, charged=bool(charges))
    if not (killed and actor.stat(Bind.CHARGE_KEPT)):
        spend_charges(world, charges)


def _repeat(world: World, ghost: Ghost, kind: AttackKind, *, charged: bool) -> None:
    """At the enemy nearest to it. Its numbers follow hers, so her charge is in them still."""
    reach = strike_radius(ghost) if kind is AttackKind.MELEE else ghost.stat(Bind.SHOT_RANGE)
    target = world.nearest_foe(ghost.at, reach)
    ghost.face(target.at if target else ghost.at + world.captain.facing)
    if kind is AttackKind.MELEE:
        ghost.swing = Swing(
            kind, world.tick - 1, world.tick - 1, world.tick + ticks(ghost.stat(Bind.RECOVERY))
        )
    _deliver(world, ghost, kind, charged=charged)


def _deliver(world: World, actor: Actor, kind: AttackKind, *, charged: bool) -> None:
    world.emit(Attacked(actor.id, kind, charged))
    share = 1 / actor.stat(Bind.PELLETS) if kind is AttackKind.SHOT else 1
    knockback = actor.stat(Bind.KNOCKBACK) * share
    blow = blow_of(world, actor, _DAMAGE[kind], knockback, actor.stat(Bind.STAGGER), kind, share=share)
    if kind is AttackKind.SHOT:
        if actor.swing and actor.stat(Bind.LOB_SECONDS):
            lob(world, blow, actor.swing.aim)
        else:
            fire(world, blow)
        return
    throw_wave(world, blow)
    for near in world.physics.bodies_near(actor.at, strike_radius(actor), actor.foes):
        target = world.actors[near]
        if blow_mark(actor).touches(target.at, target.radius) and world.physics.in_plain_sight(
            actor.at, target.at
        ):
            hit(world, blow, target, (target.at - actor.at).normalized())
