"""The skill keys take a skill by a click, by a drag or by the key itself."""

from functools import partial

from doppleganger.client.app.layer import Actions
from doppleganger.client.drawing.box import Box
from doppleganger.client.drawing.lettering import BODY
from doppleganger.client.drawing.palette import CREAM, FAINT, GOLD
from doppleganger.client.input.actions import SKILL_ACTIONS
from doppleganger.client.play.session import Session
from doppleganger.client.screens.skills.focus import Focus
from doppleganger.client.screens.skills.nodes import pulse
from doppleganger.client.screens.skills.offers import branch_of, is_usable, lacks_key
from doppleganger.client.ui.widgets import SLOT, Ui
from doppleganger.client.ui.wording import Line, skill_icon
from doppleganger.core.commands import AssignSkill
from doppleganger.core.words import CLONE_KEY

_PITCH, _APART = SLOT + 4, 6


class Keys:
    def __init__(self, session: Session, focus: Focus) -> None:
        self._session, self._campaign, self._focus = session, session.game.campaign, focus

    def actions(self) -> Actions:
        if (skill := self._in_hand) is None:
            return {}
        return {action: partial(self._assign, key, skill) for key, action in enumerate(SKILL_ACTIONS)}

    def draw(self, ui: Ui, box: Box) -> None:
        rules, in_hand = self._campaign.rules, self._in_hand
        waiting = in_hand if in_hand and lacks_key(self._campaign, in_hand) else None
        for key, held in enumerate(self._campaign.progress.skill_keys):
            slot, name = (
                Box(box.x + key * _PITCH + _APART * (key == CLONE_KEY), box.y, SLOT, SLOT),
                f"skill_key/{key}",
            )
            skill = held if held in rules.skills else None
            icon = skill_icon(rules, skill) if skill else None
            click = partial(self._assign, key, in_hand) if in_hand else None
            if ui.slot(name, slot, icon, click or (partial(self._focus.choose, skill) if skill else None)):
                ui.tooltip = [Line(ui.say.name(skill), GOLD)] if skill else []
            if waiting and self._takes(key, waiting):
                for edge in (slot._replace(height=1), slot._replace(width=1)):
                    ui.canvas.fill(edge, GOLD.faded(pulse(ui)))
                    ui.canvas.fill(edge.moved(SLOT - edge.width, SLOT - edge.height), GOLD.faded(pulse(ui)))
            ui.hotspots.allow_dragging(name, icon, partial(self._drop_on, key))
            ui.keycap(SKILL_ACTIONS[key], slot.x + 5, slot.y - 2, room=20)
        left = len(SKILL_ACTIONS) * _PITCH + _APART + 2
        self._draw_hint(ui, Box(box.x + left, box.y, box.width - left, box.height), waiting)

    @property
    def _in_hand(self) -> str | None:
        skill = self._campaign.rules.skill_of(self._focus.looked_at)
        return skill if is_usable(self._campaign, skill) else None

    def _takes(self, key: int, skill: str) -> bool:
        rules = self._campaign.rules
        return key != CLONE_KEY or rules.branch_entities[rules.branches[branch_of(rules, skill)]].ghost_key

    def _draw_hint(self, ui: Ui, box: Box, waiting: str | None) -> None:
        if waiting:
            name = BODY.shortened(ui.say.name(waiting), box.width - 70)
            hint, colour = ui.say("tree/needs_key", skill=name), GOLD
        else:
            hint, colour = (ui.say("skills/assign"), CREAM) if self._in_hand else (ui.say("tree/how"), FAINT)
        height = len(BODY.wrapped(hint, box.width)) * BODY.line_height
        ui.paragraph(hint, box._replace(y=box.centre_y - height // 2 - 1), colour)

    def _assign(self, key: int, skill: str) -> None:
        self._session.submit(AssignSkill(key, skill))

    def _drop_on(self, key: int, dragged: str) -> None:
        """Take a skill that was dragged from the tree, or from another key."""
        source, _, which = dragged.partition("/")
        skill = which if source == "skill" else self._campaign.progress.skill_keys[int(which)]
        self._assign(key, skill or "")
