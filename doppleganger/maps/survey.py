"""A survey sorts a map's objects by class. A faulty one raises ValueError with the cause."""

import re
from collections.abc import Callable
from dataclasses import replace

from pymunk import Vec2d

from doppleganger.content.kinds import MOST_ELITE_TRAITS
from doppleganger.content.rules import Rules
from doppleganger.core.words import ANY_UNIQUE, ThingKind
from doppleganger.maps.curios import SHRINE_RADIUS, Curio, CurioClass, read_curio
from doppleganger.maps.obstacles import Blocks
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
from doppleganger.maps.properties import (
    CLASSES,
    class_of,
    flag,
    ground_of,
    known_name,
    known_names,
    names_in,
    needed_text,
    number,
    optional_text,
)
from doppleganger.maps.shapes import Area, foot_of, footprints
from doppleganger.maps.switches import PLATE, POST_RADIUS, SWITCHES, Switch, read_switch
from doppleganger.maps.tiled.reader import MapObject

_POST_RADII = {"person": 0.15, "stash": 0.35, "dummy": 0.15}
_LARGEST_PACK = 200
_USUAL_LIGHT, _WIDEST_LIGHT = 2.5, 12
# Tiled writes a colour with its opacity first.
_COLOUR = re.compile(r"#?(?:[0-9a-f]{2})?([0-9a-f]{6})", re.IGNORECASE)
_HEADCOUNT = re.compile(r"(\d+)?\s*(\S+)")


