"""The harbour is where a voyage is planned: its danger, its omens and its code."""

from functools import partial

from doppleganger.campaign.voyage import HIGHEST_DANGER, Charter
from doppleganger.campaign.voyages.codes import code_of, fresh_seed
from doppleganger.campaign.voyages.passage import planned
from doppleganger.campaign.voyages.plunder import reward_of
from doppleganger.client.app.layer import Actions
from doppleganger.client.app.screen import Screen
from doppleganger.client.drawing.box import Box
from doppleganger.client.drawing.lettering import BODY, HEADING
from doppleganger.client.drawing.palette import CREAM, FAINT, GOLD, WHITE, WORSE, Colour
from doppleganger.client.input.actions import FixedAction
from doppleganger.client.play.session import Session
from doppleganger.client.screens.logbook.panel import SHIP, VOYAGES, LogbookPanel
from doppleganger.client.screens.voyage.choices import PANEL
from doppleganger.client.screens.voyage.codes import CodePrompt, draw_code
from doppleganger.client.screens.voyage.course_card import (
    CARD_HEIGHT,
    CARD_WIDTH,
    draw_first_islet,
)
from doppleganger.client.screens.voyage.courses import sail_away
from doppleganger.client.screens.voyage.dangers import LADDER_HEIGHT, draw_dangers, suggested_danger
from doppleganger.client.screens.voyage.ornaments import draw_fitted
from doppleganger.client.ui.name_tags import draw_rim
from doppleganger.client.ui.pager import Pager
from doppleganger.client.ui.voyage_wording import granter_icon
from doppleganger.client.ui.widgets import BUTTON_HEIGHT, Ui
from doppleganger.client.ui.wording import Line
from doppleganger.core.commands import WeighAnchor
from doppleganger.game.voyage_wording import whisper_or_omen_text

_COLUMNS, _ROWS, _OMEN_HEIGHT = 3, 4, 34
_BUTTON_WIDTH, _SPEND_WIDTH = 82, 130
_UNCHOSEN = Colour(0.7, 0.66, 0.74)


