"""Turns a Tiled map into a playable one."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path

from pymunk import Vec2d

from doppleganger.content.rules import Rules
from doppleganger.core.errors import InputError, unknown
from doppleganger.core.isometric import TILE_HEIGHT, TILE_WIDTH
from doppleganger.maps.navigation import WalkGrid
from doppleganger.maps.obstacles import Blocks, Obstacles
from doppleganger.maps.placements import (
    Cache,
    Elite,
    Fixture,
    Gate,
    Landing,
    Light,
    Pack,
    Post,
    Prop,
    Trigger,
    Vent,
)
from doppleganger.maps.shapes import Area
from doppleganger.maps.survey import Survey
from doppleganger.maps.tiled.reader import TiledMap, read_map

CAPTAIN_RADIUS = 0.25
LONGEST_STRETCH = 2.5
"""How far she reaches for a thing that she can get no nearer to, such as a boat afloat."""


@dataclass(eq=False)
class ZoneMap:
    """As loaded, all its gates are open. `with_shut` gives it with some of them shut."""

    tiled: TiledMap
    obstacles: Obstacles
    start: Vec2d
    props: tuple[Prop, ...]
    fixtures: tuple[Fixture, ...]
    posts: tuple[Post, ...]
    packs: tuple[Pack, ...]
    elites: tuple[Elite, ...]
    chest_areas: tuple[Area, ...]
    gates: tuple[Gate, ...]
    triggers: tuple[Trigger, ...]
    landings: tuple[Landing, ...]
    routes: Mapping[str, tuple[Vec2d, ...]]
    caches: tuple[Cache, ...]
    vents: tuple[Vent, ...]
    barrages: tuple[Area, ...]
    lights: tuple[Light, ...]
    shut: frozenset[str] = frozenset()
    _variants: dict[frozenset[str], "ZoneMap"] = field(default_factory=dict)
    _grids: dict[float, WalkGrid] = field(default_factory=dict)

    def __post_init__(self) -> None:
        self._variants[self.shut] = self

    def with_shut(self, shut: frozenset[str]) -> "ZoneMap":
        if shut not in self._variants:
            barriers = self.barriers(shut)
            return replace(
                self, shut=shut, obstacles=self._variants[frozenset()].obstacles.plus(barriers), _grids={}
            )
        return self._variants[shut]

    def barriers(self, shut: frozenset[str]) -> list[tuple[Area, Blocks]]:
        return [piece for gate in self.gates if gate.name in shut for piece in gate.barrier]

    def walk_grid(self, radius: float) -> WalkGrid:
        """Bodies of about the same size share a grid."""
        size = math.ceil(radius * 10) / 10
        if size not in self._grids:
            self._grids[size] = WalkGrid(self.obstacles, size)
        return self._grids[size]


def load_zone_map(file: Path, rules: Rules) -> ZoneMap:
    tiled = read_map(file)
    if (tiled.tile_width, tiled.tile_height) != (TILE_WIDTH, TILE_HEIGHT):
        raise InputError(file, "map", f"in Map Properties, set the tile size to {TILE_WIDTH}x{TILE_HEIGHT}")
    survey = Survey(rules)
    for placed in tiled.objects:
        try:
            survey.add(placed)
        except ValueError as error:
            raise InputError(file, placed.where, str(error)) from None
    if len(survey.starts) != 1:
        places = "".join(f"; {where}" for _, where in survey.starts)
        raise InputError(
            file, "map", f"it needs one object of class 'start', and has {len(survey.starts)}{places}"
        )
    [(start, where)] = survey.starts
    for pack in survey.packs:
        if pack.route and pack.route not in survey.routes:
            raise InputError(file, f"pack {pack.name!r}", unknown("route", pack.route, survey.routes))
    for landing in survey.landings:
        if landing.opens and landing.opens not in (gates := [gate.name for gate in survey.gates]):
            raise InputError(file, f"landing {landing.id!r}", unknown("gate", landing.opens, gates))
    obstacles = Obstacles.of(tiled, [*survey.floors, *sorted(survey.walls, key=lambda wall: wall[1])])
    if obstacles.clearance_at(*start) < 2 * CAPTAIN_RADIUS:
        raise InputError(file, where, "the start is in or against a wall or water")
    for landing in survey.landings:
        if obstacles.clearance_at(*landing.at) < CAPTAIN_RADIUS:
            raise InputError(file, f"landing {landing.id!r}", "it is in or against a wall or water")
    return ZoneMap(
        tiled=tiled,
        obstacles=obstacles,
        start=start,
        props=tuple(survey.props),
        fixtures=tuple(survey.fixtures),
        posts=tuple(survey.posts),
        packs=tuple(survey.packs),
        elites=tuple(survey.elites),
        chest_areas=tuple(survey.chest_areas),
        gates=tuple(survey.gates),
        triggers=tuple(survey.triggers),
        landings=tuple(survey.landings),
        routes=survey.routes,
        caches=tuple(survey.caches),
        vents=tuple(survey.vents),
        barrages=tuple(survey.barrages),
        lights=tuple(survey.lights),
    )
