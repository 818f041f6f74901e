"""A node's picture tells whether the captain has it, can afford it, or cannot reach it yet."""

import math
from enum import Enum, auto
from functools import lru_cache, partial

from doppleganger.campaign.campaign import Campaign
from doppleganger.campaign.skill_tree import obstacle_to_unlocking
from doppleganger.client.drawing.box import Box
from doppleganger.client.drawing.lettering import BODY
from doppleganger.client.drawing.palette import BETTER, CREAM, DANGER, FAINT, GOLD, NIGHT, WHITE, Colour
from doppleganger.client.drawing.sprites import Sprite
from doppleganger.client.input.actions import SKILL_ACTIONS
from doppleganger.client.screens.skills.focus import Focus
from doppleganger.client.screens.skills.offers import is_usable, lacks_key
from doppleganger.client.ui.widgets import Ui
from doppleganger.client.ui.wording import node_icon
from doppleganger.core.errors import Reason

EMBLEM = 13
"""Emblems are a pixel wider than this, and share their outlines."""


class Standing(Enum):
    HELD = auto()
    AFFORDABLE = auto()
    OPEN = auto()
    """It is too dear for now, or she has chosen one that excludes it."""
    LOCKED = auto()


_VEILS = {Standing.HELD: 0, Standing.AFFORDABLE: 0.2, Standing.OPEN: 0.5, Standing.LOCKED: 0.68}
_VEIL = Colour.of("2a2236")
_EDGE, _SOCKET = Colour.of("54445c"), Colour.of("5a3418")


def standing_of(campaign: Campaign, node: str) -> Standing:
    match obstacle_to_unlocking(campaign, node):
        case None:
            return Standing.AFFORDABLE
        case Reason.NOT_POSSIBLE:
            return Standing.HELD
        case Reason.NEEDS_MORE_SKILLS | Reason.NEEDS_ITS_SKILL:
            return Standing.LOCKED
        case _:
            return Standing.OPEN


def pulse(ui: Ui) -> float:
    return 0.75 + 0.25 * math.sin(ui.seconds * 4)


def draw_node(ui: Ui, campaign: Campaign, focus: Focus, node: str, box: Box) -> None:
    """Draw a skill or a keystone, with its price until she has it, and then its key."""
    standing, icon = standing_of(campaign, node), node_icon(campaign.rules, node)
    x, y = box.centre_x, box.centre_y
    hovered = _register(ui, focus, node, box, standing)
    if is_usable(campaign, node):
        ui.hotspots.allow_dragging(f"skill/{node}", icon)
    icon = _doubled(icon) if box.width > 2 * icon.width else icon
    if standing is Standing.HELD:
        for across, down in ((-1, 0), (1, 0), (0, -1), (0, 1)):
            ui.canvas.outline(icon, x + across, y + down, GOLD)
    edge = {Standing.HELD: NIGHT, Standing.AFFORDABLE: BETTER.faded(pulse(ui))}.get(standing, _EDGE)
    ui.canvas.outline(icon, x, y, edge)
    ui.canvas.draw(icon, x, y, WHITE, _VEIL.faded(_VEILS[standing] * (not hovered)))
    if hovered or node == focus.chosen:
        _draw_corners(ui, box.inset(-1), WHITE if node == focus.chosen else FAINT)
    if standing is not Standing.HELD:
        price = BODY.shortened(str(campaign.rules.nodes[node].cost), box.width - 3)
        tag = Box(box.right - BODY.width(price) - 3, box.bottom - 10, BODY.width(price) + 3, 10)
        ui.canvas.fill(tag, NIGHT)
        colour = {Standing.AFFORDABLE: BETTER, Standing.OPEN: CREAM}.get(standing, FAINT.faded(0.7))
        ui.text(price, tag.x + 2, tag.y - 2, colour)
    elif lacks_key(campaign, node):
        ui.frame("keycap", cap := Box(box.x - 2, box.y - 1, 11, 11))
        # Late in the game most skills are on no key, so only the one that is looked at calls out.
        ui.canvas.fill(cap.inset(1), DANGER.faded(pulse(ui) if node == focus.looked_at else 0.3))
        ui.text("?", cap.centre_x + 1, cap.y - 1, CREAM, align="centre")
    elif node in (keys := campaign.progress.skill_keys):
        ui.keycap(SKILL_ACTIONS[keys.index(node)], box.x + 3, box.y - 1, room=14)


