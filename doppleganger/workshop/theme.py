"""What a theme says about how a sketch becomes an island."""

from dataclasses import dataclass

from doppleganger.workshop.landscape import Region
from doppleganger.workshop.sketch import Sign

Piece = tuple[str, float, float]
"""A prop of a scene, and how many tiles to the right of the scene's middle and in front of it it stands."""


@dataclass(frozen=True, slots=True)
class Scatter:
    region: Region
    props: str
    """Patterns for the names of their pictures, as in `palm_* tree_0`."""
    chance: float
    """For each corner of the region that has room."""
    gap: float = 1
    """The least distance to anything else that stands, in tiles."""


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
    """From the base up: each terrain set, and the region of each of its terrains."""
    boat: str
    scenes: dict[Sign, tuple[Piece, ...]]
    scatters: tuple[Scatter, ...]
    """The first have the first pick of the ground."""
    glows: dict[str, Glow]
    """The light given by each prop whose name fits the pattern."""
    packs: tuple[str, ...]
    """The weakest first, which goes nearest to the start."""
    elite: dict[str, str]
    pool_glow: Glow | None = None
