"""A boss sleeps until a scenario wakes it, and then rests less between its abilities in each phase."""

from doppleganger.content.binds import Bind
from doppleganger.core.clock import ticks
from doppleganger.core.events import BossRoared, Spoke
from doppleganger.core.isometric import in_view
from doppleganger.world.abilities.interrupts import interrupt
from doppleganger.world.abilities.use import use
from doppleganger.world.actors import Actor, Boss, Casting, Double
from doppleganger.world.ai.aiding import try_to_aid
from doppleganger.world.ai.choosing import best_of, usable_on
from doppleganger.world.ai.duelling import duel, is_a_preparation
from doppleganger.world.ai.footwork import approach
from doppleganger.world.doubles import follow_the_captain
from doppleganger.world.state import World

# The camera leans toward a boss, which is therefore in view from further away.
_SEEMS_NEARER = 0.8


def wake_boss(world: World) -> None:
    if (boss := world.boss) and not boss.awake:
        boss.awake = True
        world.activate(boss)
        _roar(world, boss)
        if (guardian := world.guardian_of(boss.kind_id)) and guardian.greeting:
            world.emit(Spoke(boss.kind_id, guardian.greeting))


def steer_boss(world: World, boss: Boss, target: Actor) -> None:
    if isinstance(boss, Double):
        follow_the_captain(world, boss)
    if not boss.awake or not world.captain.alive:
        return
    last = len(boss.plan.rests) - 1
    if (phase := min(int((1 - boss.health.share) * (last + 1)), last)) > boss.phase:
        boss.phase = phase
        _roar(world, boss)
        if phase == last and boss.plan.last_phase and not world.is_guest(boss.kind_id):
            world.pending_scenarios.append(boss.plan.last_phase)
    elif boss.casting:
        # A dash and a follow-up both put off the end, so the rest is counted from it afresh.
        granted = boss.casting.granted
        is_tiring = granted and not (isinstance(boss, Double) and is_a_preparation(granted))
        rest = ticks(boss.plan.rests[boss.phase]) if is_tiring else 0
        boss.rests_until = boss.casting.ends + rest
    elif world.tick >= boss.staggered_until and isinstance(boss, Double):
        duel(world, boss, target)
    elif world.tick >= boss.staggered_until:
        _act(world, boss, target)


def _act(world: World, boss: Boss, target: Actor) -> None:
    boss.face(target.at)
    seen = in_view((boss.at - world.captain.at) * _SEEMS_NEARER)
    if world.tick >= boss.rests_until and try_to_aid(world, boss, target):
        return
    if seen and world.tick >= boss.rests_until and (options := usable_on(world, boss, target)):
        fresh = [option for option in options if option.granted.id != boss.last_ability] or options
        ability = best_of(world, boss, fresh, target).granted
        boss.last_ability = ability.id
        use(world, boss, ability, target.at, target)
    elif boss.stat(Bind.MOVE_SPEED) and (not seen or _wants_nearer(world, boss, target)):
        approach(world, boss, target if seen else world.captain)


def _wants_nearer(world: World, boss: Boss, target: Actor) -> bool:
    """A boss keeps its distance while it has an ability that needs it."""
    far = boss.at.get_distance(target.at) > boss.plan.stands_off
    return far and not any(option.beyond for option in usable_on(world, boss, target))


def _roar(world: World, boss: Boss) -> None:
    interrupt(world, boss)
    ends = boss.untouchable_until = boss.rests_until = world.tick + ticks(boss.plan.roar_seconds)
    boss.staggered_until = 0
    boss.casting = Casting(None, world.tick, (world.tick + ends) // 2 + 1, ends)
    world.emit(BossRoared(boss.id))
    if boss.phase < len(boss.plan.taunts):
        world.emit(Spoke(boss.kind_id, boss.plan.taunts[boss.phase]))
