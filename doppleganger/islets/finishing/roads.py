"""This module paints the roads. Each keeps its width and its verges, and a trail leads off to each find."""

from collections.abc import Sequence

from pymunk import Vec2d

from doppleganger.islets.curves import evenly
from doppleganger.islets.dressing.scenery import Scenery
from doppleganger.islets.fields import (
    Disc,
    covered_by,
    frayed,
    grown,
    length,
    rounded,
    shrunk,
    without_specks,
)
from doppleganger.islets.landscape import Region
from doppleganger.islets.planning.plan import Plan

_ROAD, _SIDE_PATH, _TRAIL = 1, 0.82, 0.72
"""These are half widths, in tiles."""
_SMALLEST_PATCH = 16
_VISITED = ("shrine", "cursed_chest")


def lay_roads(scenery: Scenery, plan: Plan, curios: Sequence[tuple[str, Vec2d]]) -> None:
    land, regions, dice = scenery.land, scenery.land.regions, scenery.dice
    yards = regions[Region.PATH] & ~land.trodden
    treads = [Disc(at, _SIDE_PATH if way.is_side_path else _ROAD) for way in plan.ways for at in way.points]
    for alcove in plan.alcoves:
        has_a_yard = (yards & covered_by(land.shape, [Disc(alcove.at, 1.5)])).any()
        if has_a_yard or any(what in _VISITED and length(at - alcove.at) < 1 for what, at in curios):
            treads += [Disc(at, _TRAIL) for at in evenly([alcove.mouth, alcove.at], 0.5)]
    tread = covered_by(land.shape, treads)
    road = tread & regions[Region.DRY] & ~regions[Region.WOOD] & ~regions[Region.POOL]

    verges = grown(tread)
    soil, grass = land.plain & ~regions[Region.STONE] & ~land.pieces, regions[Region.GRASS]
    grass = grass | rounded(grass | verges & grown(grass, 2)) & soil
    grass |= ~without_specks(~grass, _SMALLEST_PATCH) & soil
    grass |= frayed(grass, dice) & soil
    regions[Region.GRASS] = grass
    regions[Region.WAY] = road | yards
    regions[Region.PATH] = without_specks(road & grown(grass, 2), _SMALLEST_PATCH) | yards
    regions[Region.TRACK] = road & ~regions[Region.PATH]
    # A patch that lay across the edge of the grass or of a road would blur it.
    clear = (shrunk(grass) | ~grown(grass)) & ~verges
    for region in (Region.DUNES, Region.MEADOW, Region.PASTURE):
        regions[region] = frayed(without_specks(rounded(regions[region] & clear), _SMALLEST_PATCH // 2), dice)
