"""A boss sleeps until a scenario wakes it, then makes its moves, more and sooner in each phase."""

import math
from collections.abc import Iterator

from pymunk import Vec2d

from doppleganger.content.binds import Bind
from doppleganger.content.bosses import Move
from doppleganger.core.clock import TICK, ticks
from doppleganger.core.events import BossExposed, BossRoared, WoundUp
from doppleganger.core.words import AttackKind
from doppleganger.world.actors import SUMMONED, Actor, Boss, Ghost, Swing
from doppleganger.world.damage import blow_of, stagger
from doppleganger.world.marks import Hazard, Mark
from doppleganger.world.spawning import rouse, spawn
from doppleganger.world.state import World


def wake_boss(world: World) -> None:
    if (boss := world.boss) and not boss.awake:
        boss.awake = True
        _roar(world, boss)


def steer_boss(world: World, boss: Boss, target: Actor) -> None:
    if not boss.awake or not world.captain.alive:
        return
    boss.sheet.advance(TICK)
    phases = len(boss.plan.rests)
    if (phase := min(int((1 - boss.health.share) * phases), phases - 1)) > boss.phase:
        boss.phase = phase
        _roar(world, boss)
    elif boss.swing is None and world.tick >= boss.staggered_until:
        boss.face(target.at)
        if world.tick >= boss.next_move_at and (moves := _possible_moves(world, boss, target)):
            _begin(world, boss, world.dice.combat.choice(moves), target)


def follow_through(world: World, boss: Boss, move: Move, at: Vec2d, caught: list[Actor]) -> None:
    """What a move does beside its damage, as it lands."""
    if move.summons and _summoned(world) < boss.plan.most_summoned:
        rouse(world, spawn(world, move.summons, at, SUMMONED))
    if move.exposes and any(isinstance(actor, Ghost) for actor in caught):
        plan, rules = boss.plan, world.rules
        boss.sheet.attach(
            "exposed", rules.traits(plan.exposed), name=rules.name(plan.exposed), seconds=plan.exposed_seconds
        )
        stagger(world, boss, ticks(plan.exposed_seconds))
        world.emit(BossExposed(boss.id))


def _roar(world: World, boss: Boss) -> None:
    ends = boss.untouchable_until = boss.next_move_at = world.tick + ticks(boss.plan.roar_seconds)
    boss.staggered_until = 0
    boss.swing = Swing(AttackKind.MELEE, world.tick, (world.tick + ends) // 2 + 1, ends, animation="cast")
    world.emit(BossRoared(boss.id))


def _possible_moves(world: World, boss: Boss, target: Actor) -> list[Move]:
    """Never the same twice running, and always the bait when the ghost is in its reach."""
    crowded = _summoned(world) >= boss.plan.most_summoned
    moves = [
        move
        for move in boss.plan.moves
        if _count(boss, move)
        and boss.at.get_distance(target.at) <= move.within
        and not (move.summons and crowded)
    ]
    fresh = [move for move in moves if move is not boss.last_move] or moves
    return [move for move in fresh if move.exposes and isinstance(target, Ghost)] or fresh


def _begin(world: World, boss: Boss, move: Move, target: Actor) -> None:
    lands = world.tick + max(1, ticks(move.warning))
    ends = lands + ticks(boss.stat(Bind.RECOVERY))
    boss.swing = Swing(AttackKind.MELEE, world.tick, lands, ends, animation=move.animation)
    boss.last_move, boss.next_move_at = move, ends + ticks(boss.plan.rests[boss.phase])
    damage = boss.stat(Bind.MELEE_DAMAGE) * move.damage / 100
    blow = blow_of(boss, damage, 0 if move.lingers else boss.stat(Bind.KNOCKBACK))
    for mark in _marks(world, boss, move, target):
        world.hazards.append(
            Hazard(
                mark=mark,
                blow=blow,
                hurts=boss.foes,
                began=world.tick,
                lands=lands,
                ends=lands + ticks(move.lingers),
                look=move.look,
                missile=move.missile,
                thrown_from=boss.at,
                move=move,
            )
        )
    world.emit(WoundUp(boss.id))


def _marks(world: World, boss: Boss, move: Move, target: Actor) -> Iterator[Mark]:
    count, turn = _count(boss, move), world.dice.combat.uniform(0, math.tau)
    for number in range(count):
        if move.shape == "circle":
            aside = Vec2d(move.spread * bool(number), 0).rotated(turn + math.tau * number / max(count - 1, 1))
            yield Mark("circle", world.captain_grid.nearest(target.at, target.at + aside), move.size)
        else:
            facing = boss.facing.rotated_degrees(move.spread * (number - count // 2))
            yield Mark(move.shape, boss.at, move.size, move.breadth, facing)


def _count(boss: Boss, move: Move) -> int:
    return move.counts[min(boss.phase, len(move.counts) - 1)] if move.counts else 0


def _summoned(world: World) -> int:
    return sum(enemy.pack == SUMMONED for enemy in world.enemies)
