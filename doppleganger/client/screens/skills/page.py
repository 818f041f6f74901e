"""The parchment tells the node that is looked at: what it does, what it would change, and its price."""

from functools import partial
from typing import NamedTuple

from doppleganger.campaign.campaign import Campaign
from doppleganger.client.drawing.box import Box
from doppleganger.client.drawing.lettering import BODY, HEADING, LARGE
from doppleganger.client.drawing.palette import (
    BETTER,
    BLUE_INK,
    GREEN_INK,
    INK,
    NIGHT,
    PALE_INK,
    PLUM_INK,
    RED_INK,
    WHITE,
    Colour,
)
from doppleganger.client.screens.skills.focus import Focus
from doppleganger.client.screens.skills.offers import Offer, lacks_key, why_not
from doppleganger.client.screens.skills.previews import Previews
from doppleganger.client.ui.pager import Pager
from doppleganger.client.ui.widgets import BUTTON_HEIGHT, Ui
from doppleganger.client.ui.wording import node_icon

_PADDING, _HEADER_HEIGHT, _PAGER_HEIGHT = 10, 30, 16
_INDENT, _LEAD = 17, 4
_ROOMY_WIDTH, _ROOMY_HEIGHT = 255, 400
"""A page of at least this size is written in large letters."""


class _Row(NamedTuple):
    text: str
    colour: Colour = INK
    figure: str = ""
    fork: str | None = None
    """The row belongs to this fork's entry."""
    leads: bool = False
    """The row begins a section or an entry."""


