"""How the Lich builds a floor: a maze with loops, rooms in its corners, and what waits in it."""

from collections.abc import Callable
from itertools import product
from random import Random

from doppleganger.content.maze_kinds import FloorPlan
from doppleganger.content.maze_rules import MazeRules
from doppleganger.core.elements import Element
from doppleganger.maze.state import EXIT, OPEN, WALL, Facing, Fixture, FixtureKind, Floor, Group, Square

_LOOPS = 3
_CLEAR_OF_THE_START, _BETWEEN_GROUPS = 4, 3
_SIDE_ON = 5
"""The mason may stand this many steps further on, so that the party comes upon her head-on."""
_ELEMENTALS = 0.4
"""Elementals are this share of a floor's monsters."""


def distances_from(start: Square, passable: Callable[[Square], bool]) -> dict[Square, int]:
    """Return the steps to every square that can be reached, nearest first."""
    found, queue = {start: 0}, [start]
    for square in queue:
        x, y = square
        # In the order of `Facing`, which is slow to go through.
        for onward in ((x, y - 1), (x + 1, y), (x, y + 1), (x - 1, y)):
            if onward not in found and passable(onward):
                found[onward] = found[square] + 1
                queue.append(onward)
    return found


def build_floor(rules: MazeRules, number: int, element: Element, rng: Random) -> Floor:
    """A floor is always solvable: its corridors grow from one tree, and no fixture blocks a way through."""
    plan, last = rules.tuning.floors[number - 1], number == len(rules.tuning.floors)
    edge = 2 * plan.side - 1
    corners = [(1, 1), (edge, 1), (edge, edge), (1, edge)]
    first = rng.randrange(4)
    start, left, opposite, right = corners[first:] + corners[:first]
    rooms = [_room_in(corner, edge) for corner in (*rng.sample([left, right], 2), *[opposite] * last)]
    junctions = [
        each for each in product(range(1, edge + 1, 2), repeat=2) if not any(each in room for room in rooms)
    ]
    corridors = _carved([(x, y) for x, y in junctions], start, rng)
    doors = [_door_of(room, corridors, rng) for room in rooms]
    ground = {*corridors, *doors, *(square for room in rooms for square in room)}
    steps = distances_from(start, ground.__contains__)
    way_out = None if last else _way_out(corridors, steps, edge)
    rows = [
        "".join(OPEN if (x, y) in ground else EXIT if (x, y) == way_out else WALL for x in range(edge + 2))
        for y in range(edge + 2)
    ]
    floor = Floor(number=number, element=element, rows=rows, start=start, fixtures=[], groups=[])
    _furnish(floor, rooms, steps, corridors, rng)
    floor.groups.append(_group(rules, floor, doors[1], max(plan.monsters), plan.level + 1, rng))
    if last:
        floor.groups.append(
            Group(at=_middle(rooms[2]), monsters=list(rules.tuning.chamber), level=plan.level)
        )
    _garrison(
        rules, floor, plan, [square for square in corridors if steps[square] >= _CLEAR_OF_THE_START], rng
    )
    _open_a_gap(floor, rooms, steps, corridors)
    return floor


def _room_in(corner: Square, edge: int) -> list[Square]:
    across, down = (range(1, 4) if side == 1 else range(edge - 2, edge + 1) for side in corner)
    return list(product(across, down))


