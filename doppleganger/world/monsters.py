"""Bringing an enemy or an ally into the zone, and waking it."""

import math
from collections.abc import Iterable

from pymunk import Circle, Vec2d

from doppleganger.content.art_index import art_index
from doppleganger.content.binds import Bind, bound
from doppleganger.content.kinds import EnemyKind
from doppleganger.content.rules import Rules
from doppleganger.core.clock import ticks
from doppleganger.core.elements import Element
from doppleganger.core.events import Alerted, Appeared
from doppleganger.core.marks import TOWARD_VIEWER
from doppleganger.maps.placements import Elite
from doppleganger.maps.zone_map import CAPTAIN_RADIUS
from doppleganger.world.actors import Ally, Boss, Double, Enemy, Monster, Shade
from doppleganger.world.physics.space import CAPTAINS_SIDE, Layer
from doppleganger.world.state import World
from stats import Sheet, Trait

ELITE = "elite"
"""This is the upgrade that every elite has, beside its own traits."""
_FIRST_ATTACK_AFTER = ticks(0.8)
_SHRINKS_TO = 0.8


def spawn(
    world: World,
    kind_id: str,
    near: Vec2d,
    pack: int,
    elite: Elite | None = None,
    owner: Double | None = None,
) -> Enemy:
    """What a double calls up follows the sheet of that `owner`, as her own summons follow hers."""
    rules, kind = world.rules, world.rules.enemies[kind_id]
    links = {"owner": owner.sheet} if owner else None
    sheet = Sheet(rules.pack, kind_id, level=world.level, rng=world.dice.spawns, links=links)
    boosts = boosts_of(world, kind_id, elite)
    _match_other_guardians(world, kind_id, sheet)
    attach_boosts(world, sheet, boosts)
    _keep_up_with_her_whispers(world, sheet)
    sheet.restore()
    number, radius = next(world.ids), kind.radius * (rules.tuning.elite_size if elite else 1)
    at, circle = _body(world, number, near, radius, sheet, Layer.ENEMY)
    enemy = (Shade if owner and kind_id == owner.terms.ghost else class_of(kind))(
        id=number,
        look=_look_as_an_elite(kind.look) if elite else _look_of(world, kind),
        sheet=sheet,
        circle=circle,
        at=at,
        foes=CAPTAINS_SIDE,
        loadout=world.loadout_of(kind_id, *boosts),
        facing=TOWARD_VIEWER.rotated(world.dice.spawns.uniform(-math.pi / 2, math.pi / 2)),
        kind_id=kind_id,
        kind=kind,
        pack=pack,
        elite=elite,
        element=element_of(rules, kind, elite),
    )
    world.enemies.append(enemy)
    if isinstance(enemy, Boss):
        world.bosses.append(enemy)
    world.active_enemies.append(enemy)
    world.actors[number] = enemy
    return enemy


def class_of(kind: EnemyKind) -> type[Enemy]:
    return Enemy if kind.boss is None else Double if kind.boss.mirrors else Boss


def spawn_ally(world: World, kind_id: str, near: Vec2d) -> Ally:
    number, kind = next(world.ids), world.rules.enemies[kind_id]
    links = {"owner": world.captain.sheet}
    sheet = Sheet(world.rules.pack, kind_id, level=world.level, rng=world.dice.spawns, links=links)
    at, circle = _body(world, number, near, kind.radius, sheet, Layer.ALLY)
    ally = world.actors[number] = Ally(
        id=number,
        look=kind.look,
        sheet=sheet,
        circle=circle,
        at=at,
        foes=Layer.ENEMY,
        loadout=world.loadout_of(kind_id),
        kind_id=kind_id,
        kind=kind,
        element=kind.element,
    )
    world.allies.append(ally)
    return ally


def boosts_of(world: World, kind_id: str, elite: Elite | None) -> tuple[str, ...]:
    """Return what an enemy has beside its kind, as an elite, as a guardian, on an islet and under omens."""
    omens, guardian = world.campaign.omens, world.guardian_of(kind_id)
    boosts = [omen.foes for omen in omens]
    if voyage := world.voyage:
        boosts.append(world.rules.tasks[voyage.course.task].foes)
    if elite:
        boosts += [ELITE, *elite.traits, *(omen.elites for omen in omens)]
    if guardian:
        boosts += [guardian.mood, *(omen.guardian for omen in omens)]
    return tuple(filter(None, boosts))


