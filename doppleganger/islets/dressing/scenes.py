"""This module stages a theme's scenes. No scene is seen twice on one islet."""

from collections.abc import Collection, Iterator, Sequence
from itertools import product

from pymunk import Vec2d

from doppleganger.islets.dressing.scenery import Scenery
from doppleganger.islets.fields import (
    FRONT,
    RIGHT,
    Disc,
    Mask,
    covered_by,
    grown,
    index_of,
    length,
    shrunk,
    spots_in,
)
from doppleganger.islets.landscape import Region
from doppleganger.islets.palette import Stamp
from doppleganger.islets.theme import WALKED_THROUGH, Place, Scene

_MOST = {Place.BEACH: 4, Place.WOOD: 3, Place.SEA: 4}
_BETWEEN_SCENES = 8
_SPOTS_TRIED = 25
_ROUND_A_PROP = 0.9
_WITHIN_SIGHT = 7


def stage_scenes(scenery: Scenery, landing: Vec2d, alcoves: Sequence[Vec2d], shown: Collection[str]) -> None:
    """Stage one scene by the landing, one in each alcove, and others where they fit.

    The set pieces have shown some props already. A scene that is built round one of those is left out.
    """
    regions, dice, staged = scenery.land.regions, scenery.dice, list(alcoves)
    decks = {
        place: [scene for scene in dice.sample(scenes, len(scenes)) if scene.props[0].props not in shown]
        for place, scenes in scenery.theme.scenes.items()
        if place not in WALKED_THROUGH
    }
    open_ground = regions[Region.DRY] & ~regions[Region.POOL_RIM] & ~shrunk(regions[Region.WOOD])
    for scene in decks.get(Place.LANDING, ())[:1]:
        around = [landing + Vec2d(*step) for step in product(range(-4, 5), repeat=2)]
        staged += _stage_at_one(
            scenery, scene, sorted(around, key=lambda at: length(at - landing)), open_ground
        )
    for alcove in alcoves:
        for scene in decks.get(Place.WAYSIDE, ()):
            nearby = [alcove + Vec2d(*step) for step in product((0, -0.7, 0.7), repeat=2)]
            if _stage_at_one(scenery, scene, nearby, open_ground):
                decks[Place.WAYSIDE].remove(scene)
                break
    in_sight = grown(scenery.land.leeway < 0, _WITHIN_SIGHT)
    grounds = {
        Place.BEACH: (
            regions[Region.BEACH] & in_sight,
            regions[Region.LAND] & ~regions[Region.WOOD] & ~regions[Region.POOL],
        ),
        Place.WOOD: (regions[Region.DEEP_WOOD] & in_sight, regions[Region.WOOD]),
        Place.SEA: (regions[Region.INSHORE] | regions[Region.OFFSHORE], ~grown(regions[Region.LAND])),
    }
    for place, (middles, ground) in grounds.items():
        spots = spots_in(middles & shrunk(ground) & (scenery.land.leeway > 1.5))
        for scene in decks.get(place, ())[: _MOST[place]]:
            tried = dice.sample(spots, min(len(spots), _SPOTS_TRIED))
            apart = [at for at in tried if all(length(at - other) > _BETWEEN_SCENES for other in staged)]
            staged += _stage_at_one(scenery, scene, apart, ground)


def stage(scenery: Scenery, scene: Scene, middle: Vec2d) -> None:
    """Stage as much of a scene as there is room for."""
    regions = scenery.land.regions
    ground = regions[Region.LAND] & ~regions[Region.POOL]
    props = [(stamp, middle + offset) for stamp, offset in props_of(scenery, scene)]
    _stand(scenery, scene, [(stamp, at) for stamp, at in props if _has_room(scenery, stamp, at, ground)])


def _stage_at_one(scenery: Scenery, scene: Scene, middles: Sequence[Vec2d], ground: Mask) -> list[Vec2d]:
    """Stage the whole scene at the first middle that has room, and return that middle."""
    props, free = list(props_of(scenery, scene)), ground & ~scenery.land.taken
    for middle in middles:
        if all(
            _has_room(scenery, stamp, middle + offset, free)
            and stamp.rise <= scenery.limits_at(*middle + offset)[1]
            for stamp, offset in props
        ):
            _stand(scenery, scene, [(stamp, middle + offset) for stamp, offset in props])
            return [middle]
    return []


def props_of(scenery: Scenery, scene: Scene) -> Iterator[tuple[Stamp, Vec2d]]:
    for part in scene.props:
        for step in product(range(part.along_x), range(part.along_y)):
            stamp = scenery.dice.choice(scenery.palette.stamps(part.props))
            yield stamp, RIGHT * part.right + FRONT * part.front + step


def _has_room(scenery: Scenery, stamp: Stamp, at: Vec2d, ground: Mask) -> bool:
    rows, columns = ground.shape
    on_the_map = 0 < at.x < columns - 1 and 0 < at.y < rows - 1
    return on_the_map and bool(ground[index_of(at)]) and stamp.radius <= scenery.limits_at(*at)[0]


def _stand(scenery: Scenery, scene: Scene, props: Sequence[tuple[Stamp, Vec2d]]) -> None:
    """What grows afterwards keeps off the scene, and stays low in front of it."""
    land = scenery.land
    for stamp, at in props:
        scenery.stand(stamp, at)
    under = covered_by(land.shape, (Disc(at, max(stamp.radius, _ROUND_A_PROP)) for stamp, at in props))
    land.claim(under)
    if scene.ground:
        land.regions[scene.ground] = land.regions[scene.ground] | under & land.regions[Region.DRY]
