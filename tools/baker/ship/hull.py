"""The hull, its decks and its bow."""

import numpy as np

from baker.illustrations.canvas import Field, curve
from baker.ship import paints
from baker.ship.lines import (
    BULWARK_THICKNESS,
    FAR,
    FORECASTLE,
    FORECASTLE_DECK,
    NEAR,
    QUARTERDECK,
    STEM,
    STERN,
    WATERLINE,
    half_breadth,
    rail_height,
    sheer,
    side_point,
    stations,
)
from baker.ship.palette import Ramp
from baker.ship.surfaces import (
    Coat,
    Model,
    ball,
    box,
    grid,
    joined,
    panel,
    plain,
    rope,
    sheet,
    tube,
    turned,
    vectors,
)

BOWSPRIT_HEEL = np.array([572.0, 0, FORECASTLE_DECK + 2])
BOWSPRIT_TIP = np.array([790.0, 0, 150])
HAWSE = 575.0
CABLE_END = np.array([668.0, 72, WATERLINE])
HATCH = (150.0, 214.0)

GOLD, OAK, IRON = plain(Ramp.GOLD, 0.4), plain(Ramp.OAK), plain(Ramp.IRON)


def hull() -> Model:
    sides = joined(_side(side) for side in (NEAR, FAR))
    decks = _deck(STERN, 0, QUARTERDECK) + _deck(0, FORECASTLE, 0) + _deck(FORECASTLE, STEM, FORECASTLE_DECK)
    return sides + decks + _hatch() + _beak() + _figurehead() + _forecastle_rail() + _boarding_steps()


def balustrade(feet: Field, height: float = 17) -> Model:
    """A gilded handrail on a turned baluster at each of the feet, with a post at either end."""
    profile = np.array([(0, 1.6), (0.3, 2.5), (0.65, 1.2), (1, 1.6)]) * (height, 1)
    balusters = joined(turned(foot, profile, plain(Ramp.OAK, 0.7)) for foot in feet[1:-1])
    posts = joined(
        box(foot - (2.5, 2.5, 0), foot + vectors(2.5, 2.5, height + 2), plain(Ramp.CRIMSON))
        + ball(foot + vectors(0, 0, height + 5), 3.6, GOLD)
        for foot in feet[[0, -1]]
    )
    return balusters + posts + tube(feet + vectors(0, 0, height), 2.2, GOLD)


def _side(side: int) -> Model:
    model = Model()
    for first, last in ((STERN, -0.01), (0, STEM)):
        run = stations(first, last)
        station, rise = grid(run, np.linspace(0, 1, 20))
        height = WATERLINE + (rail_height(station) - WATERLINE) * rise
        model += sheet(side_point(station, height, side), station, height, paints.hull_side)
        station, rise = grid(run, (0, 1))
        height = rail_height(station) * rise
        model += sheet(side_point(station, height, side, -BULWARK_THICKNESS), station, height, paints.bulwark)
        model += tube(side_point(run, rail_height(run), side, -2), 3.4, plain(Ramp.OAK, 0.3))
        model += tube(side_point(run, rail_height(run) - 3.5, side, 1), 1.5, GOLD)
    run = stations(STERN, STEM)
    for level, radius, paint in ((-9, 1.6, GOLD), (-13, 2.8, plain(Ramp.TAR)), (-45, 3.6, plain(Ramp.TAR))):
        model += tube(side_point(run, level + sheer(run), side, 0.5), radius, paint)
    return model + joined(_gunport(station, side) for station in paints.GUNPORTS) + _anchor(side)


def _gunport(station: float, side: int) -> Model:
    level = paints.GUNPORT_LEVEL + float(sheer(station))
    breech = side_point(station, level - 1, side, -2)
    path = breech + vectors(0, side * np.array([0, 12, 12.5, 15, 15.2]), 0)
    barrel = tube(path, (4.6, 3.8, 5, 5, 2.8), plain(Ramp.IRON, 0.6))
    return barrel + tube(path[[3, 4]], (0, 2.8), plain(Ramp.BLACK, -3))


def _anchor(side: int) -> Model:
    ring = side_point(508, 18, side, 17)
    cathead = tube([side_point(508, 22, side, -12), ring + vectors(0, side * 3, 10)], 3.6, OAK)
    swing = np.linspace(-1.25, 1.25, 9)
    arms = ring + vectors(np.sin(swing) * 20, 0, -32 - np.cos(swing) * 19)
    steel = plain(Ramp.IRON, 1.3)
    iron = tube([ring, arms[4]], 2.4, steel) + tube(
        arms, (0.5, 4.2, 2.2, 2.4, 3.2, 2.4, 2.2, 4.2, 0.5), steel
    )
    stock = tube(ring + vectors((-14, 14), 0, -7), 2.3, plain(Ramp.OAK, 1))
    return cathead + iron + stock + ball(ring + vectors(0, 0, 2), 4, steel)


def anchor_cable() -> Model:
    hawse = side_point(HAWSE, -4, NEAR)
    along = np.linspace(0, 1, 10)
    path = hawse + (CABLE_END - hawse) * vectors(along, along, 1.7 * along - 0.7 * along**2)
    return ball(hawse, 5.5, GOLD) + tube(path, 1.6, _laid_rope)


