"""The character sheet of the captain and her ghost, with the blocks that the campaign adds to it."""

import math
from functools import partial

from doppleganger.campaign.story import CAPTAIN
from doppleganger.client.drawing.box import Box
from doppleganger.client.drawing.lettering import BODY
from doppleganger.client.drawing.palette import CREAM, FAINT, RARITY
from doppleganger.client.panels.character_sheet import CharacterSheetScreen, Member
from doppleganger.client.panels.stat_list import ROW_HEIGHT
from doppleganger.client.play.session import Session
from doppleganger.client.ui.descriptions import item_lines, removal, skill_lines
from doppleganger.client.ui.doll import captains_portrait, ghosts_portrait
from doppleganger.client.ui.pager import WIDTH, Pager
from doppleganger.client.ui.widgets import Ui
from doppleganger.client.ui.wording import Line
from doppleganger.core.commands import Unequip
from doppleganger.core.items import Item
from doppleganger.core.words import Slot
from doppleganger.world.ghost import GHOST, ghost_sheet

_GEAR_ROW = 16
_BUTTON_WIDTH = 52


def captains_sheet(session: Session) -> CharacterSheetScreen:
    """While no ghost stands, the one shown is the one that the captain would raise."""
    say, hers, standing = session.shell.say, session.game.campaign.sheet, session.game.world.ghost
    ghosts, own = standing.sheet if standing else ghost_sheet(hers), hers.pack.entities[GHOST].stats
    her_blocks = [partial(_equipment, session), partial(_skills_and_potions, session, Pager("at_work", 1))]
    worn = session.game.campaign.rules, session.game.campaign.progress.gear
    party = [
        Member(CAPTAIN, say.name(CAPTAIN), captains_portrait(*worn), hers, her_blocks, hers),
        Member(
            GHOST,
            say.name(GHOST),
            ghosts_portrait(*worn),
            ghosts,
            [partial(_bond, session)],
            hers,
            lambda stat: stat.id in own,
        ),
    ]
    return CharacterSheetScreen(session.shell, party, on_close=(lambda: None) if standing else ghosts.close)


def _equipment(session: Session, ui: Ui, box: Box) -> None:
    campaign = session.game.campaign
    ui.heading(ui.say("sheet/equipment"), box._replace(height=ROW_HEIGHT))
    for number, slot in enumerate(Slot):
        row = Box(
            box.x, box.y + ROW_HEIGHT + 2 + number * _GEAR_ROW, box.width - _BUTTON_WIDTH - 3, _GEAR_ROW - 1
        )
        if (item := campaign.progress.gear.get(slot)) is None:
            ui.text(ui.say("sheet/nothing_worn", slot=ui.say(f"slot/{slot}")), row.x + 2, row.y + 1, FAINT)
            continue
        ui.text(
            BODY.shortened(ui.say.item_name(item), row.width - 2), row.x + 2, row.y + 1, RARITY[item.rarity]
        )
        if ui.hotspots.add(f"worn/{slot}", row):
            ui.tooltip = removal(ui.say, campaign, slot)
        button = Box(row.right + 3, row.y, _BUTTON_WIDTH, row.height)
        ui.button("inventory/remove", button, partial(session.submit, Unequip(slot)), slot=slot)


def _skills_and_potions(session: Session, pager: Pager, ui: Ui, box: Box) -> None:
    campaign, rules = session.game.campaign, session.game.content.rules
    rows = [
        (
            Line(ui.say.name(potion), CREAM, ui.say("format/seconds", seconds=math.ceil(seconds))),
            item_lines(ui.say, campaign, Item(id=potion)),
        )
        for potion, seconds in campaign.potions_at_work().items()
    ]
    for node in filter(
        rules.nodes.__contains__, (campaign.progress.keystone or "", *campaign.progress.skills)
    ):
        rows.append((Line(ui.say.name(node), CREAM), skill_lines(ui.say, campaign, node)))
    depth, width = box.height // ROW_HEIGHT - 1, box.width // 2
    pager.per_page = 2 * depth
    shown = pager.shown(rows)
    ui.heading(ui.say("sheet/at_work"), Box(box.x, box.y, box.width - WIDTH * (pager.pages > 1), ROW_HEIGHT))
    pager.draw(ui, Box(box.x, box.y - 2, box.width, ROW_HEIGHT + 2))
    for number, (line, tooltip) in enumerate(shown):
        column, down = divmod(number, depth)
        row = Box(box.x + column * width, box.y + 2 + (down + 1) * ROW_HEIGHT, width, ROW_HEIGHT)
        taken = ui.text(line.figure, row.right - 14, row.y, FAINT, align="right")
        ui.text(BODY.shortened(line.text, width - taken - 18), row.x + 2, row.y, line.colour)
        if ui.hotspots.add(f"at_work/{pager.first + number}", row):
            ui.tooltip = tooltip


def _bond(session: Session, ui: Ui, box: Box) -> None:
    ui.heading(ui.say("sheet/bond"), box._replace(height=ROW_HEIGHT))
    text = Box(box.x + 2, box.y + ROW_HEIGHT + 4, box.width - 4, 0)
    below = ui.paragraph(ui.say("sheet/bond/about"), text)
    state = "sheet/ghost_stands" if session.game.world.ghost else "sheet/ghost_rests"
    ui.paragraph(ui.say(state), text._replace(y=below + 8), FAINT)
