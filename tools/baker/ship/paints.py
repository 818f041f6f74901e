"""Planking, paintwork, windows and the skull: what the ship's surfaces look like."""

import numpy as np

from baker.illustrations.canvas import Field, Mask
from baker.ship.lines import WATERLINE, half_breadth, sheer
from baker.ship.palette import Ramp
from baker.ship.surfaces import Coat

GUNPORTS = tuple(range(-62, 540, 66))
GUNPORT_LEVEL = -29.0
COMPASS_INLAY = 340.0
# Eight pixels across on the isometric screen, so that every seam has the same stair-step.
DECK_PLANK = 8 * 2**0.5


def scatter(numbers: Field) -> Field:
    """A repeatable number between 0 and 1 for each one given."""
    return np.asarray(np.abs(np.sin(numbers * 12.9898 + 4.1) * 43758.5453) % 1)


def planks(along: Field, across: Field, ramp: Ramp, width: float, length: float = 120) -> Coat:
    row = np.floor(across / width)
    run = along / length + row * 0.4 + scatter(row) * 0.12
    board = row * 31 + np.floor(run)
    fibre = np.floor(across / 2.83)
    grain = scatter(fibre * 57 + np.floor(along / 19 + scatter(fibre) * 5)) > 0.8
    return Coat(along, ramp, np.round(scatter(board) * 2.4 - 1.5) / 3 - grain / 3, board)


