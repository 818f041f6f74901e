"""Where an attack must be aimed to meet a captain who keeps running."""

from math import dist

from pymunk import Vec2d

from doppleganger.content.binds import Bind
from doppleganger.core.clock import TICK
from doppleganger.core.commands import Use, WalkTo
from doppleganger.core.vectors import heading_of, vector
from doppleganger.world.abilities.effects.area import Area
from doppleganger.world.abilities.effects.projectile import Projectile
from doppleganger.world.abilities.formulas import read
from doppleganger.world.abilities.use import preview_context, windup_of
from doppleganger.world.actors import Captain, Monster
from doppleganger.world.loadout import GrantedAbility
from doppleganger.world.state import World

_GUESSES = 3
"""A shot's flight depends on the spot, and the spot on the flight. This many rounds settle both."""


def further_on(captain: Captain, tiles: float) -> Vec2d:
    """Return where she will be after that far: round the corners of her way, and then straight on."""
    at, heading = captain.at, captain.facing
    for corner in captain.route if isinstance(captain.order, WalkTo | Use) else ():
        x, y, length = heading_of(corner.x - at.x, corner.y - at.y)
        heading = vector((x, y)) if length else heading
        if length >= tiles:
            break
        at, tiles = corner, tiles - length
    return at + heading * tiles


def meeting_spot(world: World, monster: Monster, granted: GrantedAbility, her_speed: float) -> Vec2d:
    spot, expected = world.captain.at, her_speed * monster.stat(Bind.FORESIGHT) / 100
    seconds, per_tile = _time_to_land(world, monster, granted, spot)
    for _ in range(_GUESSES if per_tile else 1):
        spot = further_on(world.captain, expected * (seconds + per_tile * dist(monster.at, spot)))
    return spot


def _time_to_land(world: World, monster: Monster, granted: GrantedAbility, aim: Vec2d) -> tuple[float, float]:
    """Return the seconds until an ability's first shot or area lands, and those that each tile adds."""
    context = preview_context(world, monster, granted, aim)
    seconds = windup_of(world, context, granted.ability) * TICK
    for effect in granted.ability.effects:
        if isinstance(effect, Projectile) and effect.lobbed:
            return seconds + read(world, context, effect.seconds), 0
        if isinstance(effect, Projectile):
            return seconds, 1 / read(world, context, effect.speed)
        if isinstance(effect, Area):
            return seconds + (read(world, context, effect.delay) if effect.delay else 0), 0
    return seconds, 0
