"""A set piece is a small map that is made in Tiled, and joined whole to generated islets."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum, auto
from functools import cached_property
from pathlib import Path

import numpy as np
import scipy
from pymunk import Vec2d

from doppleganger.core.errors import InputError, unknown
from doppleganger.islets.brief import GUARDIAN, HIGH_GROUND, HOLD, VAULT
from doppleganger.islets.fields import Mask, distance_to, grown, index_of, mask_of, spots_in, unit
from doppleganger.maps.navigation import WalkGrid
from doppleganger.maps.obstacles import SAMPLES_PER_TILE, Blocks, Obstacles
from doppleganger.maps.placements import Marker
from doppleganger.maps.properties import ground_of
from doppleganger.maps.tiled.schema import LayerNode, MapNode, ObjectNode
from doppleganger.maps.tiled.tiles import GID_MASK
from doppleganger.maps.zone_map import ZoneMap

DOOR = "door"
PAD = 4
"""A piece's masks reach this many corners beyond its map."""
WIDEST_FOE = 0.6
_ROOM_FOR_TWINS = 1.2
_ROUND_AN_OBJECT, _NOTCHES = 1.5, 3
_LEFT_OPEN = 1
"""An islet keeps this many corners free round a piece's used ground."""


class Role(StrEnum):
    CAMP = auto()
    LANDMARK = auto()
    NOOK = auto()
    HOLD = auto()
    HIGH_GROUND = auto()
    VAULT = auto()
    ARENA = auto()


SITE_OF = {Role.HOLD: HOLD, Role.HIGH_GROUND: HIGH_GROUND, Role.VAULT: VAULT, Role.ARENA: GUARDIAN}


def role_of(document: MapNode, file: Path) -> Role:
    if not (name := str(document.properties.get("role", "")).strip().casefold()):
        raise InputError(file, "map", f"a set piece needs the map property 'role', one of {', '.join(Role)}")
    if name not in set(Role):
        raise InputError(file, "map, property 'role'", unknown("role", name, list(map(str, Role))))
    return Role(name)


def objects_in(layers: Sequence[LayerNode]) -> Iterator[ObjectNode]:
    for layer in layers:
        yield from objects_in(layer.layers) if layer.type == "group" else layer.objects


@dataclass(frozen=True, eq=False)
class SetPiece:
    role: Role
    zone: ZoneMap
    nodes: tuple[ObjectNode, ...]
    """These are its objects as they were saved, in the order of the map's."""
    tilesets: tuple[tuple[int, Path], ...]
    """Each tileset's first gid comes with its file."""

    def marked(self, what: str, name: str | None = None) -> list[Marker]:
        return [each for each in self.zone.markers if each.what == what and name in {None, each.name}]

    @cached_property
    def doors(self) -> list[Vec2d]:
        return [marker.area.centre for marker in self.marked("site", DOOR)]

    @cached_property
    def prop_names(self) -> set[str]:
        return {prop.tile.picture.file.stem for prop in self.zone.props}

    @cached_property
    def covered(self) -> Mask:
        """Return the corners that its overlays paint."""
        tiled = self.zone.tiled
        covered = np.zeros((tiled.height + 1, tiled.width + 1), dtype=bool)
        for layer in tiled.layers[1:]:
            for gid in filter(None, np.unique(layer.gids).tolist()):
                terrains, cells = tiled.tiles[gid & GID_MASK].corners, layer.gids == gid
                for number, (down, across) in enumerate(((0, 0), (0, 1), (1, 1), (1, 0))):
                    if not terrains or terrains[number].name:
                        covered[down : down + tiled.height, across : across + tiled.width] |= cells
        return np.pad(covered, PAD)

    @cached_property
    def used(self) -> Mask:
        """Return the corners under and among its overlays and objects."""
        points = (
            point + Vec2d(PAD, PAD) for each in self.zone.tiled.objects for point in ground_of(each).points
        )
        used = self.covered | (distance_to(mask_of(self.covered.shape, points)) <= _ROUND_AN_OBJECT)
        closed = distance_to(np.pad(distance_to(used)[1:-1, 1:-1] > _NOTCHES, 1, constant_values=True))
        return np.asarray(scipy.ndimage.binary_fill_holes(used | (closed > _NOTCHES)))

    @cached_property
    def middle(self) -> Vec2d:
        spots = spots_in(self.used)
        return sum(spots, Vec2d(0, 0)) / len(spots) - Vec2d(PAD, PAD)

    @cached_property
    def obstacles(self) -> Obstacles:
        """Return its obstacles, with a wall wherever an islet may put one."""
        free = (
            grown(self.used, _LEFT_OPEN)[PAD:-PAD, PAD:-PAD]
            .repeat(SAMPLES_PER_TILE, 0)
            .repeat(SAMPLES_PER_TILE, 1)
        )
        half = SAMPLES_PER_TILE // 2
        grid = np.where(free[half:-half, half:-half], self.zone.obstacles.grid, np.uint8(Blocks.FEET))
        return Obstacles(grid, ())

    @cached_property
    def wide_grid(self) -> WalkGrid:
        return WalkGrid(self.obstacles, WIDEST_FOE)

    def depth_of(self, door: Vec2d) -> float:
        """Return how many tiles of the piece a way must cross, as it leaves a door away from the middle."""
        heading, depth = unit(door - self.middle), 0.0
        while self.used[index_of(door + heading * depth + Vec2d(PAD, PAD))]:
            depth += 0.5
        return depth

    def posts_for(self, what: str) -> list[Vec2d]:
        """Return where a `pack` or an `elite` may stand: those of its spots that any foe can walk out of."""
        room = _ROOM_FOR_TWINS if what == "elite" else WIDEST_FOE + 0.2
        spots = (marker.area.centre for marker in self.marked(what))
        return [
            at
            for at in spots
            if self.obstacles.clearance_at(*at) >= room and self.wide_grid.connects(at, self.doors[0])
        ]
