"""Filling a zone with the enemies and people that its map asks for."""

import math

from pymunk import Vec2d

from doppleganger.campaign.quests import is_present
from doppleganger.content.binds import Bind, bound
from doppleganger.core.words import ThingKind
from doppleganger.maps.placements import Elite
from doppleganger.maps.shapes import Area
from doppleganger.world.actors import Dummy, Enemy
from doppleganger.world.physics import Layer
from doppleganger.world.state import World
from stats import Sheet

_TRIES_FOR_ELBOW_ROOM = 12
_ELBOW_ROOM = 0.7
_DUMMY_RADIUS = 0.2


def populate(world: World) -> None:
    for number, pack in enumerate(world.map.packs):
        for kind in pack.enemies:
            spawn(world, kind, _roomy_spot(world, pack.area), number)
    for number, elite in enumerate(world.map.elites, start=len(world.map.packs)):
        spawn(world, elite.enemy, elite.at, number, elite)
    for post in world.map.posts:
        if post.what == "dummy":
            _set_up_dummy(world, post.at)
        elif not post.who or is_present(world.campaign, post.who, aboard=world.zone.island.home):
            world.add_thing(ThingKind(post.what), post.at).person = post.who or None


def spawn(world: World, kind_id: str, near: Vec2d, pack: int, elite: Elite | None = None) -> Enemy:
    """Always on ground that she can reach, so that every zone can be cleared."""
    rules, kind = world.rules, world.rules.enemies[kind_id]
    sheet = Sheet(rules.pack, kind_id, level=world.zone.entry.level, rng=world.dice.spawns)
    for boost in ("elite", elite.trait) if elite else ():
        sheet.attach(boost, rules.traits(boost), name=rules.name(boost))
    sheet.restore()
    radius = kind.radius * (rules.tuning.elite_size if elite else 1)
    reachable = world.captain_grid.nearest(world.map.start, near)
    at = world.map.walk_grid(radius).nearest(reachable, reachable)
    enemy_id = next(world.ids)
    enemy = Enemy(
        id=enemy_id,
        look=f"{kind.look}.elite" if elite else kind.look,
        sheet=sheet,
        circle=world.physics.add_body(enemy_id, at, radius, bound(sheet, Bind.WEIGHT), Layer.ENEMY),
        at=at,
        foes=Layer.CAPTAIN | Layer.GHOST,
        missile=kind.missile,
        facing=Vec2d(1, 1).normalized().rotated(world.dice.spawns.uniform(-math.pi / 2, math.pi / 2)),
        kind_id=kind_id,
        kind=kind,
        pack=pack,
        elite=elite,
    )
    world.enemies.append(enemy)
    world.actors[enemy.id] = enemy
    return enemy


def _set_up_dummy(world: World, at: Vec2d) -> None:
    dummy, sheet = next(world.ids), Sheet(world.rules.pack, "dummy", rng=world.dice.spawns)
    circle = world.physics.add_body(dummy, at, _DUMMY_RADIUS, math.inf, Layer.ENEMY)
    world.actors[dummy] = Dummy(id=dummy, look="dummy", sheet=sheet, circle=circle, at=at, foes=Layer(0))


def _roomy_spot(world: World, area: Area) -> Vec2d:
    for _ in range(_TRIES_FOR_ELBOW_ROOM):
        spot = area.random_point(world.dice.spawns)
        if world.captain_grid.fits(spot) and not world.physics.bodies_near(spot, _ELBOW_ROOM, Layer.ENEMY):
            break
    return spot
