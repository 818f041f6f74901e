"""How the bot fights: step out of marked attacks, cast what is due, then strike or shoot."""

import math
from collections.abc import Sequence

from pymunk import Vec2d

from doppleganger.content.binds import Bind
from doppleganger.core.clock import ticks
from doppleganger.core.commands import Attack, Cast, Command, ShootAt, WalkTo
from doppleganger.core.words import AttackKind
from doppleganger.playtest.builds import Build
from doppleganger.playtest.casting import cast_a_skill, guard_key, leap_away, swap_away, swap_free
from doppleganger.playtest.dodging import Dangers
from doppleganger.playtest.perception import Perception, is_walk_in_view, on_screen
from doppleganger.playtest.sheltering import shelter
from doppleganger.world.abilities.motion import is_dashing
from doppleganger.world.actors import Boss, Enemy
from doppleganger.world.orders import can_attack, is_free_to_act, striking_distance
from doppleganger.world.pincer import is_blocking, is_in_the_pincer
from doppleganger.world.state import World

_SHOOTS_BEYOND = 1.8
_BACKS_AWAY_WITHIN = 2.0
_SURE_OF_RANGE = 0.8
_SWAPS_BEYOND = 1.5
_FLANKS_FROM = 2.6
_NEARLY_OPPOSITE = 0.9
_DRAWS_IN = 0.12
_STRIDE, _SHORT_STRIDE = (1.5,), (0.8,)
_SIDESTEPS_BEYOND = 1.0
_AT_HAND = 2.0
_WORTH_A_DETOUR, _OUT_OF_REACH = 5.0, 100.0
_GUARDS_AHEAD = ticks(0.4)


def dodge(world: World, perception: Perception, build: Build, dangers: Dangers) -> list[Command]:
    """She guards or swaps if she can, sidesteps if safe ground is far, and otherwise walks.

    With a sword, she stays near her enemy.
    """
    here, foe = world.captain.at, next(iter(perception.enemies), None)
    if not dangers.at(here) or is_dashing(world, world.captain):
        return swap_free(world, build, dangers)
    if (key := guard_key(world)) is not None and (due := dangers.ticks_until_struck()) is not None:
        return [Cast(key, here)] if due <= _GUARDS_AHEAD else []
    toward = (foe.at - here) * (-1 if build.keeps_distance else 1) if foe else world.captain.facing
    way = dangers.way_out(toward)
    distance = way.get_distance(here) if way else math.inf
    stays_in_the_fight = (
        foe and world.ghost and not build.keeps_distance and world.ghost.gap_to(foe) < _AT_HAND
    )
    if (distance > _SWAPS_BEYOND or stays_in_the_fight) and (swap := swap_away(world, build, dangers)):
        return swap
    if way and distance > _SIDESTEPS_BEYOND and (leap := leap_away(world, dangers, way)):
        return leap
    return [WalkTo(way)] if way else []


def choose_target(world: World, enemies: Sequence[Enemy]) -> Enemy:
    """She goes for the nearest, but further for one that aids the rest or hunts the ghost.

    A shield is left for later, and what is underground for last.
    """

    def distance(foe: Enemy) -> float:
        aids = foe.awake and any(each.ability.hint.is_aid for each in foe.loadout.abilities)
        nearer = _AT_HAND * is_in_the_pincer(world, foe) / 2 + _WORTH_A_DETOUR * aids
        nearer += _WORTH_A_DETOUR * (foe.awake and foe.kind.hunts_ghost) - _OUT_OF_REACH * foe.underground
        return world.captain.gap_to(foe) - nearer + _AT_HAND * is_blocking(world, foe)

    return min(enemies, key=distance)


def fight(
    world: World, perception: Perception, build: Build, dangers: Dangers, target: Enemy
) -> list[Command]:
    if target.underground:
        stop: list[Command] = [WalkTo(world.captain.at)] if world.captain.order else []
        return cast_a_skill(world, perception, build, target) or stop
    if (moves := shelter(world, build, dangers)) is not None:
        return moves or _fight_from_here(world, target)
    sheet = world.captain.sheet
    attack = _shoot if build.keeps_distance and sheet["ranged_dps"] >= sheet["melee_dps"] else _strike
    return (
        cast_a_skill(world, perception, build, target)
        or _flank(world, dangers, target)
        or _open_the_shield(world, dangers, target)
        or (_close_the_pincer(world, build, dangers, target) if attack is _strike else [])
        or attack(world, dangers, target)
    )


def walk_with_care(world: World, dangers: Dangers, goal: Vec2d, command: Command) -> list[Command]:
    """She waits rather than go across a mark."""
    if not dangers.bar_the_way(goal):
        return [command]
    return [WalkTo(world.captain.at)] if world.captain.order else []


