"""What a level designer places in a map, as the game uses it."""

from dataclasses import dataclass

from pymunk import Vec2d

from doppleganger.core.isometric import to_tiles
from doppleganger.core.words import ThingKind
from doppleganger.maps.obstacles import Blocks
from doppleganger.maps.shapes import Area
from doppleganger.maps.tiled.reader import MapObject
from doppleganger.maps.tiled.tiles import Tile


@dataclass(frozen=True, slots=True, eq=False)
class Prop:
    """A picture in the scene."""

    tile: Tile
    gid: int
    corner: Vec2d
    """The top left of the picture, in pixels."""
    at: Vec2d
    """Where it meets the ground, in tiles."""
    flat: bool


@dataclass(frozen=True, slots=True)
class Fixture:
    """A prop that she can use."""

    kind: ThingKind
    prop: Prop


@dataclass(frozen=True, slots=True)
class Pack:
    name: str
    area: Area
    enemies: tuple[str, ...]
    hidden: bool = False
    scenario: str = ""
    """Runs when the last of it dies."""
    route: str = ""


@dataclass(frozen=True, slots=True)
class Elite:
    at: Vec2d
    enemy: str
    trait: str
    name: str


@dataclass(frozen=True, slots=True)
class Post:
    """Where something stands whose picture the game supplies: a person, a boss, a keg and the like."""

    what: str
    at: Vec2d
    who: str = ""
    once_cleared: bool = False
    """A person who comes out only when the zone is cleared."""


@dataclass(frozen=True, slots=True)
class Cache:
    id: int
    """Tiled's number for the object, by which saves know it."""
    at: Vec2d
    item: str | None


@dataclass(frozen=True, slots=True)
class Vent:
    at: Vec2d
    delay: float


@dataclass(frozen=True, slots=True)
class Light:
    at: Vec2d
    colour: str
    """As `rrggbb`."""
    radius: float


@dataclass(frozen=True, slots=True)
class Gate:
    name: str
    prop: Prop
    barrier: tuple[tuple[Area, Blocks], ...]
    starts_open: bool


@dataclass(frozen=True, slots=True)
class Trigger:
    area: Area
    scenario: str


@dataclass(frozen=True, slots=True)
class Landing:
    id: str
    name: str
    at: Vec2d
    opens: str = ""
    """The gate that stands open when she sails here."""


@dataclass(frozen=True, slots=True)
class Marker:
    """An object with a class, as the designer placed it."""

    placed: MapObject
    what: str
    area: Area

    @classmethod
    def at_origin(cls, placed: MapObject) -> "Marker":
        """For one whose class or properties may be at fault."""
        return cls(placed, "", Area((to_tiles(placed.origin),)))

    @property
    def name(self) -> str:
        return self.placed.node.name.strip()