class Survey:
    def __init__(self, rules: Rules) -> None:
        self._rules = rules
        self._ordinary_enemies = [enemy for enemy, kind in rules.enemies.items() if not kind.boss]
        self.markers: list[Marker] = []
        self._waypoints: dict[str, dict[int, Vec2d]] = {}
        self.props: list[Prop] = []
        self.fixtures: list[Fixture] = []
        self.posts: list[Post] = []
        self.packs: list[Pack] = []
        self.elites: list[Elite] = []
        self.curios: list[Curio] = []
        self.chest_areas: list[Area] = []
        self.gates: list[Gate] = []
        self.switches: list[Switch] = []
        self.tokens: list[Token] = []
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
            "start": lambda _: None,
            "chest_area": lambda placed: self.chest_areas.append(ground_of(placed)),
            "floor": lambda placed: self.floors.append((ground_of(placed), Blocks.NOTHING)),
            "wall": self._wall,
            "pack": self._pack,
            "elite": self._elite,
            **dict.fromkeys(CurioClass, self._curio),
            **dict.fromkeys(_POST_RADII, self._post),
            ThingKind.HELM: self._fixture,
            ThingKind.CABIN_DOOR: self._fixture,
            ThingKind.BOAT: self._fixture,
            ThingKind.EXIT: self._fixture,
            "gate": self._gate,
            **dict.fromkeys(SWITCHES, self._switch),
            "token": lambda placed: self.tokens.append(self._token(placed, "item")),
            "trigger": lambda placed: self.triggers.append(
                Trigger(ground_of(placed), self._scenario(placed), flag(placed, "repeats"))
            ),
            "route": self._route,
            "site": self._site,
            "landing": self._landing,
            "boss": self._boss,
            "cache": self._cache,
            "vent": lambda placed: self.vents.append(Vent(ground_of(placed).centre, number(placed, "delay"))),
            "barrage": lambda placed: self.barrages.append(ground_of(placed)),
            "light": self._light,
            "keg": lambda placed: self.posts.append(Post("keg", ground_of(placed).centre)),
        }

    def add(self, placed: MapObject) -> None:
        if class_of(placed):
            dropped = self._dropped_by(placed)
            self._classes[known_name("class", class_of(placed), CLASSES)](placed)
            self.tokens += dropped
            self.markers.append(Marker(placed, class_of(placed), ground_of(placed)))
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
        corner = placed.corner_of(tile)
        at = foot_of(tile, corner, round(number(placed, "foot")))
        prop = Prop(tile, node.gid, corner, at, flag(placed, "flat"))
        self.props.append(prop)
        blocks = Blocks.named(node.properties) if "blocks" in node.properties else Blocks.FEET
        return prop, [(area, blocks) for area in footprints(tile, corner, node.gid)] if blocks else []

    def _route(self, placed: MapObject) -> None:
        """A route is a polyline, or single points of one name in the order in which they were placed."""
        name, points = placed.node.name.strip(), ground_of(placed).points
        if len(points) == 1:
            waypoints = self._waypoints.setdefault(name, {})
            waypoints[placed.node.id] = points[0]
            points = tuple(waypoints[each] for each in sorted(waypoints))
        self.routes[name] = points

    def _gate(self, placed: MapObject) -> None:
        prop, barrier = self._picture(placed)
        self.gates.append(Gate(placed.node.name.strip(), prop, tuple(barrier), flag(placed, "open")))

    def _switch(self, placed: MapObject) -> None:
        self.switches.append(switch := read_switch(placed, self._rules))
        if switch.what != PLATE:
            self.walls.append((Area.round(switch.at, POST_RADIUS), Blocks.FEET))

    def _token(self, placed: MapObject, named_by: str) -> Token:
        item = known_name("token", needed_text(placed, named_by), self._rules.tokens)
        return Token(placed.node.id, ground_of(placed).centre, item)

    def _dropped_by(self, placed: MapObject) -> list[Token]:
        """Return what a pack or an elite drops, before it has been added itself."""
        if class_of(placed) not in {"pack", "elite"} or not optional_text(placed, "drops"):
            return []
        token = self._token(placed, "drops")
        if class_of(placed) == "pack":
            return [replace(token, pack=len(self.packs))]
        return [replace(token, elite=len(self.elites))]

    def _site(self, placed: MapObject) -> None:
        if not placed.node.name.strip():
            raise ValueError("a site needs a Name, by which a quest's steps know it")

    def _landing(self, placed: MapObject) -> None:
        if not placed.node.name.strip():
            raise ValueError("a landing needs a Name of its own, by which saves know it")
        name, at = needed_text(placed, "name"), ground_of(placed).centre
        self.landings.append(Landing(placed.node.name.strip(), name, at, names_in(placed, "opens")))

    def _boss(self, placed: MapObject) -> None:
        if any(post.what == "boss" for post in self.posts):
            raise ValueError("a map can hold only one boss")
        bosses = [enemy for enemy, kind in self._rules.enemies.items() if kind.boss]
        self.posts.append(
            Post("boss", ground_of(placed).centre, known_name("boss", needed_text(placed, "enemy"), bosses))
        )

    def _cache(self, placed: MapObject) -> None:
        named = optional_text(placed, "item")
        item = known_name("item", named, [*self._rules.gifts, ANY_UNIQUE]) if named else None
        self.caches.append(Cache(placed.node.id, ground_of(placed).centre, item))

    def _light(self, placed: MapObject) -> None:
        if not (colour := _COLOUR.fullmatch(needed_text(placed, "colour"))):
            raise ValueError(
                f"cannot read the colour {needed_text(placed, 'colour')!r}; write it as '#7dffb0'"
            )
        radius = number(placed, "radius") or _USUAL_LIGHT
        if not 0 < radius <= _WIDEST_LIGHT:
            raise ValueError(f"a light's radius must be from 0 to {_WIDEST_LIGHT} tiles, not {radius:g}")
        self.lights.append(Light(ground_of(placed).centre, colour[1], radius))

    def _scenario(self, placed: MapObject) -> str:
        return known_name("scenario", needed_text(placed, "scenario"), self._rules.pack.scenarios)

    def _fixture(self, placed: MapObject) -> None:
        self.fixtures.append(Fixture(ThingKind(class_of(placed)), self._prop(placed)))

    def _post(self, placed: MapObject) -> None:
        what, at = class_of(placed), ground_of(placed).centre
        who = known_name("person", needed_text(placed, "who"), self._rules.people) if what == "person" else ""
        self.posts.append(Post(what, at, who, flag(placed, "once_cleared")))
        if not self.posts[-1].once_cleared:
            self.walls.append((Area.round(at, _POST_RADII[what]), Blocks.FEET))

    def _wall(self, placed: MapObject) -> None:
        if blocks := Blocks.named({"blocks": "shots", **placed.node.properties}):
            self.walls.append((ground_of(placed), blocks))

    def _curio(self, placed: MapObject) -> None:
        self.curios.append(curio := read_curio(placed, self._rules, self._enemies))
        if curio.what is CurioClass.SHRINE:
            self.walls.append((Area.round(curio.at, SHRINE_RADIUS), Blocks.FEET))

    def _enemies(self, placed: MapObject) -> tuple[str, ...]:
        enemies: list[str] = []
        for entry in filter(None, map(str.strip, re.split("[,;\n]", needed_text(placed, "enemies")))):
            if not (headcount := _HEADCOUNT.fullmatch(entry)):
                raise ValueError(f"cannot read {entry!r}; write the enemies as '4 crab, 2 monkey'")
            count = int(headcount[1] or 1)
            if len(enemies) + count > _LARGEST_PACK:
                raise ValueError(f"a pack holds at most {_LARGEST_PACK} enemies")
            enemies += [known_name("enemy", headcount[2], self._ordinary_enemies)] * count
        return tuple(enemies)

    def _pack(self, placed: MapObject) -> None:
        enemies = self._enemies(placed)
        scenario = self._scenario(placed) if optional_text(placed, "scenario") else ""
        hidden = flag(placed, "hidden")
        self.packs.append(
            Pack(
                placed.node.name.strip(),
                ground_of(placed),
                enemies,
                hidden,
                scenario,
                optional_text(placed, "route"),
            )
        )

    def _elite(self, placed: MapObject) -> None:
        enemy = known_name("elite enemy", needed_text(placed, "enemy"), self._ordinary_enemies)
        traits = known_names("trait", optional_text(placed, "trait"), self._rules.elite_traits)
        if len(traits) > MOST_ELITE_TRAITS:
            raise ValueError(f"an elite has at most {MOST_ELITE_TRAITS} traits")
        self.elites.append(Elite(ground_of(placed).centre, enemy, traits, needed_text(placed, "name")))
