"""In an exchange, items pass between the captain's bag, at the right, and shelves at the left.

An item's cards lie between the two, and over the side that the pointer is not on.
"""

from dataclasses import dataclass
from functools import partial

from doppleganger.client.drawing.box import Box
from doppleganger.client.drawing.palette import FAINT, GOLD
from doppleganger.client.panels.dialogs import LastWarning
from doppleganger.client.play.session import Session
from doppleganger.client.screens.item_panel import BAG_HEIGHT, HEADING_HEIGHT, ItemPanel, open_panel, place_in
from doppleganger.client.ui.widgets import BUTTON_HEIGHT, Ui
from doppleganger.core.commands import Command, Rearrange, SortBag
from doppleganger.core.items import Item

BAG = "bag"


@dataclass(frozen=True)
class Offer:
    """An offer is an item, and what a right click or the button does with it."""

    item: Item
    label: str
    command: Command
    price: int | None = None
    warning: str = ""
    """This is the translation key of a question to ask first."""


class ExchangeScreen(ItemPanel):
    title: str
    hint: str

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.offers: dict[str, Offer] = {}
        self._just_traded: dict[str, Item] = {}
        """Another item may slide into a traded one's place, and is safe until the pointer has left it."""

    def draw_shelves(self, ui: Ui, box: Box) -> None:
        raise NotImplementedError

    def draw_under_bag(self, ui: Ui, box: Box) -> None:
        raise NotImplementedError

    def draw_middle(self, ui: Ui, box: Box) -> None:
        """Fill the room between the two sides while no card lies there."""
        raise NotImplementedError

    def offer_from_bag(self, item: Item, place: int) -> Offer:
        raise NotImplementedError

    def drop_across(self, source: str, place: int, target: str, to: int) -> None:
        """An item was dragged from a place of one grid to a place of another, or along the shelves."""
        raise NotImplementedError

    def draw_panel(self, ui: Ui) -> None:
        left, room = open_panel(ui, self.title)
        right = left._replace(x=room.right - left.width)
        middle = Box(room.x, room.y, right.x - room.x - 5, room.height - BUTTON_HEIGHT - 3)
        self.offers = {}
        self.draw_shelves(ui, left)
        self._draw_bag(ui, right)
        self._draw_offer_button(ui, left, right)
        ui.frame("inset", middle)
        spot, resume = self.looked_at, middle._replace(y=middle.bottom + 3, height=BUTTON_HEIGHT)
        in_bag = spot is not None and spot.holder is not None
        if spot is None or (left if in_bag else right).holds(ui.hotspots.pointer):
            below = ui.paragraph(ui.say(self.hint), middle.inset(10), FAINT, "centre")
            self.draw_middle(ui, middle._replace(y=below + 10, height=middle.bottom - below - 10))
            ui.button("common/resume", resume, self.close)
            return
        spread = self.spread_for(ui, spot, middle)
        # The tallest cards take the button's room too, until a click puts them away.
        if spread.height <= middle.height:
            ui.button("common/resume", resume, self.close)
        spread.draw(ui, room._replace(x=left.x if in_bag else room.x), from_the_right=in_bag)

    def draw_purse(self, ui: Ui, title: str, gold: int, box: Box) -> None:
        width = ui.text(str(gold), box.right, box.y, GOLD, align="right") + 16
        ui.marked("gold", "", box.right - width + 2, box.y)
        ui.heading(ui.say(title), box._replace(width=box.width - width))

    def draw_offer(self, ui: Ui, grid: str, place: int, box: Box, offer: Offer | None) -> None:
        name, holder = f"{grid}/{place}", place if grid == BAG else None
        if offer:
            self.offers[name] = offer
        if not box.holds(ui.hotspots.pointer):
            self._just_traded.pop(name, None)
        is_meant = offer and self._just_traded.get(name, offer.item) == offer.item
        use = partial(self.take_up, offer) if offer and is_meant else None
        drop = partial(self._drop_on, grid, place)
        self.draw_place(ui, name, box, offer.item if offer else None, holder, use=use, drop=drop)

    def take_up(self, offer: Offer) -> None:
        if offer.warning:
            question = self.shell.say(offer.warning, name=self.shell.say.item_name(offer.item))
            self.shell.push(
                LastWarning(self.shell, question, "shop/sell_anyway", partial(self._trade, offer))
            )
        else:
            self._trade(offer)

    def _draw_bag(self, ui: Ui, box: Box) -> None:
        self.draw_purse(ui, "exchange/bag", self.campaign.progress.gold, box)
        grid = box.moved(0, HEADING_HEIGHT)
        for place, item in enumerate(self.campaign.bag.places):
            self.draw_offer(
                ui, BAG, place, place_in(grid, place), self.offer_from_bag(item, place) if item else None
            )
        row = Box(box.x, grid.y + BAG_HEIGHT + 3, box.width, BUTTON_HEIGHT)
        ui.icon_button(
            "inventory/sort", "sort", row._replace(x=row.right - 26, width=26), partial(self.do, SortBag())
        )
        self.draw_lock_button(ui, row._replace(width=105))
        self.draw_under_bag(ui, row.moved(0, BUTTON_HEIGHT + 8))

    def _draw_offer_button(self, ui: Ui, left: Box, right: Box) -> None:
        """The button is on its item's side, where no card covers it. It tells the price of one pointed at."""
        name = self.pointed if self.pointed in self.offers else self.chosen
        if offer := self.offers.get(name):
            side = right if self.spots[name].holder is not None else left
            button = Box(side.x, side.bottom - BUTTON_HEIGHT, side.width, BUTTON_HEIGHT)
            if name == self.chosen:
                ui.button(offer.label, button, partial(self.take_up, offer), price=offer.price)
            elif offer.price is not None:
                ui.frame("inset", button)
                ui.text(
                    ui.say(offer.label, price=offer.price),
                    button.centre_x,
                    button.y + 4,
                    GOLD,
                    align="centre",
                )

    def _drop_on(self, grid: str, to: int, dragged: str) -> None:
        source, place = dragged.split("/")
        if source == grid == BAG:
            self.do(Rearrange(int(place), to))
        else:
            self.drop_across(source, int(place), grid, to)

    def _trade(self, offer: Offer) -> None:
        self.session.submit(offer.command)
        if offer.item.id not in self.campaign.rules.potions:
            self.chosen = ""
            self._just_traded = {name: offer.item for name, each in self.offers.items() if each == offer}
