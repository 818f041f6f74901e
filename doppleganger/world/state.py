"""All that there is in one visit to a zone. It is built afresh on entering, or from a checkpoint."""

from collections import deque
from collections.abc import Container
from dataclasses import dataclass
from functools import cache
from itertools import count
from math import dist
from random import Random

from pymunk import Vec2d

from doppleganger.campaign.campaign import Campaign
from doppleganger.campaign.voyage import Voyage
from doppleganger.content.binds import Bind, bound
from doppleganger.content.library import Library
from doppleganger.content.voyages import GuardianKind
from doppleganger.core.commands import Use
from doppleganger.core.dice import Dice, dice_for
from doppleganger.core.items import Item
from doppleganger.core.words import ThingKind
from doppleganger.maps.curios import Curio
from doppleganger.maps.islands import Zone
from doppleganger.maps.lairs import Lairs
from doppleganger.maps.navigation import WalkGrid
from doppleganger.maps.placements import Landing, Prop, Token, Trigger
from doppleganger.maps.switches import Switch
from doppleganger.maps.zone_map import CAPTAIN_RADIUS, ZoneMap
from doppleganger.world.actors import (
    Actor,
    Ally,
    Boss,
    Breakable,
    Captain,
    Enemy,
    Ghost,
    Shade,
    Trap,
    double_behind,
)
from doppleganger.world.context import Context
from doppleganger.world.limits import WorkBudget
from doppleganger.world.loadout import Loadout, loadout_from
from doppleganger.world.ongoing import ActiveStatus, Captor, Firing, Hazard, Motion, Shot
from doppleganger.world.physics.space import Layer, Physics
from doppleganger.world.questing import Questing
from doppleganger.world.tasking import Flood, Task


@dataclass(slots=True, eq=False)
class Thing:
    """A thing is what the captain can walk up to and use."""

    id: int
    kind: ThingKind
    at: Vec2d
    added_at: int = 0
    prop: Prop | None = None
    item: Item | None = None
    person: str | None = None
    boss: str | None = None
    """The boss whose chest it is."""
    cache: str | None = None
    """The name by which a save knows this cache."""
    switch: Switch | None = None
    token: Token | None = None
    """The map's token that it is. It lies there on every visit, until the captain takes it."""
    prize: str | None = None
    """The item in it, beside what is rolled."""
    quest: str | None = None
    """The quest that has put it on a site."""
    opened_at: int | None = None
    curio: Curio | None = None
    """The map's curio that it is, or is a part of."""
    choice: str | None = None
    """An offering's blessing, or a cursed chest's curse."""
    guards: tuple[Enemy, ...] = ()
    """A cursed chest stays locked while any of these lives."""
    buried_at: Vec2d | None = None
    sensed_since: int | None = None
    """A clue has these two: where its treasure lies, and the tick from which the ghost has felt that."""


@cache
def _without_kegs(layers: Layer) -> Layer:
    return layers & ~Layer.KEG


