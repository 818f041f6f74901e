"""A daily voyage is continued by playing its replay again, so that one replay still proves all of it."""

import math
from collections.abc import Callable, Iterable
from time import perf_counter

from doppleganger.client.app.screen import Screen
from doppleganger.client.app.shell import Shell
from doppleganger.client.drawing.box import Box
from doppleganger.client.drawing.palette import GOLD, WORSE
from doppleganger.client.drawing.sprites import looped
from doppleganger.client.ui.widgets import Ui
from doppleganger.game.game import Game
from doppleganger.playtest.replays.playback import Playback

_SECONDS_A_FRAME = 0.15
Trail = Iterable[tuple[int, int]]


class CatchingUpScreen(Screen):
    def __init__(
        self, shell: Shell, playback: Playback, game: Game, go_on: Callable[[Trail], object]
    ) -> None:
        """`go_on` is given the tiles that she has walked on her latest islet, for the minimap."""
        super().__init__(shell)
        self._playback, self._game, self._go_on = playback, game, go_on
        self._world = game.world
        self._trail: dict[tuple[int, int], None] = {}

    def update(self, seconds: float) -> None:
        playback, gives_way = self._playback, perf_counter() + _SECONDS_A_FRAME
        while not (playback.finished or playback.difference) and perf_counter() < gives_way:
            playback.skip()
            self._note_her_step()
        if playback.difference:
            self.close()
            self.shell.notices.remark(self.shell.say("daily/cannot_continue"), WORSE)
        elif playback.finished:
            self._go_on(self._trail)

    def _note_her_step(self) -> None:
        if self._game.world is not self._world:
            self._world, self._trail = self._game.world, {}
        x, y = self._world.captain.at
        self._trail[math.floor(x), math.floor(y)] = None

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
