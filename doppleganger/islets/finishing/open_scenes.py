"""Open scenes give the clearings and the barest ground something to look at. None is seen twice."""

from collections.abc import Sequence

import numpy as np
from pymunk import Vec2d

from doppleganger.islets.dressing.scenery import Scenery
from doppleganger.islets.dressing.scenes import props_of
from doppleganger.islets.fields import (
    Disc,
    Mask,
    corner_at,
    covered_by,
    distance_to,
    grown,
    index_of,
    mask_of,
)
from doppleganger.islets.landscape import Region
from doppleganger.islets.theme import Place, Scene

_COURTS = 2
_BARE, _APART = 1.9, 6
"""Ground is bare when nothing lies within so many tiles."""
_ROUND_A_PROP = 1.1
_CHIPPED = 0.3


def stage_courts(scenery: Scenery, clearings: Sequence[Vec2d]) -> Mask:
    """Return the ground that they take."""
    land, deck, taken = scenery.land, _deck(scenery, Place.CLEARING)[:_COURTS], list[Vec2d]()
    room = distance_to(~land.plain | land.taken)
    for at in scenery.dice.sample(clearings, len(clearings)):
        if deck and room[index_of(at)] > max(deck[-1].floor, 2) + 1:
            taken.append(Vec2d(*corner_at(at)))
            _stage(scenery, deck.pop(), taken[-1], land.plain)
    return grown(mask_of(land.shape, taken), 2)


def fill_bare_ground(scenery: Scenery, ground: Mask) -> None:
    land, grass = scenery.land, scenery.land.regions[Region.GRASS]
    room = distance_to(~ground | mask_of(land.shape, (prop.at for prop in scenery.props)))
    room[land.leeway > _APART] = 0
    for place, region in ((Place.BARE_GRASS, grass), (Place.BARE_SAND, ~grown(grass))):
        for scene in _deck(scenery, place):
            row, column = divmod(int(np.argmax(room * region)), land.shape[1])
            if room[row, column] < _BARE or not region[row, column]:
                break
            _stage(scenery, scene, Vec2d(column, row), ground)
            room[covered_by(land.shape, [Disc(Vec2d(column, row), _APART)])] = 0


def _deck(scenery: Scenery, place: Place) -> list[Scene]:
    scenes = scenery.theme.scenes.get(place, ())
    return scenery.dice.sample(scenes, len(scenes))


def _stage(scenery: Scenery, scene: Scene, middle: Vec2d, ground: Mask) -> None:
    land, under = scenery.land, []
    for stamp, offset in props_of(scenery, scene):
        if ground[index_of(at := middle + offset)]:
            scenery.stand(stamp, at)
            under.append(Disc(at, _ROUND_A_PROP))
    if scene.ground:
        paint = _floor(scenery, middle, scene.floor) if scene.floor else covered_by(land.shape, under)
        land.regions[scene.ground] = land.regions[scene.ground] | paint & ground


def _floor(scenery: Scenery, middle: Vec2d, reach: int) -> Mask:
    inner = grown(mask_of(scenery.land.shape, [middle]), reach - 1)
    floor = grown(inner)
    for row, column in np.argwhere(floor & ~inner).tolist():
        floor[row, column] = scenery.dice.random() > _CHIPPED
    return floor
