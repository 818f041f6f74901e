"""How the bot keeps in the ghost's shadow while a glare shines."""

from pymunk import Vec2d

from doppleganger.core.commands import Command, WalkTo
from doppleganger.core.shadows import Shadow
from doppleganger.playtest.builds import Build
from doppleganger.playtest.casting import raise_a_decoy, swap_away
from doppleganger.playtest.dodging import Dangers
from doppleganger.playtest.perception import is_walk_in_view
from doppleganger.world.actors import Actor
from doppleganger.world.state import World

_WELL_INSIDE = 0.25
_BEHIND = 1.0
_AHEAD_OF_HER = 1.0
_BERTH = 0.7
_DETOUR_DEGREES = 55


def shelter(world: World, build: Build, dangers: Dangers) -> list[Command] | None:
    """Return how to get into the shadow. That is nothing if she should stay, and None if there is none."""
    if (glare := dangers.glare) is None:
        return None
    here, bearer = world.captain.at, glare.context.caster
    if (shadow := dangers.shadow) is None or world.ghost is None:
        away, distance = (here - bearer.at).normalized_and_length()
        spot = bearer.at + away * max(distance - _AHEAD_OF_HER, bearer.radius + world.captain.radius)
        return raise_a_decoy(world, build, spot) or None
    if shadow.covers(here, _WELL_INSIDE):
        return []
    if Shadow.of(here, shadow.lamp, glare.shadow_width).covers(world.ghost.at, _WELL_INSIDE) and (
        swap := swap_away(world, build, dangers)
    ):
        return swap
    way = _round(bearer, here, shadow.lamp + shadow.facing * (shadow.start + _BEHIND))
    if not is_walk_in_view(world, way):
        return None
    return [] if dangers.bar_the_way(way) else [WalkTo(way)]


def _round(body: Actor, here: Vec2d, goal: Vec2d) -> Vec2d:
    """Return the next spot on the way to the goal, which gives the body a berth."""
    outward = here - body.at
    turn = outward.get_angle_degrees_between(goal - body.at)
    if abs(turn) <= _DETOUR_DEGREES:
        return goal
    aside = outward.normalized().rotated_degrees(_DETOUR_DEGREES if turn > 0 else -_DETOUR_DEGREES)
    return body.at + aside * (body.radius + _BERTH)
