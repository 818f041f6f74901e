"""How those whom the player does not steer decide what to do: the enemies and the ghost."""

from math import dist

from doppleganger.content.binds import Bind
from doppleganger.core.clock import ticks
from doppleganger.core.isometric import in_view
from doppleganger.core.words import AttackKind
from doppleganger.world.actors import Actor, Boss, Enemy, Ghost
from doppleganger.world.ai.bosses import steer_boss
from doppleganger.world.ai.footwork import approach, circle, patrol, retreat
from doppleganger.world.attacks import begin_attack, strike_radius, within_reach, within_striking_distance
from doppleganger.world.damage import kill, wake_pack
from doppleganger.world.state import World

_CIRCLES_AT = 2.2
_CIRCLES_FOR = ticks(1.6)
_CLOSES_IN_TO_CIRCLE = 3.2


def target_of(world: World, enemy: Enemy, lure: float | None = None) -> Actor:
    """`lure` is the ghost's, for a caller who asks about many."""
    ghost = world.ghost
    if ghost is None or (isinstance(enemy, Boss) and enemy.phase >= enemy.plan.fooled_for):
        return world.captain
    lure = world.captain.stat(Bind.GHOST_LURE) if lure is None else lure
    return ghost if dist(enemy.at, ghost.at) <= lure else world.captain


def steer_enemies(world: World, enemies: list[Enemy]) -> None:
    lure = world.captain.stat(Bind.GHOST_LURE) if world.ghost else None
    for enemy in enemies:
        # A blow that the ghost's thorns return can kill an enemy whose turn is yet to come.
        if enemy.died_at is None:
            _steer_enemy(world, enemy, target_of(world, enemy, lure))


def _steer_enemy(world: World, enemy: Enemy, target: Actor) -> None:
    distance = dist(enemy.at, target.at)
    if isinstance(enemy, Boss):
        steer_boss(world, enemy, target)
    elif target.died_at is not None or distance > enemy.stat(Bind.PURSUIT):
        enemy.awake = False
    elif not enemy.awake:
        if distance <= enemy.stat(Bind.SIGHT) and world.physics.in_plain_sight(enemy.at, target.at):
            wake_pack(world, enemy)
        elif enemy.patrol:
            patrol(world, enemy)
    elif enemy.swing is None and world.tick >= enemy.staggered_until:
        _TACTICS[enemy.kind.tactics](world, enemy, target)


def steer_ghost(world: World, ghost: Ghost) -> None:
    """It never moves, and attacks only once it has a share of her damage."""
    if world.tick >= ghost.fades_at:
        kill(world, ghost)
    elif ghost.swing is None and (closest := world.nearest_foe(ghost.at, strike_radius(ghost))):
        ghost.face(closest.at)
        if ghost.stat(Bind.MELEE_DAMAGE) > 0 and ghost.ready_for(AttackKind.MELEE, world.tick):
            begin_attack(world, ghost, AttackKind.MELEE, closest.at)
    elif (
        world.captain.stat(Bind.GHOST_SHOOTS)
        and ghost.ready_for(AttackKind.SHOT, world.tick)
        and (closest := world.nearest_foe(ghost.at, ghost.stat(Bind.SHOT_RANGE)))
    ):
        begin_attack(world, ghost, AttackKind.SHOT, closest.at)


def _brawl(world: World, enemy: Enemy, target: Actor) -> None:
    """Where its target stands in a nook too narrow for it, it strikes from as far as it can reach."""
    if within_striking_distance(world, enemy, target) or (
        not approach(world, enemy, target) and within_reach(world, enemy, target)
    ):
        _attack(world, enemy, target, AttackKind.MELEE)


def _skirmish(world: World, enemy: Enemy, target: Actor) -> None:
    distance, reach = dist(enemy.at, target.at), enemy.stat(Bind.SHOT_RANGE)
    if distance > reach * enemy.stat(Bind.ENGAGE) / 100 or not world.physics.in_plain_sight(
        enemy.at, target.at
    ):
        approach(world, enemy, target)
    elif distance < reach * enemy.stat(Bind.SHY) / 100 and not enemy.ready_for(AttackKind.SHOT, world.tick):
        retreat(world, enemy, target)
    else:
        _attack(world, enemy, target, AttackKind.SHOT)


def _flank(world: World, enemy: Enemy, target: Actor) -> None:
    """It circles until it is behind the target or out of patience, darts in, bites and circles again."""
    if dist(enemy.at, target.at) > _CLOSES_IN_TO_CIRCLE:
        approach(world, enemy, target)
        return
    offset = enemy.at - target.at
    if enemy.circling_since is None:
        enemy.circling_since = world.tick
    opening = offset.dot(target.facing) < 0 or world.tick - enemy.circling_since > _CIRCLES_FOR
    pounces = enemy.ready_for(AttackKind.MELEE, world.tick) and (
        opening or within_striking_distance(world, enemy, target)
    )
    if pounces or not circle(world, enemy, target, _CIRCLES_AT):
        _brawl(world, enemy, target)
    if enemy.swing:
        enemy.circling_since = None


_TACTICS = {"brawler": _brawl, "skirmisher": _skirmish, "flanker": _flank}


def _attack(world: World, enemy: Enemy, target: Actor, kind: AttackKind) -> None:
    """No attack starts off screen."""
    enemy.face(target.at)
    if enemy.ready_for(kind, world.tick) and in_view(enemy.at - world.captain.at):
        begin_attack(world, enemy, kind, target.at)
