"""The old man's panel. The captain picks a line of an item, sees all that it could become, and pays."""

from functools import partial

from doppleganger.campaign.crew.rerolling import possible_results, reroll_price
from doppleganger.client.drawing.box import Box
from doppleganger.client.drawing.lettering import BODY
from doppleganger.client.drawing.palette import FAINT, GOLD, WHITE
from doppleganger.client.play.session import Session
from doppleganger.client.screens.crew.roll_choice import RollChoice
from doppleganger.client.screens.crew.workbench import JOB_PITCH, Workbench, widget_of
from doppleganger.client.screens.item_panel import Spot
from doppleganger.client.ui.cards import PADDING
from doppleganger.client.ui.descriptions import item_heading
from doppleganger.client.ui.flow import Flow, faces_to_try
from doppleganger.client.ui.item_facts import range_line, roll_fact
from doppleganger.client.ui.item_widgets import item_picture
from doppleganger.client.ui.layout_cache import LayoutCache
from doppleganger.client.ui.widgets import BUTTON_HEIGHT, SLOT, Ui
from doppleganger.client.ui.wording import Line, item_icon
from doppleganger.core.commands import KeepRoll, Reroll
from doppleganger.core.items import AffixRoll, Item
from doppleganger.core.words import Holder

_LINE_HEIGHT = 17


class RerollScreen(Workbench):
    title = "reroll/title"

    def __init__(self, session: Session, person: str | None) -> None:
        """It opens on an item whose new rolls still wait."""
        super().__init__(session, person)
        self.chosen = next((widget_of(holder) for holder, item in self.holders() if item and item.offer), "")
        self._line = 0
        self._choice = RollChoice(self.shell.say, self.campaign)
        self._results: LayoutCache[Flow] = LayoutCache(self.campaign)

    def choose(self, name: str) -> None:
        self._line *= name == self.chosen
        super().choose(name)

    def draw_work(self, ui: Ui, room: Box, spot: Spot | None) -> None:
        if spot is None or spot.holder is None:
            self.draw_hint(ui, room, ui.say("reroll/how", count=self.campaign.rules.tuning.reroll_choices))
            return
        item, rules = spot.item, self.campaign.rules
        self._draw_heading(ui, item, room)
        room = room._replace(y=room.y + SLOT + 3, height=room.height - SLOT - 3)
        if item.id not in rules.gear or not (item.offer or rules.rolls_of(item)):
            self.draw_hint(ui, room, ui.say("reroll/no_lines"))
        elif item.offer:
            lines = [rolled.id for rolled in rules.rolls_of(item)]
            self._line = lines.index(item.offer.replaces) if item.offer.replaces in lines else 0
            ui.frame("inset", room)
            ui.text(ui.say("reroll/choose"), room.centre_x, room.y + 5, GOLD, align="centre")
            # No choice lies where the button to pay was, so that a double click makes none.
            below = room._replace(y=room.y + 20, height=room.height - 20 - BUTTON_HEIGHT)
            self._choice.draw(ui, below, item, item.offer, partial(self._keep, spot.holder))
        else:
            self._draw_terms(ui, room, item, spot.holder)

    def _draw_heading(self, ui: Ui, item: Item, room: Box) -> None:
        item_picture(
            ui, item_icon(self.campaign.rules, item.id), room._replace(width=SLOT, height=SLOT), item
        )
        name, *sorts = item_heading(ui.say, self.campaign.rules, item)
        ui.text(name.text, room.x + SLOT + 6, room.y + 2, name.colour)
        ui.text(" · ".join(line.text for line in sorts), room.x + SLOT + 6, room.y + 15, FAINT)

    def _draw_terms(self, ui: Ui, room: Box, item: Item, holder: Holder) -> None:
        rolls = self.campaign.rules.rolls_of(item)
        self._line = min(self._line, len(rolls) - 1)
        for number, rolled in enumerate(rolls):
            self._draw_line(
                ui,
                item,
                rolled,
                number,
                Box(room.x, room.y + number * (_LINE_HEIGHT + 1), room.width, _LINE_HEIGHT),
            )
        line, top = rolls[self._line].id, room.y + len(rolls) * (_LINE_HEIGHT + 1) + 1
        well = Box(room.x, top, room.width, room.bottom - JOB_PITCH - 1 - top)
        ui.frame("inset", well)
        results = self._results.get(ui, (item, line), partial(self._lay_out_results, ui, item, line, well))
        results.draw(ui, well.x + PADDING, well.y + 3)
        row = Box(room.x, room.bottom - BUTTON_HEIGHT, room.width, BUTTON_HEIGHT)
        pay, price = (
            partial(self.session.submit, Reroll(holder, line)),
            reroll_price(self.campaign.rules, item),
        )
        self.draw_job(ui, row, "reroll/pay", pay, price, ui.say("reroll/may_keep"))

    def _draw_line(self, ui: Ui, item: Item, rolled: AffixRoll, number: int, box: Box) -> None:
        is_chosen = number == self._line
        ui.frame("tooltip" if is_chosen else "inset", box)
        if ui.hotspots.add(f"line/{number}", box, partial(setattr, self, "_line", number)) or is_chosen:
            ui.canvas.fill(box.inset(2), (GOLD if is_chosen else WHITE).faded(0.12))
        ui.text(
            "→" if is_chosen else "•", box.x + 10, box.y + 1, GOLD if is_chosen else FAINT, align="centre"
        )
        fact, flow = roll_fact(ui.say, self.campaign, item, rolled), Flow(box.width - 20 - PADDING, BODY)
        flow.add(fact.line, gauge=fact.gauge)
        flow.draw(ui, box.x + 20, box.y + 1)

    def _lay_out_results(self, ui: Ui, item: Item, line: str, well: Box) -> Flow:
        names = possible_results(self.campaign.rules, item, line)
        results = [range_line(ui.say, self.campaign, item, name) for name in names]
        for face in faces_to_try(ui):
            flow = Flow(well.width - 2 * PADDING, face)
            if len(results) > 1:
                flow.add(Line(ui.say("reroll/results", count=len(results)), GOLD))
                flow.add_columns([each._replace(text=f"• {each.text}") for each in results], PADDING)
            else:
                flow.add_all([Line(ui.say("reroll/result"), GOLD), *results])
            if flow.height + 5 <= well.height:
                break
        return flow

    def _keep(self, holder: Holder, choice: int | None) -> None:
        self.session.submit(KeepRoll(holder, choice))
