"""This module draws a new island's map from a sketch, in a theme."""

from collections.abc import Iterator
from random import Random

from pymunk import Vec2d

from doppleganger.islets.draft import Draft, Properties
from doppleganger.islets.dressing.scenery import Scenery
from doppleganger.islets.dressing.scenes import stage
from doppleganger.islets.dressing.wilds import grow_wilds
from doppleganger.islets.landscape import Landscape
from doppleganger.islets.sketches.layout import GOALS, SCENES, Layout, lay_out
from doppleganger.islets.sketches.relief import centre_of, relief_of
from doppleganger.islets.sketches.sketch import Sign, Sketch
from doppleganger.islets.theme import Theme
from doppleganger.maps.tiled.schema import MapNode

_SEED = 1


def draw_map(sketch: Sketch, theme: Theme) -> MapNode:
    """Return the map for a folder that holds the template's files."""
    dice, layout = Random(_SEED), lay_out(sketch)
    land = Landscape(relief_of(layout, dice), dice)
    draft = Draft(land, theme)
    scenery = Scenery(theme, land, draft, dice)
    for cell, sign in layout.marks.items():
        if sign in SCENES and (scene := theme.sketch_scenes.get(sign.meaning)):
            stage(scenery, scene, centre_of(cell))
    grow_wilds(scenery)
    for _, water in layout.moorings:
        draft.add_prop(draft.palette.stamp(theme.boat), centre_of(water), "boat")
    for sign, at, properties in _goals(layout, theme):
        draft.add_marker(sign.name.lower(), at, properties)
    return draft.document(dice)


def _goals(layout: Layout, theme: Theme) -> Iterator[tuple[Sign, Vec2d, Properties]]:
    spots = {goal: [centre_of(cell) for cell, sign in layout.marks.items() if sign is goal] for goal in GOALS}
    [start], island = spots[Sign.START], theme.new_island
    for goal in GOALS:
        for rank, at in enumerate(sorted(spots[goal], key=start.get_distance)):
            pack = {"enemies": island.packs[min(rank, len(island.packs) - 1)]}
            yield goal, at, {Sign.PACK: pack, Sign.ELITE: island.elite.model_dump()}.get(goal, {})
