"""The hazaña tree at the left; the chosen skill and the skill keys at the right."""

from functools import partial

from doppleganger.campaign.skill_tree import obstacle_to_unlocking, unlockable
from doppleganger.client.app.layer import Actions
from doppleganger.client.app.screen import Screen
from doppleganger.client.drawing.box import Box
from doppleganger.client.drawing.lettering import BODY, HEADING
from doppleganger.client.drawing.palette import BETTER, CREAM, FAINT, GOLD, WHITE, WORSE, Colour
from doppleganger.client.drawing.sprites import sprite
from doppleganger.client.input.actions import SKILL_ACTIONS
from doppleganger.client.panels.dialogs import Question
from doppleganger.client.play.session import Session
from doppleganger.client.ui.descriptions import rank_text, skill_lines
from doppleganger.client.ui.pager import Pager
from doppleganger.client.ui.widgets import BUTTON_HEIGHT, SLOT, Ui
from doppleganger.client.ui.wording import Line, skill_icon
from doppleganger.core.commands import AssignSkill, Unlock
from doppleganger.core.errors import Reason
from doppleganger.core.words import CLONE_KEY, Branch
from doppleganger.saves.controls import Control

_TREE_WIDTH = 286
_STEP, _NODES_A_PAGE = 46, 6
_LOCKED = Colour(0.42, 0.4, 0.48)