def _match_other_guardians(world: World, kind_id: str, sheet: Sheet) -> None:
    """The story's bosses are made for different islands, but any of them may end a voyage."""
    if (guardian := world.guardian_of(kind_id)) and guardian.toughness:
        wanted = guardian.toughness * world.formula("guardian_health", zone_level=world.level)
        health = Trait(
            world.rules.pack.binds[Bind.HEALTH], multiply=wanted / max(bound(sheet, Bind.HEALTH), 1)
        )
        sheet.attach("toughness", [health], name=world.rules.name(world.title_of(kind_id)))


def _keep_up_with_her_whispers(world: World, sheet: Sheet) -> None:
    """Her whispers add up, so the later islets of a voyage would otherwise be the shortest."""
    if (voyage := world.voyage) and (upgrade := world.rules.tasks[voyage.course.task].foes):
        more = world.formula("islet_health", islet=voyage.leg)
        health = Trait(world.rules.pack.binds[Bind.HEALTH], multiply=more)
        sheet.attach("islet", [health], name=world.rules.name(upgrade))


def element_of(rules: Rules, kind: EnemyKind, elite: Elite | None) -> Element | None:
    given = (rules.elite_traits[trait].element for trait in (elite.traits if elite else ()))
    return next(filter(None, given), kind.element)


def _look_of(world: World, kind: EnemyKind) -> str:
    return world.captain.look if class_of(kind) is Double else kind.look


def _look_as_an_elite(look: str) -> str:
    """A figure with no picture as an elite keeps its own, which the scene enlarges."""
    return f"{look}.elite" if f"{look}.elite/idle/s" in art_index() else look


def attach_boosts(world: World, sheet: Sheet, boosts: Iterable[str]) -> None:
    for boost in boosts:
        sheet.attach(boost, world.rules.traits(boost), name=world.rules.name(boost))


def rouse(world: World, monster: Monster) -> None:
    """A monster that has just appeared joins the fight, after a moment in which the player can see it."""
    if isinstance(monster, Enemy):
        monster.awake = True
    monster.ready_at = {each.id: world.tick + _FIRST_ATTACK_AFTER for each in monster.loadout.abilities}
    world.emit(Appeared(monster.id))


def wake_pack(world: World, enemy: Enemy, *, cries: bool = True) -> None:
    """The enemy's cry wakes the nearest other pack too. That one keeps quiet, or a whole zone would come."""
    for mate in world.enemies:
        if mate.pack == enemy.pack and not mate.awake:
            mate.awake, mate.woke_at = True, world.tick
            world.activate(mate)
            world.emit(Alerted(mate.id))
    if cries and (neighbour := _hearer_of(world, enemy)):
        wake_pack(world, neighbour, cries=False)


def is_within_earshot(world: World, source: Vec2d, listener: Vec2d, tiles: float) -> bool:
    """A noise goes round what stands in its way, and not through it."""
    if world.physics.in_plain_sight(source, listener):
        return math.dist(source, listener) <= tiles
    return world.captain_grid.nearest(source, listener, tiles) == listener


def _hearer_of(world: World, crier: Enemy) -> Enemy | None:
    sleepers = (each for each in world.enemies if not (each.awake or isinstance(each, Boss)))
    nearest, carries = min(sleepers, key=crier.gap_to, default=None), crier.stat(Bind.CRY)
    if nearest is None or math.dist(crier.at, nearest.at) > carries:
        return None
    return nearest if is_within_earshot(world, crier.at, nearest.at, carries) else None


def _body(
    world: World, owner: int, near: Vec2d, radius: float, sheet: Sheet, layer: Layer
) -> tuple[Vec2d, Circle]:
    """The body stands where the captain can go once the gates are open, so that every zone can be cleared."""
    reachable = world.map.with_shut(frozenset()).walk_grid(CAPTAIN_RADIUS).nearest(world.map.start, near)
    # A giant shrinks if there is no room for it anywhere, as on a deck.
    while not len(world.map.walk_grid(radius).places):
        radius *= _SHRINKS_TO
    at = world.map.walk_grid(radius).nearest(reachable, reachable)
    # A monster that cannot walk is rooted, and nothing pushes it.
    mass = bound(sheet, Bind.WEIGHT) if bound(sheet, Bind.MOVE_SPEED) else math.inf
    return at, world.physics.add_body(owner, at, radius, mass, layer)
