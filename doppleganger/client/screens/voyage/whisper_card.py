"""A whisper's card tells what it does, and the third that it leads to."""

from collections.abc import Collection
from typing import NamedTuple

from doppleganger.campaign.campaign import Campaign
from doppleganger.client.drawing.box import Box
from doppleganger.client.drawing.lettering import BODY, BODY_OUTLINED, HEADING_OUTLINED, LARGE_OUTLINED
from doppleganger.client.drawing.palette import BETTER, CREAM, FAINT, GHOST, GOLD, NIGHT, WHITE, Colour
from doppleganger.client.screens.voyage.ornaments import draw_emblem, draw_fitted, draw_name
from doppleganger.client.ui.name_tags import draw_rim
from doppleganger.client.ui.voyage_wording import granter_icon
from doppleganger.client.ui.widgets import Ui
from doppleganger.content.rules import Rules

CARD_WIDTH, CARD_HEIGHT = 198, 222
_PADDING, _EMBLEM, _PAIR_HEIGHT = 8, 72, 58
_NOT_HELD = Colour(0.45, 0.45, 0.55)


class Pairing(NamedTuple):
    partner: str
    third: str
    completes: bool


def pairings_of(rules: Rules, held: Collection[str], whisper: str) -> list[Pairing]:
    """Return the thirds that a whisper leads to, with those that it would bring at once first."""
    pairs = (
        (kind.pair[kind.pair[0] == whisper], third)
        for third, kind in rules.whispers.items()
        if kind.pair and whisper in kind.pair and third not in held
    )
    return sorted(
        (Pairing(partner, third, partner in held) for partner, third in pairs),
        key=lambda each: not each.completes,
    )


def draw_whisper_card(
    ui: Ui, campaign: Campaign, whisper: str, text: str, box: Box, pairing: Pairing | None
) -> None:
    inside, colour = box.inset(_PADDING), GOLD if pairing and pairing.completes else GHOST
    ui.frame("tooltip", box)
    for step in range(1, 5):
        ui.canvas.fill(box.inset(2)._replace(height=step * 22), colour.faded(0.035))
    draw_emblem(
        ui, granter_icon(campaign.rules, whisper), box.centre_x, box.y + _EMBLEM // 2 + 7, colour.faded(0.7)
    )
    if whisper not in campaign.progress.logbook.whispers:
        new = ui.say("whispers/new")
        ui.marked("new", new, inside.right - 14 - BODY.width(new), box.y + 5, BETTER)
    line = inside._replace(y=box.y + _EMBLEM)
    draw_name(ui, ui.say.name(whisper), line, colour, HEADING_OUTLINED, LARGE_OUTLINED, BODY_OUTLINED)
    top = box.y + _EMBLEM + 20
    foot = Box(box.x + 2, box.bottom - 2 - _PAIR_HEIGHT, box.width - 4, _PAIR_HEIGHT)
    draw_fitted(ui, text, Box(inside.x, top, inside.width, (foot.y if pairing else inside.bottom) - top))
    if pairing:
        _draw_pairing(ui, campaign.rules, whisper, pairing, foot)
    if colour is GOLD:
        draw_rim(ui, box.inset(2), GOLD)


def _draw_pairing(ui: Ui, rules: Rules, whisper: str, pairing: Pairing, box: Box) -> None:
    ui.canvas.fill(box, GOLD.faded(0.2) if pairing.completes else NIGHT.faded(0.6))
    ui.canvas.fill(box._replace(height=1), (GOLD if pairing.completes else FAINT).faded(0.35))
    words = "whispers/completes" if pairing.completes else "whispers/with"
    caption = BODY.shortened(ui.say(words, partner=ui.say.name(pairing.partner)), box.width - 8)
    ui.text(caption, box.centre_x, box.y + 1, GOLD if pairing.completes else FAINT, align="centre")
    tint, y = WHITE if pairing.completes else _NOT_HELD, box.y + 29
    ui.canvas.draw(granter_icon(rules, whisper), box.centre_x - 44, y)
    ui.canvas.draw(granter_icon(rules, pairing.partner), box.centre_x, y, tint)
    ui.canvas.draw(granter_icon(rules, pairing.third), box.centre_x + 44, y, tint)
    for sign, across in (("+", -22), ("→", 22)):
        ui.text(sign, box.centre_x + across, y - 7, CREAM, align="centre")
    third = BODY.shortened(ui.say.name(pairing.third), box.width - 8)
    ui.text(third, box.centre_x, box.bottom - 15, GOLD if pairing.completes else FAINT, align="centre")
