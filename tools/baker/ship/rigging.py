"""Masts, and the ropes that hold them up."""

from dataclasses import dataclass

import numpy as np

from baker.illustrations.canvas import Field
from baker.ship.hull import BOWSPRIT_HEEL, BOWSPRIT_TIP, GOLD, spar
from baker.ship.lines import FORECASTLE_DECK, QUARTERDECK, rail_height, side_point
from baker.ship.palette import Ramp
from baker.ship.surfaces import Coat, Model, ball, joined, plain, rope, tube, turned, vectors


@dataclass(frozen=True)
class Yard:
    height: float
    half_span: float


@dataclass(frozen=True)
class Mast:
    station: float
    foot: float
    radius: float
    yards: tuple[Yard, ...]
    """From the lowest up."""

    @property
    def top(self) -> Field:
        """The lookout's platform, where the shrouds meet."""
        return vectors(self.station, 0, self.yards[0].height + 18)

    @property
    def head(self) -> Field:
        return vectors(self.station, 0, self.yards[-1].height + 62)


MIZZEN = Mast(-48, QUARTERDECK, 6.5, (Yard(236, 84), Yard(340, 60)))
MAIN = Mast(262, 0, 9, (Yard(222, 120), Yard(352, 98), Yard(440, 66)))
FORE = Mast(530, FORECASTLE_DECK, 7.5, (Yard(216, 100), Yard(322, 82), Yard(394, 56)))
MASTS = (MIZZEN, MAIN, FORE)


def pole(mast: Mast) -> Model:
    foot, radius = vectors(mast.station, 0, mast.foot), mast.radius
    model = tube([foot, mast.top, mast.head], (radius, radius * 0.75, 2.2), spar) + ball(mast.head, 4, GOLD)
    model += turned(
        foot,
        ((0, radius + 5), (4, radius + 5), (4.1, radius + 1.5), (9, radius + 1.5), (9.1, 0)),
        plain(Ramp.OAK, -1),
    )
    model += turned(foot, ((22, radius + 6), (25, radius + 6), (25.2, 0)), plain(Ramp.CRIMSON))
    for angle in np.linspace(0, 2 * np.pi, 6, endpoint=False):
        pin = foot + vectors(np.cos(angle) * (radius + 4), np.sin(angle) * (radius + 4), (16, 31))
        model += tube(pin, 1.1, GOLD)
    nest = np.array([(-10, 0.8), (0, 2.3), (1, 2.4), (13, 2.7), (15, 2.7), (15.2, 2.4), (2, 2.2), (1.9, 0)])
    return model + turned(mast.top, nest * (1, radius), _crows_nest)


def _crows_nest(height: Field, turn: Field) -> Coat:
    coat = Coat(height, Ramp.OAK, 0, np.floor(turn * 18))
    coat.cover(np.abs(height - 6) < 3, Ramp.CRIMSON, 0, -1)
    coat.cover(height > 12.5, Ramp.GOLD, 0, -2)
    return coat


def shroud_station(mast: Mast) -> float:
    return mast.station - (48 if mast is MIZZEN else 4)


def shrouds(mast: Mast, side: int, ratline_gap: float) -> Model:
    run = shroud_station(mast) + np.linspace(-20, 20, 4)
    feet = side_point(run, rail_height(run) + 4, side, -1)
    heads = mast.top + vectors(np.linspace(-4, 4, 4), side * 7, -8)
    model = Model()
    for foot, head in zip(feet, heads, strict=True):
        model += rope(foot, head, tone=0.6) + ball(foot, 2.2, plain(Ramp.OAK, -0.6))
    rungs = int((heads[0, 2] - feet[0, 2]) / ratline_gap)
    ladder = np.linspace(feet, heads, rungs)[1:-2]
    return model + joined(rope(rung[0], rung[-1], tone=1.6) for rung in ladder)


def topmast_shrouds(mast: Mast) -> Model:
    hounds = vectors(mast.station, 0, mast.yards[1].height + 14)
    rim = mast.radius * 2.5
    return joined(
        rope(mast.top + vectors(aft, side * rim, 14), hounds) for side in (-1, 1) for aft in (0, -9)
    )


def stays(mast: Mast) -> Model:
    """The ropes that lead forward from a mast."""
    below_head = mast.head - (0, 0, 48)
    if mast is FORE:
        return rope(mast.top, (BOWSPRIT_HEEL + BOWSPRIT_TIP) / 2, 4) + rope(below_head, BOWSPRIT_TIP, 6)
    ahead = MASTS[MASTS.index(mast) + 1]
    return rope(below_head, ahead.top + vectors(0, 0, 60), 12) + rope(below_head, ahead.head - (0, 0, 50), 14)
