"""A boss sleeps until a scenario wakes it, then chooses its moves, more and sooner in each phase."""

from doppleganger.content.binds import Bind
from doppleganger.content.bosses import Move
from doppleganger.core.clock import TICK, ticks
from doppleganger.core.events import BossRoared
from doppleganger.core.isometric import in_view
from doppleganger.core.words import AttackKind
from doppleganger.world.actors import Actor, Boss, Ghost, Swing
from doppleganger.world.ai.footwork import approach
from doppleganger.world.boss_moves import begin_move, is_crowded, run_on
from doppleganger.world.damage import stagger
from doppleganger.world.state import World

# The camera leans toward a boss, which is therefore in view from further away.
_SEEMS_NEARER = 0.8


def wake_boss(world: World) -> None:
    if (boss := world.boss) and not boss.awake:
        boss.awake = True
        world.stir(boss)
        _roar(world, boss)


def steer_boss(world: World, boss: Boss, target: Actor) -> None:
    if not boss.awake or not world.captain.alive:
        return
    boss.sheet.advance(TICK)
    last = len(boss.plan.rests) - 1
    if (phase := min(int((1 - boss.health.share) * (last + 1)), last)) > boss.phase:
        boss.phase = phase
        _roar(world, boss)
        if phase == last and boss.plan.last_phase and not world.is_guest(boss.kind_id):
            world.cues.append(boss.plan.last_phase)
    elif boss.dash:
        run_on(world, boss, boss.dash)
    elif boss.swing is None and world.tick >= boss.staggered_until:
        _act(world, boss, target)


def _act(world: World, boss: Boss, target: Actor) -> None:
    boss.face(target.at)
    seen = in_view((boss.at - world.captain.at) * _SEEMS_NEARER)
    if boss.follow_up:
        begin_move(world, boss, boss.follow_up, target)
    elif seen and world.tick >= boss.next_move_at and (moves := _possible_moves(world, boss, target)):
        boss.last_move = world.dice.combat.choice(moves)
        begin_move(world, boss, boss.last_move, target)
    elif boss.stat(Bind.MOVE_SPEED) and (not seen or _wants_nearer(world, boss, target)):
        approach(world, boss, target if seen else world.captain)


def _wants_nearer(world: World, boss: Boss, target: Actor) -> bool:
    """Not while it has a move that needs the distance."""
    far = boss.at.get_distance(target.at) > boss.plan.stands_off
    return far and not any(move.beyond for move in _possible_moves(world, boss, target))


def _roar(world: World, boss: Boss) -> None:
    stagger(world, boss, 0)
    ends = boss.untouchable_until = boss.next_move_at = world.tick + ticks(boss.plan.roar_seconds)
    boss.staggered_until = 0
    boss.swing = Swing(AttackKind.MELEE, world.tick, (world.tick + ends) // 2 + 1, ends, animation="cast")
    world.emit(BossRoared(boss.id))


def _possible_moves(world: World, boss: Boss, target: Actor) -> list[Move]:
    """Never the same twice running, and always the bait when the ghost is in its reach."""
    moves = [
        move
        for move in boss.plan.moves
        if move.count(boss.phase)
        and move not in boss.spent
        and move.beyond <= boss.at.get_distance(target.at) <= move.within
        and not (move.summons and is_crowded(world, boss))
    ]
    fresh = [move for move in moves if move is not boss.last_move] or moves
    baited = [move for move in fresh if move.exposes and isinstance(target, Ghost)]
    return [move for move in moves if move.once] or baited or fresh
