"""The logbook's pages of uniques and of whispers."""

from functools import partial

from doppleganger.campaign.loot import named_item
from doppleganger.client.drawing.box import Box
from doppleganger.client.drawing.lettering import BODY, HEADING
from doppleganger.client.drawing.palette import CREAM, FAINT, GHOST, GOLD, WHITE
from doppleganger.client.drawing.sprites import sprite
from doppleganger.client.play.session import Session
from doppleganger.client.screens.logbook.shelf import UNFOUND, Shelf, draw_unfound, draw_within
from doppleganger.client.ui.cards import Card
from doppleganger.client.ui.flow import Flow, faces_to_try
from doppleganger.client.ui.layout_cache import LayoutCache
from doppleganger.client.ui.widgets import Ui
from doppleganger.client.ui.wording import Line, item_icon
from doppleganger.game.voyage_wording import whisper_or_omen_text


class Uniques(Shelf):
    columns, rows = 8, 5

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._card: LayoutCache[Card] = LayoutCache(self.campaign)

    def entries(self) -> dict[str, bool]:
        """The maze's relics are left out, since they are earned and not found."""
        progress = self.campaign.progress
        found = {*progress.uniques_found, *(item.id for item in progress.belongings)}
        return {
            gear: gear in found
            for gear, kind in self.campaign.rules.gear.items()
            if kind.power and not kind.relic
        }

    def draw_cell(self, ui: Ui, entry: str, cell: Box, *, found: bool) -> None:
        draw_within(ui, item_icon(self.campaign.rules, entry), cell, WHITE if found else UNFOUND)

    def draw_details(self, ui: Ui, entry: str, box: Box, *, found: bool) -> None:
        if found:
            self._card.get(ui, entry, partial(self._card_for, ui, entry, box)).draw(ui, box)
        else:
            slot = ui.say(f"slot/{self.campaign.rules.gear[entry].slot}")
            draw_unfound(ui, box, ui.say("logbook/uniques/hint", slot=slot))

    def _card_for(self, ui: Ui, unique: str, box: Box) -> Card:
        item = named_item(self.campaign.rules, unique, tier=self.session.game.charted_tier)
        cards = [Card(ui.say, self.campaign, item, box.width, face) for face in faces_to_try(ui)]
        return next((card for card in cards if card.height <= box.height), cards[-1])


class Whispers(Shelf):
    columns, rows = 9, 6

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._text: LayoutCache[Flow] = LayoutCache(self.campaign)

    def entries(self) -> dict[str, bool]:
        """Each pair stands before its third."""
        whispers = self.campaign.rules.whispers
        families = [each for third, kind in whispers.items() if kind.pair for each in (*kind.pair, third)]
        return {each: each in self.campaign.progress.logbook.whispers for each in (*families, *whispers)}

    def draw_cell(self, ui: Ui, entry: str, cell: Box, *, found: bool) -> None:
        icon = sprite(f"whisper/{self.campaign.rules.whispers[entry].look}")
        draw_within(ui, icon, cell, WHITE if found else UNFOUND)

    def draw_details(self, ui: Ui, entry: str, box: Box, *, found: bool) -> None:
        if not found:
            draw_unfound(ui, box, " ".join(self._kin(ui, entry)) or ui.say("logbook/whispers/hint"))
            return
        inside = box.inset(8)
        ui.frame("inset", box)
        ui.text(HEADING.shortened(ui.say.name(entry), inside.width), inside.x, inside.y - 3, GOLD, HEADING)
        self._text.get(ui, entry, partial(self._lay_out, ui, entry, inside.width)).draw(
            ui, inside.x, inside.y + 20
        )

    def _lay_out(self, ui: Ui, whisper: str, width: int) -> Flow:
        flow = Flow(width, BODY)
        flow.add(Line(whisper_or_omen_text(ui.say, self.campaign, whisper), CREAM))
        flow.add_rule(FAINT.faded(0.3))
        flow.add_all(Line(line, GHOST) for line in self._kin(ui, whisper))
        return flow

    def _kin(self, ui: Ui, whisper: str) -> list[str]:
        """Tell which pairs a whisper is part of, or comes from. One that she has not heard has no name."""
        heard, lines = self.campaign.progress.logbook.whispers, []
        for third, kind in self.campaign.rules.whispers.items():
            if kind.pair and whisper in (family := (*kind.pair, third)) and not set(heard).isdisjoint(family):
                one, other, gives = (ui.say.name(each) if each in heard else "???" for each in family)
                lines.append(ui.say("logbook/whispers/pair", one=one, other=other, third=gives))
        return lines
