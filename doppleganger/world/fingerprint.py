"""A world as plain values, for telling whether two are the same."""

from doppleganger.world.abilities.statuses import statuses_of
from doppleganger.world.actors import Actor, Boss, Double, Enemy, Monster
from doppleganger.world.state import World


def fingerprint(world: World) -> tuple[object, ...]:
    captain = world.captain
    return (
        (world.zone.id, world.tick, world.using, world.ghost and world.ghost.fades_at),
        world.captor and (world.captor.actor.id, world.captor.status),
        (captain.mana.current, captain.order, captain.route, captain.running_since, captain.last_ran),
        [_actor(world, actor) for actor in world.actors.values()],
        [(shot.at, shot.velocity, shot.range_left, shot.context.source, shot.struck) for shot in world.shots],
        [(thing.id, thing.at, thing.item, thing.opened_at) for thing in world.things.values()],
        [(hazard.mark, hazard.lands, hazard.ends, hazard.context.source) for hazard in world.hazards],
        [(actor.id, motion.velocity, motion.ticks_left) for actor, motion in world.motions.items()],
        (
            sorted(world.map.shut),
            (sorted(world.switches_on), world.held_open),
            (len(world.trigger_areas), len(world.triggers_stood_in)),
            world.sprung,
            world.spent_curios,
            world.pending_scenarios,
            world.scenarios_wait_until,
            world.cleared,
        ),
        (world.questing.held_since, world.questing.defence and world.questing.defence.waves_sent),
        (world.task and world.task.state(), world.flood and (world.flood.reach, world.flood.pace)),
        [trap.ready_at for trap in world.traps.values()],
        [stream.getstate() for stream in vars(world.dice).values()],
    )


def _actor(world: World, actor: Actor) -> tuple[object, ...]:
    motion = (actor.at, actor.velocity, actor.facing, actor.shove)
    timers = (
        actor.ready_at,
        actor.staggered_until,
        actor.untouchable_until,
        actor.next_blow_at,
        actor.died_at,
    )
    casting = (use := actor.casting) and (use.granted and use.granted.id, use.lands, use.ends, use.aim)
    statuses = [
        (each.id, each.stacks, each.ends, each.next_run) for each in statuses_of(world, actor).values()
    ]
    hunt = isinstance(actor, Enemy) and (
        actor.awake,
        actor.provoked_until,
        actor.woke_at,
        actor.lost_since,
        actor.bursts_until,
        actor.rested_at,
    )
    mood = isinstance(actor, Monster) and (hunt, actor.circling_since)
    limits = isinstance(actor, Double) and (
        actor.ghost and actor.ghost.fades_at,
        actor.healed,
        actor.guards_at,
    )
    plans = isinstance(actor, Boss) and (actor.phase, actor.rests_until, actor.last_ability, limits)
    return actor.id, actor.health.current, motion, timers, casting, statuses, mood, plans, actor.sheet.timed()
