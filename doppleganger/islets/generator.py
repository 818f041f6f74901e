"""Turning a brief into a playable map, with no file in between."""

from collections.abc import Sequence
from functools import lru_cache, partial
from pathlib import Path
from random import Random

from doppleganger.content.rules import Rules
from doppleganger.core.folders import ISLANDS
from doppleganger.core.words import Goal
from doppleganger.islets.brief import SITES, Brief
from doppleganger.islets.draft import Draft
from doppleganger.islets.dressing.avenues import line_avenues
from doppleganger.islets.dressing.harbour import moor
from doppleganger.islets.dressing.scenery import Scenery
from doppleganger.islets.dressing.scenes import stage_scenes
from doppleganger.islets.dressing.wilds import grow_wilds
from doppleganger.islets.finishing.finish import finish
from doppleganger.islets.finishing.roads import lay_roads
from doppleganger.islets.finishing.stores import stowed
from doppleganger.islets.landscape import Landscape
from doppleganger.islets.peopling import people
from doppleganger.islets.pieces.joining import join
from doppleganger.islets.pieces.piece import SITE_OF, Role, SetPiece
from doppleganger.islets.pieces.reading import read_piece
from doppleganger.islets.planning.finds import finds_of
from doppleganger.islets.planning.outlines import Outline, Stop, outlines
from doppleganger.islets.planning.plan import plan_of
from doppleganger.islets.planning.relief import relief_of
from doppleganger.islets.shelf import Shelf
from doppleganger.maps.curios import MOST_GUARDS
from doppleganger.maps.findings import refuse
from doppleganger.maps.tiled.reader import map_from
from doppleganger.maps.tiled.schema import MapNode
from doppleganger.maps.tiled.tilesets import Loaded
from doppleganger.maps.zone_map import ZoneMap, survey_map

_FILLERS = (Role.CAMP, Role.CAMP, Role.CAMP, Role.HOLD, Role.HIGH_GROUND)
"""A camp's stop takes a piece of one of these roles, unless the task has that role."""
_NOOKS_WITH_A_PIECE = 0.75


class Generator:
    """It keeps the tilesets that it has read, and the latest set pieces."""

    def __init__(self, rules: Rules, mods: Sequence[Path] = (), pieces_kept: int = 8) -> None:
        self._rules, self._shelf = rules, Shelf(mods)
        self._tilesets: Loaded = {}
        self._piece = lru_cache(pieces_kept)(
            partial(read_piece, rules=rules, report=refuse, shared=self._tilesets)
        )

    def map_for(self, brief: Brief) -> ZoneMap:
        """Raise InputError for a faulty set piece or an unknown theme."""
        name = f"islet {brief.seed} ({brief.theme}, {brief.goal})"
        tiled = map_from(self.document_for(brief), ISLANDS / name, shared=self._tilesets)
        return survey_map(tiled, self._rules, refuse)

    def document_for(self, brief: Brief) -> MapNode:
        """Return the islet as Tiled would have saved it, beside the game's `tilesets` and `templates`."""
        dice, theme = Random(f"{brief.seed}/islet"), self._shelf.theme(brief.theme)
        outline = dice.choice(
            [each for each in outlines() if each.for_guardians == (brief.goal is Goal.GUARDIAN)]
        )
        plan = plan_of(outline, self._pieces_for(outline, brief, dice), theme.hinterland, dice)
        finds, guards = finds_of(plan, dice), brief.guards[:MOST_GUARDS]
        land = Landscape(relief_of(plan, theme, finds.kept_clear, dice), dice)
        draft = Draft(land, theme)
        scenery = Scenery(theme, land, draft, dice)
        moor(scenery, draft, plan.landing, plan.seaward)
        shown = {name for setting in plan.settings.values() for name in setting.piece.prop_names}
        stage_scenes(scenery, plan.landing, finds.spare_alcoves, shown)
        line_avenues(scenery, plan.approaches)
        grow_wilds(scenery)
        for setting in plan.settings.values():
            join(setting, draft, SITES[brief.goal], guards)
        # The finish has dice of its own, so that a change to it moves no wall and no foe.
        scenery.dice = Random(f"{brief.seed}/finish")
        curios = stowed(scenery, plan, finds.curios)
        for what, at in curios:
            if what != "cursed_chest":
                draft.add_marker(what, at)
            elif guards:
                draft.add_marker(what, at, {"enemies": ", ".join(guards)})
        people(draft, plan, brief)
        lay_roads(scenery, plan, curios)
        # Nobody would dig in a paved court.
        courts = [] if brief.goal is Goal.DIG else [clearing.at for clearing in plan.clearings]
        finish(scenery, draft, courts, curios)
        return draft.document(dice)

    def _pieces_for(self, outline: Outline, brief: Brief, dice: Random) -> dict[str, SetPiece]:
        """A theme that has no piece for the task borrows one. Any other stop can do without."""
        needed = next((role for role, site in SITE_OF.items() if site in SITES[brief.goal]), None)
        filler = dice.choice([role for role in _FILLERS if role is not needed])
        roles: dict[str, Role | None] = {
            Stop.FAR: needed or Role.LANDMARK,
            Stop.LANDMARK: Role.LANDMARK if needed else filler,
            Stop.CAMP: Role.CAMP if dice.random() < 0.5 else None,
            Stop.NOOK: Role.NOOK if dice.random() < _NOOKS_WITH_A_PIECE else None,
        }
        files: dict[str, Path] = {}
        for stop, role in roles.items():
            if role and stop in outline.stops:
                own = [file for file in self._shelf.pieces(brief.theme, role) if file not in files.values()]
                if choices := own or (self._shelf.pieces(None, role) if role is needed else []):
                    files[stop] = dice.choice(choices)
        return {stop: self._piece(file) for stop, file in files.items()}
