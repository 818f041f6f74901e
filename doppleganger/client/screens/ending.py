"""The ending shows the last picture and the credits. The game goes on afterwards."""

from doppleganger.client.app.layer import Actions
from doppleganger.client.app.screen import Screen
from doppleganger.client.drawing.box import Box
from doppleganger.client.drawing.lettering import BODY_OUTLINED, HEADING_OUTLINED
from doppleganger.client.drawing.palette import CREAM, GOLD, NIGHT
from doppleganger.client.drawing.sprites import sprite
from doppleganger.client.input.actions import GO_ON, FixedAction
from doppleganger.client.play.session import Session
from doppleganger.client.screens.credits import SECTIONS
from doppleganger.client.ui.widgets import BUTTON_HEIGHT, Ui

_RISES_PER_SECOND = 22
_COLUMN = 330
# A player who is clicking through the last speech must not click the credits away.
_PROTECTED = 2.0


class EndingScreen(Screen):
    fills_window = True

    def __init__(self, session: Session) -> None:
        super().__init__(session.shell)
        self._progress = session.game.progress
        self._age = 0.0
        self.shell.audio.play_music("ending")
        self.shell.fade_in()

    def update(self, seconds: float) -> None:
        self._age += seconds

    def actions(self) -> Actions:
        return dict.fromkeys((FixedAction.BACK, *GO_ON), self.close) if self._age > _PROTECTED else {}

    def close(self) -> None:
        super().close()
        self.shell.notices.remark(self.shell.say("ending/afterwards"), GOLD)

    def draw(self, ui: Ui) -> None:
        window, progress = ui.canvas.box, self._progress
        ui.backdrop(sprite("ending/scene"))
        top = max(window.centre_y - 168, window.centre_y - 60 - round(self._age * _RISES_PER_SECOND))
        column = Box(window.centre_x - _COLUMN // 2, top, _COLUMN, 0)
        deeds = ui.say(
            "ending/deeds",
            time=ui.say.play_time(progress.ticks),
            kills=sum(progress.kills.values()),
            deaths=progress.deaths,
        )
        blocks = [(ui.say("ending/title"), deeds)]
        blocks += [(ui.say(f"credits/{section}"), ui.say(f"credits/{section}/names")) for section in SECTIONS]
        ui.canvas.fill(window, NIGHT.faded(0.25))
        for heading, text in [*blocks, (ui.say("ending/thanks"), "")]:
            ui.text(heading, column.centre_x, top, GOLD, HEADING_OUTLINED, "centre")
            top = ui.paragraph(text, column._replace(y=top + 19), CREAM, "centre", BODY_OUTLINED) + 9
        if self._age > _PROTECTED:
            ui.button(
                "ending/go_on", Box(window.right - 130, window.bottom - 32, 120, BUTTON_HEIGHT), self.close
            )
