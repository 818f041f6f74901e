"""The journal lists the quests."""

from doppleganger.campaign.quests import headway, is_ready
from doppleganger.client.app.layer import Actions
from doppleganger.client.app.screen import Screen
from doppleganger.client.drawing.box import Box
from doppleganger.client.drawing.lettering import HEADING
from doppleganger.client.drawing.palette import BETTER, CREAM, FAINT, GOLD
from doppleganger.client.play.session import Session
from doppleganger.client.ui.pager import Pager
from doppleganger.client.ui.widgets import BUTTON_HEIGHT, Ui
from doppleganger.core.words import QuestState
from doppleganger.saves.controls import Control

_ENTRY_HEIGHT = 82
_MAIN_HEIGHT = 62
_PER_PAGE = 2


class JournalScreen(Screen):
    def __init__(self, session: Session) -> None:
        super().__init__(session.shell)
        self._game, self._campaign = session.game, session.game.campaign
        self._pager = Pager("journal", _PER_PAGE)

    def scroll(self, lines: int) -> None:
        self._pager.scroll(lines)

    def actions(self) -> Actions:
        return self.panel_actions(Control.JOURNAL)

    def draw(self, ui: Ui) -> None:
        states = self._campaign.progress.quests
        known = [quest for quest in states if quest in self._campaign.rules.quests]
        shown = self._pager.shown(sorted(known, key=lambda quest: states[quest] is QuestState.DONE))
        rows = min(max(len(known), 1), _PER_PAGE)
        inside = ui.panel(420, rows * (_ENTRY_HEIGHT + 4) + _MAIN_HEIGHT + 70, ui.say("journal/title"))
        self._draw_main_quest(ui, Box(inside.x, inside.y + 2, inside.width, _MAIN_HEIGHT))
        entry = Box(inside.x, inside.y + _MAIN_HEIGHT + 6, inside.width, _ENTRY_HEIGHT)
        if not shown:
            ui.frame("inset", entry)
            ui.paragraph(ui.say("journal/empty"), entry.inset(12).moved(0, 22), FAINT, "centre")
        for number, quest in enumerate(shown):
            self._draw_entry(ui, quest, entry.moved(0, number * (_ENTRY_HEIGHT + 4)))
        ui.footer_button("common/resume", inside, self.close)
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

    def _draw_entry(self, ui: Ui, quest: str, box: Box) -> None:
        campaign, inside = self._campaign, box.inset(8)
        kind, done = campaign.rules.quests[quest], campaign.progress.quests[quest] is QuestState.DONE
        ui.frame("inset", box)
        ui.text(ui.say.name(quest), inside.x, inside.y - 3, FAINT if done else GOLD, HEADING)
        ui.paragraph(ui.say.description(quest), inside.moved(0, 19), FAINT if done else CREAM)
        top = inside.bottom - 11
        if done or is_ready(campaign, quest):
            ui.text(ui.say("journal/done" if done else "journal/ready"), inside.x, top, BETTER)
        else:
            ui.bar(Box(inside.x, top + 3, 100, 7), headway(campaign, quest) / kind.count, GOLD)
            ui.text(f"{headway(campaign, quest)}/{kind.count}", inside.x + 106, top)
        ui.marked("points", str(kind.points), inside.right - 76, top)
        ui.marked("gold", str(kind.gold), inside.right - 36, top, GOLD)
