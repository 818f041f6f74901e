"""A plan says where everything on an islet goes, as discs and curves."""

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from random import Random

from pymunk import Vec2d

from doppleganger.core.errors import InputError
from doppleganger.islets.curves import Curve
from doppleganger.islets.fields import FRONT, Disc, Shape, length, shrunk, spots_in, unit
from doppleganger.islets.landscape import SEA_MARGIN
from doppleganger.islets.pieces.joining import Setting
from doppleganger.islets.pieces.piece import PAD, SetPiece
from doppleganger.islets.planning.outlines import Figure, Outline, Stop, figure_of
from doppleganger.islets.planning.ways import CrampedError, Way, lay_ways

PEACE = 13
"""No foe stands within this many tiles of the landing."""
FEWEST_CLEARINGS = 4
_BETWEEN_CLEARINGS, _BETWEEN_ALCOVES = 13, 8
_ALCOVE, _ALCOVES_DEPTH = 3.2, 4.8
_LANDING = 3.5
_MOST_TRIES, _GROWTH = 200, 0.01
"""Each figure that proves too cramped is followed by one that is larger by this share."""
_RAGGED = 1
_HEIGHTS_STRAY, _HEIGHTS_REACH = 14, 48
"""The land is deepest somewhere near the back of the islet, and thins over this many tiles."""
_AXES = (Vec2d(0, 1), Vec2d(1, 0), Vec2d(-1, 0), Vec2d(0, -1))


@dataclass(frozen=True, slots=True)
class Alcove:
    """An alcove is a pocket of open ground beside a way."""

    at: Vec2d
    mouth: Vec2d
    """This is the nearest point of the way."""


@dataclass(frozen=True, slots=True)
class Plan:
    shape: Shape
    ways: list[Way]
    settings: dict[str, Setting]
    landing: Vec2d
    seaward: Vec2d
    """The boat lies along this axis from the landing."""
    clearings: list[Disc]
    """The clearings and the alcoves are in walking order."""
    alcoves: list[Alcove]
    bare_nook: Vec2d | None
    """The side path ends here, if no set piece does."""
    glades: list[Disc]
    """All of these are open ground."""
    land: list[Disc]
    water: list[Disc]
    sand: list[Disc]

    @property
    def approaches(self) -> list[Curve]:
        """Return each way that ends at a set piece's door, from that door outward."""
        doors = [each.place(door) for each in self.settings.values() for door in each.piece.doors]
        both_ways = (points for way in self.ways for points in (way.points, way.points[::-1]))
        return [points for points in both_ways if _gap(points[0], doors) < 1]


def plan_of(outline: Outline, pieces: Mapping[str, SetPiece], hinterland: float, dice: Random) -> Plan:
    """Raise InputError if the pieces cannot be joined, however large the islet grows."""
    for tries in range(_MOST_TRIES):
        figure = figure_of(outline, dice, 1 + _GROWTH * tries)
        try:
            plan = _Planner(figure, pieces, dice).plan(hinterland)
        except CrampedError:
            continue
        if outline.for_guardians or len(plan.clearings) >= FEWEST_CLEARINGS:
            return _on_a_map(plan)
    first, *others = (piece.zone.tiled.file for piece in pieces.values())
    cause = f"no islet has ways to the doors of this set piece and of {[each.name for each in others]}"
    raise InputError(first, "map", f"{cause}; move each door to the edge of its piece")


