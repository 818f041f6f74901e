"""The tree is at the left, between the points and the skill keys. The parchment is at the right."""

from functools import partial

from doppleganger.campaign.skill_tree import unlockable
from doppleganger.client.app.layer import Actions
from doppleganger.client.app.screen import Screen
from doppleganger.client.drawing.box import Box
from doppleganger.client.drawing.lettering import HEADING
from doppleganger.client.drawing.palette import GOLD, WORSE
from doppleganger.client.panels.dialogs import Question
from doppleganger.client.play.session import Session
from doppleganger.client.screens.skills.branches import Branches
from doppleganger.client.screens.skills.focus import Focus
from doppleganger.client.screens.skills.keys import Keys
from doppleganger.client.screens.skills.offers import Offer, offer_for, question, why_not
from doppleganger.client.screens.skills.page import Page
from doppleganger.client.screens.skills.previews import Previews
from doppleganger.client.ui.widgets import BUTTON_HEIGHT, SLOT, Ui
from doppleganger.saves.controls import Control

_WIDEST, _TALLEST = 940, 500
_PURSE_HEIGHT, _RESUME_WIDTH = 17, 64


class SkillsScreen(Screen):
    def __init__(self, session: Session) -> None:
        super().__init__(session.shell)
        campaign = session.game.campaign
        self._session, self._campaign = session, campaign
        self.focus = Focus(next(iter(unlockable(campaign)), campaign.rules.tuning.start_skill), self._ask)
        self._branches, self._keys = Branches(campaign, self.focus), Keys(session, self.focus)
        self.page = Page(campaign, self.focus, Previews(self.shell.say, campaign))

    def actions(self) -> Actions:
        return self.panel_actions(Control.SKILL_TREE) | self._keys.actions()

    def scroll(self, lines: int) -> None:
        if not self._branches.scroll(self.shell.ui, lines):
            self.page.pager.scroll(lines)

    def draw(self, ui: Ui) -> None:
        window, rules = ui.canvas.box, self._campaign.rules
        # Reloaded rules may have lost the node.
        if self.focus.chosen not in rules.nodes:
            self.focus.choose(rules.tuning.start_skill)
        self.focus.hovered, self.first_widget = None, f"skill/{self.focus.chosen}"
        title = ui.say("skills/title")
        inside = ui.panel(min(window.width - 4, _WIDEST), min(window.height - 12, _TALLEST), title)
        page = inside._replace(x=inside.right - inside.width // 3 - 2, width=inside.width // 3 + 2)
        purse = Box(inside.x, inside.y - 2, page.x - inside.x - 4, _PURSE_HEIGHT)
        foot = Box(purse.x, inside.bottom - SLOT + 1, purse.width, SLOT)
        self._draw_purse(ui, purse)
        tree = Box(purse.x, purse.bottom + 2, purse.width, foot.y - purse.bottom - 6)
        self._branches.draw(ui, tree, purse)
        resume = Box(foot.x, foot.centre_y - BUTTON_HEIGHT // 2, _RESUME_WIDTH, BUTTON_HEIGHT)
        ui.button("common/resume", resume, self.close)
        self._keys.draw(ui, foot._replace(x=resume.right + 8, width=foot.right - resume.right - 8))
        self.page.draw(ui, page, self._offer(self.focus.looked_at))

    def _draw_purse(self, ui: Ui, box: Box) -> None:
        progress = self._campaign.progress
        x = box.x + 2 + ui.marked("points", ui.say("hud/points"), box.x + 2, box.y + 3) + 6
        x += ui.text(str(progress.points), x, box.y - 2, GOLD, HEADING) + 14
        ui.marked("gold", str(progress.gold), x, box.y + 3)

    def _offer(self, node: str) -> Offer | None:
        return offer_for(self._campaign, node, aboard=self._session.game.aboard)

    def _ask(self, node: str) -> None:
        shell = self.shell
        self.focus.choose(node)
        if (offer := self._offer(node)) is None:
            return
        if offer.obstacle:
            shell.notices.remark(why_not(shell.say, self._campaign, offer), WORSE)
            shell.audio.play("refuse")
        else:
            agree = partial(self._session.submit, offer.command)
            shell.push(Question(shell, question(shell.say, self._campaign, offer), offer.label, agree))
