"""The daily voyage's panel shows the captain who is lent on one side, and the best scores on the other."""

from collections.abc import Mapping
from datetime import date

from doppleganger.campaign.campaign import Campaign
from doppleganger.campaign.voyage import Charter
from doppleganger.client.drawing.box import Box
from doppleganger.client.drawing.lettering import BODY, HEADING
from doppleganger.client.drawing.palette import CREAM, FAINT, GOLD, WORSE
from doppleganger.client.drawing.sprites import sprite
from doppleganger.client.screens.voyage.cargo import draw_granters, places_in
from doppleganger.client.ui.descriptions import item_lines, skill_lines
from doppleganger.client.ui.doll import draw_doll
from doppleganger.client.ui.item_widgets import item_slot
from doppleganger.client.ui.widgets import SLOT, Ui
from doppleganger.client.ui.wording import item_icon, node_icon
from doppleganger.saves.daily import Best

_DOLL_WIDTH, _DAYS_LISTED = 96, 7


def draw_lent_captain(ui: Ui, campaign: Campaign, build: str, box: Box) -> None:
    progress, rules = campaign.progress, campaign.rules
    ui.frame("inset", box)
    ui.text(ui.say(f"daily/build/{build}"), box.x + 6, box.y + 3, GOLD)
    ui.text(ui.say("hud/level", level=campaign.sheet.level), box.right - 6, box.y + 3, align="right")
    draw_doll(ui.canvas, rules, progress.gear, box.x + _DOLL_WIDTH // 2, box.y + 110)
    room = Box(box.x + _DOLL_WIDTH + 2, box.y + 18, box.width - _DOLL_WIDTH - 4, 3 * (SLOT + 1))
    for (slot, item), place in zip(progress.gear.items(), places_in(room, len(progress.gear)), strict=True):
        unmarked = item.changed(new=False, locked=False)
        if item_slot(ui, item_icon(rules, item.id), f"gear/{slot}", place, unmarked):
            ui.tooltip = item_lines(ui.say, campaign, item)
    nodes = list(filter(None, (*progress.skill_keys, progress.keystone)))
    row = Box(box.x + 6, box.bottom - SLOT - 4, box.width - 12, SLOT)
    for node, place in zip(nodes, places_in(row, len(nodes)), strict=True):
        if ui.slot(f"skill/{node}", place, node_icon(rules, node)):
            ui.tooltip = skill_lines(ui.say, campaign, node)


def draw_terms(ui: Ui, campaign: Campaign, charter: Charter, room: Box) -> None:
    half = room._replace(width=room.width // 2)
    ui.heading(ui.say("harbour/danger"), half)
    ui.canvas.draw(sprite("mark/skull"), room.x + 9, room.y + 28)
    ui.text(str(charter.danger), room.x + 20, room.y + 18, WORSE, HEADING)
    ui.heading(ui.say("harbour/omens"), half.moved(half.width, 0))
    draw_granters(ui, campaign, charter.omens, Box(half.right + 2, room.y + 14, half.width, SLOT))


def draw_bests(ui: Ui, bests: Mapping[date, Best], today: date, room: Box) -> None:
    score, colour = (str(bests[today].score), GOLD) if today in bests else (ui.say("daily/no_score"), FAINT)
    ui.heading(ui.say("daily/today"), room)
    ui.text(score, room.centre_x, room.y + 16, colour, HEADING, "centre")
    ui.heading(ui.say("daily/earlier"), room.moved(0, 42))
    earlier, top = [best for day, best in bests.items() if day != today], room.y + 57
    if not earlier:
        ui.text(ui.say("daily/no_score"), room.x + 2, top, FAINT)
    for best in earlier[:_DAYS_LISTED]:
        ui.text(str(best.day), room.x + 2, top, CREAM)
        ui.text(str(best.score), room.right - 2, top, GOLD, align="right")
        top += BODY.line_height + 1