def _fight_from_here(world: World, target: Enemy) -> list[Command]:
    captain = world.captain
    if captain.gap_to(target) <= striking_distance(world):
        return [Attack(target.id)]
    return shoot_if_ready(world, target) or ([WalkTo(captain.at)] if captain.order else [])


def _flank(world: World, dangers: Dangers, target: Enemy) -> list[Command]:
    """Round a shield, while the ghost holds its bearer's eye."""
    offset = world.captain.at - target.at
    if not (isinstance(target, Boss) and world.ghost and target.blocks(-offset, world.tick)):
        return []
    side = offset.perpendicular()
    way = dangers.way_out(side if side.dot(target.facing) < 0 else -side, _STRIDE)
    return walk_with_care(world, dangers, way, WalkTo(way)) if way else []


def _open_the_shield(world: World, dangers: Dangers, target: Enemy) -> list[Command]:
    """Blows are wasted on one that blocks, so she first walks round to the side away from the ghost."""
    captain, ghost = world.captain, world.ghost
    if not (ghost and is_blocking(world, target)) or ghost.gap_to(target) > captain.stat(Bind.PINCER_RANGE):
        return []
    outward, distance = (captain.at - target.at).normalized_and_length()
    opposite = (target.at - ghost.at).normalized()
    place = target.at + opposite * min(distance, _FLANKS_FROM)
    if outward.dot(opposite) > _NEARLY_OPPOSITE or not is_walk_in_view(world, place):
        return []
    side = outward.perpendicular()
    way = dangers.way_out(side if side.dot(opposite) > 0 else -side, _SHORT_STRIDE)
    return walk_with_care(world, dangers, way, WalkTo(way)) if way else []


def _close_the_pincer(world: World, build: Build, dangers: Dangers, target: Enemy) -> list[Command]:
    """Between two blows, she steps round her enemy toward the side away from the ghost."""
    captain, ghost = world.captain, world.ghost
    is_near = ghost and max(ghost.gap_to(target), captain.gap_to(target)) < _AT_HAND
    if not (ghost and is_near and build.remembers_ghost == 1) or is_in_the_pincer(world, target):
        return []
    if can_attack(world, AttackKind.MELEE) or not is_free_to_act(world):
        return []
    side = (captain.at - target.at).perpendicular()
    way = dangers.way_out(side if side.dot(ghost.at - target.at) < 0 else -side, _SHORT_STRIDE)
    return walk_with_care(world, dangers, way, WalkTo(way)) if way else []


def _ahead_of(world: World, target: Enemy) -> Vec2d:
    """About where it will be when the shot arrives."""
    aim = target.at + target.velocity * (
        _DRAWS_IN + world.captain.gap_to(target) / world.captain.stat(Bind.SHOT_SPEED)
    )
    return aim if on_screen(aim - world.captain.at) else target.at


def _has_a_shot(world: World, target: Enemy) -> bool:
    captain = world.captain
    in_range = captain.gap_to(target) < captain.stat(Bind.SHOT_RANGE) * _SURE_OF_RANGE
    return in_range and not target.underground and world.physics.in_plain_sight(captain.at, target.at)


def shoot_if_ready(world: World, target: Enemy) -> list[Command]:
    is_ready = can_attack(world, AttackKind.SHOT) and _has_a_shot(world, target)
    return [ShootAt(_ahead_of(world, target))] if is_ready else []


def _strike(world: World, dangers: Dangers, target: Enemy) -> list[Command]:
    captain = world.captain
    gap = captain.gap_to(target)
    if gap > _SHOOTS_BEYOND and (shot := shoot_if_ready(world, target)):
        return shot
    if gap <= striking_distance(world):
        return [Attack(target.id)]
    return walk_with_care(world, dangers, target.at, Attack(target.id))


def _shoot(world: World, dangers: Dangers, target: Enemy) -> list[Command]:
    captain = world.captain
    shielded = isinstance(target, Boss) and target.plan.shield
    if not _has_a_shot(world, target) or (shielded and captain.gap_to(target) > _FLANKS_FROM):
        return walk_with_care(world, dangers, target.at, Attack(target.id))
    if can_attack(world, AttackKind.SHOT):
        return [ShootAt(_ahead_of(world, target))]
    if captain.gap_to(target) < _BACKS_AWAY_WITHIN and (
        way := dangers.way_out(captain.at - target.at, _STRIDE)
    ):
        return walk_with_care(world, dangers, way, WalkTo(way))
    return [WalkTo(captain.at)] if isinstance(captain.order, Attack) else []