def _laid_rope(along: Field, turn: Field) -> Coat:
    return Coat(along, Ramp.HEMP, -1.0 * ((along / 5 + turn) % 1 < 0.4))


def _deck(first: float, last: float, height: float) -> Model:
    run = stations(first, last)
    points = np.stack([side_point(run, height, side, -1) for side in (NEAR, FAR)], axis=1)
    margins = joined(
        tube(side_point(run, height - 1, side, -BULWARK_THICKNESS), 3, plain(Ramp.OAK, -0.6))
        for side in (NEAR, FAR)
    )
    return sheet(points, points[..., 0], points[..., 1], paints.deck) + margins


def _hatch() -> Model:
    first, last = HATCH
    coaming = box((first - 5, -33, 0), (last + 5, 33, 2.5), plain(Ramp.OAK, -0.3))
    return coaming + panel((first, -28, 2.6), (last - first, 0, 0), (0, 56, 0), _grating)


def _grating(along: Field, across: Field) -> Coat:
    pitch = 6 * 2**0.5
    coat = Coat(along, Ramp.DECK, -0.6)
    coat.cover((along % pitch < 5.6) & (across % pitch < 5.6), Ramp.TAR, -3.6)
    return coat


def _boarding_steps() -> Model:
    treads = [side_point(301, height, NEAR, 2.5) for height in range(-64, 12, 10)]
    return joined(box(tread - (9, 3, 1), tread + vectors(9, 3, 1), plain(Ramp.DECK, 0.8)) for tread in treads)


def _forecastle_rail() -> Model:
    breadth = float(half_breadth(FORECASTLE, FORECASTLE_DECK)) - 5
    bulkhead = box((FORECASTLE - 2, -breadth, 0), (FORECASTLE + 3, breadth, FORECASTLE_DECK + 1), OAK)
    return bulkhead + balustrade(
        vectors(FORECASTLE + 1, np.linspace(-breadth, breadth, 15), FORECASTLE_DECK), 15
    )


def _beak() -> Model:
    heights = np.linspace(WATERLINE, 42, 12)
    model = tube(side_point(STEM, heights, NEAR) + vectors(2, 0, 0), 4.5, plain(Ramp.TAR, 0.5))
    model += tube(np.linspace(BOWSPRIT_HEEL, BOWSPRIT_TIP, 4), (7, 6.5, 5, 2.5), spar) + ball(
        BOWSPRIT_TIP, 4, GOLD
    )
    tip = vectors(682, 0, 22)
    knee = np.stack([side_point(STEM, np.linspace(-46, 14, 6), NEAR), np.linspace((634, 0, -24), tip, 6)])
    model += sheet(knee, knee[..., 0], knee[..., 2], plain(Ramp.CRIMSON))
    for side in (NEAR, FAR):
        for station, height, dip in ((582, 36, 14), (590, 8, 12), (604, -26, 5)):
            along = np.linspace(0, 1, 9)
            rail = np.linspace(side_point(station, height, side, 1), tip, 9)
            model += tube(rail - vectors(0, 0, np.sin(along * np.pi) * dip), 2, GOLD)
    return model + rope(BOWSPRIT_TIP, (650, 0, -12), sag=6)


def _figurehead() -> Model:
    """A gilded mermaid who holds a lamp out over the water."""
    spine = curve([(640, -26), (662, -12), (682, 6), (693, 24), (697, 38)], 12)
    girth = (1.5, 2.5, 4, 5.5, 7, 7.5, 7.5, 5.5, 4.5, 6.5, 6, 2)
    body = tube(vectors(spine[:, 0], 0, spine[:, 1]), girth, _mermaid)
    hair = tube(
        [(704, 0, 52), (698, 0, 50), (692, 0, 44), (686, 0, 33), (674, 0, 30)], (0, 6.5, 7, 5.5, 1), _tresses
    )
    arms = joined(
        tube([(696, 7 * side, 34), (706, 9 * side, 27), (718, 2 * side, 33)], 2.2, GOLD)
        for side in (NEAR, FAR)
    )
    face = ball((701, 0, 45), 6, GOLD) + joined(
        ball((706, 2.6 * side, 46), 1, plain(Ramp.TAR)) for side in (NEAR, FAR)
    )
    return body + hair + arms + face + ball((720, 0, 38), 4.5, plain(Ramp.FLAME, 1))


def _tresses(along: Field, turn: Field) -> Coat:
    return Coat(along, Ramp.CRIMSON, 1.0, np.floor(turn * 9))


def _mermaid(along: Field, turn: Field) -> Coat:
    coat = Coat(along, Ramp.GOLD, 0.6)
    coat.cover(along < 60, Ramp.TEAL, 2.0 - (np.floor(along / 3) + np.floor(turn * 12)) % 2)
    return coat


def spar(along: Field, turn: Field) -> Coat:
    """Oiled timber, bound with rope between iron hoops."""
    coat = Coat(
        along, Ramp.OAK, 0.5 - (paints.scatter(np.floor(turn * 14) + np.floor(along / 23) * 14) > 0.7) * 0.6
    )
    from_binding = np.abs(along % 52 - 38)
    coat.cover(from_binding < 5, Ramp.IRON, -0.3)
    coat.cover(from_binding < 3.4, Ramp.HEMP, 0.4 - (along % 2.4 < 1.1))
    return coat
