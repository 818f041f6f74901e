"""The shop buys and sells items for the merchant."""

from functools import partial

from doppleganger.campaign.gear import junk_places
from doppleganger.campaign.shop import asking_price, is_last_weapon, junk_price, sale_price, wares
from doppleganger.client.drawing.box import Box
from doppleganger.client.drawing.palette import FAINT, GOLD, WORSE
from doppleganger.client.play.session import Session
from doppleganger.client.screens.exchange import BAG, ExchangeScreen, Offer
from doppleganger.client.screens.item_panel import COLUMNS, HEADING_HEIGHT, place_in
from doppleganger.client.ui import pager
from doppleganger.client.ui.widgets import SLOT, Ui
from doppleganger.core.commands import Buy, Sell, SellJunk
from doppleganger.core.items import Item
from doppleganger.core.words import Rarity, Shelf

_ROW_PITCH = SLOT + 13
_ROWS = {Shelf.POTIONS: 1, Shelf.GEAR: 3, Shelf.SOLD: 1}


class ShopScreen(ExchangeScreen):
    title, hint = "shop/title", "shop/how"

    def __init__(self, session: Session, host: str | None) -> None:
        """The host is the person who was talked to."""
        super().__init__(session)
        self._host = host
        self._pagers = {shelf: pager.Pager(shelf, rows * COLUMNS) for shelf, rows in _ROWS.items()}

    def offer_from_bag(self, item: Item, place: int) -> Offer:
        if item.locked:
            return Offer(item, "shop/locked", Sell(place))
        warning = (
            "shop/last_weapon"
            if is_last_weapon(self.campaign, item)
            else "shop/unique"
            if item.rarity is Rarity.UNIQUE
            else ""
        )
        return Offer(item, "shop/sell", Sell(place), sale_price(self.campaign.rules, item), warning)

    def drop_across(self, source: str, place: int, target: str, to: int) -> None:
        if target == BAG:
            self.do(Buy(Shelf(source), place, to))
        elif source == BAG and (offer := self.offers.get(f"{BAG}/{place}")):
            self.take_up(offer)

    def draw_shelves(self, ui: Ui, box: Box) -> None:
        for shelf, rows in _ROWS.items():
            offered, pages = wares(self.campaign, shelf), self._pagers[shelf]
            pages.shown(offered)
            ui.heading(
                ui.say(f"shop/{shelf}"), box._replace(width=box.width - pager.WIDTH * (pages.pages > 1))
            )
            pages.draw(ui, box._replace(height=HEADING_HEIGHT - 1))
            box = box.moved(0, HEADING_HEIGHT)
            for place in range(pages.first, pages.first + pages.per_page):
                slot = place_in(box, place - pages.first, _ROW_PITCH)
                offer = self._offer(offered[place], shelf, place) if place < len(offered) else None
                self.draw_offer(ui, shelf, place, slot, offer)
                if offer and offer.price is not None:
                    colour = GOLD if offer.price <= self.campaign.progress.gold else WORSE
                    ui.text(str(offer.price), slot.centre_x, slot.bottom - 1, colour, align="centre")
            box = box.moved(0, rows * _ROW_PITCH)
        # The cards of the wares lie over the bag, and over the gold in its heading.
        self.draw_purse(ui, "shop/purse", self.campaign.progress.gold, box.moved(0, 6))

    def draw_under_bag(self, ui: Ui, box: Box) -> None:
        junk = junk_places(self.campaign)
        if not junk:
            ui.button("shop/no_junk", box, None)
        elif ui.button(
            "shop/sell_junk",
            box,
            partial(self.do, SellJunk()),
            count=len(junk),
            price=junk_price(self.campaign),
        ):
            self.light_up(ui, junk)
        ui.paragraph(ui.say("shop/junk"), box.moved(0, box.height + 3), FAINT, "centre")

    def draw_middle(self, ui: Ui, box: Box) -> None:
        if self._host and (found := self.session.portrait_of(self._host)):
            picture, zoom, _ = found
            x, y, width, height = (zoom * side for side in picture.box_at(0, 0))
            into = Box(box.centre_x + x, box.bottom - 14 + y, width, height)
            ui.canvas.draw_part(picture, Box(0, 0, picture.width, picture.height), into)

    def _offer(self, item: Item, shelf: Shelf, place: int) -> Offer:
        return Offer(item, "shop/buy", Buy(shelf, place), asking_price(self.campaign.rules, item, shelf))
