"""The branches stand side by side. Each step is a rope of skills, and the keystones hang last."""

from itertools import groupby
from typing import NamedTuple

from doppleganger.campaign.campaign import Campaign
from doppleganger.campaign.skill_tree import skills_lacking
from doppleganger.client.drawing.box import Box
from doppleganger.client.drawing.lettering import BODY, BODY_OUTLINED
from doppleganger.client.drawing.palette import CREAM, FAINT, WHITE, Colour
from doppleganger.client.drawing.sprites import sprite
from doppleganger.client.screens.skills.focus import Focus
from doppleganger.client.screens.skills.nodes import EMBLEM, draw_forks, draw_node
from doppleganger.client.screens.skills.offers import branch_of
from doppleganger.client.ui.pager import Pager
from doppleganger.client.ui.widgets import SLOT, Ui
from doppleganger.content.rules import Rules

_GUTTER, _GAP = 14, 2
_CELL_WIDTH, _ROW_HEIGHT, _TALLEST_ROW = 3 * EMBLEM, 46, 84
_LARGE_NODE = 54
"""Where there is room for nodes of this size, their icons are doubled."""
_LEAST_WIDTH = _GUTTER + 3 * _CELL_WIDTH + _GAP
_HEADING_HEIGHT, _PAGER_HEIGHT = 19, 17
_SLACK = Colour(0.3, 0.27, 0.36)


class _Column(NamedTuple):
    branch: str
    box: Box


