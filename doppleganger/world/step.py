"""One tick of a zone, in order."""

from pymunk import Vec2d

from doppleganger.content.abilities.trigger import Moment
from doppleganger.content.binds import Bind
from doppleganger.core.clock import TICK, ticks
from doppleganger.core.vectors import heading_of, vector
from doppleganger.world.abilities.deaths import end_boss_fight, forget_the_dead, kill
from doppleganger.world.abilities.effects.swallow import free_the_ghost
from doppleganger.world.abilities.hazards import advance_hazards
from doppleganger.world.abilities.motion import TOP_SPEED, advance_motions, keep_out_of_walls
from doppleganger.world.abilities.pincer_marks import mark_the_pincer
from doppleganger.world.abilities.shots import advance_shots
from doppleganger.world.abilities.skills import refresh_loadout
from doppleganger.world.abilities.statuses import advance_statuses
from doppleganger.world.abilities.triggers import queue_triggers, run_triggers
from doppleganger.world.abilities.use import advance_casting
from doppleganger.world.actors import Actor, Captain, Enemy
from doppleganger.world.ai.allies import steer_ally, steer_ghost, use_automatic_abilities
from doppleganger.world.ai.tactics import steer_enemies
from doppleganger.world.ai.traps import spring_traps
from doppleganger.world.limits import WorkBudget
from doppleganger.world.orders import follow_order
from doppleganger.world.physics.space import Physics
from doppleganger.world.quests.sites import tend_quests
from doppleganger.world.state import World
from doppleganger.world.voyages.tasks import tend_task
from doppleganger.world.zone.curios.breakables import spill
from doppleganger.world.zone.curios.buried import sense_treasure
from doppleganger.world.zone.curios.cursed_chests import unlock_cursed_chests
from doppleganger.world.zone.encounters import notice_surroundings, release_gates
from doppleganger.world.zone.loot import count_for_quests, reward_kill, settle_zone, tell_of_a_beaten_pack
from doppleganger.world.zone.switches import feel_the_plates
from doppleganger.world.zone.tokens import drop_token

HORDE = 48
"""When more enemies than this are active at once, they take turns to decide."""
_DECIDING_AT_ONCE = HORDE // 2
_LONGEST_BETWEEN_DECISIONS = ticks(0.25)
_DEATH_LISTENERS = (
    end_boss_fight,
    count_for_quests,
    reward_kill,
    tell_of_a_beaten_pack,
    drop_token,
    unlock_cursed_chests,
    spill,
)
_STILL = Vec2d.zero()
"""This one object stands for every zero stride and shove, so that `is` can tell that nothing has changed."""
_KNOCKBACK_DECAY = 0.8
_SLOWEST_KNOCKBACK = 0.05
_BETWEEN_ROLL_CALLS = ticks(0.2)
_ACTIVE_WITHIN = 12.0
"""An enemy this near the captain could see a ghost raised at her full range."""
_PATROLS_WITHIN = 16.0
"""A patrol this far away is beyond the corners of a wide window."""


def step_world(world: World) -> None:
    if world.tick % _BETWEEN_ROLL_CALLS == 0:
        _end_expired_summons(world)
        if world.remains:
            forget_the_dead(world)
        _refresh_active_enemies(world)
        mark_the_pincer(world)
        sense_treasure(world)
    world.tick += 1
    party = [world.captain, *filter(None, [world.ghost]), *world.allies]
    actors, deciding = [*party, *world.active_enemies], _due_to_decide(world)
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
        _queue_timed_triggers(world, actors)
    if world.motions:
        advance_motions(world)
    free_the_ghost(world)
    run_triggers_and_deaths(world)
    # Looking at every body in a horde would cost a seventh of the tick, so each is looked at in its turn.
    before = {actor: actor.at for actor in (*party, *deciding, *world.motions)}
    _move(world.physics, actors)
    keep_out_of_walls(world, before)
    feel_the_plates(world)
    if world.gates_released:
        release_gates(world)
    tend_quests(world)
    _settle(world)
    world.work = WorkBudget()


def _settle(world: World) -> None:
    if voyage := world.voyage:
        tend_task(world, voyage)
    else:
        settle_zone(world)


def run_triggers_and_deaths(world: World) -> None:
    """Run the triggers that are due and tell the listeners of each death, after a tick or a command."""
    refresh_loadout(world)
    while world.firings or world.fallen or world.dodges:
        while world.dodges:
            actor, attack = world.dodges.popleft()
            queue_triggers(world, Moment.DODGE, actor, cause=attack, other=attack.caster)
        run_triggers(world)
        while world.fallen:
            fallen = world.fallen.popleft()
            for listener in _DEATH_LISTENERS:
                listener(world, fallen)


def _queue_timed_triggers(world: World, actors: list[Actor]) -> None:
    for actor in actors:
        is_waiting = Moment.EVERY in actor.loadout.triggers or actor in world.statuses
        if is_waiting and actor.alive and (not isinstance(actor, Enemy) or actor.awake):
            queue_triggers(world, Moment.EVERY, actor)


def _end_expired_summons(world: World) -> None:
    for monster in (*world.allies, *world.enemies):
        if monster.fades_at is not None and world.tick >= monster.fades_at:
            kill(world, monster)


def _refresh_active_enemies(world: World) -> None:
    here, world.active_enemies = world.captain.at, []
    for enemy in world.enemies:
        if enemy.awake or enemy.at.get_distance(here) <= (
            _PATROLS_WITHIN if enemy.patrol else _ACTIVE_WITHIN
        ):
            world.active_enemies.append(enemy)
        elif enemy.applied_stride is not _STILL:
            enemy.stride = enemy.applied_stride = _STILL
            world.physics.drive(enemy.id, 0, 0)


def _due_to_decide(world: World) -> list[Enemy]:
    """Return all the active enemies, unless they are a horde. Between its turns, each walks on as it was."""
    active, tick = world.active_enemies, world.tick
    if len(active) <= HORDE:
        return list(active)
    interval = min(len(active) // _DECIDING_AT_ONCE, _LONGEST_BETWEEN_DECISIONS)
    due = active[tick % interval :: interval]
    return due + [boss for boss in world.bosses if boss.awake and boss not in due]


def _decide(world: World, deciding: list[Enemy]) -> None:
    if world.captain.alive:
        _update_captain(world, world.captain)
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
    steer_enemies(world, deciding)


def _update_captain(world: World, captain: Captain) -> None:
    captain.health.regenerate(Bind.HEALTH_REGEN)
    captain.mana.regenerate(Bind.MANA_REGEN)
    captain.sheet.advance(TICK)
    world.physics.set_mass(captain.circle, captain.stat(Bind.WEIGHT))


def _move(physics: Physics, actors: list[Actor]) -> None:
    for actor in actors:
        if (actor.stride is not actor.applied_stride or actor.shove is not _STILL) and actor.died_at is None:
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
        actor.applied_stride = stride
    else:
        slower = vector((shove_x * _KNOCKBACK_DECAY, shove_y * _KNOCKBACK_DECAY))
        actor.shove = slower if shove.length > _SLOWEST_KNOCKBACK else _STILL
        actor.applied_stride = None
