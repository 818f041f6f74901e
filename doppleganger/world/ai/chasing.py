"""How an enemy hunts a captain who runs: it gets ahead of her, and strikes where she will be."""

from math import dist

from pymunk import Vec2d

from doppleganger.content.binds import Bind
from doppleganger.core.clock import TICK, ticks
from doppleganger.core.commands import Attack
from doppleganger.core.isometric import in_view
from doppleganger.world.abilities.hints import is_advised, options_of
from doppleganger.world.abilities.use import use
from doppleganger.world.actors import Enemy, Option
from doppleganger.world.ai.aiming import further_on, meeting_spot
from doppleganger.world.ai.choosing import best_of
from doppleganger.world.ai.footwork import approach, stride_toward
from doppleganger.world.ai.sightlines import has_clear_line
from doppleganger.world.state import World

_RUNNING_SHARE = 0.5
"""Below this share of her speed, the captain is standing or held up."""
_STUMBLE = ticks(0.2)
_NEAR_ITS_PLACE = 0.5
_LONGEST_AIM = 2.0
"""Nothing is aimed more than this many seconds ahead, so most of a crowd need not work out an aim."""
_PLACES = ((1.0, 0.0), (0.5, 1.0), (0.5, -1.0), (1.0, 1.0), (0.75, 0.0), (1.0, -1.0))
"""Each of a pack takes one: a share of its `cut_off` ahead of her, and to one side or in her way."""


def watch_the_captain(world: World) -> float:
    """Return for how many seconds she has run. Attacking ends a run, and a moment's stumble does not."""
    captain, tick = world.captain, world.tick
    if captain.casting or isinstance(captain.order, Attack):
        captain.running_since = None
    elif any(captain.stride) and captain.velocity.length >= captain.stat(Bind.MOVE_SPEED) * _RUNNING_SHARE:
        captain.last_ran = tick
        if captain.running_since is None:
            captain.running_since = tick
        return (tick - captain.running_since) * TICK
    elif tick - captain.last_ran > _STUMBLE:
        captain.running_since = None
    return 0


def has_seen_her_run(world: World, enemy: Enemy, run: float) -> bool:
    """Only the part of a run since the enemy woke counts, so walking up to a pack to fight it is no run."""
    return min(run, (world.tick - enemy.woke_at) * TICK) >= enemy.stat(Bind.CHASE_AFTER)


def chase(world: World, enemy: Enemy) -> None:
    her_speed = world.captain.velocity.length
    if not _strike_ahead(world, enemy, her_speed):
        _cut_off(world, enemy, her_speed)


def _strike_ahead(world: World, enemy: Enemy, her_speed: float) -> bool:
    """Begin an attack that will meet her if she keeps on. None starts off the screen."""
    captain, options = world.captain, options_of(world, enemy)
    if enemy.gap_to(captain) > options.reach + her_speed * _LONGEST_AIM:
        return False
    aims: dict[str, Vec2d] = {}
    suited: list[Option] = []
    for option in options.each:
        if enemy.ticks_until_ready(option.granted.id, world.tick) or not in_view(enemy.at - captain.at):
            continue
        spot = aims[option.granted.id] = meeting_spot(world, enemy, option.granted, her_speed)
        gap = max(dist(enemy.at, spot) - enemy.radius - captain.radius, 0)
        if (
            option.beyond <= gap <= option.within
            and world.physics.in_plain_sight(enemy.at, spot)
            and is_advised(world, enemy, option, captain)
            and (enemy.kind.tactics != "marksman" or has_clear_line(world, enemy, enemy.at, spot, captain))
        ):
            suited.append(option)
    if suited:
        granted = best_of(world, enemy, suited, captain).granted
        use(world, enemy, granted, aims[granted.id], captain)
    return bool(suited)


def _cut_off(world: World, enemy: Enemy, her_speed: float) -> None:
    captain, grid = world.captain, world.map.walk_grid(enemy.radius)
    share, side = _PLACES[enemy.id % len(_PLACES)]
    ahead = her_speed * enemy.stat(Bind.CUT_OFF) * share
    place = further_on(captain, ahead)
    heading = (place - captain.at).normalized()
    is_behind = not ahead or (place - enemy.at).dot(heading) > _NEAR_ITS_PLACE
    speed = _burst(world, enemy) if is_behind else enemy.stat(Bind.MOVE_SPEED)
    aside = side * (enemy.radius + captain.radius + options_of(world, enemy).shortest_range / 2)
    for spot in (place + heading.perpendicular() * aside, place, further_on(captain, ahead / 2)):
        # Only a straight way is tried, since a search for each enemy's own spot would cost too much.
        if grid.is_clear(enemy.at, spot):
            stride_toward(world, enemy, spot, speed)
            return
    approach(world, enemy, captain, speed)


def _burst(world: World, enemy: Enemy) -> float:
    """Return the speed of an enemy that she is leaving behind. It sprints, and then gets its breath back."""
    if world.tick >= enemy.rested_at:
        enemy.bursts_until = world.tick + ticks(enemy.stat(Bind.BURST_SECONDS))
        enemy.rested_at = enemy.bursts_until + ticks(enemy.stat(Bind.BURST_REST))
    return enemy.stat(Bind.BURST_SPEED if enemy.is_bursting(world.tick) else Bind.MOVE_SPEED)