class World:
    def __init__(
        self,
        zone: Zone,
        zone_map: ZoneMap,
        campaign: Campaign,
        library: Library,
        dice: Dice,
        landing: Landing,
        lairs: Lairs,
    ) -> None:
        self.zone, self._lairs = zone, lairs
        opened = campaign.progress.locks_opened
        locks = [lock for lock in zone_map.switches if lock.key and self.record_of(lock.id) in opened]
        self.map = zone_map.with_shut(
            frozenset(g.name for g in zone_map.gates if not g.starts_open).difference(
                landing.opens, *(lock.opens for lock in locks)
            )
        )
        self.switches_on = {lock.id for lock in locks}
        """The levers that are thrown, the locks that are open and the plates that are down."""
        self.switches_moved_at: dict[int, int] = {}
        self.held_open: dict[str, int] = {}
        """The gates that only a plate keeps open, each with the tick at which it may shut."""
        self.campaign = campaign
        self.rules, self.library = campaign.rules, library
        self.emit = campaign.emit
        self.dice = dice
        self.first_visit = campaign.progress.visits
        """The number that this visit had before any checkpoint, so that resuming rolls nothing anew."""
        self.physics = Physics(zone_map.obstacles)
        self.physics.set_barriers(self.map)
        self.level = self.enemy_level()
        self.tick = 0
        self.ids = count(1)
        self.captain = self._landed_captain(landing.at)
        self.ghost: Ghost | None = None
        self.captor: Captor | None = None
        """No ghost rises while there is one."""
        self.enemies: list[Enemy] = []
        """The enemies that are still alive."""
        self.active_enemies: list[Enemy] = []
        """The enemies that are awake or near the captain. The rest stand still, and cost no time."""
        self.bosses: list[Boss] = []
        """The bosses among the living enemies."""
        self.allies: list[Ally] = []
        self.traps: dict[str, Trap] = {}
        self.actors: dict[int, Actor] = {self.captain.id: self.captain}
        """Everyone by id, the dead included, until `forget_the_dead` drops them."""
        self.remains: dict[Actor, int] = {}
        """The dead ghosts and summons among the actors, with the tick at which each last mattered."""
        self.shots: list[Shot] = []
        self.hazards: list[Hazard] = []
        self.motions: dict[Actor, Motion] = {}
        self.statuses: dict[Actor, dict[str, ActiveStatus]] = {}
        """The statuses of each actor that has any, by id."""
        self.firings: deque[Firing] = deque()
        """The queue of the triggers that are due."""
        self.running_triggers = False
        self.work = WorkBudget()
        self.fallen: deque[Actor] = deque()
        """The dead of whom the listeners have yet to hear."""
        self.dodges: deque[tuple[Actor, Context]] = deque()
        """Those whom an attack has just passed through, whose triggers have yet to hear of it."""
        self.loadouts: dict[tuple[str, ...], Loadout] = {}
        """The loadouts gathered so far, which all enemies of one kind share."""
        self.breakables: list[Breakable] = []
        """The barrels and crates that are still whole."""
        self.spent_curios: list[int] = []
        """The shrines used and the things broken on this visit, by Tiled's numbers."""
        self.things: dict[int, Thing] = {}
        self.questing = Questing()
        self.task: Task[World] | None = None
        """An islet has one until it is won."""
        self.flood: Flood | None = None
        self.using: ThingKind | None = None
        """What the captain last used, until her next order. Sailing and saving need the right one."""
        self.trigger_areas = list(zone_map.triggers)
        """The map's trigger areas that the captain has not yet entered, and all those that repeat."""
        self.triggers_stood_in: list[Trigger] = []
        self.sprung: list[int] = []
        """The hidden packs that have appeared."""
        self.pending_scenarios: list[str] = []
        """The scenarios waiting to run."""
        self.scenarios_wait_until = 0
        """The scenarios wait until this tick, so that a boss is seen to fall, or its chest to open."""
        self.cleared = False
        self.awaits_player = False
        """After a checkpoint, enemies and traps wait for the player's first command."""
        self.gates_released = False
        """This is set when a guest boss falls, which has no scenario to open the gates."""
        for fixture in zone_map.fixtures:
            self.add_thing(fixture.kind, fixture.prop.at).prop = fixture.prop

    @property
    def captain_grid(self) -> WalkGrid:
        """The ground on which the captain can walk, with the gates as they stand."""
        return self.map.walk_grid(CAPTAIN_RADIUS)

    @property
    def boss(self) -> Boss | None:
        return self.bosses[0] if self.bosses else None

    @property
    def voyage(self) -> Voyage | None:
        return self.campaign.progress.voyage

    @property
    def guardian(self) -> GuardianKind | None:
        return self.rules.guardians.get(self.voyage.course.guardian or "") if self.voyage else None

    def guardian_of(self, kind_id: str) -> GuardianKind | None:
        guardian = self.guardian
        return guardian if guardian and guardian.enemy == kind_id else None

    def title_of(self, kind_id: str) -> str:
        """Return the id whose name and description an enemy goes by here."""
        guardian = self.voyage.course.guardian if self.voyage and self.guardian_of(kind_id) else None
        return guardian or kind_id

    def boss_record(self, boss: str) -> str:
        return self._lairs.record_of(boss, self.zone.island)

    def record_of(self, map_object: int) -> str:
        """Return the name by which a save knows an object of this map."""
        return f"{self.zone.id}#{map_object}"

    def is_guest(self, boss: str) -> bool:
        return bool(self.voyage) or self.boss_record(boss) != boss

    def enemy_level(self) -> int:
        island, progress = self.zone.island, self.campaign.progress
        gained = self._lairs.detours(island, progress.bosses) * island.levels_per_detour
        return self.rules.whole(
            "enemy_level", zone_level=self.zone.entry.level + gained, tide=progress.foe_tide
        )

    def actor(self, number: int) -> Actor:
        """Return the actor with that id, which may be dead or a trap."""
        return self.actors.get(number) or next(trap for trap in self.traps.values() if trap.id == number)

    def captain_of(self, actor: Actor) -> Actor:
        """Return whom an actor's effects mean by the captain. To a double's side, that is the double."""
        return double_behind(actor) or self.captain

    def ghost_of(self, actor: Actor) -> Ghost | Shade | None:
        """Return whom an actor's effects mean by the ghost."""
        return double.ghost if (double := double_behind(actor)) else self.ghost

    def character_of(self, number: int) -> str:
        """Return the entity whose sheet an actor has, or `captain`."""
        actor = self.actor(number)
        return actor.sheet.character or actor.look

    def loadout_of(self, *granters: str) -> Loadout:
        if granters not in self.loadouts:
            self.loadouts[granters] = loadout_from(self.rules, self.library, granters)
        return self.loadouts[granters]

    def stacks_of(self, actor: Actor, status: str) -> int:
        active = self.statuses[actor].get(status) if actor in self.statuses else None
        return active.stacks if active else 0

    def lasting(self) -> list[Shot | Hazard | ActiveStatus]:
        """Return all that carries a context from one tick to the next, and so may outlast its caster."""
        statuses = (status for held in self.statuses.values() for status in held.values())
        return [*self.shots, *self.hazards, *statuses]

    def activate(self, enemy: Enemy) -> None:
        if enemy not in self.active_enemies:
            self.active_enemies.append(enemy)

    def add_thing(self, kind: ThingKind, at: Vec2d) -> Thing:
        thing = Thing(next(self.ids), kind, at, self.tick)
        self.things[thing.id] = thing
        return thing

    def remove_thing(self, thing: Thing) -> None:
        del self.things[thing.id]
        if self.captain.order == Use(thing.id):
            self.captain.order = None

    def usable(self, kind: ThingKind) -> list[Thing]:
        return [thing for thing in self.things.values() if thing.kind is kind and thing.opened_at is None]

    def nearest_foe(self, of: Actor, at: Vec2d, within: float, but: Container[int] = ()) -> Actor | None:
        """Return the nearest of an actor's foes in plain sight of that spot. A keg does not count."""
        found = self.physics.bodies_near(at, within, _without_kegs(of.foes))
        near = (self.actors[each] for each in found if each not in but)
        nearest_first = sorted(near, key=lambda foe: dist(foe.at, at))
        return next((foe for foe in nearest_first if self.physics.in_plain_sight(at, foe.at)), None)

    def dice_for(self, subject: str) -> Random:
        if self.voyage:
            return dice_for(self.voyage.course.seed, 0, subject)
        return dice_for(self.campaign.progress.seed, self.first_visit, subject)

    def formula(self, name: str, **inputs: float) -> float:
        return self.rules.pack.formulas[name].evaluate(inputs, self.dice.combat)

    def _landed_captain(self, start: Vec2d) -> Captain:
        captain, sheet = next(self.ids), self.campaign.sheet
        circle = self.physics.add_body(
            captain, start, CAPTAIN_RADIUS, bound(sheet, Bind.WEIGHT), Layer.CAPTAIN
        )
        return Captain(
            id=captain, look="captain", sheet=sheet, circle=circle, at=start, foes=Layer.ENEMY | Layer.KEG
        )
