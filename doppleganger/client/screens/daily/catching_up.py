"""A daily voyage is continued by playing its replay again, so that one replay still proves all of it."""

from time import perf_counter

from doppleganger.client.app.screen import Screen
from doppleganger.client.app.shell import Shell
from doppleganger.client.drawing.box import Box
from doppleganger.client.drawing.palette import GOLD, WORSE
from doppleganger.client.drawing.sprites import looped
from doppleganger.client.ui.hotspots import Action
from doppleganger.client.ui.widgets import Ui
from doppleganger.playtest.replays.playback import Playback

_SECONDS_A_FRAME = 0.15


class CatchingUpScreen(Screen):
    def __init__(self, shell: Shell, playback: Playback, go_on: Action) -> None:
        super().__init__(shell)
        self._playback, self._go_on = playback, go_on

    def update(self, seconds: float) -> None:
        playback, gives_way = self._playback, perf_counter() + _SECONDS_A_FRAME
        while not (playback.finished or playback.difference) and perf_counter() < gives_way:
            playback.skip()
        if playback.difference:
            self.close()
            self.shell.notices.remark(self.shell.say("daily/cannot_continue"), WORSE)
        elif playback.finished:
            self._go_on()

    def close(self) -> None:
        self.shell.black_box.stop()
        super().close()

    def draw(self, ui: Ui) -> None:
        inside = ui.panel(300, 140, ui.say("daily/title"))
        ui.paragraph(ui.say("daily/catching_up"), inside, align="centre")
        bar = Box(inside.x + 16, inside.y + 56, inside.width - 32, 8)
        share = self._playback.tick / (self._playback.length or 1)
        ui.canvas.draw(looped("chart/ship", ui.seconds), bar.x + round(bar.width * share), bar.y - 12)
        ui.bar(bar, share, GOLD)
        ui.footer_button("common/cancel", inside, self.close)
