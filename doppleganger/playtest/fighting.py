"""How the bot fights: step out of marked attacks, put the ghost among the enemies, then strike or shoot."""

from pymunk import Vec2d

from doppleganger.content.binds import Bind
from doppleganger.core.commands import Attack, Cast, Command, ShootAt, WalkTo
from doppleganger.core.words import AttackKind
from doppleganger.playtest.eyes import Eyes
from doppleganger.world.actors import Enemy
from doppleganger.world.attacks import in_arc, strike_radius
from doppleganger.world.skills import obstacle_to_casting, would_swap
from doppleganger.world.state import World

_CROWD = 3
_SAFETY_MARGIN = 0.3
_SIDESTEP = 1.2
_LINE_OF_FIRE = 0.5
_SHOOTS_BEYOND = 1.8


def fight(world: World, eyes: Eyes) -> list[Command]:
    enemies = eyes.enemies()
    threats = [enemy for enemy in eyes.winding_up() if _threatens(world, enemy)]
    if threats:
        return _swap(world, threats) or [WalkTo(_way_out(world, threats[0]))]
    return _skills(world, enemies) or [_attack(world, enemies[0])]


def _threatens(world: World, enemy: Enemy) -> bool:
    captain = world.captain
    if enemy.swing and enemy.swing.kind is AttackKind.MELEE:
        return in_arc(enemy, captain.at, captain.radius + _SAFETY_MARGIN)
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
    outnumbered = len(awake) >= _CROWD or any(enemy.elite for enemy in awake)
    for key, skill in _castable(world):
        if world.rules.skills[skill].behaviour == "clone":
            if outnumbered and world.ghost is None:
                return [Cast(key, sum((enemy.at for enemy in awake), Vec2d.zero()) / len(awake))]
        elif awake and world.captain.gap_to(awake[0]) < _SHOOTS_BEYOND:
            return [Cast(key, awake[0].at)]
    return []


def _attack(world: World, enemy: Enemy) -> Command:
    captain = world.captain
    in_range = _SHOOTS_BEYOND < captain.gap_to(enemy) < captain.stat(Bind.SHOT_RANGE) - 1
    loaded = captain.ready_for(AttackKind.SHOT, world.tick)
    if in_range and loaded and world.physics.in_plain_sight(captain.at, enemy.at):
        return ShootAt(enemy.at)
    return Attack(enemy.id)