def deck(along: Field, across: Field) -> Coat:
    coat = planks(along, across, Ramp.DECK, DECK_PLANK)
    nails = (coat.board != planks(along + 6, across, Ramp.DECK, DECK_PLANK).board) & (
        coat.board == planks(along + 4.4, across, Ramp.DECK, DECK_PLANK).board
    )
    coat.tone -= nails & (np.abs(np.abs(across % DECK_PLANK - DECK_PLANK / 2) - 2.4) < 0.8)
    # Feet have worn the middle pale, and water has darkened the sides.
    from_side = half_breadth(along) - np.abs(across) + scatter(np.floor(across / 2.83) + along // 26) * 12
    coat.tone += np.digitize(from_side, (24, 52)) / 3 - 1 / 3
    _inlay_compass(coat, along - COMPASS_INLAY, across)
    _lay_rug(coat, along - 30, across)
    return coat


def _inlay_compass(coat: Coat, along: Field, across: Field) -> None:
    radius = np.hypot(along, across)
    coat.cover(radius < 36, Ramp.DECK, -1.3, -1)
    coat.cover(radius < 33, Ramp.DECK, 0.3, -1)
    for first, length, ramp in ((0.5, 32, Ramp.TEAL), (0.0, 46, Ramp.CRIMSON)):
        off_point = ((np.arctan2(across, along) / (np.pi / 2) + first + 0.5) % 1 - 0.5) * np.pi / 2
        star = radius * (np.cos(off_point) + np.abs(np.sin(off_point)) * 4) < length
        coat.cover(star, ramp, -0.6, -1)
        coat.cover(star & (off_point > 0), Ramp.GOLD, -0.6, -1)


def _lay_rug(coat: Coat, along: Field, across: Field) -> None:
    inside = np.minimum(23 - np.abs(along), 19 - np.abs(across))
    coat.cover(inside > 0, Ramp.CRIMSON, -1.3, -2)
    coat.cover(np.abs(inside - 4.2) < 1.42, Ramp.GOLD, -1, -2)
    coat.cover(np.abs(np.abs(along) * 0.7 + np.abs(across) - 7) < 1.5, Ramp.GOLD, -1, -2)


def bulwark(along: Field, height: Field) -> Coat:
    coat = planks(along, height, Ramp.CRIMSON, 6)
    coat.cover(along % 33 < 4, Ramp.OAK, 0.3, -1)
    return coat


def hull_side(station: Field, height: Field) -> Coat:
    level = height - sheer(station)
    coat = planks(station, level, Ramp.OAK, 7, 90)
    coat.tone += 0.7
    coat.ramp[(level > -43) & (level < -14)] = Ramp.CRIMSON
    coat.ramp[level > -7] = Ramp.TEAL
    coat.tone -= np.digitize(WATERLINE - height + np.sin(station / 7) * 1.2, (-13, -6)) * 0.7
    vine = np.abs(level - 1.5 - np.sin(station / 5.25) * 3) < 1.1
    buds = np.hypot(station % 16.5 - 8.25, level - 1.5 + np.sin(station / 5.25) * 2.2) < 1.7
    coat.board[(level > -7) & (level < 12)] = -2
    coat.tone[(level > -7) & (level < 12)] = 0.3
    coat.cover(vine | buds, Ramp.GOLD, 1, -2)
    for port in GUNPORTS:
        reach = np.maximum(np.abs(station - port), np.abs(level - GUNPORT_LEVEL) * 1.1)
        coat.cover(reach < 10.5, Ramp.GOLD, 0.7, -3)
        coat.cover(reach < 8.5, Ramp.BLACK, -1, -3)
    for middle in (-26, -58, -90):
        window(coat, station - middle, height - 33 + middle / 22, 9, 17)
    return coat


def transom(across: Field, height: Field) -> Coat:
    coat = planks(across, height, Ramp.TEAL, 7)
    coat.ramp[height < 8] = Ramp.OAK
    for middle in (-52, -18, 18, 52):
        window(coat, across - middle, height - 32, 11, 20)
    return coat


def cabin_wall(across: Field, height: Field) -> Coat:
    coat = planks(height, across, Ramp.TEAL, 7, 400)
    coat.tone -= 0.4 + (height > 56) * 1.0
    coat.cover(height < 19, Ramp.OAK, -0.3, np.floor(across / 14))
    coat.cover(np.abs(height - 19) < 1.8, Ramp.GOLD, -0.4, -1)
    coat.cover(height < 4, Ramp.TAR, 0.3, -2)
    for middle in (-58, 56, 84):
        window(coat, across - middle, height - 27, 9, 16)
    return coat


def window(coat: Coat, across: Field, height: Field, half_width: float, straight: float) -> None:
    """Arched and lit from within, with its sill at height zero."""
    reach = np.maximum(np.hypot(across, np.maximum(height - straight, 0)), half_width - height)
    coat.cover(reach < half_width + 3.4, Ramp.TAR, -1.5, -4)
    coat.cover(reach < half_width + 2.2, Ramp.GOLD, -0.3, -4)
    coat.cover(reach < half_width, Ramp.FLAME, 1 - np.floor(np.hypot(across, height - 7) / 4.5) * 0.7, -4)
    bars = (np.abs(across) < 0.8) | (np.abs(height - 8) < 0.7) | (np.abs(height - straight) < 0.7)
    coat.cover((reach < half_width) & bars, Ramp.OAK, -1, -4)


def gilt_twist(along: Field, turn: Field) -> Coat:
    return Coat(along, Ramp.GOLD, 0.5 - ((along / 7 + turn * 2) % 1 < 0.35) * 1.3)


def skull(right: Field, up: Field) -> Mask:
    """A skull over crossed bones, reaching about 1 from the middle."""
    out = np.abs(right)
    head = (np.hypot(out, (up - 0.36) * 1.1) < 0.52) | ((out < 0.29) & (np.abs(up + 0.1) < 0.22))
    sockets = np.hypot(out - 0.22, up - 0.28) < 0.155
    nose = (out < (0.12 - up) * 0.6) & (up > -0.03)
    teeth = (np.abs(out - 0.1) < 0.035) & (up < -0.16)
    from_cross = np.abs(up + 0.58)
    bones = (np.abs(from_cross - out * 0.38) < 0.085) & (out < 0.75)
    knuckles = np.hypot(out - 0.76, np.abs(from_cross - 0.29) - 0.06) < 0.1
    return np.asarray((head & ~sockets & ~nose & ~teeth) | bones | knuckles)
