"""This module draws a new island's map from a sketch, in a theme."""

from collections.abc import Iterator
from random import Random

from pymunk import Vec2d

from doppleganger.islets.draft import Draft, Properties
from doppleganger.islets.landscape import Landscape, centre_of
from doppleganger.islets.layout import GOALS, Layout, lay_out
from doppleganger.islets.palette import Palette
from doppleganger.islets.scenery import Scenery
from doppleganger.islets.sketch import Sign, Sketch
from doppleganger.islets.theme import Theme
from doppleganger.maps.tiled.schema import MapNode

_SEED = 1


def draw_map(sketch: Sketch, theme: Theme) -> MapNode:
    """Return the map for a folder that holds the template's files."""
    layout = lay_out(sketch)
    draft = draw_ground(layout, theme, Random(_SEED))
    for sign, at, properties in _goals(layout, theme):
        draft.add_marker(sign.name.lower(), at, properties)
    return draft.document()


def draw_ground(layout: Layout, theme: Theme, dice: Random) -> Draft:
    land = Landscape(layout, dice)
    palette = Palette(theme.tilesets)
    scenery = Scenery(theme, layout, land, palette, dice)
    draft = Draft(land.width, land.height, theme.background, palette)
    for terrain_set, regions in theme.layers.items():
        ladder = [land.regions[region] for region in regions]
        draft.tile_layer(terrain_set)[:] = palette.paint(terrain_set, ladder, dice)
    for stamp, at in scenery.props:
        draft.add_prop(stamp, at)
    for glow, at in scenery.lights:
        draft.add_marker("light", at, {"colour": glow.colour, "radius": float(glow.radius)})
    for _, water in layout.moorings:
        draft.add_prop(palette.stamp(theme.boat), centre_of(water), "boat")
    return draft


def _goals(layout: Layout, theme: Theme) -> Iterator[tuple[Sign, Vec2d, Properties]]:
    spots = {goal: [centre_of(cell) for cell, sign in layout.marks.items() if sign is goal] for goal in GOALS}
    [start] = spots[Sign.START]
    for goal in GOALS:
        for rank, at in enumerate(sorted(spots[goal], key=start.get_distance)):
            pack = {"enemies": theme.packs[min(rank, len(theme.packs) - 1)]}
            yield goal, at, {Sign.PACK: pack, Sign.ELITE: theme.elite}.get(goal, {})
