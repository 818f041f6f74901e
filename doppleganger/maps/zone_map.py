"""Turns a Tiled map into a playable one: each object class is one method of `_Survey`."""

import math
import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from pathlib import Path

from pymunk import Vec2d

from doppleganger.content.rules import Rules
from doppleganger.core.errors import InputError, unknown
from doppleganger.core.isometric import TILE_HEIGHT, TILE_WIDTH, to_tiles
from doppleganger.core.words import ThingKind
from doppleganger.maps.navigation import WalkGrid
from doppleganger.maps.obstacles import Blocks, Obstacles
from doppleganger.maps.placements import Elite, Fixture, Pack, Post, Prop
from doppleganger.maps.shapes import Area, area_of, footprints, picture_corner
from doppleganger.maps.tiled.reader import MapObject, TiledMap, read_map

CAPTAIN_RADIUS = 0.25
LONGEST_STRETCH = 2.5
"""How far she reaches for a thing that she can get no nearer to, such as a boat afloat."""
_POST_RADII = {"person": 0.15, "stash": 0.35, "dummy": 0.15}
CLASSES = (
    "start",
    "pack",
    "elite",
    "chest_area",
    "wall",
    "floor",
    "boat",
    "helm",
    "cabin_door",
    *_POST_RADII,
)
_LARGEST_PACK = 200
_HEADCOUNT = re.compile(r"(\d+)?\s*(\S+)")


@dataclass(eq=False)
class ZoneMap:
    tiled: TiledMap
    obstacles: Obstacles
    start: Vec2d
    props: tuple[Prop, ...]
    fixtures: tuple[Fixture, ...]
    posts: tuple[Post, ...]
    packs: tuple[Pack, ...]
    elites: tuple[Elite, ...]
    chest_areas: tuple[Area, ...]
    _grids: dict[float, WalkGrid] = field(default_factory=dict)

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
    survey = _Survey(rules)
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
    obstacles = Obstacles(tiled, [*survey.floors, *sorted(survey.walls, key=lambda wall: wall[1])])
    if obstacles.clearance_at(*start) < 2 * CAPTAIN_RADIUS:
        raise InputError(file, where, "the start is in or against a wall or water")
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
    )


class _Survey:
    def __init__(self, rules: Rules) -> None:
        self._rules = rules
        self.starts: list[tuple[Vec2d, str]] = []
        self.props: list[Prop] = []
        self.fixtures: list[Fixture] = []
        self.posts: list[Post] = []
        self.packs: list[Pack] = []
        self.elites: list[Elite] = []
        self.chest_areas: list[Area] = []
        self.floors: list[tuple[Area, Blocks]] = []
        self.walls: list[tuple[Area, Blocks]] = []
        self._classes: dict[str, Callable[[MapObject], object]] = {
            "start": lambda placed: self.starts.append((area_of(placed).centre, placed.where)),
            "chest_area": lambda placed: self.chest_areas.append(area_of(placed)),
            "floor": lambda placed: self.floors.append((area_of(placed), Blocks.NOTHING)),
            "wall": self._wall,
            "pack": self._pack,
            "elite": self._elite,
            **dict.fromkeys(_POST_RADII, self._post),
            ThingKind.HELM: self._fixture,
            ThingKind.CABIN_DOOR: self._fixture,
            ThingKind.BOAT: self._fixture,
        }

    def add(self, placed: MapObject) -> None:
        if _class_of(placed):
            self._classes[_known("class", _class_of(placed), CLASSES)](placed)
        elif placed.tile:
            self._prop(placed)

    def _prop(self, placed: MapObject) -> Prop:
        tile, node = placed.tile, placed.node
        if tile is None:
            raise ValueError(f"a {node.type} must be a tile object, so that there is something to click")
        corner = picture_corner(placed, tile)
        foot = Vec2d(tile.picture.width / 2, tile.picture.height - _number(placed, "foot"))
        flat = str(node.properties.get("flat")).casefold() == "true"
        prop = Prop(tile, node.gid, corner, to_tiles(corner + foot), flat)
        self.props.append(prop)
        blocks = Blocks.named({"blocks": "feet", **node.properties})
        if blocks:
            self.walls += [(area, blocks) for area in footprints(tile, corner, node.gid)]
        return prop

    def _fixture(self, placed: MapObject) -> None:
        self.fixtures.append(Fixture(ThingKind(_class_of(placed)), self._prop(placed)))

    def _post(self, placed: MapObject) -> None:
        what, at = _class_of(placed), area_of(placed).centre
        who = _known("person", _text(placed, "who"), self._rules.people) if what == "person" else ""
        self.posts.append(Post(what, at, who))
        self.walls.append((Area.round(at, _POST_RADII[what]), Blocks.FEET))

    def _wall(self, placed: MapObject) -> None:
        if blocks := Blocks.named({"blocks": "shots", **placed.node.properties}):
            self.walls.append((area_of(placed), blocks))

    def _pack(self, placed: MapObject) -> None:
        enemies: list[str] = []
        for entry in filter(None, map(str.strip, re.split("[,;\n]", _text(placed, "enemies")))):
            if not (headcount := _HEADCOUNT.fullmatch(entry)):
                raise ValueError(f"cannot read {entry!r}; write the enemies as '4 crab, 2 monkey'")
            count = int(headcount[1] or 1)
            if len(enemies) + count > _LARGEST_PACK:
                raise ValueError(f"a pack holds at most {_LARGEST_PACK} enemies")
            enemies += [_known("enemy", headcount[2], self._rules.enemies)] * count
        self.packs.append(Pack(placed.node.name, area_of(placed), tuple(enemies)))

    def _elite(self, placed: MapObject) -> None:
        enemy = _known("enemy", _text(placed, "enemy"), self._rules.enemies)
        trait = _known("trait", _text(placed, "trait"), self._rules.ids("elite_trait"))
        self.elites.append(Elite(area_of(placed).centre, enemy, trait, _text(placed, "name")))


def _class_of(placed: MapObject) -> str:
    return placed.node.type.strip().casefold()


def _known(what: str, name: str, known: Iterable[str]) -> str:
    spellings = {spelling.casefold(): spelling for spelling in known}
    if name.casefold() not in spellings:
        raise ValueError(unknown(what, name, spellings.values()))
    return spellings[name.casefold()]


def _text(placed: MapObject, name: str) -> str:
    text = str(placed.node.properties.get(name) or "").strip()
    if not text:
        raise ValueError(f"the class {_class_of(placed)!r} needs the property {name!r}")
    return text


def _number(placed: MapObject, name: str) -> int:
    value = placed.node.properties.get(name, 0)
    try:
        return round(float(value))
    except (TypeError, ValueError, OverflowError):
        raise ValueError(f"the property {name!r} must be a number, not {value!r}") from None
