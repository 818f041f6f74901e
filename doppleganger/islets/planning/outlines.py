"""An outline is an islet's whole shape, drawn by hand. Each islet turns, stretches and bends one."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum, auto
from functools import cache
from itertools import pairwise
from random import Random

from pymunk import Vec2d

from doppleganger.content.mods import SET_PIECES
from doppleganger.content.record import Record
from doppleganger.core.folders import ISLANDS
from doppleganger.islets.fields import FRONT, Disc, length, unit
from stats import read_json

Stroke = tuple[tuple[float, float, float], ...]
"""A stroke is a line of discs, each of which is a place and a radius."""
_STRETCH, _BEND, _WANDER = 0.12, 0.006, 2.0
_MOST_ASTERN = -0.35
"""The landing never faces further away from the viewer than this."""
_BETWEEN_DISCS = 2.5


class Stop(StrEnum):
    """These stops have a meaning, and any other is only a bend in the way."""

    LANDING = auto()
    FAR = auto()
    LANDMARK = auto()
    CAMP = auto()
    NOOK = auto()


class Outline(Record):
    """Places are in tiles, to the right and toward the viewer."""

    id: str
    for_guardians: bool = False
    stops: dict[str, tuple[float, float]]
    ways: tuple[str, ...]
    """Each way lists its stops in order. The first begins at the landing, and the others on a way."""
    seaward: tuple[float, float] = (0, 1)
    """The boat lies in this direction from the landing."""
    land: tuple[Stroke, ...] = ()
    water: tuple[Stroke, ...] = ()
    sand: tuple[Stroke, ...] = ()


class _Outlines(Record):
    outlines: tuple[Outline, ...]


@dataclass(frozen=True, slots=True)
class Figure:
    """A figure is an outline as one islet has it, along the map's axes."""

    stops: dict[str, Vec2d]
    ways: list[list[str]]
    seaward: Vec2d
    land: list[Disc]
    water: list[Disc]
    sand: list[Disc]


@cache
def outlines() -> tuple[Outline, ...]:
    file = ISLANDS / SET_PIECES / "outlines.json"
    return _Outlines.read({"Outlines": read_json(file)}, file).outlines


def figure_of(outline: Outline, dice: Random, scale: float) -> Figure:
    seaward = unit(Vec2d(*outline.seaward))
    while True:
        ahead = unit(Vec2d(dice.uniform(-1, 1), dice.uniform(-1, 1)))
        across = ahead.perpendicular() * dice.choice((-1, 1))
        if (turned := across * seaward.x + ahead * seaward.y).dot(FRONT) > _MOST_ASTERN:
            break
    wide, deep = (scale * dice.uniform(1 - _STRETCH, 1 + _STRETCH) for _ in range(2))
    sway, sag = (dice.uniform(-_BEND, _BEND) for _ in range(2))

    def place(x: float, y: float) -> Vec2d:
        return across * (wide * x + sway * y * y) + ahead * (deep * y + sag * x * x)

    stops = {
        name: place(x + dice.uniform(-_WANDER, _WANDER), y + dice.uniform(-_WANDER, _WANDER))
        for name, (x, y) in outline.stops.items()
    }
    land, water, sand = (_discs(strokes, place) for strokes in (outline.land, outline.water, outline.sand))
    return Figure(stops, [way.split() for way in outline.ways], turned, land, water, sand)


def _discs(strokes: tuple[Stroke, ...], place: Callable[[float, float], Vec2d]) -> list[Disc]:
    discs = []
    for stroke in strokes:
        marks = [Disc(place(x, y), radius) for x, y, radius in stroke]
        for start, end in pairwise(marks):
            count = int(length(end.at - start.at) / _BETWEEN_DISCS) + 1
            for share in (step / count for step in range(count)):
                radius = start.radius + (end.radius - start.radius) * share
                discs.append(Disc(start.at + (end.at - start.at) * share, radius))
        discs.append(marks[-1])
    return discs
