"""One tick of a zone, in order."""

from pymunk import Vec2d

from doppleganger.content.abilities.trigger import Moment
from doppleganger.content.binds import Bind
from doppleganger.core.clock import TICK, ticks
from doppleganger.core.vectors import heading_of, vector
from doppleganger.world.abilities.deaths import end_boss_fight, forget_the_dead, kill
from doppleganger.world.abilities.hazards import advance_hazards
from doppleganger.world.abilities.motion import TOP_SPEED, advance_motions, keep_out_of_walls
from doppleganger.world.abilities.shots import advance_shots
from doppleganger.world.abilities.skills import refresh_loadout
from doppleganger.world.abilities.statuses import advance_statuses
from doppleganger.world.abilities.triggers import announce, run_triggers
from doppleganger.world.abilities.use import advance_casting
from doppleganger.world.actors import Actor, Boss, Captain, Enemy
from doppleganger.world.ai.allies import steer_ally, steer_ghost, use_automatic_abilities
from doppleganger.world.ai.tactics import steer_enemies
from doppleganger.world.ai.traps import spring_traps
from doppleganger.world.limits import WorkBudget
from doppleganger.world.orders import follow_order
from doppleganger.world.physics.space import Physics
from doppleganger.world.state import World
from doppleganger.world.zone.encounters import notice_surroundings, release_gates
from doppleganger.world.zone.loot import count_for_quests, reward_kill, settle_zone

HORDE = 48
"""When more enemies than this are stirring at once, they take turns to decide."""
_LONGEST_TURN = ticks(0.25)
_DEATH_LISTENERS = (end_boss_fight, count_for_quests, reward_kill)
_STILL = Vec2d.zero()
_SHOVE_KEPT_PER_TICK = 0.8
_SHOVE_SPENT = 0.05
_BETWEEN_ROLL_CALLS = ticks(0.2)
# These are as far as a raised ghost can be seen from, and beyond the corners of a wide window.
_STIRS_WITHIN, _PATROLS_WITHIN = 12.0, 16.0


def step_world(world: World) -> None:
    if world.tick % _BETWEEN_ROLL_CALLS == 0:
        _call_the_roll(world)
    world.tick += 1
    party = [world.captain, *filter(None, [world.ghost]), *world.allies]
    actors, deciding = [*party, *world.stirring], _due_to_decide(world)
    for actor in (*party, *deciding):
        actor.stride = _STILL
    _decide(world, deciding)
    for actor in actors:
        if actor.casting and world.tick >= actor.casting.lands:
            advance_casting(world, actor, actor.casting)
    if world.shots:
        advance_shots(world)
    if world.hazards:
        advance_hazards(world)
    if world.statuses:
        advance_statuses(world)
    if world.library.has_timed_triggers:
        _announce_the_time(world, actors)
    if world.motions:
        advance_motions(world)
    resolve(world)
    before = [actor.at for actor in actors]
    _move(world.physics, actors)
    keep_out_of_walls(world, actors, before)
    if world.gates_released:
        release_gates(world)
    settle_zone(world)
    world.work = WorkBudget()


def resolve(world: World) -> None:
    """Run the triggers that are due and tells the listeners of each death, after a tick or a command."""
    refresh_loadout(world)
    while world.firings or world.fallen:
        run_triggers(world)
        while world.fallen:
            fallen = world.fallen.popleft()
            for listener in _DEATH_LISTENERS:
                listener(world, fallen)


def _announce_the_time(world: World, actors: list[Actor]) -> None:
    for actor in actors:
        is_waiting = Moment.EVERY in actor.loadout.triggers or actor in world.statuses
        if is_waiting and actor.alive and (not isinstance(actor, Enemy) or actor.awake):
            announce(world, Moment.EVERY, actor)


def _call_the_roll(world: World) -> None:
    """List the enemies worth stepping, and ends the summons whose time is up."""
    for monster in (*world.allies, *world.enemies):
        if monster.fades_at is not None and world.tick >= monster.fades_at:
            kill(world, monster)
    if world.remains:
        forget_the_dead(world)
    here, world.stirring = world.captain.at, []
    for enemy in world.enemies:
        if enemy.awake or enemy.at.get_distance(here) <= (_PATROLS_WITHIN if enemy.patrol else _STIRS_WITHIN):
            world.stirring.append(enemy)
        elif enemy.driven_by is not _STILL:
            enemy.stride = enemy.driven_by = _STILL
            world.physics.drive(enemy.id, 0, 0)


def _due_to_decide(world: World) -> list[Enemy]:
    """Return all the stirring enemies, unless they are a horde. Between turns, each walks on."""
    if len(world.stirring) <= HORDE:
        return list(world.stirring)
    turns, tick = min(len(world.stirring) * 2 // HORDE, _LONGEST_TURN), world.tick
    return [enemy for enemy in world.stirring if (tick + enemy.id) % turns == 0 or type(enemy) is Boss]


def _decide(world: World, deciding: list[Enemy]) -> None:
    if world.captain.alive:
        _recover(world, world.captain)
        follow_order(world)
        use_automatic_abilities(world)
        notice_surroundings(world)
    if world.ghost:
        steer_ghost(world, world.ghost)
    for ally in world.allies:
        steer_ally(world, ally)
    if world.awaits_player:
        return
    if world.captain.alive:
        spring_traps(world)
    steer_enemies(world, list(world.stirring) if len(world.stirring) <= HORDE else deciding)


def _recover(world: World, captain: Captain) -> None:
    captain.health.regenerate(Bind.HEALTH_REGEN)
    captain.mana.regenerate(Bind.MANA_REGEN)
    captain.sheet.advance(TICK)
    world.physics.set_mass(captain.circle, captain.stat(Bind.WEIGHT))


def _move(physics: Physics, actors: list[Actor]) -> None:
    for actor in actors:
        if (actor.stride is not actor.driven_by or actor.shove is not _STILL) and actor.died_at is None:
            _drive(physics, actor)
    physics.step()
    physics.place(actors)


def _drive(physics: Physics, actor: Actor) -> None:
    stride, shove = actor.stride, actor.shove
    (x, y), (shove_x, shove_y) = stride, shove
    x, y, speed = heading_of(x + shove_x, y + shove_y)
    if speed > TOP_SPEED:
        speed = TOP_SPEED
    physics.drive(actor.id, x * speed, y * speed)
    if shove is _STILL:
        actor.driven_by = stride
    else:
        kept = vector((shove_x * _SHOVE_KEPT_PER_TICK, shove_y * _SHOVE_KEPT_PER_TICK))
        actor.shove, actor.driven_by = kept if shove.length > _SHOVE_SPENT else _STILL, None
