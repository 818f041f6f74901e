"""The finish clears strays off the open ground, and gathers its dressing at edges and in scenes."""

from collections.abc import Iterator, Sequence

import numpy as np
from pymunk import Vec2d

from doppleganger.islets.draft import Draft
from doppleganger.islets.dressing.scenery import Scenery
from doppleganger.islets.fields import (
    Disc,
    Mask,
    covered_by,
    distance_to,
    frayed,
    index_of,
    patches,
    without_specks,
)
from doppleganger.islets.finishing.beds import Beds
from doppleganger.islets.finishing.open_scenes import fill_bare_ground, stage_courts
from doppleganger.islets.landscape import Region
from doppleganger.islets.palette import Stamp

_SHELTER = 1.5
"""What is scattered stays only within so many tiles of a wood or a pool, and in a few patches."""
_PATCH, _SMALLEST_PATCH = 4, 5
_WITHIN_SIGHT = 5
_ROOM = {"shrine": 2.2, "cursed_chest": 1.3, "buried_treasure": 1.5}


def finish(
    scenery: Scenery, draft: Draft, clearings: Sequence[Vec2d], curios: Sequence[tuple[str, Vec2d]]
) -> None:
    land, regions = scenery.land, scenery.land.regions
    finds = covered_by(land.shape, (Disc(at, _ROOM.get(what, 1)) for what, at in curios))
    _weed(scenery)
    courts = stage_courts(scenery, clearings)
    ground = regions[Region.LAND] & ~regions[Region.WOOD] & ~regions[Region.POOL] & ~land.pieces
    ground &= ~(courts | finds | regions[Region.WAY] | regions[Region.COURT] | regions[Region.FIELD])
    ground &= land.leeway < _WITHIN_SIGHT
    feet = [Disc(each.at, each.stamp.radius) for each in scenery.props if each.stamp.radius]
    beds = Beds(scenery, ground)
    beds.skirt(foot for foot in feet if ground.item(index_of(foot.at)))
    for border in scenery.theme.borders:
        beds.line(border)
    fill_bare_ground(scenery, ground & land.plain)
    lush = without_specks(regions[Region.LUSH], _SMALLEST_PATCH)
    lush |= frayed(lush, scenery.dice) & ground
    regions[Region.LUSH] = np.where(land.plain, lush, regions[Region.LUSH])
    for terrain_set in scenery.theme.soft:
        draft.fray(terrain_set, scenery.dice)
    draft.swap_props(dict(_swaps(scenery)))


def _weed(scenery: Scenery) -> None:
    land, regions = scenery.land, scenery.land.regions
    sheltered: Mask = distance_to(regions[Region.WOOD] | regions[Region.POOL]) < _SHELTER
    sheltered |= patches(land.shape, _PATCH, scenery.theme.strays, scenery.dice) & ~regions[Region.WAY]
    exposed = regions[Region.DRY] & ~sheltered & ~regions[Region.TRACK]
    strays = (prop for prop in scenery.props if prop.is_wild and not prop.stamp.radius)
    scenery.remove({prop.id for prop in strays if exposed.item(index_of(prop.at))})


def _swaps(scenery: Scenery) -> Iterator[tuple[Stamp, Stamp]]:
    stamps, theme = scenery.palette.named(), scenery.theme
    for words in map(str.split, theme.lookalikes):
        for word, other in zip(words, scenery.dice.sample(words, len(words)), strict=True):
            for name, old in stamps.items():
                new = stamps.get(f"_{name}_".replace(f"_{word}_", f"_{other}_")[1:-1], old)
                if new.footprint == old.footprint and not (new is old or new.class_name or old.class_name):
                    yield old, new
    for name, other in theme.stand_ins.items():
        yield scenery.palette.stamp(name), scenery.palette.stamp(other)
