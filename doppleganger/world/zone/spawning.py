"""Filling a zone with the enemies and people that its map asks for."""

import math
from collections.abc import Container, Iterable

from pymunk import Circle, Vec2d

from doppleganger.content.binds import Bind, bound
from doppleganger.core.clock import ticks
from doppleganger.core.events import Appeared
from doppleganger.core.words import AttackKind, ThingKind
from doppleganger.maps.placements import Elite, Post
from doppleganger.maps.zone_map import CAPTAIN_RADIUS
from doppleganger.world.actors import Boss, Dummy, Enemy, Foe, Keg, Trap
from doppleganger.world.physics.space import Layer
from doppleganger.world.state import World
from doppleganger.world.zone.elbow_room import ElbowRoom
from doppleganger.world.zone.loot import set_out_treasure
from doppleganger.world.zone.people import bring_out_people
from stats import Sheet

_FINDS_ITS_FEET = ticks(0.8)
_STILL_FOE_RADIUS = 0.25
_STILL_FOES: dict[str, tuple[type[Foe], Layer]] = {"dummy": (Dummy, Layer.ENEMY), "keg": (Keg, Layer.KEG)}


def populate(world: World, beaten: Container[int] = ()) -> None:
    """The packs and elites that were `beaten` before a checkpoint stay dead."""
    present = (n for n, pack in enumerate(world.map.packs) if not pack.hidden or n in world.sprung)
    spawn_packs(world, [number for number in present if number not in beaten])
    for number, elite in enumerate(world.map.elites, start=len(world.map.packs)):
        if number not in beaten:
            spawn(world, elite.enemy, elite.at, number, elite)
    for post in world.map.posts:
        if post.what in _STILL_FOES:
            _set_up(world, post)
        elif post.what == "boss":
            _place_boss(world, post)
        elif post.what == ThingKind.STASH:
            world.add_thing(ThingKind.STASH, post.at)
    bring_out_people(world)
    for cache in world.map.caches:
        if (name := f"{world.zone.id}#{cache.id}") not in world.campaign.progress.caches:
            chest = world.add_thing(ThingKind.CACHE, cache.at)
            chest.cache, chest.prize = name, cache.item
    for trap, placed in (("vent", world.map.vents), ("barrage", world.map.barrages)):
        if placed:
            _set_trap(world, trap)


def spawn_packs(world: World, numbers: Iterable[int]) -> list[Enemy]:
    room, enemies = ElbowRoom(world.enemies), []
    for number in numbers:
        pack = world.map.packs[number]
        route = world.map.routes.get(pack.route, ())
        for kind in pack.enemies:
            kind = _at_this_tide(world, kind)
            enemy = spawn(world, kind, room.spot_in(pack.area, world.captain_grid, world.dice.spawns), number)
            enemy.patrol.extend([*route, *reversed(route[1:-1])])
            room.add(enemy)
            enemies.append(enemy)
    return enemies


def free_pack_number(world: World) -> int:
    return next(world.ids) + len(world.map.packs) + len(world.map.elites)


def rouse(world: World, enemy: Enemy) -> None:
    """One that has just appeared joins the fight, after a moment in which she can see it."""
    enemy.awake = True
    enemy.ready_at = dict.fromkeys(AttackKind, world.tick + _FINDS_ITS_FEET)
    world.emit(Appeared(enemy.id))


def spawn(world: World, kind_id: str, near: Vec2d, pack: int, elite: Elite | None = None) -> Enemy:
    """Always on ground that she can reach once the gates are open, so that every zone can be cleared."""
    rules, kind = world.rules, world.rules.enemies[kind_id]
    sheet = Sheet(rules.pack, kind_id, level=world.level, rng=world.dice.spawns)
    for boost in ("elite", elite.trait) if elite else ():
        sheet.attach(boost, rules.traits(boost), name=rules.name(boost))
    sheet.restore()
    radius = kind.radius * (rules.tuning.elite_size if elite else 1)
    reachable = world.map.with_shut(frozenset()).walk_grid(CAPTAIN_RADIUS).nearest(world.map.start, near)
    at = world.map.walk_grid(radius).nearest(reachable, reachable)
    enemy_id = next(world.ids)
    # One that cannot walk is rooted, and nothing pushes it.
    mass = bound(sheet, Bind.WEIGHT) if bound(sheet, Bind.MOVE_SPEED) else math.inf
    enemy = (Boss if kind.boss else Enemy)(
        id=enemy_id,
        look=f"{kind.look}.elite" if elite else kind.look,
        sheet=sheet,
        circle=world.physics.add_body(enemy_id, at, radius, mass, Layer.ENEMY),
        at=at,
        foes=Layer.CAPTAIN | Layer.GHOST,
        missile=kind.missile,
        facing=Vec2d(1, 1).normalized().rotated(world.dice.spawns.uniform(-math.pi / 2, math.pi / 2)),
        kind_id=kind_id,
        kind=kind,
        pack=pack,
        elite=elite,
        element=(rules.elite_traits[elite.trait].element if elite else None) or kind.element,
    )
    world.enemies.append(enemy)
    world.stirring.append(enemy)
    world.actors[enemy.id] = enemy
    return enemy


def _at_this_tide(world: World, kind: str) -> str:
    cursed, tide = world.rules.enemies[kind].cursed, world.campaign.progress.tide
    chance = world.rules.whole("cursed_chance", tide=tide)
    return cursed if cursed and chance and world.dice.spawns.random() * 100 < chance else kind


def _set_trap(world: World, trap: str) -> None:
    """Its numbers are those of the character of that name."""
    world.traps[trap] = Trap(
        id=next(world.ids),
        look=trap,
        sheet=Sheet(world.rules.pack, trap, level=world.level, rng=world.dice.spawns),
        circle=Circle(None, 0),
        at=Vec2d.zero(),
        foes=Layer.CAPTAIN | Layer.GHOST,
    )


def _set_up(world: World, post: Post) -> None:
    """A dummy or a keg, whose numbers are those of the character of that name."""
    (kind, layer), foe = _STILL_FOES[post.what], next(world.ids)
    sheet = Sheet(world.rules.pack, post.what, level=world.level, rng=world.dice.spawns)
    circle = world.physics.add_body(foe, post.at, _STILL_FOE_RADIUS, math.inf, layer)
    world.actors[foe] = kind(id=foe, look=post.what, sheet=sheet, circle=circle, at=post.at, foes=Layer(0))


def _place_boss(world: World, post: Post) -> None:
    """A boss stays dead, and its chest stays until it is opened."""
    progress, record = world.campaign.progress, world.boss_record(post.who)
    # Slaying a boss clears its zone, so with this one uncleared it was slain somewhere else.
    if record in progress.bosses and world.zone.id not in progress.cleared:
        progress.bosses.remove(record)
    if record not in progress.bosses:
        spawn(world, post.who, post.at, free_pack_number(world))
    elif record not in progress.treasures:
        set_out_treasure(world, post.who, post.at)
