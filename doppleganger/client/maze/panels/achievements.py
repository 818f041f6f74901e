"""This panel shows the score, the achievements and the relics."""

from functools import partial

from doppleganger.client.app.screen import Screen
from doppleganger.client.drawing.box import Box
from doppleganger.client.drawing.lettering import BODY
from doppleganger.client.drawing.palette import (
    BETTER,
    CREAM,
    FAINT,
    GOLD,
    NIGHT,
    WHITE,
)
from doppleganger.client.drawing.sprites import has_sprite, sprite
from doppleganger.client.maze.session import MazeSession
from doppleganger.client.ui.widgets import BUTTON_HEIGHT, SLOT, Ui
from doppleganger.client.ui.wording import Line

_ROWS, _PITCH = 8, 29


class AchievementsScreen(Screen):
    def __init__(self, session: MazeSession) -> None:
        super().__init__(session.shell)
        self._state, self._rules = session.game.state, session.rules
        self._page = 0

    def draw(self, ui: Ui) -> None:
        say, state, inside = ui.say, self._state, ui.panel(600, 330, ui.say("maze/achievements"))
        figures = {
            "score": state.score,
            "expeditions": state.expeditions,
            "lost": state.heroes_lost,
            "victories": state.victories,
        }
        ui.text(say("maze/record", **figures), inside.x + 2, inside.y + 8, GOLD)
        for number, plan in enumerate(reversed([plan for plan in self._rules.tuning.floors if plan.relic])):
            box, earned = (
                Box(inside.right - SLOT - number * (SLOT + 2), inside.y - 2, SLOT, SLOT),
                plan.relic in state.relics,
            )
            icon = sprite(f"item/{plan.relic}" if has_sprite(f"item/{plan.relic}") else "icon/maze.trophy")
            if ui.slot(f"relic/{number}", box, icon, tint=WHITE if earned else NIGHT):
                how = (
                    say("maze/relic_sent")
                    if earned
                    else say("maze/relic_from", number=self._rules.tuning.floors.index(plan) + 1)
                )
                ui.tooltip = [Line(say(f"item/{plan.relic}"), GOLD), Line(how)]
        feats, width = list(self._rules.achievements.items()), inside.width // 2
        for number, (name, feat) in enumerate(feats[self._page * 2 * _ROWS :][: 2 * _ROWS]):
            box, earned = (
                Box(
                    inside.x + number // _ROWS * (width + 1),
                    inside.y + 31 + number % _ROWS * _PITCH,
                    width - 1,
                    _PITCH,
                ),
                name in state.achievements,
            )
            ui.frame("tooltip" if earned else "inset", box)
            ui.canvas.draw(
                sprite("icon/maze.trophy"), box.x + 14, box.centre_y, WHITE.faded(1 if earned else 0.25)
            )
            ui.text(say.name(name), box.x + 27, box.y + 2, GOLD if earned else CREAM)
            ui.text(BODY.shortened(say.description(name), box.width - 32), box.x + 27, box.y + 13, FAINT)
            done, needed = (
                sum(min(state.deeds.get(deed, 0), feat.count) for deed in feat.deeds),
                feat.count * len(feat.deeds),
            )
            ui.text(
                "✓" if earned else f"{done}/{needed}",
                box.right - 5,
                box.y + 2,
                BETTER if earned else FAINT,
                align="right",
            )
        if (pages := -(-len(feats) // (2 * _ROWS))) > 1:
            turn = partial(setattr, self, "_page", (self._page + 1) % pages)
            ui.button(
                "sheet/page",
                Box(inside.right - 90, inside.bottom - BUTTON_HEIGHT, 90, BUTTON_HEIGHT),
                turn,
                page=self._page + 1,
                pages=pages,
            )
        ui.footer_button("common/back", inside, self.close)
