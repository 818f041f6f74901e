"""The stash stores items and gold, and gives them back. It has pages, and a search that covers them all."""

from collections.abc import Sequence
from functools import partial

from doppleganger.client.app.layer import Actions
from doppleganger.client.drawing.box import Box
from doppleganger.client.drawing.palette import CREAM, FAINT, GOLD, WORSE
from doppleganger.client.input.actions import FixedAction
from doppleganger.client.play.session import Session
from doppleganger.client.screens.exchange import BAG, ExchangeScreen, Offer
from doppleganger.client.screens.item_panel import HEADING_HEIGHT, place_in
from doppleganger.client.screens.legend import draw_legend
from doppleganger.client.screens.stash_search import StashSearch
from doppleganger.client.ui.pager import Pager
from doppleganger.client.ui.search_box import SearchBox
from doppleganger.client.ui.widgets import BUTTON_HEIGHT, Ui
from doppleganger.core.commands import Fetch, RearrangeStash, SortStash, Stow, StowGold
from doppleganger.core.items import Item
from doppleganger.core.words import STASH_PAGE, STASH_PLACES

_STASH = "stash"
_HANDFUL = 50
_TAB_WIDTH, _SORT_WIDTH = 17, 22


class StashScreen(ExchangeScreen):
    title, hint = "stash/title", "stash/how"
    first_widget = f"{BAG}/0"

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._pager, self._box = Pager(_STASH, STASH_PAGE), SearchBox()
        self._search = StashSearch(self.shell.say, self.campaign)

    @property
    def page(self) -> int:
        return self._pager.page

    def actions(self) -> Actions:
        """While a search is typed, no letter is a key."""
        if not self.takes_text:
            return super().actions()
        stops = (FixedAction.BACK, FixedAction.ACCEPT, FixedAction.DOWN, FixedAction.PRIMARY)
        return {
            **dict.fromkeys(stops, partial(self._set_typing, typing=False)),
            FixedAction.ERASE: self._box.erase,
        }

    def typed(self, text: str) -> None:
        if self.takes_text:
            self._box.typed(text)

    def scroll(self, lines: int) -> None:
        self._pager.scroll(lines)

    def choose(self, name: str) -> None:
        self._set_typing(typing=False)
        super().choose(name)

    def offer_from_bag(self, item: Item, place: int) -> Offer:
        """Gear goes to the page that is open. A potion joins its stack, wherever that is."""
        stays_in_sight = item.id not in self.campaign.rules.potions and not self._box.words
        return Offer(item, "stash/stow", Stow(place, self._free_place(self.page) if stays_in_sight else None))

    def drop_across(self, source: str, place: int, target: str, to: int) -> None:
        self.do(
            Fetch(place, to)
            if target == BAG
            else Stow(place, to)
            if source == BAG
            else RearrangeStash(place, to)
        )

    def draw_shelves(self, ui: Ui, box: Box) -> None:
        stash, words = self.campaign.progress.stash, self._box.words
        places: Sequence[int] = self._search.places(words) if words else range(len(stash))
        shown, grid = self._pager.shown(places), box.moved(0, BUTTON_HEIGHT + 2)
        self._draw_tools(ui, box._replace(height=BUTTON_HEIGHT))
        for number, place in enumerate(shown):
            offer = Offer(item, "stash/fetch", Fetch(place)) if (item := stash[place]) else None
            self.draw_offer(ui, _STASH, place, place_in(grid, number), offer)
        if words and len(shown) < STASH_PAGE:
            self._draw_rest(ui, grid, len(shown), len(places))

    def draw_under_bag(self, ui: Ui, box: Box) -> None:
        progress = self.campaign.progress
        self.draw_purse(ui, "stash/safe", progress.stashed_gold, box)
        button = Box(box.x, box.y + HEADING_HEIGHT, box.width // 2 - 1, BUTTON_HEIGHT)
        for column, (way, sign, gold) in enumerate(
            (("stow", 1, progress.gold), ("fetch", -1, progress.stashed_gold))
        ):
            for row, (much, amount) in enumerate((("all", gold), ("some", min(gold, _HANDFUL)))):
                move = partial(self.session.submit, StowGold(sign * amount)) if amount else None
                place = button.moved(column * (button.width + 2), row * (BUTTON_HEIGHT + 2))
                ui.button(f"stash/{way}_{much}", place, move, amount=_HANDFUL)

    def draw_middle(self, ui: Ui, box: Box) -> None:
        inside = Box(box.x + 10, box.y, box.width - 20, box.height)
        below = ui.paragraph(ui.say("stash/pages"), inside, FAINT, "centre")
        draw_legend(ui, inside._replace(y=below + 16))

    def _draw_tools(self, ui: Ui, row: Box) -> None:
        tabs = STASH_PLACES // STASH_PAGE
        for page in range(tabs):
            self._draw_tab(ui, page, row._replace(x=row.x + page * (_TAB_WIDTH + 1), width=_TAB_WIDTH))
        left, sort = (
            row.x + tabs * (_TAB_WIDTH + 1) + 1,
            row._replace(x=row.right - _SORT_WIDTH, width=_SORT_WIDTH),
        )
        begin = partial(self._set_typing, typing=True)
        self._box.draw(ui, row._replace(x=left, width=sort.x - left - 2), begin, typing=self.takes_text)
        ui.icon_button("stash/sort", "sort", sort, partial(self.do, SortStash()))

    def _draw_tab(self, ui: Ui, page: int, box: Box) -> None:
        """An item that is dragged over a tab opens its page."""
        name, is_open = f"page/{page}", page == self.page
        turn = None if is_open else partial(self._open_page, page)
        if is_open:
            ui.hotspots.add(name, box)
            ui.frame("tooltip", box)
        face = box if is_open else ui.plank(name, box, turn)
        ui.hotspots.allow_dragging(name, drop=partial(self._drop_on_page, None if self._box.words else page))
        ui.text(
            str(page + 1),
            face.centre_x + 1,
            face.centre_y - 7,
            GOLD if is_open else CREAM,
            align="centre",
        )
        if turn and ui.hotspots.dragged and ui.hotspots.is_hovered(name):
            turn()

    def _open_page(self, page: int) -> None:
        """A page that the matches do not reach is the stash's own, and ends the search."""
        if page >= self._pager.pages:
            self._box.clear()
        self._pager.page = page
        self._set_typing(typing=False)

    def _draw_rest(self, ui: Ui, grid: Box, shown: int, found: int) -> None:
        """Under the matches is their count. What is dropped there goes to any free place."""
        top, end = (
            place_in(grid, shown - 1).bottom + 3 if shown else grid.y,
            place_in(grid, STASH_PAGE - 1).bottom,
        )
        if top < end:
            rest = Box(grid.x, top, grid.width, end - top)
            ui.frame("inset", rest)
            ui.hotspots.add("search/rest", rest)
            ui.hotspots.allow_dragging("search/rest", drop=partial(self._drop_on_page, None))
            count = ui.say("stash/found", count=found) if found else ui.say("stash/none_found")
            ui.text(count, rest.centre_x, rest.y + 8, FAINT, align="centre")

    def _drop_on_page(self, page: int | None, dragged: str) -> None:
        source, place = dragged.split("/")
        if page is None:
            if source == BAG:
                self.do(Stow(int(place)))
        elif (to := self._free_place(page)) is None:
            self.shell.notices.remark(self.shell.say("stash/page_full"), WORSE)
        else:
            self.drop_across(source, int(place), _STASH, to)

    def _free_place(self, page: int) -> int | None:
        stash = self.campaign.progress.stash
        return next(
            (place for place in range(page * STASH_PAGE, (page + 1) * STASH_PAGE) if not stash[place]), None
        )

    def _set_typing(self, *, typing: bool) -> None:
        self.takes_text, self.is_menu = typing, not typing
