"""Placements are what a level designer puts in a map, as the game uses them."""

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
    """A prop is a picture in the scene."""

    tile: Tile
    gid: int
    corner: Vec2d
    """This is the top left of the picture, in pixels."""
    at: Vec2d
    """The prop meets the ground here, in tiles."""
    flat: bool


@dataclass(frozen=True, slots=True)
class Fixture:
    """A fixture is a prop that the captain can use."""

    kind: ThingKind
    prop: Prop


@dataclass(frozen=True, slots=True)
class Pack:
    name: str
    area: Area
    enemies: tuple[str, ...]
    hidden: bool = False
    scenario: str = ""
    """This scenario runs when the last enemy of the pack dies."""
    route: str = ""


@dataclass(frozen=True, slots=True)
class Elite:
    at: Vec2d
    enemy: str
    traits: tuple[str, ...]
    """In a map these are the ones that it names. On an enemy they are all that it has."""
    name: str


@dataclass(frozen=True, slots=True)
class Post:
    """A post places something whose picture the game supplies: a person, a boss, a keg and the like."""

    what: str
    at: Vec2d
    who: str = ""
    once_cleared: bool = False
    """The person comes out only when the zone is cleared."""


@dataclass(frozen=True, slots=True)
class Cache:
    id: int
    """This is Tiled's number for the object, by which saves know it."""
    at: Vec2d
    item: str | None


@dataclass(frozen=True, slots=True)
class Token:
    """A token lies in a map, unless the pack or the elite of that number drops it."""

    id: int
    """This is Tiled's number for the object, by which saves know it."""
    at: Vec2d
    item: str
    pack: int | None = None
    elite: int | None = None

    @property
    def lies(self) -> bool:
        return self.pack is None and self.elite is None


@dataclass(frozen=True, slots=True)
class Vent:
    at: Vec2d
    delay: float


@dataclass(frozen=True, slots=True)
class Light:
    at: Vec2d
    colour: str
    """The colour is written as `rrggbb`."""
    radius: float


@dataclass(frozen=True, slots=True)
class Gate:
    name: str
    prop: Prop
    barrier: tuple[tuple[Area, Blocks], ...]
    starts_open: bool

    @property
    def middle(self) -> Vec2d:
        """This is the middle of its footprint, which its picture's foot need not be."""
        corners = tuple(point for area, _ in self.barrier for point in area.points)
        return Area(corners).centre if corners else self.prop.at


@dataclass(frozen=True, slots=True)
class Trigger:
    area: Area
    scenario: str
    repeats: bool = False


@dataclass(frozen=True, slots=True)
class Landing:
    id: str
    name: str
    at: Vec2d
    opens: tuple[str, ...] = ()
    """These gates stand open when the captain sails here."""


@dataclass(frozen=True, slots=True)
class Marker:
    """A marker is an object with a class, as the designer placed it."""

    placed: MapObject
    what: str
    area: Area

    @classmethod
    def at_origin(cls, placed: MapObject) -> "Marker":
        """Make a bare marker for an object whose class or properties may be at fault."""
        return cls(placed, "", Area((to_tiles(placed.origin),)))

    @property
    def name(self) -> str:
        return self.placed.node.name.strip()
