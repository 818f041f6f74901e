"""Barrels and crates are stacked where somebody would have left them."""

import math
from collections.abc import Iterator, Sequence

import numpy as np
from pymunk import Vec2d

from doppleganger.islets.curves import evenly
from doppleganger.islets.dressing.scenery import Prop, Scenery
from doppleganger.islets.fields import (
    FRONT,
    RIGHT,
    Disc,
    Field,
    Mask,
    covered_by,
    distance_to,
    grown,
    index_of,
    length,
    mask_of,
    spots_in,
)
from doppleganger.islets.landscape import Region
from doppleganger.islets.planning.plan import Plan

Curio = tuple[str, Vec2d]
_BREAKABLE = ("barrel", "crate")
_ONE_STACK, _HALF_A_BARREL = 1.5, 0.33
_LONG = 1.0
_OFF_THE_ROAD, _FROM_A_FIND, _BETWEEN_STACKS = 1.5, 1.6, 4
_FURTHEST_HOST, _FURTHEST_WALL = 24, 14
_TALL, _PIXELS_DEEP, _TREES_REACH = 70, 23, 7
_STACK = (Vec2d(0, 0), Vec2d(0.68, 0), Vec2d(0.1, 0.68))
_CORNERS = tuple(Vec2d(x, y) for x in (-0.5, 0.5) for y in (-0.5, 0.5))
_SIDES = (RIGHT, -RIGHT, Vec2d(1, 0), Vec2d(0, 1), FRONT)


def stowed(scenery: Scenery, plan: Plan, curios: Sequence[Curio]) -> list[Curio]:
    """Move each stack beside a tent, a wreck or the like, or else against a wood. A cache keeps its own."""
    land, stores, moved = scenery.land, scenery.theme.stores, list(curios)
    roads = covered_by(land.shape, (Disc(at, _OFF_THE_ROAD) for way in plan.ways for at in way.points))
    ground = land.plain & ~land.pieces & ~land.regions[Region.FIELD] & ~roads
    ground &= covered_by(land.shape, plan.glades)
    walls = spots_in(ground & (distance_to(land.regions[Region.WOOD]) < 1.5))
    names = {stamp.name for stamp in scenery.palette.stamps(stores)} if stores else set()
    hosts = [prop for prop in scenery.props if prop.stamp.name in names and not prop.is_wild]
    ground &= ~_hidden(scenery)
    near = grown(ground, 2)
    solids = [
        Disc(at, _reach(stamp.radius))
        for _, stamp, at, _ in scenery.props
        if stamp.radius and near[index_of(at)]
    ]
    obstacles, road = _table(solids), [at for way in plan.ways for at in way.points[::2]]
    solids += [Disc(at, _FROM_A_FIND) for what, at in curios if what not in _BREAKABLE]
    for stack in _stacks(curios, plan.bare_nook):
        home = curios[stack[0]][1]
        others = _table(solids)
        for middle in _places(home, hosts, walls):
            spots = [middle + offset for offset in _STACK[: len(stack)]]
            if not (all(ground[index_of(at)] for at in spots) and _are_free(spots, others)):
                continue
            # A tile's edge can block up to half a tile from the corner that it belongs to.
            if not all(land.plain[index_of(at + corner)] for at in spots for corner in _CORNERS):
                continue
            way_in = evenly([middle, min(road, key=middle.get_dist_sqrd)], 0.5)
            if all(land.plain[index_of(at)] for at in way_in) and _are_free(way_in, obstacles):
                for number, at in zip(stack, spots, strict=True):
                    moved[number] = curios[number][0], at
                break
        solids.append(Disc(moved[stack[0]][1], _BETWEEN_STACKS))
    return moved


def _reach(radius: float) -> float:
    """A radius is measured across the screen, and a long prop that lies along the map's axis ends further."""
    return radius * math.sqrt(2) if radius > _LONG else radius


def _hidden(scenery: Scenery) -> Mask:
    """Return the ground behind tall props."""
    spots = (
        prop.at - FRONT * back
        for prop in scenery.props
        if prop.stamp.rise > _TALL and scenery.land.leeway.item(index_of(prop.at)) < _TREES_REACH
        for back in range(2, prop.stamp.rise // _PIXELS_DEEP, 2)
    )
    return grown(mask_of(scenery.land.shape, spots))


def _stacks(curios: Sequence[Curio], nook: Vec2d | None) -> list[list[int]]:
    stacks: list[list[int]] = []
    for number, (what, at) in enumerate(curios):
        if what in _BREAKABLE and not (nook and length(at - nook) < 2 * _ONE_STACK):
            if (
                stacks
                and len(stacks[-1]) < len(_STACK)
                and length(at - curios[stacks[-1][0]][1]) < _ONE_STACK
            ):
                stacks[-1].append(number)
            else:
                stacks.append([number])
    return stacks


def _places(home: Vec2d, hosts: Sequence[Prop], walls: Sequence[Vec2d]) -> Iterator[Vec2d]:
    for host in sorted(hosts, key=lambda each: length(each.at - home)):
        if length(host.at - home) < _FURTHEST_HOST:
            yield from (host.at + side * (host.stamp.radius + gap) for gap in (0.5, 1.1) for side in _SIDES)
    near = [at for at in walls if length(at - home) < _FURTHEST_WALL]
    # A wood that is further back than the stack does not hide it.
    yield from sorted(near, key=lambda at: length(at - home) + (at - home).dot(FRONT))


def _table(solids: Sequence[Disc]) -> Field:
    return np.array([(*at, radius + _HALF_A_BARREL) for at, radius in solids]).reshape(-1, 3).T


def _are_free(spots: Sequence[Vec2d], table: Field) -> bool:
    (x, y), (a, b, reach) = np.array(spots).T[:, :, None], table
    return bool(((x - a) * (x - a) + (y - b) * (y - b) > reach * reach).all())