class Page:
    def __init__(self, campaign: Campaign, focus: Focus, previews: Previews) -> None:
        self._campaign, self._focus, self._previews = campaign, focus, previews
        self.pager = Pager("page", 1)
        self._told: str | None = None
        self._width, self._face = 0, BODY

    def draw(self, ui: Ui, box: Box, offer: Offer | None) -> None:
        node, inside = self._focus.looked_at, box.inset(_PADDING)
        roomy = inside.width >= _ROOMY_WIDTH and inside.height >= _ROOMY_HEIGHT
        self._width, self._face = inside.width, LARGE if roomy else BODY
        ui.frame("parchment", box)
        self._draw_header(ui, node, inside)
        top = inside.y + _HEADER_HEIGHT
        bottom = self._draw_offer(ui, offer, inside) if offer else self._draw_held(ui, node, inside)
        rows = self._rows(ui, node, brief=False)
        if self._height(*rows) > bottom - top:
            rows = self._rows(ui, node, brief=True)
        pages = self._paged(rows, bottom - top)
        if node != self._told:
            own = (at for at, page in enumerate(pages) if any(row.fork == node for row in page))
            self._told, self.pager.page = node, next(own, 0)
        for row in self.pager.shown(pages)[0]:
            self._draw_row(ui, row, node, Box(inside.x, top, inside.width, self._height(row)))
            top += self._height(row)
        if len(pages) > 1:
            row_box = Box(inside.x, bottom - _PAGER_HEIGHT, inside.width, _PAGER_HEIGHT)
            self.pager.draw(ui, row_box, INK)

    def _draw_header(self, ui: Ui, node: str, box: Box) -> None:
        """A fork is told under its skill's name, among the others that she could take instead."""
        rules, skill = self._campaign.rules, self._campaign.rules.skill_of(node)
        ui.canvas.outline(icon := node_icon(rules, skill), box.x + 13, box.y + 13, NIGHT)
        ui.canvas.draw(icon, box.x + 13, box.y + 13)
        name, x, width = ui.say.name(skill), box.x + 31, box.width - 31
        if HEADING.width(name) <= width:
            ui.text(name, x, box.y - 3, INK, HEADING)
        else:
            ui.text(BODY.shortened(name, width), x, box.y + 1, INK)
        if node in rules.forks:
            nature = ui.say("tree/forks")
        elif node in rules.keystones:
            nature = ui.say("tree/keystone")
        else:
            branch = ui.say.name(rules.branches[rules.skills[node].branch])
            nature = ui.say("tree/step", branch=branch, step=rules.step_of(node))
        ui.text(BODY.shortened(nature, width), x, box.y + 15, PALE_INK)

    def _rows(self, ui: Ui, node: str, *, brief: bool) -> list[_Row]:
        """If room is short, the forks that are not looked at are only named."""
        campaign, (text, changes) = self._campaign, self._previews.of(node)
        passive = node in campaign.rules.skills and not campaign.rules.skills[node].active
        rows = self._wrapped(ui.say("skills/passive") if passive else text.cost, BLUE_INK)
        if node not in campaign.rules.forks:
            rows += self._wrapped(text.about, INK)
            # A keystone's traits include its drawbacks.
            colour = INK if node in campaign.rules.keystones else GREEN_INK
            rows += [row for effect in text.effects for row in self._wrapped(effect, colour)]
            rows += [row for use in text.other_uses for row in self._wrapped(use, BLUE_INK)]
        if forks := campaign.rules.forks_of(campaign.rules.skill_of(node)):
            heading = ui.say("tree/forks/brief" if brief else "tree/forks")
            rows += [_Row(heading, PALE_INK, leads=True)] * (node not in forks)
            for fork in forks:
                rows += self._entry(ui, fork, told=not brief or fork == node, in_full=fork == node)
        if changes:
            held = node in campaign.progress.nodes
            rows.append(_Row(ui.say("tree/without_it" if held else "tree/with_it"), PALE_INK, leads=True))
            rows += [
                _Row(name, GREEN_INK if hue == BETTER else RED_INK, figure) for name, hue, figure in changes
            ]
        return rows

    def _entry(self, ui: Ui, fork: str, *, told: bool, in_full: bool) -> list[_Row]:
        held = fork in self._campaign.progress.nodes
        figure = "✓" if held else str(self._campaign.rules.forks[fork].cost)
        rows = [_Row(ui.say.name(fork), GREEN_INK if held else PLUM_INK, figure, fork, leads=True)]
        if told:
            text = self._previews.of(fork).text
            rows += self._wrapped(text.about, INK, fork)
            for effect in text.effects if in_full or not text.about else ():
                rows += self._wrapped(effect, GREEN_INK, fork)
        return rows

    def _wrapped(self, text: str, colour: Colour, fork: str | None = None) -> list[_Row]:
        return [_Row(line, colour, fork=fork) for line in self._face.wrapped(text, self._width) if line]

    def _draw_row(self, ui: Ui, row: _Row, node: str, box: Box) -> None:
        face = self._face
        x, top = box.x, box.bottom - face.line_height - 1
        if row.fork == node:
            ui.canvas.fill(Box(box.x - 3, box.y, box.width + 6, box.height), WHITE.faded(0.5))
        if row.fork and row.leads:
            if ui.hotspots.add(f"fork/{row.fork}", box, partial(self._focus.choose, row.fork)):
                ui.canvas.fill(box, INK.faded(0.1))
            ui.canvas.draw(node_icon(self._campaign.rules, row.fork), x + 7, box.centre_y)
            x, top = x + _INDENT, top - 1
        taken = ui.text(row.figure, box.right, top, row.colour, face, "right")
        text = face.shortened(row.text, box.right - x - taken - 4 * bool(taken))
        width = ui.text(text, x, top, row.colour, face)
        if row.leads and not row.fork:
            rule = Box(x + width + 4, top + face.ascent - 3, max(box.width - width - 4, 0), 1)
            ui.canvas.fill(rule, PALE_INK.faded(0.5))

    def _draw_held(self, ui: Ui, skill: str, box: Box) -> int:
        keyless = lacks_key(self._campaign, skill)
        note, colour = ("tree/on_no_key", RED_INK) if keyless else ("tree/held", GREEN_INK)
        return self._draw_note(ui, ui.say(note), colour, box.bottom, box)

    def _draw_offer(self, ui: Ui, offer: Offer, box: Box) -> int:
        """Draw upward from the foot of the page, and return the y that was reached."""
        top, (points, gold) = box.bottom, offer.price
        if offer.obstacle:
            top = self._draw_note(ui, why_not(ui.say, self._campaign, offer), RED_INK, top, box)
        else:
            button = Box(box.x, top - BUTTON_HEIGHT, box.width, BUTTON_HEIGHT)
            top, ask = button.y - 2, partial(self._focus.ask, offer.node)
            if not (offer.gives_up or offer.replaces):
                ui.button("skills/unlock", button, ask, cost=points)
                return top
            ui.button(offer.label, button, ask)
        top, x = top - BODY.line_height - 2, box.x
        x += ui.text(ui.say("tree/to_give_up" if offer.gives_up else "tree/price"), x, top, PALE_INK) + 5
        if gold:
            x += ui.marked("gold", str(gold), x, top, INK) + 6
        if points or not gold:
            amount = str(points) if points >= 0 else ui.say("tree/back", points=-points)
            ui.marked("points", amount, x, top, INK if points >= 0 else GREEN_INK)
        if offer.replaces:
            top -= BODY.line_height
            replaces = ui.say("tree/replaces", name=ui.say.name(offer.replaces))
            ui.text(BODY.shortened(replaces, box.width), box.x, top, INK)
        ui.canvas.fill(Box(box.x, top - 1, box.width, 1), PALE_INK.faded(0.5))
        return top - 2

    def _draw_note(self, ui: Ui, text: str, colour: Colour, bottom: int, box: Box) -> int:
        rows, face = self._wrapped(text, colour)[:3], self._face
        top = bottom - self._height(*rows)
        for number, row in enumerate(rows):
            ui.text(face.shortened(row.text, box.width), box.x, top + number * face.line_height, colour, face)
        return top

    def _height(self, *rows: _Row) -> int:
        return sum(self._face.line_height + _LEAD * row.leads for row in rows)

    def _paged(self, rows: list[_Row], height: int) -> list[list[_Row]]:
        if self._height(*rows) <= height:
            return [rows]
        pages: list[list[_Row]] = [[]]
        for row in rows:
            # A heading goes with the line under it.
            if self._height(*pages[-1], row) + self._face.line_height * row.leads > height - _PAGER_HEIGHT:
                pages.append([])
            pages[-1].append(row)
        return pages
