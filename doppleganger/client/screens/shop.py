"""The shop buys and sells items for the merchant."""

from doppleganger.campaign.shop import asking_price, is_last_weapon, sale_price, wares
from doppleganger.client.drawing.box import Box
from doppleganger.client.drawing.palette import GOLD, WORSE
from doppleganger.client.play.session import Session
from doppleganger.client.screens.exchange import HEADING_HEIGHT, ExchangeScreen, Offer
from doppleganger.client.ui import pager
from doppleganger.client.ui.item_widgets import COLUMNS, grid_place
from doppleganger.client.ui.widgets import SLOT, Ui
from doppleganger.core.commands import Buy, Sell
from doppleganger.core.items import Item
from doppleganger.core.words import Rarity, Shelf

_ROW_PITCH = SLOT + 13
_ROWS = {Shelf.POTIONS: 1, Shelf.GEAR: 2, Shelf.SOLD: 2}


class ShopScreen(ExchangeScreen):
    title, hint = "shop/title", "shop/how"

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._pagers = {shelf: pager.Pager(shelf, rows * COLUMNS) for shelf, rows in _ROWS.items()}

    def offer_from_bag(self, item: Item, place: int) -> Offer:
        warning = (
            "shop/last_weapon"
            if is_last_weapon(self.campaign, item)
            else "shop/unique"
            if item.rarity is Rarity.UNIQUE
            else ""
        )
        return Offer(item, "shop/sell", Sell(place), sale_price(self.campaign.rules, item), warning)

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
                slot = grid_place(box, place - pages.first, _ROW_PITCH)
                offer = self._offer(offered[place], shelf, place) if place < len(offered) else None
                self.draw_place(ui, f"{shelf}/{place}", slot, offer)
                if offer and offer.price is not None:
                    colour = GOLD if offer.price <= self.campaign.progress.gold else WORSE
                    ui.text(str(offer.price), slot.centre_x, slot.bottom - 1, colour, align="centre")
            box = box.moved(0, rows * _ROW_PITCH)

    def _offer(self, item: Item, shelf: Shelf, place: int) -> Offer:
        return Offer(item, "shop/buy", Buy(shelf, place), asking_price(self.campaign.rules, item, shelf))
