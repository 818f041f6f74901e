"""Where an attack must be aimed to meet somebody who keeps running."""

from math import dist

from pymunk import Vec2d

from doppleganger.content.binds import Bind
from doppleganger.core.clock import TICK
from doppleganger.world.abilities.effects.area import Area
from doppleganger.world.abilities.effects.projectile import Projectile
from doppleganger.world.abilities.formulas import read
from doppleganger.world.abilities.use import preview_context, windup_of
from doppleganger.world.actors import Monster
from doppleganger.world.loadout import GrantedAbility
from doppleganger.world.state import World

_GUESSES = 3
"""A shot's flight depends on the spot, and the spot on the flight. This many rounds settle both."""


def meeting_spot(
    world: World, monster: Monster, granted: GrantedAbility, at: Vec2d, velocity: Vec2d
) -> Vec2d:
    seconds, per_tile = _time_to_land(world, monster, granted, at)
    spot, expected = at, velocity * (monster.stat(Bind.FORESIGHT) / 100)
    for _ in range(_GUESSES if per_tile else 1):
        spot = at + expected * (seconds + per_tile * dist(monster.at, spot))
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