def draw_forks(ui: Ui, campaign: Campaign, focus: Focus, skill: str, strip: Box) -> None:
    """Draw a skill's forks side by side. If they are too many, a last place leads to the others."""
    forks, room = campaign.rules.forks_of(skill), strip.width // EMBLEM
    shown, others = forks, []
    if len(forks) > room:
        first = sorted(forks, key=lambda fork: fork != campaign.progress.skills.get(skill))
        shown, others = first[: room - 1], first[room - 1 :]
    left = strip.centre_x - min(len(forks), room) * EMBLEM // 2
    if forks:
        _draw_bracket(
            ui,
            Box(left + 1, strip.y - 1, min(len(forks), room) * EMBLEM - 2, 3),
            skill in campaign.progress.skills,
        )
    for place, fork in enumerate(shown):
        box, standing = Box(left + place * EMBLEM, strip.y, EMBLEM, strip.height), standing_of(campaign, fork)
        hovered, emblem = _register(ui, focus, fork, box, standing), node_icon(campaign.rules, fork)
        if standing is Standing.HELD:
            ui.canvas.fill(box.inset(-1), GOLD)
            ui.canvas.fill(box, _SOCKET)
        elif standing is Standing.AFFORDABLE:
            ui.canvas.fill(Box(box.x + 1, box.bottom, EMBLEM - 2, 1), BETTER.faded(pulse(ui)))
        # A fork that she could buy stays dim, so that the one that she has stands out.
        dimness = _VEILS[Standing.OPEN if standing is Standing.AFFORDABLE else standing]
        veil = _VEIL.faded(dimness * (not hovered))
        ui.canvas.draw(emblem, box.centre_x, box.centre_y, WHITE, veil)
        if hovered or fork == focus.chosen:
            _draw_corners(ui, box.inset(-1), WHITE if fork == focus.chosen else FAINT)
    if others:
        box = Box(left + len(shown) * EMBLEM, strip.y, EMBLEM, strip.height)
        if ui.hotspots.add(f"more_forks/{skill}", box, partial(focus.choose, others[0])):
            focus.hovered = others[0]
        ui.text(f"+{len(others)}" if len(others) < 10 else "…", box.centre_x, box.y, FAINT, align="centre")


def _register(ui: Ui, focus: Focus, node: str, box: Box, standing: Standing) -> bool:
    """A second click asks to buy, which spares the arrows their way to the button."""
    again = node == focus.chosen and standing is not Standing.HELD
    click = partial(focus.ask if again else focus.choose, node)
    if hovered := ui.hotspots.add(f"skill/{node}", box, click, partial(focus.ask, node)):
        focus.hovered = node
    return hovered


@lru_cache(maxsize=128)
def _doubled(icon: Sprite) -> Sprite:
    return Sprite(icon.pixels.repeat(2, axis=0).repeat(2, axis=1), 2 * icon.anchor_x, 2 * icon.anchor_y)


def _draw_bracket(ui: Ui, box: Box, held: bool) -> None:
    """The bracket ties the forks to their skill, and parts them from their neighbours."""
    colour = GOLD.faded(0.7) if held else _EDGE
    for part in (box._replace(height=1), box._replace(width=1), box._replace(x=box.right - 1, width=1)):
        ui.canvas.fill(part, colour)


def _draw_corners(ui: Ui, box: Box, colour: Colour) -> None:
    arm = box.width // 5 + 1
    for x, arm_x in ((box.x, box.x), (box.right - 1, box.right - arm)):
        for y, arm_y in ((box.y, box.y), (box.bottom - 1, box.bottom - arm)):
            ui.canvas.fill(Box(arm_x, y, arm, 1), colour)
            ui.canvas.fill(Box(x, arm_y, 1, arm), colour)
