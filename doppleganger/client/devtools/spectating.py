"""The spectator's screen shows a replay or the bot. The panels open, but nothing done in them counts."""

from collections.abc import Iterable
from dataclasses import fields
from functools import partial
from time import perf_counter
from typing import Protocol

from doppleganger.client.app.layer import Actions
from doppleganger.client.app.screen import Screen
from doppleganger.client.app.shell import Shell
from doppleganger.client.devtools.overlays.time_bar import draw_pace, draw_timeline
from doppleganger.client.devtools.overlays.widgets import OverlayGui, Row
from doppleganger.client.devtools.spectator_views import CampaignView, MazeView, SpectatorView
from doppleganger.client.drawing.palette import BETTER, CREAM, FAINT, WORSE
from doppleganger.client.input.actions import PANEL_ACTIONS, FixedAction
from doppleganger.client.ui.widgets import Ui
from doppleganger.core.commands import Command
from doppleganger.core.events import Event
from doppleganger.game.game import Game
from doppleganger.game.maze_game import MazeGame
from doppleganger.maze.commands import MazeCommand
from doppleganger.playtest.replays.playback import Playback
from doppleganger.saves.controls import Control

_SEEKS_PER_FRAME = 0.1
"""A frame spends at most these seconds seeking, so that the window still answers."""


class Show(Protocol):
    """A show is a game that plays itself. The window closes at its end, unless it is a replay."""

    @property
    def game(self) -> Game | MazeGame: ...

    @property
    def tick(self) -> int: ...

    @property
    def finished(self) -> bool: ...

    @property
    def last_command(self) -> Command | MazeCommand | None: ...

    def step(self) -> Iterable[Event]: ...


class SpectatorScreen(Screen):
    fills_window = True
    is_menu = False
    first_widget = None

    def __init__(self, shell: Shell, show: Show) -> None:
        super().__init__(shell)
        self._show, self._pace = show, shell.debug_state.pace
        self._goal: int | None = None
        self._attach(None)
        if isinstance(show, Playback):
            shell.black_box.last_replay = show.replay.data

    def update(self, seconds: float) -> None:
        if isinstance(self._show, Playback) and self._goal is not None:
            self._continue_seeking(self._show, self._goal)
        elif not isinstance(self._show, Playback) and self._show.finished:
            self.shell.quit()
        else:
            self.view.run(seconds, self._step, lambda: not self._show.finished)

    def draw(self, ui: Ui) -> None:
        self.view.draw(ui, in_front=self.shell.top is self and self._goal is None)
        if self._goal is not None:
            ui.dim()

    def actions(self) -> Actions:
        show, pace, jump = self._show, self._pace, self.view.jump
        actions: Actions = {FixedAction.BACK: self.shell.quit, FixedAction.ALTERNATIVE: pace.toggle}
        actions[FixedAction.UP] = actions[Control.UP] = partial(pace.shift, 1)
        actions[FixedAction.DOWN] = actions[Control.DOWN] = partial(pace.shift, -1)
        if self._goal is None:
            actions |= {panel: partial(self.view.open_panel, panel) for panel in PANEL_ACTIONS}
        if isinstance(show, Playback):
            now = show.tick if self._goal is None else self._goal
            actions[FixedAction.LEFT] = actions[Control.LEFT] = partial(self.seek, now - jump)
            actions[FixedAction.RIGHT] = actions[Control.RIGHT] = partial(self.seek, now + jump)
            actions[FixedAction.TO_START] = partial(self.seek, 0)
            actions[FixedAction.TO_END] = partial(self.seek, show.length - jump)
        return actions

    def seek(self, tick: int) -> None:
        """Go to a tick. Seeking back replays from the start, since a game can be rebuilt only there."""
        if isinstance(self._show, Playback):
            self._goal = max(0, min(tick, self._show.length))
            if self._goal < self._show.tick or self._show.finished:
                self._show.rewind()

    def _attach(self, before: SpectatorView | None) -> None:
        shell, game = self.shell, self._show.game
        self.view: SpectatorView = (
            MazeView(shell, game, self._draw_time_bar)
            if isinstance(game, MazeGame)
            else CampaignView(shell, game, self._draw_time_bar, before)
        )
        self.overlays = self.view.overlays

    def _continue_seeking(self, playback: Playback, goal: int) -> None:
        """Seek further.

        The last stretch is played in the scene, so that the log shows what led up to the goal.
        """
        until = perf_counter() + _SEEKS_PER_FRAME
        while playback.tick < goal - self.view.jump // 2:
            playback.skip()
            if perf_counter() > until:
                return
        self._attach(self.view)
        self.view.hurry(playback.step, goal - playback.tick)
        self.shell.notices.clear()
        self._goal = None

    def _step(self) -> Iterable[Event]:
        show, shell = self._show, self.shell
        if (speech := show.game.speech) and speech.text:
            speaker = f"{shell.say.name(speech.speaker)}: " if speech.speaker else ""
            shell.notices.remark(speaker + shell.say(speech.text, **show.game.figures()), CREAM)
        agreed = isinstance(show, Playback) and show.difference is None
        yield from show.step()
        if agreed and isinstance(show, Playback) and show.difference:
            self._pace.paused = True

    def _draw_time_bar(self, gui: OverlayGui) -> None:
        show, say = self._show, gui.say
        command = Row(_command_text(show.last_command), FAINT)
        if not isinstance(show, Playback):
            draw_pace(
                gui,
                self._pace,
                show.tick,
                [Row(say("spectate/bot"), CREAM, [say.play_time(show.tick)]), command],
            )
            return
        time = [f"{self.view.time_at(show.tick)} / {self.view.time_at(show.length)}"]
        if self._goal is not None:
            verdict = Row(say("spectate/seeking"), CREAM, time)
        elif show.difference:
            verdict = Row(say("spectate/differs", tick=show.difference.tick), WORSE, time)
        else:
            verdict = Row(say("spectate/matches" if show.finished else "spectate/so_far"), BETTER, time)
        room = draw_pace(gui, self._pace, show.tick, [verdict, command], spare_lines=1)
        length = max(show.length, 1)
        flaw = show.difference.tick / length if show.difference else None
        draw_timeline(gui, room, show.tick / length, flaw, lambda share: self.seek(round(share * length)))
        if show.warnings:
            self.shell.notices.pin(
                say("spectate/warning", cause="; ".join(show.warnings))
                * (show.tick < self.view.jump or bool(show.difference))
            )


def _command_text(command: Command | MazeCommand | None) -> str:
    if command is None:
        return ""
    values = (getattr(command, each.name) for each in fields(command))
    told = (
        " ".join(f"{side:.1f}" for side in value) if isinstance(value, tuple) else str(value)
        for value in values
    )
    return " ".join([type(command).__name__, *told])