def _middle(room: list[Square]) -> Square:
    return room[len(room) // 2]


def _carved(junctions: list[Square], start: Square, rng: Random) -> list[Square]:
    """Return a winding tree through all the junctions, with a few more walls knocked through."""

    def links(junction: Square) -> list[tuple[Square, Square]]:
        pairs = ((facing.beyond(junction), facing.beyond(facing.beyond(junction))) for facing in Facing)
        return [(between, onward) for between, onward in pairs if onward in junctions]

    carved, trail = [start], [start]
    while trail:
        if fresh := [link for link in links(trail[-1]) if link[1] not in carved]:
            carved += rng.choice(fresh)
            trail.append(carved[-1])
        else:
            trail.pop()
    standing = sorted({between for junction in junctions for between, _ in links(junction)} - set(carved))
    return carved + rng.sample(standing, min(_LOOPS, len(standing)))


def _door_of(room: list[Square], corridors: list[Square], rng: Random) -> Square:
    walls = ((facing.beyond(square), facing) for square in room for facing in Facing)
    return rng.choice(
        [wall for wall, facing in walls if wall not in room and facing.beyond(wall) in corridors]
    )


def _way_out(corridors: list[Square], steps: dict[Square, int], edge: int) -> Square:
    """Return a square in the outer wall, as far from the start as can be."""
    walls = ((facing.beyond(square), steps[square]) for square in corridors for facing in Facing)
    return max((each for each in walls if {0, edge + 1} & set(each[0])), key=lambda each: each[1])[0]


def _furnish(
    floor: Floor, rooms: list[list[Square]], steps: dict[Square, int], corridors: list[Square], rng: Random
) -> None:
    """Add a treasure room with a fountain, a guarded one with a prisoner, and chests in some dead ends."""
    contents = ((FixtureKind.CHEST, FixtureKind.FOUNTAIN), (FixtureKind.HOARD, FixtureKind.CAGE))
    for room, (central, far) in zip(rooms, contents, strict=False):
        furthest = max((room[0], room[2], room[6], room[8]), key=steps.__getitem__)
        floor.fixtures += [Fixture(kind=central, at=_middle(room)), Fixture(kind=far, at=furthest)]
    for square in corridors:
        walls = sum(floor.ground(facing.beyond(square)) == WALL for facing in Facing)
        if walls == 3 and square != floor.start and rng.random() < 0.5:
            floor.fixtures.append(Fixture(kind=FixtureKind.CHEST, at=square))


def _open_a_gap(
    floor: Floor, rooms: list[list[Square]], steps: dict[Square, int], corridors: list[Square]
) -> None:
    """The mason stands where a wall would be, so she bars no way. She is near the start."""
    inner = range(1, len(floor.rows) - 1)
    beside_rooms = {facing.beyond(square) for room in rooms for square in room for facing in Facing}
    gaps = [
        (steps[square] + _SIDE_ON * (not floor.is_walkable(facing.turned(2).beyond(square))), gap)
        for square, facing in product(filter(floor.is_walkable, corridors), Facing)
        if floor.ground(gap := facing.beyond(square)) == WALL
        and all(side in inner for side in gap)
        and gap not in beside_rooms
    ]
    x, y = min(gaps)[1]
    floor.rows[y] = floor.rows[y][:x] + OPEN + floor.rows[y][x + 1 :]
    floor.fixtures.append(Fixture(kind=FixtureKind.MASON, at=(x, y)))


def _garrison(rules: MazeRules, floor: Floor, plan: FloorPlan, posts: list[Square], rng: Random) -> None:
    wanted = len(floor.groups) + plan.groups
    for post in rng.sample(posts, len(posts)):
        apart = all(
            abs(post[0] - x) + abs(post[1] - y) >= _BETWEEN_GROUPS
            for x, y in (each.at for each in floor.groups)
        )
        if len(floor.groups) < wanted and apart and floor.is_walkable(post):
            floor.groups.append(
                _group(rules, floor, post, rng.randint(*sorted(plan.monsters)), plan.level, rng)
            )


def _group(rules: MazeRules, floor: Floor, at: Square, size: int, level: int, rng: Random) -> Group:
    def living_in(element: Element | None) -> list[str]:
        return [name for name, kind in rules.monsters.items() if kind.element is element and not kind.boss]

    natives, commons = living_in(floor.element), living_in(None)
    monsters = [
        rng.choice((natives if rng.random() < _ELEMENTALS else commons) or natives + commons)
        for _ in range(size)
    ]
    return Group(at=at, monsters=monsters, level=level)