class SkillsScreen(Screen):
    def __init__(self, session: Session) -> None:
        super().__init__(session.shell)
        self._session, self._campaign = session, session.game.campaign
        self._pagers = {branch: Pager(f"branch/{branch}", _NODES_A_PAGE) for branch in Branch}
        self.chosen = next(iter(unlockable(self._campaign)), self._campaign.rules.tuning.start_skill)

    def actions(self) -> Actions:
        actions = self.panel_actions(Control.SKILL_TREE)
        if self._assignable:
            for key, action in enumerate(SKILL_ACTIONS):
                actions[action] = partial(self._session.submit, AssignSkill(key, self.chosen))
        return actions

    def draw(self, ui: Ui) -> None:
        inside = ui.panel(616, 330, ui.say("skills/title"))
        tree = inside._replace(width=_TREE_WIDTH)
        side = inside._replace(x=tree.right + 8, width=inside.width - _TREE_WIDTH - 8)
        width = ui.marked("points", ui.say("hud/points"), tree.x + 2, tree.y + 4)
        ui.text(str(self._campaign.progress.points), tree.x + width + 9, tree.y - 1, GOLD, HEADING)
        row = Box(tree.x, tree.y + 22, tree.width, (tree.height - 22 - BUTTON_HEIGHT - 2) // len(Branch) - 3)
        for number, branch in enumerate(Branch):
            self._draw_branch(ui, branch, row.moved(0, number * (row.height + 3)))
        ui.button("common/resume", Box(tree.x, tree.bottom - BUTTON_HEIGHT, 110, BUTTON_HEIGHT), self.close)
        self._draw_chosen(ui, side._replace(height=222))
        self._draw_keys(ui, Box(side.x, side.y + 226, side.width, side.height - 226))

    @property
    def _assignable(self) -> bool:
        return (
            self.chosen in self._campaign.progress.skills and self._campaign.rules.skills[self.chosen].active
        )

    def _draw_branch(self, ui: Ui, branch: Branch, box: Box) -> None:
        ui.frame("inset", box)
        ui.heading(ui.say(f"branch/{branch}"), box.inset(5))
        skills, pager = self._campaign.rules.branch(branch), self._pagers[branch]
        shown = pager.shown(skills)
        pager.draw(ui, Box(box.x, box.y + 3, box.width - 4, 17))
        for place, skill in enumerate(shown):
            node, step = Box(box.x + 12 + place * _STEP, box.y + 22, SLOT, SLOT), pager.first + place
            if step:
                rope_tint = WHITE if skills[step - 1] in self._campaign.progress.skills else _LOCKED
                ui.canvas.draw(sprite("ui/rope.horizontal"), node.x - 8, node.centre_y, rope_tint)
            self._draw_node(ui, skill, node)

    def _draw_node(self, ui: Ui, skill: str, box: Box) -> None:
        campaign = self._campaign
        rank, obstacle = campaign.progress.skills.get(skill, 0), obstacle_to_unlocking(campaign, skill)
        tint, choose = WHITE if rank or not obstacle else _LOCKED, partial(setattr, self, "chosen", skill)
        icon = skill_icon(campaign.rules, skill)
        if ui.slot(f"skill/{skill}", box, icon, choose, tint=tint, selected=skill == self.chosen):
            ui.tooltip = [Line(ui.say.name(skill), GOLD)]
        if rank and campaign.rules.skills[skill].active:
            ui.hotspots.allow_dragging(f"skill/{skill}", icon)
        if obstacle is Reason.UNLOCK_IN_ORDER:
            ui.canvas.draw(sprite("icon/lock"), box.right - 3, box.bottom - 6)
        ranks = len(campaign.rules.skills[skill].ranks) + 1
        for pip in range(ranks):
            spot = Box(box.centre_x - ranks * 4 + pip * 8 + 1, box.bottom + 2, 6, 3)
            ui.canvas.fill(spot, GOLD if pip < rank else _LOCKED)
        if (cost := next_cost(campaign, skill)) is None:
            ui.text("✓", box.centre_x, box.bottom + 6, BETTER, align="centre")
        else:
            left = box.centre_x - (BODY.width(str(cost)) + 14) // 2
            ui.marked("points", str(cost), left, box.bottom + 6, FAINT if obstacle else BETTER)

    def _draw_chosen(self, ui: Ui, box: Box) -> None:
        ui.frame("inset", box)
        campaign, skill, inside = self._campaign, self.chosen, box.inset(8)
        rank = campaign.progress.skills.get(skill, 0)
        name, use, *rest = skill_lines(ui.say, campaign, skill)
        ui.slot("chosen", Box(inside.x, inside.y, SLOT, SLOT), skill_icon(campaign.rules, skill))
        ui.text(name.text, inside.x + SLOT + 7, inside.y - 2, name.colour, HEADING)
        ui.text(use.text, inside.x + SLOT + 7, inside.y + 18, use.colour)
        for number, later in enumerate(campaign.rules.skills[skill].ranks, start=2):
            text = ui.say("skills/rank", rank=number, effect=rank_text(ui.say, campaign, skill, later))
            rest.append(Line(text, GOLD if number <= rank else FAINT))
        top = inside.y + 34
        for line in rest:
            top = ui.paragraph(line.text, inside._replace(y=top), line.colour) + 2
        if (cost := next_cost(campaign, skill)) is not None:
            obstacle = obstacle_to_unlocking(campaign, skill)
            label = "skills/improve" if rank else "skills/unlock"
            button = Box(inside.x, inside.bottom - BUTTON_HEIGHT, inside.width, BUTTON_HEIGHT)
            ui.button(label, button, None if obstacle else partial(self._confirm, cost), cost=cost)
            if obstacle:
                ui.text(ui.say(f"refused/{obstacle}"), button.centre_x, button.y - 14, WORSE, align="centre")

    def _draw_keys(self, ui: Ui, box: Box) -> None:
        ui.frame("inset", box)
        hint = "skills/assign" if self._assignable else "skills/keys"
        ui.text(ui.say(hint), box.centre_x, box.y + 4, CREAM if self._assignable else FAINT, align="centre")
        for key, skill in enumerate(self._campaign.progress.skill_keys):
            slot = Box(box.centre_x - 84 + key * 42 + 12 * (key == CLONE_KEY), box.y + 31, SLOT, SLOT)
            assign = (
                partial(self._session.submit, AssignSkill(key, self.chosen)) if self._assignable else None
            )
            icon = (
                skill_icon(self._campaign.rules, skill)
                if skill and skill in self._campaign.rules.skills
                else None
            )
            ui.slot(f"skill_key/{key}", slot, icon, assign)
            ui.hotspots.allow_dragging(f"skill_key/{key}", icon, partial(self._drop_on_key, key))
            ui.keycap(SKILL_ACTIONS[key], slot.centre_x, slot.y - 10)

    def _drop_on_key(self, key: int, dragged: str) -> None:
        """Take a skill that was dragged from the tree, or from another key."""
        source, _, which = dragged.partition("/")
        skill = which if source == "skill" else self._campaign.progress.skill_keys[int(which)]
        self._session.submit(AssignSkill(key, skill or ""))

    def _confirm(self, cost: int) -> None:
        say = self.shell.say
        question = say("skills/confirm", skill=say.name(self.chosen), cost=cost)
        self.shell.push(
            Question(self.shell, question, "skills/yes", partial(self._session.submit, Unlock(self.chosen)))
        )
