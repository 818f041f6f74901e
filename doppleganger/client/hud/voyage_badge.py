"""The badge under the minimap tells how a voyage stands, with her whispers and omens."""

from doppleganger.campaign.voyage import ISLETS, Voyage
from doppleganger.campaign.voyages.plunder import haul
from doppleganger.client.drawing.box import Box
from doppleganger.client.drawing.lettering import BODY
from doppleganger.client.drawing.palette import CREAM, FAINT, GOLD, NIGHT, WORSE
from doppleganger.client.drawing.sprites import halved
from doppleganger.client.hud.cover import hides_the_fight
from doppleganger.client.play.session import Session
from doppleganger.client.ui.voyage_wording import granter_icon, granter_lines, known_granters
from doppleganger.client.ui.widgets import Ui
from doppleganger.client.ui.wording import Line

_WIDTH, _HEADER, _ICON = 96, 28, 13
_A_ROW = 7
_SOLID, _SHEER = 0.78, 0.3


def draw_voyage_badge(ui: Ui, session: Session, voyage: Voyage, right: int, top: int) -> None:
    """It takes no click, so that she can fight behind it, and thins while she does."""
    campaign, pointer = session.game.campaign, ui.hotspots.pointer
    granters = known_granters(campaign.rules, [*voyage.whispers, *voyage.charter.omens])
    box = Box(right - _WIDTH, top, _WIDTH, _HEADER + -(-len(granters) // _A_ROW) * _ICON + 2 * bool(granters))
    in_the_way = hides_the_fight(session.scene, box)
    may_tell = ui.hotspots.accepting and not in_the_way
    ui.canvas.fill(box, NIGHT.faded(_SHEER if in_the_way else _SOLID))
    ui.canvas.fill(box._replace(x=box.right - 1, width=1), GOLD.faded(0.7))
    danger, plunder = str(voyage.charter.danger), str(haul(campaign.rules, voyage))
    ui.text(ui.say("hud/islet", islet=voyage.leg, islets=ISLETS + 1), box.x + 4, top)
    ui.marked("skull", danger, box.x + 4, top + 13, WORSE)
    ui.marked("plunder", plunder, box.right - 19 - BODY.width(plunder), top + 13, GOLD)
    if may_tell and box._replace(height=_HEADER).holds(pointer):
        ui.tooltip = [
            Line(ui.say("harbour/danger"), WORSE, danger),
            Line(ui.say("hud/at_stake"), GOLD, plunder),
            Line(ui.say("hud/in_the_hold"), CREAM, str(len(voyage.hold))),
            Line(ui.say("hud/at_stake/about"), FAINT),
        ]
    for number, granter in enumerate(granters):
        row, column = divmod(number, _A_ROW)
        place = Box(box.x + 2 + column * _ICON, top + _HEADER + row * _ICON, _ICON, _ICON)
        ui.canvas.draw(halved(granter_icon(campaign.rules, granter)), place.centre_x, place.centre_y)
        if may_tell and place.holds(pointer):
            ui.tooltip = granter_lines(ui.say, campaign, granter)