class _Planner:
    def __init__(self, figure: Figure, pieces: Mapping[str, SetPiece], dice: Random) -> None:
        self._figure, self._dice, self._landing = figure, dice, figure.stops[Stop.LANDING]
        self._ways, self._settings = lay_ways(figure, pieces, dice)
        self._rims = [
            setting.place(at) - Vec2d(PAD, PAD)
            for setting in self._settings.values()
            for at in spots_in(setting.piece.used & ~shrunk(setting.piece.used))
        ]
        self._seaward = max(_AXES, key=lambda axis: axis.dot(figure.seaward) + 0.3 * axis.y)
        self._harbour = [Disc(self._landing + self._seaward * far, far - 3.2) for far in (7, 9.5, 12)]
        self._points = [at for way in self._ways for at in way.points[::2]]
        crowding = (*self._rims, *self._points)
        if _gap(self._landing, self._rims) < 6 or any(
            _gap(at, crowding) < radius + 1.5 for at, radius in self._harbour
        ):
            raise CrampedError

    def plan(self, hinterland: float) -> Plan:
        figure, clearings = self._figure, self._clearings()
        nook = figure.stops.get(Stop.NOOK) if Stop.NOOK not in self._settings else None
        alcoves = self._alcoves()
        glades = [*self._lanes(), *clearings, Disc(self._landing, _LANDING)]
        glades += [Disc(alcove.at, _ALCOVE) for alcove in alcoves] + ([Disc(nook, 4.5)] if nook else [])
        return Plan(
            shape=(),
            ways=self._ways,
            settings=self._settings,
            landing=self._landing,
            seaward=self._seaward,
            clearings=clearings,
            alcoves=alcoves,
            bare_nook=nook,
            glades=glades,
            land=[*figure.land, *self._hinterland(glades, hinterland)],
            water=[*figure.water, *self._harbour],
            sand=[*figure.sand, Disc(self._landing, 3)],
        )

    def _lanes(self) -> Iterator[Disc]:
        """A lane swells and narrows as it goes, and its way keeps to one side and then the other."""
        for way in self._ways:
            least, most = (1.7, 2.4) if way.is_side_path else (2.3, 3.8)
            width, drift = (least + most) / 2, Vec2d(0, 0)
            for at in way.points[::2]:
                width = min(max(width + self._dice.uniform(-0.5, 0.5), least), most)
                drift = drift * 0.7 + Vec2d(self._dice.uniform(-0.5, 0.5), self._dice.uniform(-0.5, 0.5))
                yield Disc(at, least) if _within(at, self._figure.sand) else Disc(at + drift, width)

    def _clearings(self) -> list[Disc]:
        dice, clearings = self._dice, list[Disc]()
        for at in (at for way in self._ways if not way.is_side_path for at in way.points[::2]):
            is_alone = _gap(at, [each.at for each in clearings]) > _BETWEEN_CLEARINGS
            if is_alone and length(at - self._landing) > PEACE + 1.5 and _gap(at, self._rims) > 3.5:
                radius = 4 if _within(at, self._figure.sand) else dice.uniform(4.4, 5.6)
                clearings.append(Disc(at + Vec2d(dice.uniform(-1, 1), dice.uniform(-1, 1)), radius))
        return clearings

    def _alcoves(self) -> list[Alcove]:
        """An alcove lies behind its way if it can, where what stands in it hides nothing."""
        alcoves, wet = list[Alcove](), [*self._figure.water, *self._harbour, *self._figure.sand]
        for way in self._ways:
            for before, mouth, after in zip(
                way.points[::3], way.points[1::3], way.points[2::3], strict=False
            ):
                aside = unit(after - before).perpendicular()
                behind = aside if aside.dot(FRONT) < self._dice.uniform(-0.5, 0.5) else -aside
                at = mouth + behind * (_ALCOVES_DEPTH + self._dice.random())
                if (
                    _gap(at, [each.at for each in alcoves]) > _BETWEEN_ALCOVES + 3 * self._dice.random()
                    and not _within(at, wet)
                    and _gap(at, self._rims) > _ALCOVE + 1
                    and _gap(at, self._points) > _ALCOVES_DEPTH - 0.5
                ):
                    alcoves.append(Alcove(at, mouth))
        return alcoves

    def _hinterland(self, glades: list[Disc], deepest: float) -> Iterator[Disc]:
        """Land rises behind the open ground as a stage's backdrop does, now deep and now shallow."""
        heights = min(
            glades, key=lambda glade: glade.at.dot(FRONT) + self._dice.uniform(0, _HEIGHTS_STRAY)
        ).at
        depth = 3.0
        for at, radius in (*glades[::2], *(Disc(at, 1.5) for at in self._rims[::5])):
            depth = min(max(depth + self._dice.uniform(-1.2, 1.2), 1.5), 4.5)
            if not _within(at, self._figure.sand):
                more = max(deepest - 4.5, 0) * max(1 - length(at - heights) / _HEIGHTS_REACH, 0)
                yield Disc(at - FRONT * (depth + 1.3 * more - 1), radius + depth + 0.7 * more)


def _gap(at: Vec2d, others: Sequence[Vec2d]) -> float:
    x, y = at
    return math.sqrt(min(((x - a) * (x - a) + (y - b) * (y - b) for a, b in others), default=math.inf))


def _within(at: Vec2d, discs: list[Disc]) -> bool:
    return any(length(at - disc.at) < disc.radius + 1 for disc in discs)


def _on_a_map(plan: Plan) -> Plan:
    """Move the plan onto the smallest map that leaves a margin of sea all round it."""
    walked = [*plan.glades, *plan.sand]
    for setting in plan.settings.values():
        walked += [Disc(setting.place(at) - Vec2d(PAD, PAD), 2) for at in spots_in(setting.piece.used)[::3]]
    discs = [Disc(at, radius + _RAGGED + SEA_MARGIN) for at, radius in walked]
    discs += [Disc(at, radius + SEA_MARGIN - 2) for at, radius in plan.land]
    corners = [
        setting.place(Vec2d(*end))
        for setting in plan.settings.values()
        for end in ((0, 0), setting.piece.used.shape[::-1])
    ]
    discs += [Disc(at, PAD + 1) for at in corners]
    left, top = (math.floor(min(at[axis] - radius for at, radius in discs)) for axis in (0, 1))
    right, bottom = (math.ceil(max(at[axis] + radius for at, radius in discs)) for axis in (0, 1))
    shift = Vec2d(-left, -top)

    def moved(discs: list[Disc]) -> list[Disc]:
        return [Disc(at + shift, radius) for at, radius in discs]

    return replace(
        plan,
        shape=(bottom - top + 1, right - left + 1),
        ways=[replace(way, points=[at + shift for at in way.points]) for way in plan.ways],
        settings={
            stop: replace(each, corner=(each.corner[0] - left, each.corner[1] - top))
            for stop, each in plan.settings.items()
        },
        landing=plan.landing + shift,
        clearings=moved(plan.clearings),
        alcoves=[Alcove(each.at + shift, each.mouth + shift) for each in plan.alcoves],
        bare_nook=plan.bare_nook and plan.bare_nook + shift,
        glades=moved(plan.glades),
        land=moved(plan.land),
        water=moved(plan.water),
        sand=moved(plan.sand),
    )
