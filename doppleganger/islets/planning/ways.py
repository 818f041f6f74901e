"""This module sets the pieces on a figure's stops, and leads its ways round them and up to their doors."""

from collections.abc import Mapping
from dataclasses import dataclass
from itertools import combinations, pairwise
from random import Random

import numpy as np
from pymunk import Vec2d

from doppleganger.islets.curves import Curve, evenly, meandering, smoothed
from doppleganger.islets.fields import Corner, Mask, corner_at, distance_to, length, seen_from, unit
from doppleganger.islets.pieces.joining import Setting
from doppleganger.islets.pieces.piece import PAD, SetPiece
from doppleganger.islets.planning.outlines import Figure, Stop

_BERTH = 2.5
"""A way that only passes a piece keeps this many tiles from it."""
_HIDDEN_ROWS = 2
_ROUNDING_ROOM = 1.5
_DEEPEST_DETOUR = 5
_LONGEST_DETOUR = 1.7
_OTHER_DOOR_WORTH = 9
"""A way goes this many tiles further, so as to leave a piece by another door."""


class CrampedError(Exception):
    """The pieces do not fit on this figure."""


@dataclass(frozen=True, slots=True)
class Way:
    points: Curve
    """The points are a tile apart."""
    is_side_path: bool


class _Lot:
    """A lot is the ground that a piece claims, with what its tall props hide."""

    def __init__(self, piece: SetPiece, stop: Vec2d, *, is_passed: bool) -> None:
        porch = sum(piece.doors, Vec2d(0, 0)) / len(piece.doors)
        self.setting = Setting(
            piece, corner_at(stop - ((piece.middle + porch) / 2 if is_passed else piece.middle))
        )
        self.middle = self.setting.place(piece.middle)
        self.used = self._corners(piece.used)
        away = distance_to(np.pad(piece.used, PAD))
        self.claimed = self._corners(np.minimum(away, seen_from(away, _HIDDEN_ROWS, _HIDDEN_ROWS)) <= _BERTH)
        self.doors = [self.setting.place(door) for door in piece.doors]
        self.opened: list[Vec2d] = []

    def outside(self, at: Vec2d, heading: Vec2d) -> Vec2d:
        while corner_at(at) in self.claimed:
            at += heading / 2
        return at + heading * _ROUNDING_ROOM

    def entrance_from(self, there: Vec2d) -> Curve:
        """Return the way in by the handiest door, from just outside the lot."""
        door = min(self.doors, key=lambda at: length(at - there) + _OTHER_DOOR_WORTH * (at in self.opened))
        self.opened.append(door)
        return [self.outside(door, unit(door - self.middle)), door]

    def _corners(self, mask: Mask) -> set[Corner]:
        pad = PAD + (len(mask) - len(self.setting.piece.used)) // 2
        left, top = (along - pad for along in self.setting.corner)
        return {(left + x, top + y) for y, x in np.argwhere(mask).tolist()}


def lay_ways(
    figure: Figure, pieces: Mapping[str, SetPiece], dice: Random
) -> tuple[list[Way], dict[str, Setting]]:
    """Raise CrampedError if the pieces crowd each other or the ways."""
    passed = {stop for way in figure.ways for stop in way[:-1]}
    lots = {stop: _Lot(piece, figure.stops[stop], is_passed=stop in passed) for stop, piece in pieces.items()}
    if any(not one.claimed.isdisjoint(other.claimed) for one, other in combinations(lots.values(), 2)):
        raise CrampedError
    ways: list[Way] = []
    forks: set[str] = set()
    for stops in figure.ways:
        ends = [number for number, stop in enumerate(stops) if stop in lots or number in {0, len(stops) - 1}]
        for first, last in pairwise(ends):
            points = _stretch(stops[first : last + 1], figure, lots, ways, forks)
            points = meandering(points, dice)
            if any(corner_at(at) in lot.used for lot in lots.values() for at in points[4:-4]):
                raise CrampedError
            ways.append(Way(points, is_side_path=stops[-1] == Stop.NOOK))
        forks.update(stops)
    return ways, {stop: lot.setting for stop, lot in lots.items()}


def _stretch(
    stops: list[str], figure: Figure, lots: Mapping[str, _Lot], laid: list[Way], forks: set[str]
) -> Curve:
    """Return the way from one piece, fork or end to the next."""
    marks = [figure.stops[stop] for stop in stops]
    bends = [at for at in marks[1:-1] if not any(corner_at(at) in lot.claimed for lot in lots.values())]

    def end(stop: str, toward: Vec2d) -> Curve:
        if stop in lots:
            return lots[stop].entrance_from(toward)
        at = figure.stops[stop]
        if stop in forks:
            points = (point for way in laid for point in way.points)
            free = [
                point for point in points if not any(corner_at(point) in lot.claimed for lot in lots.values())
            ]
            at = min(free, key=lambda point: length(point - figure.stops[stop]), default=at)
        return [at]

    head = end(stops[0], (*bends, marks[-1])[0])[::-1]
    tail = end(stops[-1], (head[-1], *bends)[-1])
    corners = [head[-1]]
    for goal in (*bends, tail[0]):
        corners += _detour(corners[-1], goal, lots, _DEEPEST_DETOUR)
    points = evenly(smoothed(evenly([*head[:-1], *corners, *tail[1:]], 1), 14), 1)
    straight = sum(length(after - before) for before, after in pairwise(marks))
    if len(points) > _LONGEST_DETOUR * straight:
        raise CrampedError
    return points


def _detour(start: Vec2d, goal: Vec2d, lots: Mapping[str, _Lot], depth: int) -> Curve:
    """Return the corners of a way to the goal that keeps out of the lots."""
    line = evenly([start, goal], 1)
    for lot in lots.values():
        if inside := [at for at in line if corner_at(at) in lot.claimed]:
            if not depth:
                raise CrampedError
            worst, aside = inside[len(inside) // 2], unit(goal - start).perpendicular()
            corner = lot.outside(worst, aside if aside.dot(worst - lot.middle) > 0 else -aside)
            return _detour(start, corner, lots, depth - 1) + _detour(corner, goal, lots, depth - 1)
    return [goal]
