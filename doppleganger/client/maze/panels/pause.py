"""This panel is the maze's pause menu."""

from doppleganger.client.app.screen import Screen
from doppleganger.client.maze.panels.achievements import AchievementsScreen
from doppleganger.client.maze.panels.help import HelpScreen
from doppleganger.client.maze.session import MazeSession
from doppleganger.client.panels.dialogs import LastWarning
from doppleganger.client.panels.pause import draw_pause_menu
from doppleganger.client.ui.hotspots import Action
from doppleganger.client.ui.widgets import Ui
from doppleganger.maze import commands as do


class MazePauseScreen(Screen):
    def __init__(self, session: MazeSession, ways_out: dict[str, Action]) -> None:
        super().__init__(session.shell)
        self._session, self._ways_out = session, ways_out

    def draw(self, ui: Ui) -> None:
        shell, session = self.shell, self._session
        actions: dict[str, Action] = {
            "common/resume": self.close,
            "options/title": shell.open_options,
            "maze/help": lambda: shell.push(HelpScreen(shell)),
            "maze/achievements": lambda: shell.push(AchievementsScreen(session)),
        }
        if session.game.state.expedition:
            actions["maze/abandon"] = lambda: shell.push(
                LastWarning(shell, shell.say("maze/abandon_warning"), "maze/abandon", self._abandon)
            )
        draw_pause_menu(ui, shell, actions | self._ways_out)

    def _abandon(self) -> None:
        self.close()
        self._session.submit(do.Abandon())
