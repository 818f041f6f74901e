"""A layout makes a sketch playable: it supplies what is lacking, and finds the ways that must stay open."""

import heapq
from collections import Counter
from dataclasses import dataclass

from doppleganger.core.errors import InputError
from doppleganger.islets.sketches.sketch import Cell, Sign, Sketch

GOALS = (Sign.START, Sign.PACK, Sign.ELITE, Sign.KEG, Sign.CACHE, Sign.CHEST_AREA)
SCENES = (Sign.LAMP, Sign.CAMP, Sign.WRECK, Sign.MONUMENT)
_OPEN_GROUND = (Sign.SAND, Sign.GRASS, Sign.PATH)
_WALKABLE = (*_OPEN_GROUND, *GOALS, *SCENES)
_SIDES = ((1, 0), (0, 1), (-1, 0), (0, -1))
_AROUND = (*_SIDES, (1, 1), (-1, 1), (1, -1), (-1, -1))


@dataclass(frozen=True, slots=True)
class Layout:
    ground: dict[Cell, Sign]
    """This is all the land, including that under the marks."""
    marks: dict[Cell, Sign]
    """The marks are the goals and the scenes."""
    moorings: list[tuple[Cell, Cell]]
    """Each boat has a cell of shore, and the cell of water beside it."""
    ways: set[tuple[Cell, Cell]]
    """These steps join the start to every goal and mooring."""


def lay_out(sketch: Sketch) -> Layout:
    marks = {cell: sketch.signs[cell] for cell in sketch.cells_of(*GOALS, *SCENES)}
    start = _start(sketch)
    marks[start] = Sign.START
    came_from = _walk(sketch, start)
    for cell in sketch.cells_of(*GOALS):
        if cell not in came_from:
            mark, place = marks[cell].meaning, sketch.places[start]
            cause = f"the captain cannot walk to this {mark} from the start, at {place}"
            raise sketch.fault(cell, cause)
    if not sketch.cells_of(Sign.PACK, Sign.ELITE):
        marks[_roomiest(sketch, [cell for cell in came_from if cell not in marks], Sign.PACK)] = Sign.PACK
    if not sketch.cells_of(Sign.CHEST_AREA):
        free = [cell for cell in came_from if cell not in marks]
        marks[_roomiest(sketch, free, Sign.CHEST_AREA)] = Sign.CHEST_AREA
    moorings = _moorings(sketch, list(came_from))
    ways = set()
    for cell in [goal for goal, sign in marks.items() if sign in GOALS] + [shore for shore, _ in moorings]:
        step = cell
        while (step, came_from[step]) not in ways:
            ways.add((step, came_from[step]))
            step = came_from[step]
    ground = {cell: _ground(sketch, cell) for cell, sign in sketch.signs.items() if sign is not Sign.BOAT}
    return Layout(ground, marks, moorings, ways)


def _near(cell: Cell, steps: tuple[Cell, ...] = _SIDES) -> list[Cell]:
    return [(cell[0] + across, cell[1] + down) for across, down in steps]


def _room(sketch: Sketch, cell: Cell) -> int:
    return sum(sketch.signs.get(other) in (*_OPEN_GROUND, *GOALS) for other in _near(cell, _AROUND))


def _ground(sketch: Sketch, cell: Cell) -> Sign:
    """A mark stands on whatever is commonest round it, and a goal does not break a path."""
    if (sign := sketch.signs[cell]) not in (*GOALS, *SCENES):
        return sign
    if sign in GOALS and sum(sketch.signs.get(other) is Sign.PATH for other in _near(cell)) > 1:
        return Sign.PATH
    around = Counter(sketch.signs.get(other) for other in _near(cell, _AROUND))
    return Sign.GRASS if around[Sign.GRASS] + around[Sign.TREES] > around[Sign.SAND] else Sign.SAND


def _start(sketch: Sketch) -> Cell:
    """By default the captain lands beside her boat, or else on the front shore of the widest ground."""
    if starts := sketch.cells_of(Sign.START):
        if len(starts) > 1:
            raise sketch.fault(starts[1], f"there is already a start, at {sketch.places[starts[0]]}")
        return starts[0]
    unseen, widest = set(sketch.cells_of(*_OPEN_GROUND)), list[Cell]()
    for cell in sketch.cells_of(*_OPEN_GROUND):
        if cell in unseen:
            stretch = [other for other in _walk(sketch, cell) if other in unseen]
            unseen -= set(stretch)
            widest = max(widest, stretch, key=len)
    if not widest:
        raise InputError(sketch.source, "", "it has no sand, grass or path to put the start on")
    boats = sketch.cells_of(Sign.BOAT)
    if boats:
        return min(widest, key=lambda cell: abs(cell[0] - boats[0][0]) + abs(cell[1] - boats[0][1]))
    return max(widest, key=lambda cell: (any(other not in sketch.signs for other in _near(cell)), sum(cell)))


def _walk(sketch: Sketch, start: Cell) -> dict[Cell, Cell]:
    """Map each reachable cell, nearest first, to the one before it. Paths and open ground are preferred."""
    came_from: dict[Cell, Cell] = {}
    frontier = [(0, start, start)]
    while frontier:
        cost, cell, before = heapq.heappop(frontier)
        if cell in came_from:
            continue
        came_from[cell] = before
        for other in _near(cell):
            if other not in came_from and (sign := sketch.signs.get(other)) in _WALKABLE:
                toll = 1 if sign is Sign.PATH else 40 if sign in SCENES else 12 - _room(sketch, other)
                heapq.heappush(frontier, (cost + toll, other, cell))
    return came_from


def _roomiest(sketch: Sketch, nearest_first: list[Cell], wanted: Sign) -> Cell:
    if not nearest_first:
        cause = f"it is too small: there is no free ground for a {wanted.meaning} ({wanted})"
        raise InputError(sketch.source, "", cause)
    return max(reversed(nearest_first), key=lambda cell: _room(sketch, cell))


def _moorings(sketch: Sketch, nearest_first: list[Cell]) -> list[tuple[Cell, Cell]]:
    shores = [
        (shore, water)
        for steps in (_SIDES, _AROUND)
        for shore in nearest_first
        for water in _near(shore, steps)
        if sketch.signs.get(water, Sign.BOAT) is Sign.BOAT
    ]
    moorings = []
    for boat in sketch.cells_of(Sign.BOAT):
        if not (beside := [(shore, water) for shore, water in shores if water == boat]):
            raise sketch.fault(
                boat, "a boat must lie in the water beside ground that the captain can walk to"
            )
        moorings.append(beside[0])
    if not shores:
        raise sketch.fault(
            nearest_first[0], "the captain cannot walk from here to the sea, where her boat must lie"
        )
    return moorings or shores[:1]
