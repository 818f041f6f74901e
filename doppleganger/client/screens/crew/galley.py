"""The cook's panel, with a card for each meal."""

from functools import partial

from doppleganger.campaign.crew.galley import meal_price, stats_if_eaten
from doppleganger.client.app.screen import Screen
from doppleganger.client.drawing.box import Box
from doppleganger.client.drawing.lettering import BODY
from doppleganger.client.drawing.palette import BETTER, CREAM, FAINT, GOLD, WORSE
from doppleganger.client.play.session import Session
from doppleganger.client.screens.crew import host
from doppleganger.client.screens.item_panel import open_panel
from doppleganger.client.ui.cards import PADDING
from doppleganger.client.ui.comparison import stat_changes
from doppleganger.client.ui.flow import Flow, faces_to_try
from doppleganger.client.ui.layout_cache import LayoutCache
from doppleganger.client.ui.pager import Pager
from doppleganger.client.ui.purse import draw_price
from doppleganger.client.ui.widgets import BUTTON_HEIGHT, SLOT, Ui
from doppleganger.client.ui.wording import Line, meal_icon
from doppleganger.core.commands import Eat
from doppleganger.game.describing import meal_texts

_COLUMNS, _ROWS, _GAP = 2, 3, 2
_HEADING_HEIGHT, _BUTTON_WIDTH = SLOT + 7, 46


class GalleyScreen(Screen):
    def __init__(self, session: Session, person: str | None) -> None:
        super().__init__(session.shell)
        self._session, self._campaign = session, session.game.campaign
        self._host, self._pager = host.Host(session, person), Pager("meals", _COLUMNS * _ROWS)
        self._texts: LayoutCache[list[Flow]] = LayoutCache(self._campaign)

    def draw(self, ui: Ui) -> None:
        column, room = open_panel(ui, "galley/title")
        self._host.draw(ui, column)
        meals, pointed = self._pager.shown(list(self._campaign.rules.meals)), None
        card = Box(
            room.x, room.y, (room.width + _GAP) // _COLUMNS - _GAP, (room.height + _GAP) // _ROWS - _GAP
        )
        texts = self._texts.get(ui, meals, partial(self._lay_out, ui, list(meals), card))
        for number, (meal, text) in enumerate(zip(meals, texts, strict=True)):
            down, across = divmod(number, _COLUMNS)
            box = card.moved(across * (card.width + _GAP), down * (card.height + _GAP))
            self._draw_meal(ui, meal, text, box)
            pointed = meal if box.holds(ui.hotspots.pointer) else pointed
        row = Box(column.x, column.bottom - BUTTON_HEIGHT, column.width, BUTTON_HEIGHT)
        top = column.y + host.HEIGHT + 3
        self._draw_plate(ui, Box(column.x, top, column.width, row.y - top - 3), pointed)
        ui.button("common/resume", row._replace(width=105) if self._pager.pages > 1 else row, self.close)
        self._pager.draw(ui, row)

    def _lay_out(self, ui: Ui, meals: list[str], card: Box) -> list[Flow]:
        for face in faces_to_try(ui):
            flows = [Flow(card.width - 2 * PADDING, face) for _ in meals]
            for meal, flow in zip(meals, flows, strict=True):
                flow.add_all(Line(text, BETTER) for text in meal_texts(ui.say, self._campaign, meal))
                flow.add(Line(ui.say.description(meal), FAINT))
            if all(_HEADING_HEIGHT + flow.height + 3 <= card.height for flow in flows):
                break
        return flows

    def _draw_meal(self, ui: Ui, meal: str, text: Flow, box: Box) -> None:
        campaign, is_eaten = self._campaign, meal == self._campaign.progress.meal
        ui.frame("tooltip", box)
        ui.canvas.fill(
            box.inset(2)._replace(height=_HEADING_HEIGHT - 2),
            BETTER.faded(0.2) if is_eaten else GOLD.faded(0.08),
        )
        ui.slot_face(
            Box(box.x + 4, box.y + 4, SLOT, SLOT),
            meal_icon(campaign.rules, meal),
            glow=BETTER if is_eaten else None,
        )
        x, button = (
            box.x + SLOT + 8,
            Box(box.right - _BUTTON_WIDTH - 5, box.y + 8, _BUTTON_WIDTH, BUTTON_HEIGHT),
        )
        ui.text(BODY.shortened(ui.say.name(meal), button.x - x - 2), x, box.y + 5, GOLD)
        if is_eaten:
            ui.text(ui.say("galley/eaten"), x, box.y + 19, BETTER)
        else:
            price = meal_price(campaign, meal, self._session.game.charted_tier)
            draw_price(ui, campaign.progress, price, x, box.y + 19)
            ui.button("galley/eat", button, partial(self._session.submit, Eat(meal)), meal=meal)
        text.draw(ui, box.x + PADDING, box.y + _HEADING_HEIGHT)

    def _draw_plate(self, ui: Ui, well: Box, pointed: str | None) -> None:
        """Tell what she has eaten, and what the meal that is pointed at would change."""
        say, campaign, eaten = ui.say, self._campaign, self._campaign.progress.meal
        ui.frame("inset", well)
        flow = Flow(well.width - 2 * PADDING - 4, BODY)
        flow.add(
            Line(say("galley/has_eaten", name=say.name(eaten)), BETTER)
            if eaten
            else Line(say("galley/hungry"), CREAM)
        )
        flow.add(Line(say("galley/how"), FAINT))
        if pointed and pointed != eaten:
            flow.height += 4
            flow.add_rule(GOLD.faded(0.3))
            flow.add(Line(say.name(pointed), GOLD))
            flow.add_all([Line(say("galley/replaces", name=say.name(eaten)), WORSE)] if eaten else [])
            flow.add_all(stat_changes(say, campaign.sheet, stats_if_eaten(campaign, pointed)))
        flow.draw(ui, well.x + PADDING + 2, well.y + PADDING)
