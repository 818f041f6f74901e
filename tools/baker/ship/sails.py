"""Canvas: square sails set or furled, the jib, and the black flag."""

from functools import partial

import numpy as np

from baker.illustrations.canvas import Field
from baker.ship import paints
from baker.ship.hull import BOWSPRIT_TIP, GOLD
from baker.ship.palette import Ramp
from baker.ship.rigging import FORE, MAIN, Mast, Yard
from baker.ship.surfaces import Coat, Model, ball, grid, joined, plain, rope, sheet, tube, vectors

CLOTH_WIDTH = 19
GASKETS = 5


def half_furled(mast: Mast) -> Model:
    """As at anchor: the lowest sail hauled up in loose swags to clear the deck, the rest hung out to dry."""
    lowest = mast.yards[0]
    return _yards(mast, 0) + _swags(mast, lowest) + _upper_sails(mast, 0, belly=16)


def full_sail(mast: Mast, brace: float) -> Model:
    """`brace` is how many degrees the yards are swung round from square."""
    lowest = mast.yards[0]
    course = _square_sail(mast, lowest, Yard(mast.foot + 58, lowest.half_span * 1.04), brace, 46)
    return _yards(mast, brace) + course + _upper_sails(mast, brace, belly=42)


def _place(mast: Mast, brace: float, forward: Field | float, across: Field, height: Field | float) -> Field:
    cosine, sine = np.cos(np.radians(brace)), np.sin(np.radians(brace))
    ahead = forward + mast.radius + 2
    return vectors(mast.station + ahead * cosine - across * sine, ahead * sine + across * cosine, height)


def _yards(mast: Mast, brace: float) -> Model:
    model = Model()
    for yard in mast.yards:
        path = _place(mast, brace, 0, np.linspace(-1, 1, 5) * (yard.half_span + 10), yard.height)
        model += tube(path, (2, 3.6, 4.2, 3.6, 2), plain(Ramp.OAK))
        for end in path[[0, -1]]:
            model += ball(end, 2.8, GOLD) + rope(end, (mast.station, 0, yard.height + 52))
    return model


def _upper_sails(mast: Mast, brace: float, belly: float) -> Model:
    pairs = zip(mast.yards[1:], mast.yards, strict=False)
    return joined(
        _square_sail(mast, head, Yard(foot.height + 5, foot.half_span), brace, belly * head.half_span / 100)
        for head, foot in pairs
    )


def _square_sail(mast: Mast, head: Yard, foot: Yard, brace: float, belly: float) -> Model:
    drop, across = grid(np.linspace(0, 1, 17), np.linspace(-1, 1, 41))
    middle = 1 - across**2
    span = head.half_span + (foot.half_span - head.half_span) * drop - np.sin(drop * np.pi) * 5
    height = head.height + (foot.height - head.height) * drop + middle * drop**2 * 22
    swell = np.sin(drop**0.9 * np.pi) * (0.45 + 0.45 * middle) + middle * drop * 0.75
    puckers = np.sin(across * 17) * (1 - drop) ** 3 * 2
    points = _place(mast, brace, 2 + belly * swell + puckers, across * span, height)
    paint = _emblazoned_cloth if head is MAIN.yards[1] else _cloth
    return sheet(points, across * head.half_span, drop, paint)


def _cloth(across: Field, drop: Field) -> Coat:
    strip = np.floor(across / CLOTH_WIDTH + 0.5)
    coat = Coat(across, Ramp.CANVAS, 0.7 - strip % 2 * 0.35)
    gathers = drop < np.sin(across / 4.3) ** 8 * (0.1 + paints.scatter(np.floor(across / 13.5)) * 0.2)
    coat.tone -= gathers + (drop < 0.05) * 0.6 + (drop > 0.7 + np.abs(np.sin(across / 22)) * 0.08) * 0.5
    coat.cover(np.abs(drop - 0.92) < 0.035, Ramp.CRIMSON, 0.5)
    return coat


def _emblazoned_cloth(across: Field, drop: Field) -> Coat:
    coat = _cloth(across, drop)
    patch = (np.abs(across + 76) < 11) & (np.abs(drop - 0.58) < 0.09)
    coat.cover(patch, Ramp.HEMP, 1, 1)
    coat.cover(paints.skull(across / 56, (0.44 - drop) / 0.38), Ramp.CRIMSON)
    return coat


def _swags(mast: Mast, yard: Yard) -> Model:
    drop, across = grid(np.linspace(0, 1, 13), np.linspace(-1, 1, 61))
    sag = np.abs(np.sin((across + 1) / 2 * GASKETS * np.pi)) ** 0.7
    depth = (9 + 22 * sag) * (1 - 0.35 * across**2)
    forward = 3 + np.sin(drop * 2.6) * (3 + 7 * sag)
    points = _place(mast, 0, forward, across * yard.half_span, yard.height - 1 - drop * depth)
    model = sheet(points, across, drop, _folds)
    for column in points[:, :: 60 // GASKETS].swapaxes(0, 1):
        model += tube(column[::4], 1.4, plain(Ramp.CRIMSON)) + rope(column[-1], column[-1] - (0, 0, 14))
    return model


def _folds(across: Field, drop: Field) -> Coat:
    return Coat(across, Ramp.CANVAS, 1.0 - (drop * 3 % 1 > 0.66) * 1.3)


def jib() -> Model:
    rise, aft = grid(np.linspace(0, 1, 13), np.linspace(0, 1, 9))
    head, clew = FORE.head - (-50, 0, 90), vectors(672, 10, 128)
    foot = BOWSPRIT_TIP + (clew - BOWSPRIT_TIP) * aft[..., None]
    points = foot + (head - foot) * rise[..., None]
    points[..., 1] += np.sin(aft * 2.4) * np.sin(rise * 2.6 + 0.5) * 16
    return sheet(points, aft * 90, rise, _jib_cloth) + rope(clew, (600, 40, 40))


def _jib_cloth(across: Field, rise: Field) -> Coat:
    return Coat(across, Ramp.CANVAS, 1.9 - np.floor(across / CLOTH_WIDTH) % 2 * 0.4 - (rise < 0.1) * 0.5)


def flag(hoist: Field, heading: float, height: float, phase: float) -> Model:
    """It flies from `hoist`, its top corner, toward `heading` degrees; `phase` runs from 0 to 1."""
    fly, drop = grid(np.linspace(0, 1, 25), np.linspace(0, 1, 9))
    wave = np.sin((fly * 1.3 - phase) * 2 * np.pi + drop * 1.2) * fly**0.7 * height * 0.1
    tatters = np.array([0, 0.06, 0.13, 0.03, 0.17, 0.08, 0.02, 0.12, 0.04])
    along = fly * height * 1.55 * (1 - tatters * fly**8)
    cosine, sine = np.cos(np.radians(heading)), np.sin(np.radians(heading))
    level = -drop * height - fly**2 * height * 0.1 + wave * 0.45
    points = hoist + vectors(along * cosine - wave * sine, along * sine + wave * cosine, level)
    return sheet(points, along / height, drop, partial(_jolly_roger, phase))


def _jolly_roger(phase: float, along: Field, drop: Field) -> Coat:
    ripple = np.round(np.cos((along * 0.84 - phase) * 2 * np.pi + drop * 1.2))
    coat = Coat(along, Ramp.BLACK, 0.6 + ripple)
    coat.cover(paints.skull((along - 0.68) / 0.42, (0.48 - drop) / 0.44), Ramp.CANVAS, 2 + ripple * 0.5)
    return coat
