"""How a common enemy fights: when it wakes, and where it goes between attacks."""

from collections.abc import Callable
from math import dist

from doppleganger.content.binds import Bind
from doppleganger.content.kinds import Tactics
from doppleganger.core.clock import ticks
from doppleganger.core.isometric import in_view
from doppleganger.world.abilities.hints import is_advised, options_of
from doppleganger.world.actors import Actor, Boss, Enemy, Monster, Options
from doppleganger.world.ai.aiding import friends_of, try_to_aid
from doppleganger.world.ai.bosses import steer_boss
from doppleganger.world.ai.chasing import chase, has_seen_her_run, watch_the_captain
from doppleganger.world.ai.choosing import has_ability_ready, target_of, try_to_attack
from doppleganger.world.ai.footwork import approach, circle, flee, patrol, retreat
from doppleganger.world.ai.noticing import listen
from doppleganger.world.ai.sightlines import has_clear_line, seek_line
from doppleganger.world.monsters import wake_pack
from doppleganger.world.state import World

_CIRCLING_RADIUS = 2.2
_LURKS_BETWEEN = 2.5, 4.0
_WORTH_WAITING = ticks(1)
_LONGEST_CIRCLING = ticks(1.6)
_STARTS_CIRCLING_WITHIN = 3.2
_HANGS_BACK = 3.8, 5.0
"""A supporter stays between these distances from its foe, which keeps it on the screen."""


def steer_enemies(world: World, enemies: list[Enemy]) -> None:
    lure = world.captain.stat(Bind.GHOST_LURE) if world.ghost else None
    run = watch_the_captain(world)
    listen(world)
    for enemy in enemies:
        # One enemy's turn can set off a trigger that kills another whose turn is yet to come.
        if enemy.died_at is None:
            _steer_enemy(world, enemy, target_of(world, enemy, lure), run)


def _steer_enemy(world: World, enemy: Enemy, target: Actor, run: float) -> None:
    """`run` is for how many seconds the captain has been running."""
    distance = dist(enemy.at, target.at)
    if isinstance(enemy, Boss):
        steer_boss(world, enemy, target)
    elif target.died_at is not None:
        enemy.awake = False
    elif not enemy.awake:
        sees = distance <= enemy.stat(Bind.SIGHT) and distance <= enemy.stat(Bind.PURSUIT)
        if sees and world.physics.in_plain_sight(enemy.at, target.at):
            wake_pack(world, enemy)
        elif enemy.patrol:
            patrol(world, enemy)
    elif enemy.flight:
        flee(world, enemy)
    elif distance > enemy.stat(Bind.PURSUIT) and _gives_up(world, enemy):
        enemy.awake, enemy.lost_since = False, None
    elif enemy.casting is None and world.tick >= enemy.staggered_until:
        if enemy.lost_since is not None and distance <= enemy.stat(Bind.PURSUIT):
            enemy.lost_since = None
        if enemy.kind.hunts_ghost and _has_nothing_for(world, enemy, target):
            _lurk(world, enemy, target, distance)
        elif run and target is world.captain and has_seen_her_run(world, enemy, run):
            chase(world, enemy)
        else:
            fight(world, enemy, target, distance)


def _has_nothing_for(world: World, enemy: Enemy, target: Actor) -> bool:
    return not any(is_advised(world, enemy, option, target) for option in options_of(world, enemy).each)


def _lurk(world: World, enemy: Enemy, target: Actor, distance: float) -> None:
    """It follows at a distance, and waits for a ghost."""
    nearest, furthest = _LURKS_BETWEEN
    if distance > furthest:
        approach(world, enemy, target)
    elif distance < nearest:
        retreat(world, enemy, target)
    else:
        enemy.face(target.at)


def _gives_up(world: World, enemy: Enemy) -> bool:
    """An enemy that has been left behind keeps on for a while."""
    if enemy.lost_since is None:
        enemy.lost_since = world.tick
    return world.tick - enemy.lost_since >= ticks(enemy.stat(Bind.PERSISTENCE))


