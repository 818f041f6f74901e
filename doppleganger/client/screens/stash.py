"""The stash stores items and gold, and gives them back."""

from functools import partial

from doppleganger.client.drawing.box import Box
from doppleganger.client.screens.exchange import HEADING_HEIGHT, ExchangeScreen, Offer
from doppleganger.client.ui.item_widgets import COLUMNS, PITCH
from doppleganger.client.ui.widgets import BUTTON_HEIGHT, Ui
from doppleganger.core.commands import Fetch, Stow, StowGold
from doppleganger.core.items import Item

_HANDFUL = 50


class StashScreen(ExchangeScreen):
    title, hint = "stash/title", "stash/how"

    def offer_from_bag(self, item: Item, place: int) -> Offer:
        return Offer(item, "stash/stow", Stow(place))

    def draw_shelves(self, ui: Ui, box: Box) -> None:
        progress = self.campaign.progress
        self.draw_purse(ui, "stash/safe", progress.stashed_gold, box)
        grid = box.moved(0, HEADING_HEIGHT)
        self.draw_grid(
            ui, "stash", grid, progress.stash, lambda item, place: Offer(item, "stash/fetch", Fetch(place))
        )
        button = Box(
            box.x, grid.y + len(progress.stash) // COLUMNS * PITCH + 2, box.width // 2 - 1, BUTTON_HEIGHT
        )
        for column, (way, sign, gold) in enumerate(
            (("stow", 1, progress.gold), ("fetch", -1, progress.stashed_gold))
        ):
            for row, (much, amount) in enumerate((("all", gold), ("some", min(gold, _HANDFUL)))):
                move = partial(self.session.submit, StowGold(sign * amount)) if amount else None
                place = button.moved(column * (button.width + 2), row * (BUTTON_HEIGHT + 2))
                ui.button(f"stash/{way}_{much}", place, move, amount=_HANDFUL)
