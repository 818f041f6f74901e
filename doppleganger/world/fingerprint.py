"""A world as plain values, for telling whether two are the same."""

from doppleganger.world.actors import Actor, Boss, Enemy
from doppleganger.world.state import World


def fingerprint(world: World) -> tuple[object, ...]:
    captain = world.captain
    return (
        (world.zone.id, world.tick, world.using, world.ghost and world.ghost.fades_at),
        (
            captain.mana.current,
            captain.order,
            captain.route,
            captain.cooldowns,
            captain.swap_ready_at,
            captain.charges,
        ),
        [_actor(actor) for actor in world.actors.values()],
        [(shot.at, shot.velocity, shot.range_left, shot.blow.damage, shot.struck) for shot in world.shots],
        [(thing.id, thing.at, thing.item, thing.opened_at) for thing in world.things.values()],
        [(hazard.mark, hazard.lands, hazard.ends) for hazard in world.hazards],
        (
            sorted(world.map.shut),
            len(world.triggers),
            world.sprung,
            world.cues,
            world.hush_until,
            world.cleared,
        ),
        [trap.ready for trap in world.traps.values()],
        [stream.getstate() for stream in vars(world.dice).values()],
    )


def _actor(actor: Actor) -> tuple[object, ...]:
    motion = (actor.at, actor.velocity, actor.facing, actor.shove)
    timers = (actor.swing, actor.ready_at, actor.staggered_until, actor.untouchable_until, actor.died_at)
    mood = isinstance(actor, Enemy) and (actor.awake, actor.circling_since)
    plans = isinstance(actor, Boss) and (
        actor.phase,
        actor.next_move_at,
        actor.last_move,
        actor.follow_up,
        actor.spent,
        actor.dash and actor.dash.ends,
    )
    return actor.id, actor.health.current, motion, timers, mood, plans, actor.sheet.timed()