def fight(world: World, monster: Monster, target: Actor, distance: float) -> None:
    """Have a monster act on a target at that distance, by the tactics of its kind."""
    options, gap = options_of(world, monster), distance - monster.radius - target.radius
    if options.aids and try_to_aid(world, monster, target):
        return
    # Most of a crowd are too far away for their tactics to matter.
    if gap > options.reach and distance > _STARTS_CIRCLING_WITHIN and monster.kind.tactics != "supporter":
        approach(world, monster, target)
    else:
        _TACTICS[monster.kind.tactics](world, monster, target, options, gap)


def _brawl(world: World, monster: Monster, target: Actor, options: Options, gap: float) -> None:
    """A brawler closes in until its shortest attack reaches, and uses the longer ones on the way."""
    if gap <= options.longest_range and world.physics.in_plain_sight(monster.at, target.at):
        if try_to_attack(world, monster, target):
            return
        if options.minimum_range and gap < options.minimum_range:
            retreat(world, monster, target)
            return
        if gap <= options.shortest_range or _is_about_to_rush(world, monster, options, gap):
            monster.face(target.at)
            return
    # A target in a nook that is too narrow for it is struck from as far as it can reach.
    got_nearer = approach(world, monster, target)
    if not got_nearer and world.physics.in_plain_sight(monster.at, target.at):
        try_to_attack(world, monster, target, at_full_reach=True)


def _is_about_to_rush(world: World, monster: Monster, options: Options, gap: float) -> bool:
    """A monster keeps the distance that an ability needs, if that one is nearly ready."""
    return any(
        0 < option.beyond <= gap <= option.within
        and 0 < monster.ticks_until_ready(option.granted.id, world.tick) <= _WORTH_WAITING
        for option in options.each
    )


def _skirmish(world: World, monster: Monster, target: Actor, options: Options, gap: float) -> None:
    """A skirmisher fights like a brawler, but backs away while it has nothing ready."""
    too_near = dist(monster.at, target.at) < options.reach * monster.stat(Bind.SHY) / 100
    if (
        too_near
        and not has_ability_ready(world, monster)
        and world.physics.in_plain_sight(monster.at, target.at)
    ):
        retreat(world, monster, target)
    else:
        _brawl(world, monster, target, options, gap)


def _flank(world: World, monster: Monster, target: Actor, options: Options, gap: float) -> None:
    """A flanker circles until it is behind the target or out of patience, darts in, and circles again."""
    if dist(monster.at, target.at) > _STARTS_CIRCLING_WITHIN:
        _brawl(world, monster, target, options, gap)
        return
    if monster.circling_since is None:
        monster.circling_since = world.tick
    behind = (monster.at - target.at).dot(target.facing) < 0
    opening = behind or world.tick - monster.circling_since > _LONGEST_CIRCLING
    pounces = has_ability_ready(world, monster) and (opening or gap <= options.shortest_range)
    is_circling = not pounces and circle(world, monster, target, _CIRCLING_RADIUS)
    if not is_circling:
        _brawl(world, monster, target, options, gap)
    if monster.casting:
        monster.circling_since = None


def _snipe(world: World, monster: Monster, target: Actor, options: Options, gap: float) -> None:
    """A marksman fights like a skirmisher, once nothing stands between it and its target."""
    if gap > options.longest_range or not in_view(monster.at - world.captain.at):
        approach(world, monster, target)
    elif has_clear_line(world, monster, monster.at, target.at, target):
        _skirmish(world, monster, target, options, gap)
    else:
        seek_line(world, monster, target)


def _support(world: World, monster: Monster, target: Actor, options: Options, gap: float) -> None:
    """A supporter strikes only at what comes within its reach, until it is the last of its side."""
    distance, (nearest, furthest) = dist(monster.at, target.at), _HANGS_BACK
    if not any(friends_of(world, monster)) or not world.physics.in_plain_sight(monster.at, target.at):
        _brawl(world, monster, target, options, gap)
    elif distance > furthest:
        approach(world, monster, target)
    elif not try_to_attack(world, monster, target):
        if distance < nearest:
            retreat(world, monster, target)
        else:
            monster.face(target.at)


_TACTICS: dict[Tactics, Callable[[World, Monster, Actor, Options, float], None]] = {
    "brawler": _brawl,
    "skirmisher": _skirmish,
    "flanker": _flank,
    "marksman": _snipe,
    "supporter": _support,
}
