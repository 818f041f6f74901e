"""This module turns a Tiled map into a playable one."""

import math
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path

from pymunk import Vec2d

from doppleganger.content.rules import Rules
from doppleganger.core.errors import unknown
from doppleganger.maps.curios import Curio
from doppleganger.maps.findings import Finding, refuse
from doppleganger.maps.navigation import WalkGrid
from doppleganger.maps.obstacles import Blocks, Obstacles
from doppleganger.maps.placements import (
    Cache,
    Elite,
    Fixture,
    Gate,
    Landing,
    Light,
    Marker,
    Pack,
    Post,
    Prop,
    Token,
    Trigger,
    Vent,
)
from doppleganger.maps.properties import names_in, optional_text
from doppleganger.maps.shapes import Area
from doppleganger.maps.survey import Survey
from doppleganger.maps.switches import PLATE, Switch, fault_of_switch
from doppleganger.maps.tiled.limits import LimitError
from doppleganger.maps.tiled.reader import TiledMap, read_map

LARGEST_ZONE, MOST_ENEMIES = 100_000, 5_000
"""These limits are at least fifteen times the game's own zones. At that area, the grids take about 1 GB."""
CAPTAIN_RADIUS = 0.25
ARMS_LENGTH = 0.9
"""The captain uses a thing as soon as she is this near."""
LONGEST_STRETCH = 2.5
"""The captain reaches this far for a thing that she can get no nearer to, such as a boat afloat."""


@dataclass(eq=False)
class ZoneMap:
    """A zone's map is loaded with all its gates open. `with_shut` gives it with some of them shut."""

    tiled: TiledMap
    markers: tuple[Marker, ...]
    obstacles: Obstacles
    start: Vec2d
    props: tuple[Prop, ...]
    fixtures: tuple[Fixture, ...]
    posts: tuple[Post, ...]
    packs: tuple[Pack, ...]
    elites: tuple[Elite, ...]
    curios: tuple[Curio, ...]
    chest_areas: tuple[Area, ...]
    gates: tuple[Gate, ...]
    switches: tuple[Switch, ...]
    tokens: tuple[Token, ...]
    triggers: tuple[Trigger, ...]
    landings: tuple[Landing, ...]
    routes: Mapping[str, tuple[Vec2d, ...]]
    caches: tuple[Cache, ...]
    vents: tuple[Vent, ...]
    barrages: tuple[Area, ...]
    lights: tuple[Light, ...]
    shut: frozenset[str] = frozenset()
    _variants: dict[frozenset[str], "ZoneMap"] = field(default_factory=dict)
    _grids: dict[int, WalkGrid] = field(default_factory=dict)

    def __post_init__(self) -> None:
        self._variants[self.shut] = self

    def with_shut(self, shut: frozenset[str]) -> "ZoneMap":
        if shut not in self._variants:
            barriers = self.barriers(shut)
            return replace(
                self, shut=shut, obstacles=self._variants[frozenset()].obstacles.plus(barriers), _grids={}
            )
        return self._variants[shut]

    def free_grids(self) -> None:
        """Free the grids, which are worked out again, the same, when they are next needed."""
        for variant in self._variants.values():
            variant._grids.clear()
            vars(variant.obstacles).pop("clearance", None)

    def barriers(self, shut: frozenset[str]) -> list[tuple[Area, Blocks]]:
        return [piece for gate in self.gates if gate.name in shut for piece in gate.barrier]

    def walk_grid(self, radius: float) -> WalkGrid:
        """Bodies of about the same size share a grid."""
        tenths = math.ceil(radius * 10)
        if tenths not in self._grids:
            self._grids[tenths] = WalkGrid(self.obstacles, tenths / 10)
        return self._grids[tenths]


def load_zone_map(file: Path, rules: Rules) -> ZoneMap:
    return survey_map(read_map(file), rules, refuse)


def survey_map(
    tiled: TiledMap, rules: Rules, report: Callable[[Finding], None], *, needs_a_start: bool = True
) -> ZoneMap:
    """If `report` returns, the faulty object is left out. With no start, the captain starts in the middle."""
    if tiled.width * tiled.height > LARGEST_ZONE:
        cause = f"{tiled.width}x{tiled.height} is more than the {LARGEST_ZONE:,} tiles that a zone may have"
        raise LimitError(tiled.file, "map", f"{cause}; split it into zones")
    survey = Survey(rules)
    for placed in tiled.objects:
        try:
            survey.add(placed)
        except ValueError as error:
            report(Finding.at("error", tiled, Marker.at_origin(placed), str(error)))
    if len(survey.elites) + sum(len(pack.enemies) for pack in survey.packs) > MOST_ENEMIES:
        raise LimitError(tiled.file, "map", f"a zone may have at most {MOST_ENEMIES:,} enemies")
    obstacles = Obstacles.of(tiled, [*survey.floors, *sorted(survey.walls, key=lambda wall: wall[1])])
    starts = [marker for marker in survey.markers if marker.what == "start"]
    if needs_a_start and not starts:
        report(Finding("error", tiled.file, "it needs one object of class 'start', and has none", "map"))
    for extra in starts[1:]:
        report(Finding.at("error", tiled, extra, f"a map needs one start, and this has {len(starts)}"))
    for marker in survey.markers:
        if fault := _fault_of(marker, survey, obstacles):
            report(Finding.at("error", tiled, marker, fault))
    start = starts[0].area.centre if starts else Vec2d(tiled.width, tiled.height) / 2
    return ZoneMap(
        tiled=tiled,
        markers=tuple(survey.markers),
        obstacles=obstacles,
        start=start,
        props=tuple(survey.props),
        fixtures=tuple(survey.fixtures),
        posts=tuple(survey.posts),
        packs=tuple(survey.packs),
        elites=tuple(survey.elites),
        curios=tuple(survey.curios),
        chest_areas=tuple(survey.chest_areas),
        gates=tuple(survey.gates),
        switches=tuple(survey.switches),
        tokens=tuple(survey.tokens),
        triggers=tuple(survey.triggers),
        landings=tuple(survey.landings),
        routes=survey.routes,
        caches=tuple(survey.caches),
        vents=tuple(survey.vents),
        barrages=tuple(survey.barrages),
        lights=tuple(survey.lights),
    )


def _fault_of(marker: Marker, survey: Survey, obstacles: Obstacles) -> str | None:
    """Return a fault that shows only once all the objects are known."""
    room = {"start": 2 * CAPTAIN_RADIUS, "landing": CAPTAIN_RADIUS, PLATE: CAPTAIN_RADIUS}.get(marker.what)
    if room and obstacles.clearance_at(*marker.area.centre) < room:
        return f"the {marker.what} is in or against a wall or water"
    route = optional_text(marker.placed, "route")
    if marker.what == "pack" and route and route not in survey.routes:
        return unknown("route", route, survey.routes)
    for gate in names_in(marker.placed, "opens") if marker.what == "landing" else ():
        if gate not in (gates := [each.name for each in survey.gates]):
            return unknown("gate", gate, gates)
    for switch in survey.switches:
        if switch.id == marker.placed.node.id:
            return fault_of_switch(switch, survey.switches, survey.gates)
    return None
