"""The stern castle: the cabin's wall and door, the quarterdeck and its lanterns."""

import numpy as np
from numpy.typing import ArrayLike

from baker.illustrations.canvas import Field
from baker.ship import paints
from baker.ship.hull import GOLD, IRON, OAK, balustrade
from baker.ship.lines import FAR, NEAR, QUARTERDECK, STERN, WATERLINE, half_breadth, rail_height, side_point
from baker.ship.palette import Ramp
from baker.ship.surfaces import Coat, Model, ball, box, grid, joined, plain, sheet, tube, turned, vectors

DOOR_HALF_WIDTH, DOOR_SPRING = 17.0, 38.0
STAIR_FOOT, STAIR_OUTER, STAIR_INNER = 56.0, -97.0, -73.0


def castle() -> Model:
    return _front() + _stairs() + _stern() + _skylight() + joined(_quarter(side) for side in (NEAR, FAR))


def cabin_door() -> Model:
    turn = np.linspace(0, np.pi, 13)
    across = np.array([1, *np.cos(turn), -1]) * DOOR_HALF_WIDTH
    height = np.array([0, *(DOOR_SPRING + np.sin(turn) * DOOR_HALF_WIDTH), 0])
    arch = vectors(2, across, height)
    leaf = np.stack([arch, arch * (1, 1, 0)])
    step = box((0, -21, 0), (8, 21, 2.5), OAK)
    frame = tube(arch * (1.5, 1.08, 1.02), 2.6, GOLD)
    return sheet(leaf, leaf[..., 1], leaf[..., 2], _door) + frame + step + ball((4, 11, 21), 2.4, GOLD)


def _door(across: Field, height: Field) -> Coat:
    coat = Coat(across, Ramp.CRIMSON, -0.4, np.floor(across / 7 + 0.5))
    coat.cover((np.abs(np.abs(height - 16) - 6) < 1.4) & (across < 5), Ramp.IRON, -1, -1)
    coat.board[height > 26] = -2
    coat.cover(paints.skull(across / 14, (height - 39) / 12), Ramp.GOLD, 1.3, -2)
    return coat


def lantern(foot: ArrayLike, size: float) -> Model:
    def part(*profile: tuple[float, float]) -> Field:
        return np.asarray(np.array(profile) * size)

    base = turned(foot, part((-0.5, 0.15), (0, 0.7), (0.15, 0.7)), GOLD)
    glass = turned(foot, part((0.15, 0.62), (1.7, 0.95)), _lantern_glass)
    cap = turned(
        foot, part((1.7, 1.08), (2.15, 0.5), (2.4, 0.18), (2.7, 0.28), (2.95, 0)), plain(Ramp.TAR, -0.3)
    )
    return base + glass + cap


def _lantern_glass(height: Field, turn: Field) -> Coat:
    coat = Coat(height, Ramp.FLAME, np.where(np.abs(turn - 0.125) < 0.085, 1.4, -0.6))
    coat.cover(np.abs((turn * 4 + 0.5) % 1 - 0.5) < 0.07, Ramp.GOLD, -1.5)
    return coat


def _front() -> Model:
    height, across = grid(np.linspace(0, QUARTERDECK, 5), (-1, 1))
    across = across * half_breadth(0, height)
    model = sheet(vectors(0, across, height), across, height, paints.cabin_wall)
    edge = float(half_breadth(0, QUARTERDECK))
    model += box(
        (-2, STAIR_INNER, QUARTERDECK - 4), (5, edge + 1, QUARTERDECK + 0.5), plain(Ramp.CRIMSON, -0.4)
    )
    model += tube(vectors(5, (STAIR_INNER, edge + 1), QUARTERDECK - 5), 1.6, paints.gilt_twist)
    model += balustrade(vectors(1, np.linspace(STAIR_INNER, edge - 2, 17), QUARTERDECK))
    model += tube(side_point(0, np.linspace(0, QUARTERDECK, 4), NEAR, -1), 3.6, paints.gilt_twist)
    for side in (NEAR, FAR):
        model += tube(vectors(1, 32 * side, (0, QUARTERDECK - 4)), 3, OAK)
        model += tube(vectors((0, 6), 33 * side, 33), 1.2, IRON) + lantern((6, 33 * side, 35), 6)
    return model


def _stairs() -> Model:
    steps = 8
    run, rise = STAIR_FOOT / steps, QUARTERDECK / steps
    model = Model()
    for step in range(steps):
        front, top = STAIR_FOOT - step * run, (step + 1) * rise
        model += box(
            (front - run, STAIR_OUTER, 0), (front - 1.5, STAIR_INNER - 1, top - 2), plain(Ramp.OAK, -1.3)
        )
        model += box((front - run, STAIR_OUTER, top - 2), (front, STAIR_INNER, top), plain(Ramp.DECK))
    return model + balustrade(
        np.linspace((STAIR_FOOT - 2, STAIR_OUTER, rise), (1, STAIR_OUTER, QUARTERDECK), 7)
    )


def _stern() -> Model:
    rise, across = grid(np.linspace(0, 1, 12), np.linspace(-1, 1, 15))
    crest = rail_height(STERN) + 13 * np.cos(across * np.pi / 2) ** 2
    height = WATERLINE + (crest - WATERLINE) * rise
    points = side_point(STERN, height, NEAR) * vectors(1, across, 1)
    model = sheet(points, points[..., 1], height, paints.transom) + tube(points[-1], 3.4, paints.gilt_twist)
    for foot, size in ((points[-1, 0], 8), (points[-1, 7], 10), (points[-1, -1], 8)):
        model += tube([foot, foot + vectors(0, 0, 8)], 2, IRON) + lantern(foot + vectors(0, 0, 9), size)
    return model


def _quarter(side: int) -> Model:
    """The trim of one side of the castle."""
    run = np.linspace(STERN, 0, 9)
    model = balustrade(side_point(np.linspace(-1, -68, 7), QUARTERDECK + 2, side, -2), 15)
    model += tube(
        side_point(STERN, np.linspace(-40, float(rail_height(STERN)), 9), side), 3.8, paints.gilt_twist
    )
    model += tube(side_point(run, 17 + (run / STERN) * 13, side, 1), 2.4, plain(Ramp.CRIMSON, 0.6))
    return model + tube(side_point(run[:5], QUARTERDECK + 1, side, 1), 1.5, GOLD)


def _skylight() -> Model:
    frame = box((-106, -20, QUARTERDECK), (-80, 20, QUARTERDECK + 7), plain(Ramp.OAK))
    return frame + box((-103, -17, QUARTERDECK), (-83, 17, QUARTERDECK + 7.4), _panes)


def _panes(along: Field, across: Field) -> Coat:
    coat = Coat(along, Ramp.FLAME, 0.3)
    coat.cover(((along + 1) % 11 < 2) | ((across + 1) % 12 < 2), Ramp.OAK, -1.5)
    return coat