class Branches:
    def __init__(self, campaign: Campaign, focus: Focus) -> None:
        self._campaign, self._focus = campaign, focus
        self._across = Pager("branches", 1, arrows="←→")
        self._pagers: dict[str, Pager] = {}
        self._columns: list[_Column] = []
        self._to_show: str | None = campaign.rules.skill_of(focus.chosen)
        """The first frame turns to the pages that this node is on."""

    def draw(self, ui: Ui, box: Box, pager_row: Box) -> None:
        rules, across = self._campaign.rules, self._across
        branches = [branch for branch in rules.branches if _rows(rules, branch, 1)]
        across.per_page = max(1, min(len(branches), (box.width + _GAP) // _LEAST_WIDTH))
        if self._to_show:
            across.page = branches.index(branch_of(rules, self._to_show)) // across.per_page
        shown = across.shown(branches)
        pitch = (box.width + _GAP) // len(shown)
        self._columns = [
            _Column(branch, Box(box.x + place * pitch, box.y, pitch - _GAP, box.height))
            for place, branch in enumerate(shown)
        ]
        across.draw(ui, pager_row)
        for column in self._columns:
            self._draw_branch(ui, *column)
        self._to_show = None

    def scroll(self, ui: Ui, lines: int) -> bool:
        """Turn the page of the branch under the pointer, and return whether it has pages."""
        for branch, box in self._columns:
            if box.holds(ui.hotspots.pointer) and self._pagers[branch].pages > 1:
                self._pagers[branch].scroll(lines)
                return True
        return False

    def _draw_branch(self, ui: Ui, branch: str, box: Box) -> None:
        rules = self._campaign.rules
        colour = Colour.of(rules.branch_entities[rules.branches[branch]].colour)
        ui.frame("inset", box)
        self._draw_heading(ui, branch, box._replace(height=_HEADING_HEIGHT), colour)
        room = Box(box.x, box.y + _HEADING_HEIGHT + 2, box.width, box.height - _HEADING_HEIGHT - 2)
        rows = _rows(rules, branch, (room.width - _GUTTER) // _CELL_WIDTH)
        if len(rows) * _ROW_HEIGHT > room.height:
            room = room._replace(height=room.height - _PAGER_HEIGHT - 3)
        pager = self._pagers.setdefault(branch, Pager(f"branch/{branch}", 1))
        pager.per_page = max(1, min(len(rows), room.height // _ROW_HEIGHT))
        if wanted := [at for at, row in enumerate(rows) if self._to_show in row]:
            pager.page = wanted[0] // pager.per_page
        shown = pager.shown(rows)
        # A last row without forks needs no room for them.
        spare = 0 if pager.pages > 1 or any(map(rules.forks_of, rows[-1])) else EMBLEM
        pitch = min((room.height + spare) // pager.per_page, _TALLEST_ROW)
        cell = (room.width - _GUTTER) // max(map(len, rows))
        size = _LARGE_NODE if min(cell, pitch - _ROW_HEIGHT + SLOT) >= _LARGE_NODE else SLOT
        top = room.y + (pitch - _ROW_HEIGHT + SLOT - size) // 2 - 1
        lines = [Box(room.x, top + number * pitch, room.width, size) for number in range(len(shown))]
        tied_at = box.y + _HEADING_HEIGHT - 1
        for row, line in zip(shown, lines, strict=True):
            tint = _SLACK if skills_lacking(self._campaign, row[0]) else WHITE.under(colour.faded(0.55))
            _draw_rope(ui, "vertical", Box(line.x + 5, tied_at, 6, line.centre_y + 3 - tied_at), tint)
            _draw_rope(ui, "horizontal", Box(line.x + 10, line.centre_y - 3, line.width - 12, 6), tint)
            tied_at = line.centre_y + 3
        for row, line in zip(shown, lines, strict=True):
            self._draw_row(ui, row, line, cell)
        pager.draw(ui, Box(box.x, room.bottom, box.width - 3, _PAGER_HEIGHT))

    def _draw_heading(self, ui: Ui, branch: str, box: Box, colour: Colour) -> None:
        rules, band = self._campaign.rules, Box(box.x + 1, box.y + 1, box.width - 2, box.height - 2)
        ui.canvas.fill(band, colour.faded(0.22))
        ui.canvas.fill(band._replace(y=band.bottom - 1, height=1), colour)
        skills = rules.skills_on(branch)
        held = sum(skill in self._campaign.progress.skills for skill in skills)
        taken = ui.text(f"{held}/{len(skills)}", band.right - 4, band.y + 1, FAINT, align="right")
        name = BODY.shortened(ui.say.name(rules.branches[branch]), band.width - taken - 14)
        ui.text(name, band.x + 5, band.y + 1, colour, BODY_OUTLINED)

    def _draw_row(self, ui: Ui, row: list[str], line: Box, cell: int) -> None:
        if lacking := skills_lacking(self._campaign, row[0]):
            ui.canvas.draw(sprite("icon/lock"), line.x + 9, line.centre_y - 2)
            ui.text(str(lacking), line.x + 9, line.centre_y + 5, CREAM, BODY_OUTLINED, "centre")
        left = line.x + _GUTTER + (line.width - _GUTTER - cell * len(row)) // 2
        for place, node in enumerate(row):
            strip = Box(left + place * cell, line.bottom + 2, cell, EMBLEM + 1)
            box = Box.around(strip.centre_x, line.centre_y, line.height, line.height)
            draw_node(ui, self._campaign, self._focus, node, box)
            draw_forks(ui, self._campaign, self._focus, node, strip)


def _rows(rules: Rules, branch: str, most: int) -> list[list[str]]:
    """Nodes that open together share a row, and run on in the next if they are too many."""
    needs = {name: kind.needs for name, kind in rules.keystones.items() if kind.branch == branch}
    steps = [list(step) for _, step in groupby(rules.skills_on(branch), rules.step_of)]
    steps += [list(step) for _, step in groupby(sorted(needs, key=needs.__getitem__), needs.get)]
    return [step[first : first + most] for step in steps for first in range(0, len(step), most)]


def _draw_rope(ui: Ui, way: str, box: Box, tint: Colour) -> None:
    rope = sprite(f"ui/rope.{way}")
    for x in range(box.x, box.right, rope.width):
        for y in range(box.y, box.bottom, rope.height):
            piece = box.overlap(Box(x, y, rope.width, rope.height))
            ui.canvas.draw_part(rope, piece._replace(x=0, y=0), piece, tint)
