"""One move of a boss: the ground that it marks, and what it does as it lands."""

import math
from collections.abc import Iterator

from pymunk import Vec2d

from doppleganger.content.binds import Bind
from doppleganger.content.bosses import Move
from doppleganger.core.clock import TICK, ticks
from doppleganger.core.events import Blinked, BossExposed, WoundUp
from doppleganger.core.words import AttackKind
from doppleganger.world.actors import SUMMONED, Actor, Boss, Dash, Ghost, Swing
from doppleganger.world.damage import blow_of, hit, stagger
from doppleganger.world.marks import FROM_AFAR, Hazard, Mark
from doppleganger.world.state import Shot, World
from doppleganger.world.zone.spawning import rouse, spawn

_CHARGE_SPEED = 11.0
_LUNGE = 12.0
_BETWEEN_CHAINED_BLOWS = ticks(0.15)
_BLINK_BEARINGS = 8
_LANE_STEP = 0.25


def begin_move(world: World, boss: Boss, move: Move, target: Actor) -> None:
    boss.follow_up = move.then if move.then and move.then.count(boss.phase) else None
    lands = world.tick + max(1, ticks(move.warning))
    ends = lands + (_BETWEEN_CHAINED_BLOWS if boss.follow_up else ticks(boss.stat(Bind.RECOVERY)))
    boss.swing = Swing(AttackKind.MELEE, world.tick, lands, ends, animation=move.animation)
    boss.next_move_at = ends + ticks(boss.plan.rests[boss.phase])
    knockback = 0 if move.lingers else boss.stat(Bind.KNOCKBACK)
    blow = blow_of(world, boss, Bind.MELEE_DAMAGE, knockback, share=move.damage / 100)
    for number, mark in enumerate(_marks(world, boss, move, world.captain if move.on_her else target)):
        due = lands + ticks(move.interval * number)
        world.hazards.append(
            Hazard(
                mark=mark,
                blow=blow,
                hurts=boss.foes,
                began=world.tick,
                lands=due,
                ends=due + ticks(move.lingers),
                look=move.look,
                missile=move.missile,
                thrown_from=mark.at + FROM_AFAR if move.manner == "bombard" else boss.at,
                move=move,
            )
        )
    world.emit(WoundUp(boss.id))


def follow_through(world: World, boss: Boss, move: Move, hazard: Hazard, caught: list[Actor]) -> None:
    """What a move does as it lands, beside hurting those on its mark."""
    mark = hazard.mark
    match move.manner:
        case "lunge":
            boss.shove = boss.facing * _LUNGE
        case "volley":
            velocity = mark.facing * boss.stat(Bind.SHOT_SPEED)
            world.shots.append(
                Shot(hazard.blow, boss.at, velocity, mark.size, 0, 0, boss.missile, world.tick)
            )
        case "charge":
            running = ticks(mark.size / _CHARGE_SPEED)
            boss.dash = Dash(move, hazard.blow, world.tick + running)
            boss.swing = Swing(
                AttackKind.MELEE, hazard.began, world.tick, boss.dash.ends, animation=move.animation
            )
            boss.next_move_at += running
        case "blink":
            world.emit(Blinked(boss.id, boss.at))
            boss.at = mark.at
            world.physics.teleport(boss.circle, boss.at)
    if move.once:
        boss.spent.append(move)
    if move.summons and not is_crowded(world, boss):
        rouse(world, spawn(world, move.summons, mark.at, SUMMONED))
    _take_the_bait(world, boss, move, caught)


def run_on(world: World, boss: Boss, dash: Dash) -> None:
    """A charge hurts those whom the boss reaches, when it reaches them."""
    if world.tick >= dash.ends:
        boss.dash = None
        return
    boss.stride = boss.facing * _CHARGE_SPEED
    front = boss.at + boss.stride * TICK * 2
    near = world.physics.bodies_near(front, dash.move.breadth / 2, boss.foes)
    caught = [world.actors[each] for each in near if each not in dash.struck]
    for actor in caught:
        dash.struck.append(actor.id)
        side = boss.facing.perpendicular()
        hit(world, dash.blow, actor, side if side.dot(actor.at - boss.at) >= 0 else -side)
    _take_the_bait(world, boss, dash.move, caught)


def is_crowded(world: World, boss: Boss) -> bool:
    return sum(enemy.pack == SUMMONED for enemy in world.enemies) >= boss.plan.most_summoned


def _take_the_bait(world: World, boss: Boss, move: Move, caught: list[Actor]) -> None:
    plan, rules = boss.plan, world.rules
    if boss.alive and move.exposes and plan.exposed and any(isinstance(actor, Ghost) for actor in caught):
        boss.sheet.attach(
            "exposed", rules.traits(plan.exposed), name=rules.name(plan.exposed), seconds=plan.exposed_seconds
        )
        stagger(world, boss, ticks(plan.exposed_seconds))
        world.emit(BossExposed(boss.id))


def _marks(world: World, boss: Boss, move: Move, target: Actor) -> Iterator[Mark]:
    count, turn = move.count(boss.phase), world.dice.combat.uniform(0, math.tau)
    for number in range(count):
        if move.shape != "circle":
            facing = boss.facing.rotated_degrees(move.spread * (number - count // 2))
            length = _run_up(world, boss, move.size) if move.manner == "charge" else move.size
            yield Mark(move.shape, boss.at, length, move.breadth, facing)
        elif move.manner == "burst":
            yield Mark("circle", boss.at, move.size)
        elif move.manner == "blink":
            yield Mark(
                "circle", _blink_spot(world, boss, target, Vec2d(move.spread, 0).rotated(turn)), move.size
            )
        else:
            aside = Vec2d(move.spread * bool(number), 0).rotated(turn + math.tau * number / max(count - 1, 1))
            yield Mark("circle", world.captain_grid.nearest(target.at, target.at + aside), move.size)


def _run_up(world: World, boss: Boss, longest: float) -> float:
    """How far it can charge before a wall stops it."""
    length = _LANE_STEP
    while (
        length < longest
        and world.map.obstacles.clearance_at(*boss.at + boss.facing * length) > boss.radius / 2
    ):
        length += _LANE_STEP
    return length


def _blink_spot(world: World, boss: Boss, target: Actor, aside: Vec2d) -> Vec2d:
    """Round the target, where there is room, and as far from where it stands as may be."""
    grid = world.map.walk_grid(boss.radius)
    ring = (target.at + aside.rotated(math.tau * step / _BLINK_BEARINGS) for step in range(_BLINK_BEARINGS))
    roomy = (spot for spot in ring if grid.fits(spot) and grid.connects(boss.at, spot))
    return max(roomy, key=boss.at.get_distance, default=boss.at)
