"""This module draws a new island's map from a sketch, in a theme."""

from collections.abc import Iterator
from random import Random

from pymunk import Vec2d

from doppleganger.workshop.landscape import Landscape, centre_of
from doppleganger.workshop.layout import GOALS, Layout, lay_out
from doppleganger.workshop.palette import Palette
from doppleganger.workshop.scenery import Scenery
from doppleganger.workshop.sketch import Sign, Sketch
from doppleganger.workshop.theme import Theme
from doppleganger.workshop.tmx_draft import Properties, TmxDraft

_SEED = 1


def draw_map(sketch: Sketch, theme: Theme) -> str:
    """Return the map as TMX, for a folder that holds the template's files."""
    dice = Random(_SEED)
    layout = lay_out(sketch)
    land = Landscape(layout, dice)
    palette = Palette((*theme.tilesets, "markers"))
    scenery = Scenery(theme, layout, land, palette, dice)

    draft = TmxDraft(land.width, land.height, theme.background, palette.first_gids)
    for terrain_set, regions in theme.layers.items():
        ladder = [land.regions[region] for region in regions]
        draft.add_tile_layer(terrain_set, palette.paint(terrain_set, ladder, dice))
    for name, flat in (("litter", True), ("props", False)):
        draft.add_object_layer(name)
        for stamp, at in scenery.props:
            if stamp.flat is flat:
                draft.add_prop(stamp, at)
    if scenery.lights:
        draft.add_object_layer("lights")
    for glow, at in scenery.lights:
        draft.add_from_template(palette.stamp("light"), at, {"colour": glow.colour, "radius": glow.radius})
    draft.add_object_layer("rules")
    for _, water in layout.moorings:
        draft.add_prop(palette.stamp(theme.boat), centre_of(water))
    for sign, at, properties in _goals(layout, theme):
        draft.add_from_template(palette.stamp(sign.name.lower()), at, properties)
    return draft.text()


def _goals(layout: Layout, theme: Theme) -> Iterator[tuple[Sign, Vec2d, Properties]]:
    spots = {goal: [centre_of(cell) for cell, sign in layout.marks.items() if sign is goal] for goal in GOALS}
    [start] = spots[Sign.START]
    for goal in GOALS:
        for rank, at in enumerate(sorted(spots[goal], key=start.get_distance)):
            pack = {"enemies": theme.packs[min(rank, len(theme.packs) - 1)]}
            yield goal, at, {Sign.PACK: pack, Sign.ELITE: theme.elite}.get(goal, {})
