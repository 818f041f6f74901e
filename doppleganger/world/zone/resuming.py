"""Noting a visit to a zone for a checkpoint, and taking it up again."""

import hashlib

from pymunk import Vec2d

from doppleganger.campaign.visit import Lull, Visit
from doppleganger.core.words import ThingKind
from doppleganger.maps.zone_map import ZoneMap
from doppleganger.world.state import World
from doppleganger.world.zone.curios.shrines import bless, blessings_borne
from doppleganger.world.zone.ground import leave_on_ground
from doppleganger.world.zone.people import bring_out_people
from doppleganger.world.zone.spawning import populate


def is_calm(world: World) -> bool:
    return world.captain.alive and not (
        world.pending_scenarios or any(enemy.awake for enemy in world.active_enemies)
    )


def lull_of(world: World) -> Lull:
    packs, living, unspent = (
        world.map.packs,
        {enemy.pack for enemy in world.enemies},
        set(map(id, world.trigger_areas)),
    )
    waiting = {number for number, pack in enumerate(packs) if pack.hidden} - set(world.sprung)
    return Lull(
        layout=layout_of(world.map),
        at=world.captain.at,
        health=world.captain.health.share,
        beaten=tuple(sorted(set(range(len(packs) + len(world.map.elites))) - living - waiting)),
        sprung=tuple(world.sprung),
        triggers_spent=tuple(n for n, each in enumerate(world.map.triggers) if id(each) not in unspent),
        triggers_stood_in=tuple(
            n for n, each in enumerate(world.map.triggers) if each in world.triggers_stood_in
        ),
        shut=tuple(sorted(world.map.shut)),
        switches_on=tuple(sorted(world.switches_on)),
        held_open=tuple(world.held_open),
        cleared=world.cleared,
        flood=world.flood.reach if world.flood else None,
    )


def visit_of(world: World, lull: Lull) -> Visit:
    plans = [kind.boss for kind in world.rules.enemies.values() if kind.boss]
    told_once = {world.zone.entry.arrival, *(name for plan in plans for name in (plan.falls, plan.treasure))}
    return Visit(
        lull=lull,
        # The enemies of an unfinished fight come back whole, and so does the health that they took.
        health=max(world.captain.health.share, lull.health),
        mana=world.captain.mana.share,
        loot=tuple(
            (loot.item, loot.at) for loot in world.usable(ThingKind.LOOT) if loot.item and not loot.token
        ),
        chests=tuple(chest.at for chest in world.usable(ThingKind.CHEST) if not chest.boss),
        spent_curios=tuple(world.spent_curios),
        blessings=tuple(blessings_borne(world)),
        number=world.first_visit,
        unheard=tuple(name for name in world.pending_scenarios if name in told_once),
    )


def layout_of(zone_map: ZoneMap) -> str:
    placed = (
        [(pack.name, pack.enemies, pack.hidden) for pack in zone_map.packs],
        [elite.enemy for elite in zone_map.elites],
        [trigger.scenario for trigger in zone_map.triggers],
        [gate.name for gate in zone_map.gates] + [switch.id for switch in zone_map.switches],
    )
    return hashlib.sha256(repr(placed).encode()).hexdigest()[:12]


def take_up(world: World, visit: Visit) -> None:
    """Fill an empty world. If the map has changed since, the captain starts it again with all she had."""
    same_map, captain = visit.lull.layout == layout_of(world.map), world.captain
    world.awaits_player, world.spent_curios = True, list(visit.spent_curios)
    world.first_visit = world.first_visit if visit.number is None else visit.number
    if same_map:
        _restore(world, visit.lull)
    else:
        populate(world)
    for blessing, time_left in visit.blessings:
        if blessing in world.rules.blessings:
            bless(world, blessing, time_left)
    for pool, share in ((captain.health, visit.health), (captain.mana, visit.mana)):
        pool.adjust(share * pool.maximum - pool.current)
    for item, at in visit.loot:
        leave_on_ground(world, item, Vec2d(*at) if same_map else captain.at)
    for at in visit.chests:
        world.add_thing(ThingKind.CHEST, world.captain_grid.nearest(captain.at, Vec2d(*at)))
    world.pending_scenarios += [name for name in visit.unheard if name in world.rules.pack.scenarios]


def _restore(world: World, lull: Lull) -> None:
    captain, spent = world.captain, set(lull.triggers_spent)
    open_ground = world.map.with_shut(frozenset()).walk_grid(captain.radius)
    captain.at = open_ground.nearest(world.map.start, Vec2d(*lull.at))
    world.physics.teleport(captain.circle, captain.at)
    # A lock that she has opened since the lull has already taken its key.
    since = [lock for lock in world.map.switches if lock.id in world.switches_on - set(lull.switches_on)]
    unlocked = {name for lock in since for name in lock.opens}
    world.map = world.map.with_shut(frozenset(lull.shut) - unlocked)
    world.switches_on.update(lull.switches_on)
    world.held_open = {name: 0 for name in lull.held_open if name not in unlocked}
    world.triggers_stood_in = [
        each for n, each in enumerate(world.map.triggers) if n in lull.triggers_stood_in
    ]
    world.physics.set_barriers(world.map)
    world.sprung = list(lull.sprung)
    world.trigger_areas = [each for number, each in enumerate(world.map.triggers) if number not in spent]
    populate(world, beaten=set(lull.beaten))
    if lull.cleared:
        world.cleared = True
        bring_out_people(world)
