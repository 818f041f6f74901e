"""All that there is in one visit to a zone. It is built afresh on entering, or from a checkpoint."""

from collections.abc import Container
from dataclasses import dataclass, field
from itertools import count
from math import dist

from pymunk import Vec2d

from doppleganger.campaign.campaign import Campaign
from doppleganger.content.binds import Bind, bound
from doppleganger.core.dice import Dice
from doppleganger.core.items import Item
from doppleganger.core.words import ThingKind
from doppleganger.maps.islands import Zone
from doppleganger.maps.lairs import Lairs
from doppleganger.maps.navigation import WalkGrid
from doppleganger.maps.placements import Landing, Prop
from doppleganger.maps.zone_map import CAPTAIN_RADIUS, ZoneMap
from doppleganger.world.actors import Actor, Blow, Boss, Captain, Enemy, Ghost, Trap
from doppleganger.world.marks import Hazard
from doppleganger.world.physics.space import Layer, Physics


@dataclass(slots=True, eq=False)
class Shot:
    blow: Blow
    at: Vec2d
    velocity: Vec2d
    range_left: float
    pierce: int
    bounces: int
    missile: str
    fired: int
    struck: list[int] = field(default_factory=list)


@dataclass(slots=True, eq=False)
class Thing:
    """Something that she can walk up to and use."""

    id: int
    kind: ThingKind
    at: Vec2d
    prop: Prop | None = None
    item: Item | None = None
    person: str | None = None
    boss: str | None = None
    """Whose chest it is."""
    cache: str | None = None
    """What a save knows it by."""
    prize: str | None = None
    """The item in it, beside what is rolled."""
    opened_at: int | None = None


class World:
    def __init__(
        self, zone: Zone, zone_map: ZoneMap, campaign: Campaign, dice: Dice, landing: Landing, lairs: Lairs
    ) -> None:
        self.zone, self._lairs = zone, lairs
        self.map = zone_map.with_shut(
            frozenset(g.name for g in zone_map.gates if not g.starts_open) - {landing.opens}
        )
        self.campaign = campaign
        self.rules = campaign.rules
        self.emit = campaign.emit
        self.dice = dice
        self.physics = Physics(zone_map.obstacles)
        self.physics.set_barriers(self.map)
        self.level = self.enemy_level()
        self.tick = 0
        self.ids = count(1)
        self.captain = self._landed_captain(landing.at)
        self.ghost: Ghost | None = None
        self.enemies: list[Enemy] = []
        """Those still alive."""
        self.stirring: list[Enemy] = []
        """Those of them who are awake or near her. The rest stand still, and cost no time."""
        self.traps: dict[str, Trap] = {}
        self.actors: dict[int, Actor] = {self.captain.id: self.captain}
        """Everyone by id, the dead included."""
        self.shots: list[Shot] = []
        self.things: dict[int, Thing] = {}
        self.using: ThingKind | None = None
        """What she last used, until she does something else. Sailing and saving need the right one."""
        self.hazards: list[Hazard] = []
        self.triggers = list(zone_map.triggers)
        """Those that she has not yet set off."""
        self.sprung: list[int] = []
        """The hidden packs that have appeared."""
        self.cues: list[str] = []
        """The scenarios waiting to run."""
        self.hush_until = 0
        """They wait until this tick, so that a boss is seen to fall, or its chest to open."""
        self.cleared = False
        self.gates_released = False
        """Set when a guest boss falls, which has no scenario to open the gates."""
        for fixture in zone_map.fixtures:
            self.add_thing(fixture.kind, fixture.prop.at).prop = fixture.prop

    @property
    def captain_grid(self) -> WalkGrid:
        """Where she can walk, with the gates as they stand."""
        return self.map.walk_grid(CAPTAIN_RADIUS)

    @property
    def mirror(self) -> Ghost | None:
        """The ghost, if it repeats her skills."""
        return self.ghost if self.captain.stat(Bind.ECHO) else None

    @property
    def boss(self) -> Boss | None:
        return next((enemy for enemy in self.enemies if isinstance(enemy, Boss)), None)

    def boss_record(self, boss: str) -> str:
        return self._lairs.record_of(boss, self.zone.island)

    def is_guest(self, boss: str) -> bool:
        return self.boss_record(boss) != boss

    def enemy_level(self) -> int:
        return self.rules.whole(
            "enemy_level", zone_level=self.zone.entry.level, tide=self.campaign.progress.tide
        )

    def character_of(self, actor: int) -> str:
        """The entity whose sheet an actor or a trap has, or `captain`."""
        found = self.actors.get(actor) or next(trap for trap in self.traps.values() if trap.id == actor)
        return found.sheet.character or found.look

    def stir(self, enemy: Enemy) -> None:
        if enemy not in self.stirring:
            self.stirring.append(enemy)

    def add_thing(self, kind: ThingKind, at: Vec2d) -> Thing:
        thing = Thing(next(self.ids), kind, at)
        self.things[thing.id] = thing
        return thing

    def usable(self, kind: ThingKind) -> list[Thing]:
        return [thing for thing in self.things.values() if thing.kind is kind and thing.opened_at is None]

    def nearest_foe(self, at: Vec2d, within: float, but: Container[int] = ()) -> Actor | None:
        """Among the enemies, and the dummy, in plain sight of that spot."""
        near = (
            self.actors[each] for each in self.physics.bodies_near(at, within, Layer.ENEMY) if each not in but
        )
        nearest_first = sorted(near, key=lambda foe: dist(foe.at, at))
        return next((foe for foe in nearest_first if self.physics.in_plain_sight(at, foe.at)), None)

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
