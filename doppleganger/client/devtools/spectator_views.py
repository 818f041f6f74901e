"""A spectator's view is what a spectator is shown of the campaign or of the maze."""

from collections.abc import Callable
from functools import partial
from typing import Protocol

from doppleganger.client.app.layer import OverlayLayer
from doppleganger.client.app.shell import Shell
from doppleganger.client.devtools.overlays.campaign import CampaignOverlays
from doppleganger.client.devtools.overlays.maze import MazeOverlays
from doppleganger.client.devtools.overlays.widgets import OverlayGui
from doppleganger.client.hud.hud import Hud
from doppleganger.client.input.actions import InputAction
from doppleganger.client.maze.screen import MazeScreen
from doppleganger.client.maze.session import MazeSession
from doppleganger.client.play.session import Session, Tick
from doppleganger.client.screens.play import PANELS
from doppleganger.client.ui.widgets import Ui
from doppleganger.core.clock import ticks
from doppleganger.game.game import Game
from doppleganger.game.maze_game import MazeGame


class SpectatorView(Protocol):
    jump: int
    """An arrow skips this many ticks."""

    @property
    def overlays(self) -> OverlayLayer: ...

    def run(self, seconds: float, tick: Tick, may_go_on: Callable[[], bool]) -> None: ...

    def hurry(self, tick: Tick, count: int) -> None: ...

    def draw(self, ui: Ui, *, in_front: bool) -> None: ...

    def open_panel(self, panel: InputAction) -> None: ...

    def time_at(self, tick: int) -> str: ...


class CampaignView:
    jump = ticks(10)

    def __init__(
        self,
        shell: Shell,
        game: Game,
        draw_time_bar: Callable[[OverlayGui], None],
        before: SpectatorView | None,
    ) -> None:
        self.session = Session(shell, game, playthrough=None)
        self._hud = Hud(self.session, self.open_panel)
        self.session.listeners.append(self._hud.notice)
        self.overlays = CampaignOverlays(self.session, draw_time_bar)
        if isinstance(before, CampaignView) and isinstance(before.overlays.stats.pinned, str):
            self.overlays.stats.pinned = before.overlays.stats.pinned

    def run(self, seconds: float, tick: Tick, may_go_on: Callable[[], bool]) -> None:
        self.session.play_zone_music()
        self.session.run(seconds, tick, may_go_on)
        self._hud.update(seconds)

    def hurry(self, tick: Tick, count: int) -> None:
        self.session.hurry(tick, count)

    def draw(self, ui: Ui, *, in_front: bool) -> None:
        self.session.scene.draw(None, partial(self._hud.draw_on_the_ground, ui) if in_front else None)
        if in_front:
            self._hud.draw(ui, None)

    def open_panel(self, panel: InputAction) -> None:
        if panel in PANELS:
            self.session.shell.push(PANELS[panel](self.session))

    def time_at(self, tick: int) -> str:
        return self.session.shell.say.play_time(tick)


class MazeView:
    jump = 40

    def __init__(self, shell: Shell, game: MazeGame, draw_time_bar: Callable[[OverlayGui], None]) -> None:
        self.session = MazeSession(shell, game, file=None)
        self._screen = MazeScreen(self.session, shell.quit, "title/quit")
        self.overlays = MazeOverlays(self.session, draw_time_bar)

    def run(self, seconds: float, tick: Tick, may_go_on: Callable[[], bool]) -> None:
        self.session.run(seconds, tick, may_go_on)

    def hurry(self, tick: Tick, count: int) -> None:
        self.session.hurry(tick, count)

    def draw(self, ui: Ui, *, in_front: bool) -> None:
        self._screen.draw(ui)

    def open_panel(self, panel: InputAction) -> None:
        self._screen.open_panel(panel)

    def time_at(self, tick: int) -> str:
        return str(tick)
