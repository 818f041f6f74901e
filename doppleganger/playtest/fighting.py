"""How the bot fights: step out of marked attacks, put the ghost among the enemies, then strike or shoot."""

from itertools import islice

from pymunk import Vec2d

from doppleganger.content.binds import Bind
from doppleganger.core.commands import Attack, Cast, Command, ShootAt, WalkTo
from doppleganger.core.words import AttackKind
from doppleganger.playtest.eyes import Eyes
from doppleganger.world.actors import Boss, Enemy
from doppleganger.world.attacks import blow_mark, strike_radius
from doppleganger.world.physics import Layer
from doppleganger.world.skills import obstacle_to_casting, would_swap
from doppleganger.world.state import World

_CROWD = 3
_ESCAPES = (0.8, 1.4, 2.0, 2.8, 3.6)
_SAFETY_MARGIN = 0.3
_SIDESTEP = 1.2
_LINE_OF_FIRE = 0.5
_SHOOTS_BEYOND = 1.8


def fight(world: World, eyes: Eyes) -> list[Command]:
    enemies = eyes.enemies()
    if escape := dodge_hazards(world, eyes):
        return escape
    threats = [enemy for enemy in eyes.winding_up() if _threatens(world, enemy)]
    if threats:
        return _swap(world, threats) or [WalkTo(_way_out(world, threats[0]))]
    return _skills(world, enemies) or _attack(world, eyes, enemies[0])


def dodge_hazards(world: World, eyes: Eyes) -> list[Command]:
    """To the nearest unmarked ground, if she stands on a mark."""
    here = world.captain.at
    if _is_safe(world, eyes, here):
        return []
    ways = (here + Vec2d(far, 0).rotated_degrees(turn) for far in _ESCAPES for turn in range(0, 360, 30))
    safe = (way for way in ways if _is_safe(world, eyes, way) and _is_open(world, way))
    return [WalkTo(way) for way in islice(safe, 1)]


def _is_safe(world: World, eyes: Eyes, at: Vec2d) -> bool:
    return not any(
        hazard.mark.touches(at, world.captain.radius + _SAFETY_MARGIN / 2) for hazard in eyes.hazards()
    )


def _is_open(world: World, way: Vec2d) -> bool:
    here = world.captain.at
    bumps = any(world.physics.bodies_near(spot, 0, Layer.ENEMY) for spot in (way, (here + way) / 2))
    return not bumps and world.captain_grid.fits(way) and world.captain_grid.is_clear(here, way)


def _threatens(world: World, enemy: Enemy) -> bool:
    captain = world.captain
    if isinstance(enemy, Boss) or enemy.stat(Bind.LOB_SECONDS):
        return False
    if enemy.swing and enemy.swing.kind is AttackKind.MELEE:
        return blow_mark(enemy).touches(captain.at, captain.radius + _SAFETY_MARGIN)
    offset = captain.at - enemy.at
    return offset.dot(enemy.facing) > 0 and abs(offset.cross(enemy.facing)) < _LINE_OF_FIRE


def _way_out(world: World, enemy: Enemy) -> Vec2d:
    here = world.captain.at
    away = (here - enemy.at).normalized()
    ways = [here + away.rotated_degrees(turn) * _SIDESTEP for turn in (90, -90)]
    if enemy.swing and enemy.swing.kind is AttackKind.MELEE:
        ways.insert(0, enemy.at + away * (strike_radius(enemy) + _SIDESTEP))
    return next((way for way in ways if world.captain_grid.is_clear(here, way)), ways[0])


def _castable(world: World) -> list[tuple[int, str]]:
    keys = enumerate(world.campaign.progress.skill_keys)
    return [(key, skill) for key, skill in keys if skill and obstacle_to_casting(world, skill) is None]


def _swap(world: World, threats: list[Enemy]) -> list[Command]:
    if len(threats) < 2 and not threats[0].elite:
        return []
    return [Cast(key, world.captain.at) for key, skill in _castable(world) if would_swap(world, skill)]


def _skills(world: World, enemies: list[Enemy]) -> list[Command]:
    awake = [enemy for enemy in enemies if enemy.awake]
    outnumbered = len(awake) >= _CROWD or any(enemy.formidable for enemy in awake)
    for key, skill in _castable(world):
        if world.rules.skills[skill].behaviour == "clone":
            if outnumbered and world.ghost is None:
                return [Cast(key, sum((enemy.at for enemy in awake), Vec2d.zero()) / len(awake))]
        elif awake and world.captain.gap_to(awake[0]) < _SHOOTS_BEYOND:
            return [Cast(key, awake[0].at)]
    return []


def _attack(world: World, eyes: Eyes, enemy: Enemy) -> list[Command]:
    """It waits rather than close in across a mark."""
    captain = world.captain
    gap, heading = captain.gap_to(enemy), (enemy.at - captain.at).normalized()
    in_range = _SHOOTS_BEYOND < gap < captain.stat(Bind.SHOT_RANGE) - 1
    loaded = captain.ready_for(AttackKind.SHOT, world.tick)
    if in_range and loaded and world.physics.in_plain_sight(captain.at, enemy.at):
        return [ShootAt(enemy.at)]
    if gap > captain.stat(Bind.REACH) and not _is_safe(world, eyes, captain.at + heading * 0.8):
        return [WalkTo(captain.at)] if captain.order else []
    return [Attack(enemy.id)]
