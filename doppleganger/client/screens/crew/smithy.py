"""The smith's panel, where gear is broken down into scrap and a unique is tempered."""

from collections.abc import Sequence
from functools import partial

from doppleganger.campaign.crew.prices import why_unaffordable
from doppleganger.campaign.crew.smithy import breaking_price, scrap_range, temper_price, tempered
from doppleganger.campaign.gear import junk_places
from doppleganger.campaign.shop import is_last_weapon
from doppleganger.client.drawing.box import Box
from doppleganger.client.drawing.lettering import HEADING_OUTLINED, Face
from doppleganger.client.drawing.palette import BETTER
from doppleganger.client.drawing.sprites import sprite
from doppleganger.client.panels.dialogs import LastWarning
from doppleganger.client.play.session import Session
from doppleganger.client.screens.crew.workbench import JOB_PITCH, Workbench
from doppleganger.client.screens.item_panel import Spot
from doppleganger.client.ui.cards import Card
from doppleganger.client.ui.item_facts import facts_of
from doppleganger.client.ui.layout_cache import LayoutCache
from doppleganger.client.ui.spread import CARD_WIDTH, Spread, fitted
from doppleganger.client.ui.widgets import BUTTON_HEIGHT, Ui
from doppleganger.core.commands import BreakDown, BreakJunk, Command, Temper
from doppleganger.core.items import Item
from doppleganger.core.words import Rarity, Slot

_JOBS, _HEAP_ZOOM = 3, 3
_WARNINGS = {Rarity.RARE: "smithy/rare", Rarity.UNIQUE: "smithy/unique"}


class SmithyScreen(Workbench):
    title = "smithy/title"

    def __init__(self, session: Session, person: str | None) -> None:
        super().__init__(session, person)
        self._cards: LayoutCache[Spread] = LayoutCache(self.campaign)
        self._scrap_made = 0
        """The last breaking gave this much, which lies on the bench until another item is chosen."""

    def choose(self, name: str) -> None:
        super().choose(name)
        self._scrap_made = 0

    def draw_work(self, ui: Ui, room: Box, spot: Spot | None) -> None:
        bench = room._replace(height=room.height - _JOBS * JOB_PITCH - 1)
        better = tempered(self.campaign, spot.item, self.session.game.charted_tier) if spot else None
        if spot:
            ui.frame("inset", bench)
            lay_out = partial(fitted, ui, bench.height, partial(self._before_and_after, spot, better))
            self._cards.get(ui, (spot, better), lay_out).draw(ui, bench)
        elif self._scrap_made:
            self._draw_heap(ui, bench)
        else:
            self.draw_hint(ui, bench, ui.say("smithy/how"))
        row = Box(room.x, bench.bottom + 3, room.width, BUTTON_HEIGHT)
        self._draw_tempering(ui, row, spot, better)
        self._draw_breaking(ui, row.moved(0, JOB_PITCH), spot)
        self._draw_junk(ui, row.moved(0, 2 * JOB_PITCH))

    def _before_and_after(self, spot: Spot, better: Item | None, face: Face) -> Spread:
        card = partial(Card, self.shell.say, self.campaign, width=CARD_WIDTH, face=face)
        if better is None:
            return Spread([card(spot.item, label="card/worn" if isinstance(spot.holder, Slot) else "")])
        old, new = (
            {fact.line.text for fact in facts_of(self.shell.say, self.campaign, item)}
            for item in (spot.item, better)
        )
        raised = dict.fromkeys(new - old, BETTER)
        return Spread(
            [card(spot.item, label="smithy/before"), card(better, label="smithy/after", edges=raised)]
        )

    def _draw_heap(self, ui: Ui, bench: Box) -> None:
        ui.frame("inset", bench)
        scrap = sprite("mark/scrap")
        into = Box.around(
            bench.centre_x, bench.centre_y - 20, scrap.width * _HEAP_ZOOM, scrap.height * _HEAP_ZOOM
        )
        ui.canvas.draw_part(scrap, Box(0, 0, scrap.width, scrap.height), into)
        made = ui.say("smithy/made", scrap=self._scrap_made)
        ui.text(made, bench.centre_x, into.bottom + 6, BETTER, HEADING_OUTLINED, "centre")

    def _draw_tempering(self, ui: Ui, row: Box, spot: Spot | None, better: Item | None) -> None:
        if spot and spot.holder is not None and better:
            temper = partial(self.session.submit, Temper(spot.holder))
            tier = ui.say("card/tier", tier=self.campaign.rules.tier_of(better))
            price = temper_price(self.campaign.rules, spot.item, better)
            self.draw_job(
                ui,
                row,
                "smithy/temper",
                temper,
                price,
                f"→ {tier} +{better.tide}" if better.tide else f"→ {tier}",
            )
        elif spot and spot.item.rarity is Rarity.UNIQUE:
            self.draw_idle_job(
                ui, row, "smithy/temper", "smithy/offer" if spot.item.offer else "smithy/at_its_best"
            )
        else:
            self.draw_idle_job(ui, row, "smithy/temper", "smithy/choose_unique")

    def _draw_breaking(self, ui: Ui, row: Box, spot: Spot | None) -> None:
        if spot is None or spot.item.id not in self.campaign.rules.gear:
            self.draw_idle_job(ui, row, "smithy/break", "smithy/choose_gear")
        elif not isinstance(spot.holder, int):
            self.draw_idle_job(ui, row, "smithy/break", "smithy/worn")
        elif spot.item.locked:
            self.draw_idle_job(ui, row, "smithy/break", "refused/locked")
        else:
            price, ask = (
                breaking_price(self.campaign.rules, [spot.item]),
                partial(self._ask, spot.item, spot.holder),
            )
            self.draw_job(ui, row, "smithy/break", ask, price, self._yield_of([spot.item]))

    def _draw_junk(self, ui: Ui, row: Box) -> None:
        places = junk_places(self.campaign)
        if not (items := [self.campaign.bag.at(place) for place in places]):
            self.draw_idle_job(ui, row, "smithy/break_junk", "refused/no_junk", count=0)
            return
        price, break_junk = breaking_price(self.campaign.rules, items), partial(self._break, BreakJunk())
        if self.draw_job(
            ui, row, "smithy/break_junk", break_junk, price, self._yield_of(items), count=len(items)
        ):
            self.light_up(ui, places)

    def _yield_of(self, items: Sequence[Item]) -> str:
        least, most = scrap_range(self.campaign.rules, items)
        return self.shell.say("smithy/gives", scrap=least if least == most else f"{least}–{most}")

    def _ask(self, item: Item, place: int) -> None:
        """Nothing is asked of a captain who cannot pay, and would only be refused."""
        say, go_on = self.shell.say, partial(self._break, BreakDown(place))
        warning = "smithy/last_weapon" if is_last_weapon(self.campaign, item) else _WARNINGS.get(item.rarity)
        can_pay = not why_unaffordable(self.campaign.progress, breaking_price(self.campaign.rules, [item]))
        if can_pay and warning:
            question = say(warning, name=say.item_name(item))
            self.shell.push(LastWarning(self.shell, question, "smithy/break_anyway", go_on))
        else:
            go_on()

    def _break(self, command: Command) -> None:
        before = self.campaign.progress.scrap
        self.session.submit(command)
        if made := self.campaign.progress.scrap - before:
            self.chosen, self._scrap_made = "", made
