"""In an exchange, items pass between the captain's bag, at the right, and shelves at the left."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from doppleganger.client.app.screen import Screen
from doppleganger.client.drawing.box import Box
from doppleganger.client.drawing.palette import GOLD
from doppleganger.client.panels.dialogs import LastWarning
from doppleganger.client.play.session import Session
from doppleganger.client.ui.descriptions import comparison
from doppleganger.client.ui.item_widgets import GRID_WIDTH, PITCH, grid_place, item_details, item_slot
from doppleganger.client.ui.widgets import BUTTON_HEIGHT, Ui
from doppleganger.client.ui.wording import Line, item_icon
from doppleganger.core.commands import Command, Rearrange, SortBag
from doppleganger.core.items import Item

HEADING_HEIGHT = 15


@dataclass(frozen=True)
class Offer:
    """An offer is an item, and what a right click or the button does with it."""

    item: Item
    label: str
    command: Command
    price: int | None = None
    warning: str = ""
    """This is the translation key of a question to ask first."""


class ExchangeScreen(Screen):
    title: str
    hint: str

    def __init__(self, session: Session) -> None:
        super().__init__(session.shell)
        self.session, self.campaign = session, session.game.campaign
        self._chosen = ""
        self._offers: dict[str, Offer] = {}
        self._hovered = ""

    def draw_shelves(self, ui: Ui, box: Box) -> None:
        raise NotImplementedError

    def offer_from_bag(self, item: Item, place: int) -> Offer:
        raise NotImplementedError

    def draw(self, ui: Ui) -> None:
        inside = ui.panel(2 * GRID_WIDTH + 48, 330, ui.say(self.title))
        left, right = (inside._replace(x=x, width=GRID_WIDTH) for x in (inside.x, inside.right - GRID_WIDTH))
        self._offers, self._hovered = {}, ""
        self.draw_shelves(ui, left)
        self.draw_purse(ui, "exchange/bag", self.campaign.progress.gold, right)
        self.draw_grid(
            ui, "bag", right.moved(0, HEADING_HEIGHT), self.campaign.bag.places, self.offer_from_bag
        )
        shown = self._offers.get(self._hovered or self._chosen)
        details = Box(right.x, right.y + HEADING_HEIGHT + 3 * PITCH + 2, right.width, 150)
        ui.being_read = details
        item_details(ui, self.campaign, details, shown.item if shown else None, self.hint)
        row = Box(right.x, right.bottom - BUTTON_HEIGHT, right.width, BUTTON_HEIGHT)
        if offer := self._offers.get(self._chosen):
            ui.button(offer.label, row, partial(self._take_up, offer), price=offer.price)
        ui.button("common/resume", row._replace(x=left.x, width=110), self.close)
        ui.icon_button("inventory/sort", "sort", row._replace(x=left.right - 26, width=26), self._sort)

    def draw_purse(self, ui: Ui, title: str, gold: int, box: Box) -> None:
        width = ui.text(str(gold), box.right, box.y, GOLD, align="right") + 16
        ui.marked("gold", "", box.right - width + 2, box.y)
        ui.heading(ui.say(title), box._replace(width=box.width - width))

    def draw_grid(
        self, ui: Ui, name: str, corner: Box, items: list[Item | None], offer_of: Callable[[Item, int], Offer]
    ) -> None:
        for place, item in enumerate(items):
            self.draw_place(
                ui, f"{name}/{place}", grid_place(corner, place), offer_of(item, place) if item else None
            )

    def draw_place(self, ui: Ui, name: str, box: Box, offer: Offer | None) -> None:
        drop = partial(self._drop_on, name)
        if offer is None:
            ui.slot(name, box, None)
            ui.hotspots.allow_dragging(name, drop=drop)
            return
        self._offers[name] = offer
        choose, take_up = partial(setattr, self, "_chosen", name), partial(self._take_up, offer)
        if item_slot(
            ui,
            item_icon(self.campaign.rules, offer.item.id),
            name,
            box,
            offer.item,
            choose,
            take_up,
            selected=name == self._chosen,
            drop=drop,
        ):
            self._hovered = name
            terms = [] if offer.price is None else [Line(ui.say(offer.label, price=offer.price), GOLD)]
            ui.tooltip = [*comparison(ui.say, self.campaign, offer.item), *terms]

    def _sort(self) -> None:
        self.session.submit(SortBag())
        self._chosen = ""

    def _drop_on(self, name: str, dragged: str) -> None:
        """Across the panel, an item is traded. Within the bag, it moves."""
        (source, place), (target, to) = dragged.split("/"), name.split("/")
        if source == target == "bag":
            self.session.submit(Rearrange(int(place), int(to)))
            self._chosen = ""
        elif "bag" in {source, target} and (offer := self._offers.get(dragged)):
            self._take_up(offer)

    def _take_up(self, offer: Offer) -> None:
        if offer.warning:
            question = self.shell.say(offer.warning, name=self.shell.say.item_name(offer.item))
            self.shell.push(
                LastWarning(self.shell, question, "shop/sell_anyway", partial(self._trade, offer))
            )
        else:
            self._trade(offer)

    def _trade(self, offer: Offer) -> None:
        self.session.submit(offer.command)
        # Another item may slide into the place of one that is gone, and must not be traded by a second click.
        if offer.item.id not in self.campaign.rules.potions:
            self._chosen = ""
