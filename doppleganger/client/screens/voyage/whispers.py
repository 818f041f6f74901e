"""The ring's offer at the beacon, and the moment when a pair brings its third."""

from collections.abc import Sequence
from functools import partial

from doppleganger.campaign.voyage import Voyage
from doppleganger.campaign.voyages.whispers import completed_by
from doppleganger.client.app.layer import Actions
from doppleganger.client.app.screen import Screen
from doppleganger.client.drawing.box import Box
from doppleganger.client.drawing.lettering import HEADING_OUTLINED
from doppleganger.client.drawing.palette import FAINT, GHOST, GOLD, WHITE
from doppleganger.client.input.actions import GO_ON
from doppleganger.client.play.session import Session
from doppleganger.client.screens.voyage.cargo import draw_granters
from doppleganger.client.screens.voyage.choices import PANEL, CardChoice
from doppleganger.client.screens.voyage.courses import CoursesScreen
from doppleganger.client.screens.voyage.ornaments import draw_emblem, draw_fitted
from doppleganger.client.screens.voyage.whisper_card import (
    CARD_HEIGHT,
    CARD_WIDTH,
    draw_whisper_card,
    pairings_of,
)
from doppleganger.client.ui.hotspots import Action
from doppleganger.client.ui.layout_cache import LayoutCache
from doppleganger.client.ui.voyage_wording import granter_icon
from doppleganger.client.ui.widgets import BUTTON_HEIGHT, SLOT, Ui
from doppleganger.core.commands import TakeWhisper
from doppleganger.game.voyage_wording import whisper_or_omen_text

_HELD_WIDTH, _BUTTON_WIDTH = 400, 120
_MEET_IN, _FLASH, _APART = 0.7, 0.4, 110


class WhispersScreen(CardChoice):
    def __init__(self, session: Session, voyage: Voyage) -> None:
        super().__init__(session.shell)
        self._session, self._voyage = session, voyage
        self._texts = LayoutCache[dict[str, str]](session.game.campaign)

    def picks(self) -> Sequence[Action]:
        return [partial(self._take, whisper) for whisper in self._voyage.offer]

    def draw(self, ui: Ui) -> None:
        campaign, voyage = self._session.game.campaign, self._voyage
        inside = ui.panel(*PANEL, ui.say("whispers/title"))
        texts = self._texts.get(ui, tuple(voyage.offer), self._tell)
        row = inside._replace(height=CARD_HEIGHT)
        note, colour = (
            ui.say("whispers/take_more" if voyage.picks > 1 else "whispers/take", count=voyage.picks),
            FAINT,
        )
        cards = zip(voyage.offer, self.deal(ui, row, CARD_WIDTH, GHOST), strict=True)
        for number, (whisper, (box, hovered)) in enumerate(cards, start=1):
            pairing = next(iter(pairings_of(campaign.rules, voyage.whispers, whisper)), None)
            draw_whisper_card(ui, campaign, whisper, texts[whisper], box, pairing)
            self.draw_number(ui, number, box)
            if hovered and pairing:
                note, colour = f"{ui.say.name(pairing.third)}: {texts[pairing.third]}", GOLD
        draw_fitted(ui, note, Box(inside.x, row.bottom + 6, inside.width, 34), colour)
        held = Box(inside.x, inside.bottom - SLOT, _HELD_WIDTH, SLOT)
        if voyage.whispers:
            ui.heading(ui.say("whispers/held"), held.moved(0, -15))
            draw_granters(ui, campaign, voyage.whispers, held)
        button = Box(
            inside.right - _BUTTON_WIDTH, inside.bottom - BUTTON_HEIGHT, _BUTTON_WIDTH, BUTTON_HEIGHT
        )
        ui.button("course/not_yet", button, self.close)

    def _tell(self) -> dict[str, str]:
        campaign, offer = self._session.game.campaign, self._voyage.offer
        thirds = (pairing.third for each in offer for pairing in pairings_of(campaign.rules, (), each))
        return {each: whisper_or_omen_text(self.shell.say, campaign, each) for each in (*offer, *thirds)}

    def _take(self, whisper: str) -> None:
        session, voyage = self._session, self._voyage
        thirds = completed_by(session.game.content.rules, voyage.whispers, whisper)
        session.submit(TakeWhisper(whisper))
        self.deal_again()
        if not voyage.offer:
            self.close()
            self.shell.push(CoursesScreen(session, voyage))
        for third in thirds:
            self.shell.push(ThirdScreen(session, third))


class ThirdScreen(Screen):
    """The two of a pair come together, and the third is born in a flash."""

    ignores_double_click = True

    def __init__(self, session: Session, third: str) -> None:
        super().__init__(session.shell)
        self._campaign, self._third = session.game.campaign, third
        self._text = whisper_or_omen_text(session.shell.say, self._campaign, third)
        self._age = 0.0

    def update(self, seconds: float) -> None:
        if seconds and not self._age:
            self.shell.audio.play("whisper_third")
        self._age += seconds

    def actions(self) -> Actions:
        return super().actions() | dict.fromkeys(GO_ON, self.close)

    def draw(self, ui: Ui) -> None:
        rules, inside = self._campaign.rules, ui.panel(340, 226, ui.say("whispers/third"))
        x, y, pair = inside.centre_x, inside.y + 50, rules.whispers[self._third].pair or ()
        if self._age < _MEET_IN:
            apart = round(_APART * (1 - (self._age / _MEET_IN) ** 3))
            for side, half in zip((-1, 1), pair, strict=True):
                draw_emblem(ui, granter_icon(rules, half), x + side * apart, y, GHOST)
            return
        for side, half in zip((-1, 1), pair, strict=True):
            ui.canvas.draw(granter_icon(rules, half), x + side * 72, y)
        draw_emblem(ui, granter_icon(rules, self._third), x, y, GOLD)
        ui.text(ui.say.name(self._third), x, y + 38, GOLD, HEADING_OUTLINED, "centre")
        draw_fitted(
            ui, self._text, Box(inside.x, y + 60, inside.width, inside.bottom - BUTTON_HEIGHT - y - 62)
        )
        ui.footer_button("loot/go_on", inside, self.close)
        ui.canvas.fill(
            ui.canvas.box, WHITE.faded(0.6 * (1 - (self._age - _MEET_IN) / _FLASH) * ui.settings.flashes)
        )
