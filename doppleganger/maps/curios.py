"""Curios are what the captain comes upon on the way: shrines, cursed chests, buried treasure and barrels."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from enum import StrEnum, auto

from pymunk import Vec2d

from doppleganger.content.rules import Rules
from doppleganger.core.marks import TOWARD_VIEWER
from doppleganger.maps.navigation import WalkGrid
from doppleganger.maps.properties import class_of, ground_of, known_name, known_names, number, optional_text
from doppleganger.maps.tiled.reader import MapObject

MOST_OFFERINGS = 3
SHRINE_RADIUS = 0.4
_BOWLS_AT, _BETWEEN_BOWLS = 1.25, 62
_MIDDLE_BOWL_AT = 1.8
"""It stands further out, so that its blessing does not hide the idol."""
MOST_GUARDS = 12
_NEAREST_BURIAL, _USUAL_BURIAL, _FURTHEST_BURIAL = 3.0, 6.0, 8.0


class CurioClass(StrEnum):
    SHRINE = auto()
    CURSED_CHEST = auto()
    BURIED_TREASURE = auto()
    BARREL = auto()
    CRATE = auto()


@dataclass(frozen=True, slots=True)
class Curio:
    id: int
    """This is Tiled's number for the object, by which saves know it."""
    what: CurioClass
    at: Vec2d
    choices: tuple[str, ...] = ()
    """A shrine takes its blessings from these, and a cursed chest its curse."""
    guards: tuple[str, ...] = ()
    radius: float = 0
    """The treasure is buried within a walk of this many tiles."""


def read_curio(placed: MapObject, rules: Rules, enemies_of: Callable[[MapObject], tuple[str, ...]]) -> Curio:
    """Raise ValueError for a faulty one."""
    curio = Curio(placed.node.id, CurioClass(class_of(placed)), ground_of(placed).centre)
    if curio.what is CurioClass.SHRINE:
        named = known_names("blessing", optional_text(placed, "blessings"), rules.blessings)
        if len(named) == 1:
            raise ValueError("a shrine offers a choice, so name at least two blessings, or none")
        return replace(curio, choices=named or tuple(rules.blessings))
    if curio.what is CurioClass.CURSED_CHEST:
        if not 0 < len(guards := enemies_of(placed)) <= MOST_GUARDS:
            raise ValueError(f"a cursed chest needs from 1 to {MOST_GUARDS} enemies")
        curses, curse = rules.curios[curio.what].curses, optional_text(placed, "curse")
        return replace(
            curio, guards=guards, choices=(known_name("curse", curse, curses),) if curse else curses
        )
    if curio.what is CurioClass.BURIED_TREASURE:
        if not _NEAREST_BURIAL < (radius := number(placed, "radius") or _USUAL_BURIAL) <= _FURTHEST_BURIAL:
            limits = f"above {_NEAREST_BURIAL:g} and at most {_FURTHEST_BURIAL:g}"
            raise ValueError(f"the radius must be {limits} tiles, not {radius:g}")
        return replace(curio, radius=radius)
    return curio


def bowls_of(shrine: Curio) -> Iterator[Vec2d]:
    """Yield the places of a shrine's bowls, which stand in front of it from left to right."""
    count = min(len(shrine.choices), MOST_OFFERINGS)
    for place in range(count):
        turn = _BETWEEN_BOWLS * ((count - 1) / 2 - place)
        yield shrine.at + (TOWARD_VIEWER * (_BOWLS_AT if turn else _MIDDLE_BOWL_AT)).rotated_degrees(turn)


def burial_spots(clue: Curio, grid: WalkGrid) -> list[Vec2d]:
    """Return the ground where a treasure may lie: not beside its clue, and a straight walk from it."""
    offsets = (
        Vec2d(distance, 0).rotated_degrees(bearing)
        for distance in (clue.radius, (clue.radius + _NEAREST_BURIAL) / 2, _NEAREST_BURIAL)
        for bearing in range(0, 360, 15)
    )
    spots = (clue.at + offset for offset in offsets)
    return [spot for spot in spots if grid.fits(spot) and grid.is_clear(clue.at, spot)]
