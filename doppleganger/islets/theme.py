"""A theme says which ground and props an island is made of. Patterns name props, as in `palm_* tree_0`."""

import re
from collections.abc import Iterator
from enum import StrEnum, auto
from itertools import chain
from typing import Annotated, Any, NamedTuple

from pydantic import BeforeValidator, Field, NonNegativeFloat, PositiveFloat

from doppleganger.content.record import Record
from doppleganger.islets.landscape import Region

Share = Annotated[float, Field(ge=0, le=1)]
Colour = Annotated[str, Field(pattern="^#[0-9a-fA-F]{6}$")]
_PART = re.compile(r"(\S+) +(-?\d+(?:\.\d+)?) +(-?\d+(?:\.\d+)?)(?: +x(\d\d?))?(?: +y(\d\d?))?")


class Part(NamedTuple):
    """A part is a prop of a scene, so many tiles to the right and in front of its middle."""

    props: str
    right: float
    front: float
    along_x: int
    along_y: int
    """It is repeated at each tile along the map's axes, which makes a fence or a field."""


def _parts(text: Any) -> list[Part]:
    parts = []
    for entry in map(str.strip, str(text).split(",")):
        if not (found := _PART.fullmatch(entry)):
            raise ValueError(f"cannot read {entry!r}; write each prop as 'tent 0.5 -1' or 'fence_x_* 0 2 x4'")
        parts.append(Part(found[1], float(found[2]), float(found[3]), int(found[4] or 1), int(found[5] or 1)))
    return parts


class Scene(Record):
    """A scene is a few props that tell a little story."""

    props: Annotated[tuple[Part, ...], BeforeValidator(_parts)]
    ground: Region | None = None
    """The ground under its props is added to this region."""
    floor: Annotated[int, Field(ge=0, le=4)] = 0
    """With this, its ground is a square that reaches so many tiles from its middle."""


class Place(StrEnum):
    LANDING = auto()
    WAYSIDE = auto()
    BEACH = auto()
    WOOD = auto()
    SEA = auto()
    # She walks through all that is staged in these three.
    CLEARING = auto()
    BARE_GRASS = auto()
    BARE_SAND = auto()


WALKED_THROUGH = (Place.CLEARING, Place.BARE_GRASS, Place.BARE_SAND)


class Scatter(Record):
    region: Region
    props: str
    """Kinds that are parted by `|` grow in colonies of their own."""
    chance: Share
    """Each corner of the region that has room gets a prop with this chance."""
    gap: NonNegativeFloat = 1
    """A prop keeps at least this many tiles from anything else that stands."""
    apart: NonNegativeFloat = 0
    """It keeps this many from the others of the same scatter."""
    cover: Share = 1
    """The props keep to patches that cover this share of the region."""
    bunch: Annotated[int, Field(ge=1, le=12)] = 1
    """Up to this many come up together."""


class Border(Record):
    """A border is a string of beds along the edge of a region. She walks through them."""

    along: Region
    props: str
    """Each bed is of one of the kinds that are parted by `|`."""
    cover: Share
    out: float = 0.9
    """The beds lie this many tiles outside the region, or inside it if negative."""
    on: Region = Region.DRY
    step: Annotated[float, Field(ge=0.3)] = 0.6
    ground: tuple[Region, ...] = ()
    """The ground under a bed is added to the last of these, and each one before it reaches a tile further."""


class Glow(Record):
    colour: Colour
    radius: PositiveFloat


class Cliffs(Record):
    props: str
    cover: Share
    """This share of the woods that face the viewer stand on a cliff."""
    fall: str = ""
    """This prop pours into a pool at the cliff's foot."""


class Pier(Record):
    """A pier runs along the map's y axis."""

    planks: str
    half_width: PositiveFloat
    posts: str = ""


class NewElite(Record):
    enemy: str
    trait: str
    name: str


class NewIsland(Record):
    """This is what `island new` writes beside the ground."""

    tier: int
    level: int
    music: str
    weather: str
    life: tuple[str, ...]
    chart: tuple[int, int]
    packs: Annotated[tuple[str, ...], Field(min_length=1)]
    """The packs are listed from the weakest, which goes nearest to the start."""
    elite: NewElite


class Theme(Record):
    background: Colour
    tilesets: tuple[str, ...]
    layers: Annotated[dict[str, Annotated[tuple[Region, ...], Field(min_length=1)]], Field(min_length=1)]
    """This lists each terrain set from the base up, with the region of each of its terrains."""
    boat: str
    pier: Pier | None = None
    beaches: NonNegativeFloat = 3
    """The sand is about this many tiles wide on a coast that faces the viewer."""
    hinterland: Annotated[float, Field(ge=2, le=12)] = 7
    """The woods behind the ways are up to this many tiles deep."""
    shelves: Share = 0.2
    """This share of the coast is bare stone."""
    springs: Annotated[int, Field(ge=0, le=9)] = 1
    """Up to this many pools lie at the edge of the woods."""
    streams: Share = 0
    """Pools run along this share of the woods' edge. With any, they also fill the lakes."""
    rivers: Annotated[int, Field(ge=0, le=9)] = 0
    """Up to this many of the springs run on to the sea, and the ways ford them."""
    cliffs: Cliffs | None = None
    avenues: tuple[str, ...] = ()
    """The last steps to a set piece are lined with props of one of these patterns."""
    scenes: dict[Place, tuple[Scene, ...]] = Field(default_factory=dict)
    scatters: tuple[Scatter, ...] = ()
    """Earlier scatters have the first pick of the ground."""
    strays: Share = 1
    """Scatters that she walks through keep this share of a generated islet's open ground."""
    borders: tuple[Border, ...] = ()
    skirts: dict[Region, str] = Field(default_factory=dict)
    """These gather round the feet of what stands in each region."""
    stores: str = ""
    """Barrels and crates are stacked beside these props."""
    soft: tuple[str, ...] = ()
    """These terrain sets spread a little beyond where a set piece has painted them."""
    lookalikes: tuple[str, ...] = ()
    """Each lists words in props' names, such as colours, that change places from islet to islet."""
    stand_ins: dict[str, str] = Field(default_factory=dict)
    """Each of these props is shown as another of the same footprint."""
    glows: dict[str, Glow] = Field(default_factory=dict)
    """Each prop whose name fits a pattern gives that pattern's light."""
    pool_glow: Glow | None = None
    sketch_scenes: dict[str, Scene] = Field(default_factory=dict)
    """These are a sketch's `lamp`, `camp`, `wreck` and `monument`."""
    new_island: NewIsland

    def patterns(self) -> Iterator[str]:
        """Yield all that names scenery."""
        yield from self.avenues
        if self.pier:
            yield f"{self.pier.planks} {self.pier.posts}"
        if self.cliffs:
            yield f"{self.cliffs.props} {self.cliffs.fall}"
        for scene in chain(*self.scenes.values(), self.sketch_scenes.values()):
            yield from (part.props for part in scene.props)
        yield from (kind for scatter in self.scatters for kind in scatter.props.split("|"))
        yield from filter(None, (self.stores, *self.stand_ins, *self.stand_ins.values()))

    def walked_through(self) -> Iterator[str]:
        """Yield all that names props which are laid where she must be able to walk."""
        for scene in chain(*(self.scenes.get(place, ()) for place in WALKED_THROUGH)):
            yield from (part.props for part in scene.props)
        for kinds in (*(border.props for border in self.borders), *self.skirts.values()):
            yield from kinds.split("|")