class HarbourScreen(Screen):
    ignores_double_click = True
    first_widget = "harbour/set_out"

    def __init__(self, session: Session, danger: int | None = None) -> None:
        """It opens with the danger and the omens of her latest voyage, unless it is given a danger."""
        super().__init__(session.shell)
        self._session, game = session, session.game
        latest = game.progress.logbook.latest
        omens = [
            omen for omen in (latest.charter.omens if latest else ()) if omen in game.content.rules.omens
        ]
        danger = danger or (latest.charter.danger if latest else suggested_danger(game))
        self.charter = Charter(seed=fresh_seed(game.progress), danger=danger, omens=tuple(omens))
        self._voyage = planned(game.campaign, self.charter, game.charted_tier)
        self._pager = Pager("omens", _COLUMNS * _ROWS)

    def actions(self) -> Actions:
        return super().actions() | {FixedAction.ACCEPT: self._set_out}

    def scroll(self, lines: int) -> None:
        self._choose_danger(max(1, min(self.charter.danger + (1 if lines < 0 else -1), HIGHEST_DANGER)))

    def draw(self, ui: Ui) -> None:
        game, inside = self._session.game, ui.panel(*PANEL, ui.say("sea/name"))
        left = inside._replace(width=inside.width - CARD_WIDTH - 8)
        draw_dangers(ui, game, self._voyage, left, self._choose_danger)
        buttons = Box(left.x, left.bottom - BUTTON_HEIGHT, _BUTTON_WIDTH, BUTTON_HEIGHT)
        top = left.y + LADDER_HEIGHT
        self._draw_omens(ui, Box(left.x, top, left.width, buttons.y - top))
        ui.button("common/back", buttons, self.close)
        logbook = buttons.moved(_BUTTON_WIDTH + 4, 0)
        ui.button("logbook/title", logbook, partial(self._open_the_logbook, VOYAGES))
        spend = logbook._replace(x=logbook.right + 4, width=_SPEND_WIDTH)
        ui.button(
            "harbour/spend", spend, partial(self._open_the_logbook, SHIP), plunder=game.progress.plunder
        )
        self._pager.draw(ui, buttons._replace(width=left.width))
        self._draw_first_islet(ui, inside._replace(x=inside.right - CARD_WIDTH, width=CARD_WIDTH))

    def _draw_first_islet(self, ui: Ui, room: Box) -> None:
        card = room._replace(height=CARD_HEIGHT)
        draw_first_islet(ui, self._session.game.campaign, self.charter, self._voyage.course, card)
        row = Box(room.x, card.bottom + 4, room.width, BUTTON_HEIGHT)
        draw_code(ui, self.shell, self.charter, row)
        ask = partial(self.shell.push, CodePrompt(self.shell, self._adopt))
        if ui.button("code/enter", row.moved(0, BUTTON_HEIGHT + 2), ask):
            ui.tooltip = [Line(ui.say("code/about"))]
        ui.text(ui.say("harbour/daily"), room.centre_x, row.bottom + BUTTON_HEIGHT + 8, FAINT, align="centre")
        ui.button("harbour/set_out", Box(room.x, room.bottom - 34, room.width, 34), self._set_out, HEADING)

    def _draw_omens(self, ui: Ui, room: Box) -> None:
        campaign, rules = self._session.game.campaign, self._session.game.content.rules
        reward = reward_of(rules, self.charter)
        total = ui.text(
            ui.say("omens/reward", reward=reward),
            room.right,
            room.y,
            GOLD if reward else FAINT,
            align="right",
        )
        ui.heading(ui.say("harbour/omens"), room._replace(width=room.width - total - 2))
        width, note, colour = room.width // _COLUMNS, ui.say("harbour/omens/about"), FAINT
        for number, omen in enumerate(self._pager.shown(list(rules.omens))):
            row, column = divmod(number, _COLUMNS)
            box = Box(
                room.x + column * width, room.y + 16 + row * (_OMEN_HEIGHT + 2), width - 2, _OMEN_HEIGHT
            )
            if self._draw_omen(ui, omen, box):
                note, colour = whisper_or_omen_text(ui.say, campaign, omen), CREAM
        top = room.y + 18 + _ROWS * (_OMEN_HEIGHT + 2)
        draw_fitted(ui, note, Box(room.x, top, room.width, room.bottom - top), colour)

    def _draw_omen(self, ui: Ui, omen: str, box: Box) -> bool:
        rules, is_chosen = self._session.game.content.rules, omen in self.charter.omens
        hovered = ui.hotspots.add(f"omen/{omen}", box, partial(self._toggle, omen))
        ui.frame("inset", box)
        if is_chosen:
            ui.canvas.fill(box.inset(1), WORSE.faded(0.28))
        if is_chosen or hovered:
            draw_rim(ui, box, CREAM if hovered else WORSE)
        ui.canvas.draw(
            granter_icon(rules, omen), box.x + 17, box.centre_y, WHITE if is_chosen or hovered else _UNCHOSEN
        )
        ui.text(BODY.shortened(ui.say.name(omen), box.width - 35), box.x + 33, box.y + 4, CREAM)
        ui.text(f"+{rules.omens[omen].reward}%", box.x + 33, box.y + 16, GOLD if is_chosen else FAINT)
        ui.text("✓" * is_chosen, box.right - 4, box.y + 16, GOLD, align="right")
        return hovered

    def _open_the_logbook(self, tab: str) -> None:
        self.shell.push(LogbookPanel(self._session, tab))

    def _choose_danger(self, danger: int) -> None:
        self.shell.audio.play("danger")
        self._adopt(self.charter.model_copy(update={"danger": danger}))

    def _toggle(self, omen: str) -> None:
        chosen = set(self.charter.omens) ^ {omen}
        self.shell.audio.play("omen" if omen in chosen else "omen_lifted")
        omens = tuple(each for each in self._session.game.content.rules.omens if each in chosen)
        self._adopt(self.charter.model_copy(update={"omens": omens}))

    def _adopt(self, charter: Charter) -> None:
        game = self._session.game
        self.charter, self._voyage = charter, planned(game.campaign, charter, game.charted_tier)

    def _set_out(self) -> None:
        sail_away(self._session, WeighAnchor(code_of(self._session.game.content.rules, self.charter)))
