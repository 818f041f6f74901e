"""One tick of a zone, in order."""

from pymunk import Vec2d

from doppleganger.content.binds import Bind
from doppleganger.core.clock import TICK, ticks
from doppleganger.core.vectors import heading_of, vector
from doppleganger.world.actors import Actor, Boss, Captain, Enemy
from doppleganger.world.ai.tactics import steer_enemies, steer_ghost
from doppleganger.world.ai.traps import spring_traps
from doppleganger.world.attacks import advance_attack
from doppleganger.world.hazards import advance_hazards
from doppleganger.world.orders import follow_order
from doppleganger.world.physics.space import Physics
from doppleganger.world.shots import advance_shots
from doppleganger.world.state import World
from doppleganger.world.zone.encounters import notice_surroundings, release_gates
from doppleganger.world.zone.loot import settle_zone

HORDE = 48
"""More enemies than this, stirring at once, take turns to decide."""
_LONGEST_TURN = ticks(0.25)
_STILL = Vec2d.zero()
_SHOVE_KEPT_PER_TICK = 0.8
_SHOVE_SPENT = 0.05
# Any faster, and the smallest body's centre could cross a wall within one tick.
_TOP_SPEED = 12.0
_BETWEEN_ROLL_CALLS = ticks(0.2)
# As far as the ghost can be raised and then be seen from, and beyond the corners of a wide window.
_STIRS_WITHIN, _PATROLS_WITHIN = 12.0, 16.0


def step_world(world: World) -> None:
    if world.tick % _BETWEEN_ROLL_CALLS == 0:
        _call_the_roll(world)
    world.tick += 1
    party: list[Actor] = [world.captain, world.ghost] if world.ghost else [world.captain]
    actors, deciding = [*party, *world.stirring], _due_to_decide(world)
    for actor in (*party, *deciding):
        actor.stride = _STILL
    _decide(world, deciding)
    for actor in actors:
        if actor.swing:
            advance_attack(world, actor)
    if world.shots:
        advance_shots(world)
    if world.hazards:
        advance_hazards(world)
    _move(world.physics, actors)
    if world.gates_released:
        release_gates(world)
    settle_zone(world)


def _call_the_roll(world: World) -> None:
    here = world.captain.at
    world.stirring = []
    for enemy in world.enemies:
        if enemy.awake or enemy.at.get_distance(here) <= (_PATROLS_WITHIN if enemy.patrol else _STIRS_WITHIN):
            world.stirring.append(enemy)
        elif enemy.driven_by is not _STILL:
            enemy.stride = enemy.driven_by = _STILL
            world.physics.drive(enemy.id, 0, 0)


def _due_to_decide(world: World) -> list[Enemy]:
    """All of them, unless they are a horde. Those take turns, and meanwhile each walks on as it was."""
    if len(world.stirring) <= HORDE:
        return list(world.stirring)
    turns, tick = min(len(world.stirring) * 2 // HORDE, _LONGEST_TURN), world.tick
    return [
        enemy
        for enemy in world.stirring
        if (tick + enemy.id) % turns == 0 or tick < enemy.staggered_until or type(enemy) is Boss
    ]


def _decide(world: World, deciding: list[Enemy]) -> None:
    if world.captain.alive:
        _recover(world, world.captain)
        follow_order(world)
        notice_surroundings(world)
        spring_traps(world)
    if world.ghost:
        steer_ghost(world, world.ghost)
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
    if speed > _TOP_SPEED:
        speed = _TOP_SPEED
    physics.drive(actor.id, x * speed, y * speed)
    if shove is _STILL:
        actor.driven_by = stride
    else:
        kept = vector((shove_x * _SHOVE_KEPT_PER_TICK, shove_y * _SHOVE_KEPT_PER_TICK))
        actor.shove, actor.driven_by = kept if shove.length > _SHOVE_SPENT else _STILL, None
