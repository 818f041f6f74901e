"""Filling a zone with the enemies and people that its map asks for."""

import math
from collections.abc import Container, Iterable

from pymunk import Circle, Vec2d

from doppleganger.core.words import ThingKind
from doppleganger.maps.placements import Post
from doppleganger.maps.switches import PLATE
from doppleganger.world.actors import Dummy, Enemy, Foe, Keg, Trap
from doppleganger.world.monsters import spawn
from doppleganger.world.physics.space import CAPTAINS_SIDE, Layer
from doppleganger.world.state import World
from doppleganger.world.zone.curios.kinds import set_out_curios
from doppleganger.world.zone.elbow_room import ElbowRoom
from doppleganger.world.zone.elites import as_on_this_visit
from doppleganger.world.zone.loot import set_out_treasure
from doppleganger.world.zone.newcomers import with_newcomers
from doppleganger.world.zone.people import bring_out_people
from doppleganger.world.zone.tokens import lay_out_tokens
from stats import Sheet

_STILL_FOE_RADIUS = 0.25
_STILL_FOES: dict[str, tuple[type[Foe], Layer]] = {"dummy": (Dummy, Layer.ENEMY), "keg": (Keg, Layer.KEG)}


def populate(world: World, beaten: Container[int] = ()) -> None:
    """The packs and elites that were `beaten` before a checkpoint stay dead."""
    present = (n for n, pack in enumerate(world.map.packs) if not pack.hidden or n in world.sprung)
    spawn_packs(world, [number for number in present if number not in beaten])
    for number, elite in enumerate(world.map.elites, start=len(world.map.packs)):
        if number not in beaten:
            spawn(world, elite.enemy, elite.at, number, as_on_this_visit(world, elite, f"elite/{number}"))
    for post in world.map.posts:
        if post.what in _STILL_FOES:
            _set_up(world, post)
        elif post.what == "boss":
            _place_boss(world, post)
        elif post.what == ThingKind.STASH:
            world.add_thing(ThingKind.STASH, post.at)
    bring_out_people(world)
    lay_out_tokens(world)
    _set_up_switches(world)
    for cache in world.map.caches:
        if (name := f"{world.zone.id}#{cache.id}") not in world.campaign.progress.caches:
            chest = world.add_thing(ThingKind.CACHE, cache.at)
            chest.cache, chest.prize = name, cache.item
    set_out_curios(world)
    for trap, placed in (("vent", world.map.vents), ("barrage", world.map.barrages)):
        if placed:
            set_trap(world, trap)


def spawn_packs(world: World, numbers: Iterable[int]) -> list[Enemy]:
    room, enemies = ElbowRoom(world.enemies), []
    for number in numbers:
        pack = world.map.packs[number]
        route = world.map.routes.get(pack.route, ())
        tide = world.campaign.progress.foe_tide
        for kind in with_newcomers(world.rules, pack.enemies, tide, world.dice.spawns):
            kind = _at_this_tide(world, kind)
            enemy = spawn(world, kind, room.spot_in(pack.area, world.captain_grid, world.dice.spawns), number)
            enemy.patrol.extend([*route, *reversed(route[1:-1])])
            room.add(enemy)
            enemies.append(enemy)
    return enemies


def free_pack_number(world: World) -> int:
    return next(world.ids) + len(world.map.packs) + len(world.map.elites)


def _at_this_tide(world: World, kind: str) -> str:
    cursed, tide = world.rules.enemies[kind].cursed, world.campaign.progress.foe_tide
    chance = world.rules.whole("cursed_chance", tide=tide)
    return cursed if cursed and chance and world.dice.spawns.random() * 100 < chance else kind


def _set_up_switches(world: World) -> None:
    for switch in (switch for switch in world.map.switches if switch.what != PLATE):
        thing = world.add_thing(ThingKind(switch.what), switch.at)
        thing.switch = switch
        if switch.id in world.switches_on and not switch.shuts:
            thing.opened_at = world.tick


def set_trap(world: World, trap: str) -> None:
    """A trap has the numbers and abilities of the character of its name."""
    world.traps[trap] = Trap(
        id=next(world.ids),
        look=trap,
        sheet=Sheet(world.rules.pack, trap, level=world.level, rng=world.dice.spawns),
        circle=Circle(None, 0),
        at=Vec2d.zero(),
        foes=CAPTAINS_SIDE,
        loadout=world.loadout_of(trap),
    )


def _set_up(world: World, post: Post) -> None:
    """A dummy or a keg has the numbers and triggers of the character of its name."""
    (kind, layer), foe = _STILL_FOES[post.what], next(world.ids)
    sheet = Sheet(world.rules.pack, post.what, level=world.level, rng=world.dice.spawns)
    circle = world.physics.add_body(foe, post.at, _STILL_FOE_RADIUS, math.inf, layer)
    world.actors[foe] = kind(
        id=foe,
        look=post.what,
        sheet=sheet,
        circle=circle,
        at=post.at,
        foes=Layer(0),
        loadout=world.loadout_of(post.what),
    )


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
