"""Sorts a map's objects by class. A faulty one raises ValueError with the cause."""

import math
import re
from collections.abc import Callable, Iterable
from contextlib import suppress

from pymunk import Vec2d

from doppleganger.content.art_index import looks
from doppleganger.content.rules import Rules
from doppleganger.core.errors import unknown
from doppleganger.core.isometric import to_tiles
from doppleganger.core.words import ThingKind
from doppleganger.maps.obstacles import Blocks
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
from doppleganger.maps.shapes import Area, area_of, footprints, picture_corner
from doppleganger.maps.tiled.reader import MapObject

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
    "exit",
    "gate",
    "trigger",
    "route",
    "landing",
    "boss",
    "keg",
    "cache",
    "vent",
    "barrage",
    "light",
    *_POST_RADII,
)
_LARGEST_PACK = 200
_USUAL_LIGHT, _WIDEST_LIGHT = 2.5, 12
# Tiled writes a colour with its opacity first.
_COLOUR = re.compile(r"#?(?:[0-9a-f]{2})?([0-9a-f]{6})", re.IGNORECASE)
_HEADCOUNT = re.compile(r"(\d+)?\s*(\S+)")


class Survey:
    def __init__(self, rules: Rules) -> None:
        self._rules = rules
        self._commons = [enemy for enemy, kind in rules.enemies.items() if not kind.boss]
        self.starts: list[tuple[Vec2d, str]] = []
        self.props: list[Prop] = []
        self.fixtures: list[Fixture] = []
        self.posts: list[Post] = []
        self.packs: list[Pack] = []
        self.elites: list[Elite] = []
        self.chest_areas: list[Area] = []
        self.gates: list[Gate] = []
        self.triggers: list[Trigger] = []
        self.landings: list[Landing] = []
        self.caches: list[Cache] = []
        self.vents: list[Vent] = []
        self.barrages: list[Area] = []
        self.lights: list[Light] = []
        self.routes: dict[str, tuple[Vec2d, ...]] = {}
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
            ThingKind.EXIT: self._fixture,
            "gate": self._gate,
            "trigger": lambda placed: self.triggers.append(Trigger(area_of(placed), self._scenario(placed))),
            "route": lambda placed: self.routes.update({placed.node.name.strip(): area_of(placed).points}),
            "landing": self._landing,
            "boss": self._boss,
            "cache": self._cache,
            "vent": lambda placed: self.vents.append(Vent(area_of(placed).centre, _number(placed, "delay"))),
            "barrage": lambda placed: self.barrages.append(area_of(placed)),
            "light": self._light,
            "keg": lambda placed: self.posts.append(Post("keg", area_of(placed).centre)),
        }

    def add(self, placed: MapObject) -> None:
        if _class_of(placed):
            self._classes[_known("class", _class_of(placed), CLASSES)](placed)
        elif placed.tile:
            self._prop(placed)

    def _prop(self, placed: MapObject) -> Prop:
        prop, barrier = self._picture(placed)
        self.walls += barrier
        return prop

    def _picture(self, placed: MapObject) -> tuple[Prop, list[tuple[Area, Blocks]]]:
        tile, node = placed.tile, placed.node
        if tile is None:
            raise ValueError(f"a {node.type} must be a tile object, so that there is something to see")
        corner = picture_corner(placed, tile)
        foot = Vec2d(tile.picture.width / 2, tile.picture.height - round(_number(placed, "foot")))
        prop = Prop(tile, node.gid, corner, to_tiles(corner + foot), _flag(placed, "flat"))
        self.props.append(prop)
        blocks = Blocks.named({"blocks": "feet", **node.properties})
        return prop, [(area, blocks) for area in footprints(tile, corner, node.gid) if blocks]

    def _gate(self, placed: MapObject) -> None:
        prop, barrier = self._picture(placed)
        self.gates.append(Gate(placed.node.name.strip(), prop, tuple(barrier), _flag(placed, "open")))

    def _landing(self, placed: MapObject) -> None:
        if not placed.node.name.strip():
            raise ValueError("a landing needs a Name of its own, by which saves know it")
        name, at = _text(placed, "name"), area_of(placed).centre
        self.landings.append(Landing(placed.node.name.strip(), name, at, _optional(placed, "opens")))

    def _boss(self, placed: MapObject) -> None:
        if any(post.what == "boss" for post in self.posts):
            raise ValueError("a map can hold only one boss")
        bosses = [enemy for enemy, kind in self._rules.enemies.items() if kind.boss]
        self.posts.append(
            Post("boss", area_of(placed).centre, _known("boss", _text(placed, "enemy"), bosses))
        )

    def _cache(self, placed: MapObject) -> None:
        named = _optional(placed, "item")
        item = _known("item", named, self._rules.items) if named else None
        self.caches.append(Cache(placed.node.id, area_of(placed).centre, item))

    def _light(self, placed: MapObject) -> None:
        if not (colour := _COLOUR.fullmatch(_text(placed, "colour"))):
            raise ValueError(f"cannot read the colour {_text(placed, 'colour')!r}; write it as '#7dffb0'")
        radius = _number(placed, "radius") or _USUAL_LIGHT
        if not 0 < radius <= _WIDEST_LIGHT:
            raise ValueError(f"a light's radius must be from 0 to {_WIDEST_LIGHT} tiles, not {radius:g}")
        self.lights.append(Light(area_of(placed).centre, colour[1], radius))

    def _scenario(self, placed: MapObject) -> str:
        return _known("scenario", _text(placed, "scenario"), self._rules.pack.scenarios)

    def _fixture(self, placed: MapObject) -> None:
        self.fixtures.append(Fixture(ThingKind(_class_of(placed)), self._prop(placed)))

    def _post(self, placed: MapObject) -> None:
        what, at = _class_of(placed), area_of(placed).centre
        who = _known("person", _text(placed, "who"), self._rules.people) if what == "person" else ""
        self.posts.append(Post(what, at, who, _flag(placed, "once_cleared")))
        if not self.posts[-1].once_cleared:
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
            enemies += [_known("enemy", headcount[2], self._commons)] * count
        scenario = self._scenario(placed) if _optional(placed, "scenario") else ""
        hidden = _flag(placed, "hidden")
        self.packs.append(
            Pack(
                placed.node.name.strip(),
                area_of(placed),
                tuple(enemies),
                hidden,
                scenario,
                _optional(placed, "route"),
            )
        )

    def _elite(self, placed: MapObject) -> None:
        drawn = looks("", ".elite/idle/s")
        elites = [enemy for enemy in self._commons if self._rules.enemies[enemy].look in drawn]
        enemy = _known("elite enemy", _text(placed, "enemy"), elites)
        trait = _known("trait", _text(placed, "trait"), self._rules.elite_traits)
        self.elites.append(Elite(area_of(placed).centre, enemy, trait, _text(placed, "name")))


def _class_of(placed: MapObject) -> str:
    return placed.node.type.strip().casefold()


def _known(what: str, name: str, known: Iterable[str]) -> str:
    spellings = {spelling.casefold(): spelling for spelling in known}
    if name.casefold() not in spellings:
        raise ValueError(unknown(what, name, spellings.values()))
    return spellings[name.casefold()]


def _optional(placed: MapObject, name: str) -> str:
    return str(placed.node.properties.get(name) or "").strip()


def _text(placed: MapObject, name: str) -> str:
    if not (text := _optional(placed, name)):
        raise ValueError(f"the class {_class_of(placed)!r} needs the property {name!r}")
    return text


def _flag(placed: MapObject, name: str) -> bool:
    return str(placed.node.properties.get(name)).strip().casefold() == "true"


def _number(placed: MapObject, name: str) -> float:
    value = placed.node.properties.get(name) or 0
    with suppress(TypeError, ValueError):
        if math.isfinite(number := float(value)):
            return number
    raise ValueError(f"the property {name!r} must be a number, not {value!r}")
