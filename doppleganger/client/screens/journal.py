"""The journal lists the quests beside the chosen one's story and steps."""

from functools import partial

from doppleganger.campaign.quests import steps_done
from doppleganger.client.app.layer import Actions
from doppleganger.client.app.screen import Screen
from doppleganger.client.drawing.box import Box
from doppleganger.client.drawing.lettering import BODY, HEADING
from doppleganger.client.drawing.palette import BETTER, CREAM, FAINT, GOLD, WHITE
from doppleganger.client.drawing.sprites import sprite
from doppleganger.client.play.session import Session
from doppleganger.client.screens.logbook.panel import LogbookPanel
from doppleganger.client.ui.pager import Pager
from doppleganger.client.ui.widgets import BUTTON_HEIGHT, Ui
from doppleganger.core.words import QuestState
from doppleganger.game.quest_wording import reward_text, step_text, zone_name
from doppleganger.saves.controls import Control

_MAIN_HEIGHT, _PAGE_HEIGHT, _LIST_WIDTH = 52, 196, 160
_PER_PAGE = 8


class JournalScreen(Screen):
    def __init__(self, session: Session) -> None:
        super().__init__(session.shell)
        self._session, self._game, self._campaign = session, session.game, session.game.campaign
        self._pager = Pager("journal", _PER_PAGE)
        self._chosen: str | None = None

    def scroll(self, lines: int) -> None:
        self._pager.scroll(lines)

    def actions(self) -> Actions:
        return self.panel_actions(Control.JOURNAL)

    def draw(self, ui: Ui) -> None:
        states = self._campaign.progress.quests
        known = [quest for quest in states if quest in self._campaign.rules.quests]
        shown = self._pager.shown(sorted(known, key=lambda quest: states[quest] is QuestState.DONE))
        inside = ui.panel(560, _MAIN_HEIGHT + _PAGE_HEIGHT + 74, ui.say("journal/title"))
        self._draw_main_quest(ui, Box(inside.x, inside.y + 2, inside.width, _MAIN_HEIGHT))
        below = Box(inside.x, inside.y + _MAIN_HEIGHT + 6, inside.width, _PAGE_HEIGHT)
        if shown:
            chosen = self._chosen if self._chosen and self._chosen in shown else shown[0]
            row = below._replace(width=_LIST_WIDTH, height=BUTTON_HEIGHT)
            for number, quest in enumerate(shown):
                self._draw_row(ui, quest, row.moved(0, number * (BUTTON_HEIGHT + 3)), chosen=quest == chosen)
            self._draw_page(ui, chosen, below._replace(x=row.right + 4, width=below.right - row.right - 4))
        else:
            ui.frame("inset", below)
            ui.paragraph(ui.say("journal/empty"), below.inset(12).moved(0, 76), FAINT, "centre")
        ui.footer_button("common/resume", inside, self.close)
        corner = Box(inside.x, inside.bottom - BUTTON_HEIGHT, 120, BUTTON_HEIGHT)
        ui.button("logbook/title", corner, lambda: self.shell.push(LogbookPanel(self._session)))
        self._pager.draw(ui, inside._replace(y=inside.bottom - BUTTON_HEIGHT, height=BUTTON_HEIGHT))

    def _draw_main_quest(self, ui: Ui, box: Box) -> None:
        game, inside = self._game, box.inset(8)
        treasures, bosses = game.progress.treasures, game.treasures_sought
        goals = (
            zone.island.goal
            for zone in game.charted()
            if zone.island.goal and not game.has_treasure_of(zone.island)
        )
        ui.frame("inset", box)
        ui.text(ui.say("journal/main"), inside.x, inside.y - 3, GOLD, HEADING)
        found = ui.say("journal/treasures", found=sum(boss in treasures for boss in bosses), all=len(bosses))
        ui.text(found, inside.right, inside.y + 1, GOLD, align="right")
        ui.paragraph(ui.say(next(goals, "journal/main/done")), inside.moved(0, 19))

    def _choose(self, quest: str) -> None:
        self._chosen = quest

    def _draw_row(self, ui: Ui, quest: str, box: Box, *, chosen: bool) -> None:
        face = ui.plank(f"quest/{quest}", box, partial(self._choose, quest))
        if chosen:
            ui.canvas.fill(face.inset(2), GOLD.faded(0.25))
        is_done, top = self._campaign.progress.quests[quest] is QuestState.DONE, face.centre_y - 7
        self._draw_bullet(ui, face.x + 6, top, is_done=is_done)
        ui.text(
            BODY.shortened(ui.say.name(quest), face.width - 24), face.x + 19, top, WHITE if chosen else CREAM
        )

    def _draw_page(self, ui: Ui, quest: str, box: Box) -> None:
        kind, inside = self._campaign.rules.quests[quest], box.inset(8)
        ui.frame("inset", box)
        ui.text(
            HEADING.shortened(ui.say.name(quest), inside.width - 84), inside.x, inside.y - 3, GOLD, HEADING
        )
        ui.marked("points", str(kind.points), inside.right - 76, inside.y + 1)
        ui.marked("gold", str(kind.gold), inside.right - 36, inside.y + 1, GOLD)
        top = ui.paragraph(ui.say.description(quest), inside.moved(0, 19)) + 6
        ui.canvas.fill(Box(inside.x, top, inside.width, 1), GOLD.faded(0.3))
        self._draw_steps(ui, quest, inside._replace(y=top + 5))

    def _draw_steps(self, ui: Ui, quest: str, box: Box) -> None:
        campaign, content, say = self._campaign, self._game.content, ui.say
        steps, done = campaign.rules.quests[quest].all_steps, steps_done(campaign, quest)
        now = next((each for each in self._game.objectives if each.quest == quest), None)
        texts = [step_text(say, content, step) for step in steps]
        if now and now.step and now.step.count > 1:
            texts[done] += f" {now.done}/{now.step.count}"
        texts += (
            []
            if now and now.step
            else [reward_text(say, content, now.person) if now else say("journal/done")]
        )
        for number, text in enumerate(texts):
            top, is_current = box.y + number * (BODY.line_height + 2), now is not None and number == done
            place = zone_name(say, content, now.zone) if is_current and now and now.zone else ""
            place *= place not in text
            if number <= done:
                self._draw_bullet(ui, box.x, top, is_done=not is_current)
            text = BODY.shortened(text, box.width - 20 - BODY.width(place))
            ui.text(text, box.x + 14, top, CREAM if is_current else FAINT)
            ui.text(place, box.right, top, GOLD, align="right")

    def _draw_bullet(self, ui: Ui, x: int, top: int, *, is_done: bool) -> None:
        if is_done:
            ui.text("✓", x, top, BETTER)
        else:
            ui.canvas.draw(sprite("pin/quest"), x + 4, top + 7)
