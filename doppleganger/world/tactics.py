"""How those whom the player does not steer decide what to do: the enemies and the ghost."""

from pymunk import Vec2d

from doppleganger.content.binds import Bind
from doppleganger.core.isometric import in_view
from doppleganger.core.words import AttackKind
from doppleganger.world.actors import Actor, Boss, Enemy, Ghost
from doppleganger.world.attacks import begin_attack, strike_radius, within_striking_distance
from doppleganger.world.bosses import steer_boss
from doppleganger.world.damage import kill, wake_pack
from doppleganger.world.physics import Layer
from doppleganger.world.state import World

_PERSONAL_SPACE = 0.3
_NEAR_ITS_POST = 1.5


def target_of(world: World, enemy: Enemy) -> Actor:
    ghost = world.ghost
    if ghost and enemy.at.get_distance(ghost.at) <= world.captain.stat(Bind.GHOST_LURE):
        return ghost
    return world.captain


def steer_enemy(world: World, enemy: Enemy) -> None:
    target = target_of(world, enemy)
    distance = enemy.at.get_distance(target.at)
    if isinstance(enemy, Boss):
        steer_boss(world, enemy, target)
    elif not target.alive or distance > enemy.stat(Bind.PURSUIT):
        enemy.awake = False
    elif not enemy.awake:
        if distance <= enemy.stat(Bind.SIGHT) and world.physics.in_plain_sight(enemy.at, target.at):
            wake_pack(world, enemy)
        elif enemy.patrol:
            _patrol(world, enemy)
    elif enemy.swing is None and world.tick >= enemy.staggered_until:
        _TACTICS[enemy.kind.tactics](world, enemy, target)


def steer_ghost(world: World, ghost: Ghost) -> None:
    """It never moves, and strikes only once it has a share of her damage."""
    if world.tick >= ghost.fades_at:
        kill(world, ghost)
    elif ghost.swing is None and (closest := world.nearest_foe(ghost.at, strike_radius(ghost))):
        ghost.face(closest.at)
        if ghost.stat(Bind.MELEE_DAMAGE) > 0 and ghost.ready_for(AttackKind.MELEE, world.tick):
            begin_attack(world, ghost, AttackKind.MELEE, closest.at)


def _brawl(world: World, enemy: Enemy, target: Actor) -> None:
    if not within_striking_distance(world, enemy, target):
        _approach(world, enemy, target)
    else:
        _attack(world, enemy, target, AttackKind.MELEE)


def _skirmish(world: World, enemy: Enemy, target: Actor) -> None:
    distance, reach = enemy.at.get_distance(target.at), enemy.stat(Bind.SHOT_RANGE)
    if distance > reach * enemy.stat(Bind.ENGAGE) / 100 or not world.physics.in_plain_sight(
        enemy.at, target.at
    ):
        _approach(world, enemy, target)
    elif distance < reach * enemy.stat(Bind.SHY) / 100 and not enemy.ready_for(AttackKind.SHOT, world.tick):
        _retreat(world, enemy, target)
    else:
        _attack(world, enemy, target, AttackKind.SHOT)


_TACTICS = {"brawler": _brawl, "skirmisher": _skirmish}


def _attack(world: World, enemy: Enemy, target: Actor, kind: AttackKind) -> None:
    """No attack starts off screen."""
    enemy.face(target.at)
    if in_view(enemy.at - world.captain.at) and enemy.ready_for(kind, world.tick):
        begin_attack(world, enemy, kind, target.at)


def _approach(world: World, enemy: Enemy, target: Actor) -> None:
    enemy.face(world.map.walk_grid(enemy.radius).next_step(enemy.at, target.at))
    enemy.stride = (enemy.facing + _elbowing(world, enemy)).normalized() * enemy.stat(Bind.MOVE_SPEED)


def _patrol(world: World, enemy: Enemy) -> None:
    if enemy.at.get_distance(enemy.patrol[0]) < _NEAR_ITS_POST:
        enemy.patrol.rotate(-1)
    enemy.face(world.map.walk_grid(enemy.radius).next_step(enemy.at, enemy.patrol[0]))
    enemy.stride = enemy.facing * enemy.stat(Bind.PATROL_SPEED)


def _retreat(world: World, enemy: Enemy, target: Actor) -> None:
    grid, away = world.map.walk_grid(enemy.radius), (enemy.at - target.at).normalized()
    for turn in (0, 50, -50):
        spot = enemy.at + away.rotated_degrees(turn)
        if grid.is_clear(enemy.at, spot):
            enemy.face(spot)
            enemy.stride = enemy.facing * enemy.stat(Bind.RETREAT_SPEED)
            return
    enemy.face(target.at)


def _elbowing(world: World, enemy: Enemy) -> Vec2d:
    """A sidestep round the neighbours in its way, so that a pack surrounds its target instead of queueing."""
    side = enemy.facing.perpendicular()
    push = 0.0
    for near in world.physics.bodies_near(enemy.at, enemy.radius + _PERSONAL_SPACE, Layer.ENEMY):
        offset = world.actors[near].at - enemy.at
        if offset.dot(enemy.facing) > 0:
            push += -1 if offset.dot(side) > 0 else 1
    return side * max(-1.2, min(1.2, push))
