"""A theme says how a sketch becomes an island."""

from dataclasses import dataclass

from doppleganger.islets.landscape import Region
from doppleganger.islets.sketch import Sign

Piece = tuple[str, float, float]
"""A piece is a prop, and how many tiles to the right and in front of its scene's middle it stands."""


@dataclass(frozen=True, slots=True)
class Scatter:
    region: Region
    props: str
    """These patterns match the names of the props' pictures, as in `palm_* tree_0`."""
    chance: float
    """Each corner of the region that has room gets a prop with this chance."""
    gap: float = 1
    """A prop keeps at least this many tiles from anything else that stands."""


@dataclass(frozen=True, slots=True)
class Glow:
    colour: str
    radius: float


@dataclass(frozen=True, slots=True)
class Theme:
    tier: int
    level: int
    music: str
    weather: str
    life: tuple[str, ...]
    chart: tuple[int, int]
    background: str
    tilesets: tuple[str, ...]
    layers: dict[str, tuple[Region, ...]]
    """This lists each terrain set from the base up, with the region of each of its terrains."""
    boat: str
    scenes: dict[Sign, tuple[Piece, ...]]
    scatters: tuple[Scatter, ...]
    """Earlier scatters have the first pick of the ground."""
    glows: dict[str, Glow]
    """Each prop whose name fits a pattern gives that pattern's light."""
    packs: tuple[str, ...]
    """The packs are listed from the weakest, which goes nearest to the start."""
    elite: dict[str, str]
    pool_glow: Glow | None = None
