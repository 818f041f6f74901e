"""The great galleon, which lies across the screen with its hold open to the sky.

Its sides are cut into panels, one to a station, so that each sorts by its own foot.
"""

from dataclasses import replace

import numpy as np

from baker.scenery.surfaces import planked
from baker.scenery.wrecks import hulls
from baker.scenery.wrecks.palette import (
    BLACK_IRON,
    CRIMSON,
    HOLLOW,
    SPAR,
    TIMBER,
    TRIM,
    WITCHLIGHT,
    above_ground,
    strakes,
)
from baker.scenery.wrecks.rigging import lantern, mast, torn_sail
from baker.solid import Model, Part, box, capsule, cylinder, ellipsoid, hull, torus

PANEL = 45
"""The distance between stations."""
STATIONS = range(-6, 7)
GATE_WIDTH = 3 * PANEL
_STRAKE = 9


def half_beam(station: float) -> float:
    return 204 - 2.2 * station**2


def far_panel(station: int) -> Model:
    """Seen from inside: a frame, a gunport and the stub of a deck beam."""
    strake_count = 8 + round(abs(station) / 2) - station * 7 % 3
    top = strake_count * _STRAKE
    fittings = [
        Part(box((-PANEL / 2, -5, top / 2 + 6), (4, 5, top / 2 + 6), 1), SPAR),
        Part(box((-PANEL / 2, -18, 64), (3.5, 10 + station % 3 * 6, 3.5), 1), SPAR),
        Part(capsule((-PANEL / 2, -6, 44), (-PANEL / 2, -22, 62), 2.6), SPAR),
        Part(box((0, -3, 26), (PANEL / 2 + 2, 2.5, 2.5)), TIMBER),
    ]
    if station % 2:
        port = Model.of(
            Part(box((2, -2, 44), (9, 1.5, 9)), TRIM), Part(box((2, -3, 44), (7, 1.5, 7)), HOLLOW)
        )
    elif station % 4:
        port = Model.of(Part(capsule((2, 0, 60), (2, -10, 60), 1), BLACK_IRON), lantern().moved((2, -10, 60)))
    else:
        port = torn_sail(30, 44, station + 9).moved((2, -4, 62))
    return _along_side(Model.of(_planking(station, strake_count), fittings, port), station, -1)


def near_panel(station: int) -> Model:
    """Seen from outside, and broken off low so that it hides nobody."""
    strake_count = 3 + (abs(station) > 3) + (abs(station) > 5)
    top = strake_count * _STRAKE + 4 + station * 5 % 4 * 4
    frame = box((-PANEL / 2, 4, top / 2), (4, 4, top / 2 + 3), 1).sliced((-PANEL / 2, 4, top), (0.8, 0, 1))
    wale = Part(box((0, -3, 17), (PANEL / 2 + 3, 2, 1.8)), TRIM)
    return _along_side(Model.of(_planking(station, strake_count), Part(frame, SPAR), wale), station, 1)


def grating() -> Model:
    """A cargo hatch, dropped across a breach."""
    half = GATE_WIDTH / 2
    bars = [
        (
            Part(box((x, 0, 23), (2.4, 2, 23)), SPAR),
            Part(cylinder((x, 0, 46), (x, 0, 55), 2.6, 0.4), BLACK_IRON),
        )
        for x in np.linspace(6 - half, half - 6, 10)
    ]
    return Model.of(
        *bars,
        [Part(box((0, -2, z), (half, 1.6, 2.4)), BLACK_IRON) for z in (9, 24, 39)],
        Part(torus((0, -5, 25), 8, 2, (0, 1, 0)), TRIM),
        Part(ellipsoid((0, -5, 25), (6, 2, 6)), WITCHLIGHT),
    )


def hatch() -> Model:
    """A grille in the deck, with witchlight in the bilge below it."""
    bilge = replace(WITCHLIGHT, shift=lambda at: -2 - (np.hypot(at[:, 0], at[:, 1]) > 20))
    return Model.of(
        Part(box((0, 0, 0), (36, 30, 2)).cut(box((0, 0, 0), (31, 25, 9))), SPAR),
        Part(box((0, 0, -1), (32, 26, 1)), bilge),
        [Part(box((x, 0, 0), (1.8, 26, 1)), SPAR, weld="grille") for x in range(-24, 25, 12)],
        [Part(box((0, y, 0), (32, 2, 1)), SPAR, weld="grille") for y in (-13, 0, 13)],
    )


def bow() -> Model:
    return above_ground(hulls.bow(hulls.Lines(230, 128, 84), CRIMSON, 3).turned(y=-4).moved((0, 0, -2)))


def stern() -> Model:
    """Toward -x, with a light still burning in the great cabin."""
    lines = hulls.Lines(190, 128, 84, bluntness=0.68, sheer=0.1)
    cabin = strakes(CRIMSON, (104, 128))
    windows = [_window().moved((x, -84, 112)) for x in (-166, -140, -114)]
    windows += [_window().turned(z=90).moved((-94, y, 112)) for y in (-62, -34, 34, 62)]
    posts = [(x, y) for x in np.linspace(-184, -96, 7) for y in (-84, 84)]
    castle = Model.of(
        Part(box((-140, 0, 106), (46, 84, 32), 2), cabin),
        Part(box((-140, 0, 139), (50, 88, 2.5)), TRIM),
        Part(box((-140, 0, 141), (46, 84, 2)), planked(TIMBER, 1, 12)),
        Part(box((-94, 0, 100), (1.5, 12, 21), 1), HOLLOW),
        [Part(cylinder((x, y, 141), (x, y, 154), 1.8), SPAR) for x, y in posts],
        [Part(capsule((-186, y, 155), (end, y, 155), 2), TRIM) for y, end in ((-84, -124), (84, -96))],
        Part(capsule((-186, -84, 155), (-186, 84, 155), 2), TRIM),
        windows,
        [lantern().scaled(1.6).moved((-186, y, 184)) for y in (-84, 84)],
        mast(6, 170).turned(y=10).turned(z=25).moved((-56, 20, 70)),
    )
    half = hulls.half_ship(lines, CRIMSON, WITCHLIGHT, aft=True)
    return above_ground(Model.of(half, castle).turned(y=3).moved((0, 0, -2)))


def _window() -> Model:
    panes = replace(WITCHLIGHT, shift=lambda at: -3 * ((np.abs(at[:, 0]) < 0.7) | (at[:, 2] % 7 < 1.2)))
    return Model.of(
        Part(box((0, 0, 0), (9, 1.5, 12), 1), TRIM), Part(box((0, -1, 0), (6.5, 1.5, 9.5)), panes)
    )


def _planking(station: int, strake_count: int) -> Model:
    """Whole below, and splintered in its top strake."""
    rng, half = np.random.default_rng(station + 20), PANEL / 2 + 3
    side, top = (
        strakes(CRIMSON, (18, 27) if strake_count < 6 else (63, 81), _STRAKE),
        (strake_count - 1) * _STRAKE,
    )
    end = rng.uniform(-8, 16)
    stub = [
        (x, y, z)
        for y in (-2, 2)
        for x, z in ((-half, top), (-half, top + 8), (end, top + 8), (end + 9, top))
    ]
    return Model.of(Part(box((0, 0, top / 2), (half, 2, top / 2)), side), Part(hull(stub), side))


def _along_side(panel: Model, station: int, toward_viewer: int) -> Model:
    slope = (half_beam(station + 0.5) - half_beam(station - 0.5)) / PANEL
    return panel.turned(z=-toward_viewer * np.degrees(np.arctan(slope)))
