"""A replay, or the bot, as the window shows it. The panels open, but nothing done in them counts."""

from collections.abc import Iterable
from dataclasses import fields
from time import perf_counter

from doppleganger.campaign.story import figures_in_speech
from doppleganger.client import keys
from doppleganger.client.drawing.palette import BETTER, CREAM, FAINT, WORSE
from doppleganger.client.hud.hud import Hud
from doppleganger.client.kit.desk import Desk, Row
from doppleganger.client.kit.kit import Kit
from doppleganger.client.kit.time_bar import draw_pace, draw_timeline
from doppleganger.client.screen import Screen
from doppleganger.client.screens.play import PANELS
from doppleganger.client.session import Session
from doppleganger.client.shell import Shell
from doppleganger.client.ui.widgets import Ui
from doppleganger.core.clock import ticks
from doppleganger.core.commands import Command
from doppleganger.core.events import Event
from doppleganger.playtest.replays.playback import Playback
from doppleganger.playtest.runs import Attempt

_JUMP = ticks(10)
_SEEKS_PER_FRAME = 0.1
"""In seconds, so that the window still answers."""
_LEAD_IN = ticks(5)
"""The end of a seek is played in the scene, so that the combat log has what led up to it."""


class SpectatorScreen(Screen):
    fills_window = True
    is_menu = False
    first_widget = None

    def __init__(self, shell: Shell, show: Playback | Attempt) -> None:
        super().__init__(shell)
        self._show, self._pace = show, shell.bench.pace
        self._goal: int | None = None
        self._attach()

    def update(self, seconds: float) -> None:
        if isinstance(self._show, Playback) and self._goal is not None:
            self._seek_on(self._show, self._goal)
        elif isinstance(self._show, Attempt) and self._show.finished:
            self.shell.quit()
        else:
            self.session.play_its_music()
            self.session.run(seconds, self._step, lambda: not self._show.finished)
            self.hud.update(seconds)

    def draw(self, ui: Ui) -> None:
        self.session.scene.draw(None)
        if self.shell.top is self and self._goal is None:
            self.hud.draw(ui, None)
        elif self._goal is not None:
            ui.dim()

    def key(self, name: str) -> None:
        show, pace = self._show, self._pace
        if name == keys.BACK:
            self.shell.quit()
        elif name in PANELS and self._goal is None:
            self.shell.push(PANELS[name](self.session))
        elif name == keys.ALTERNATIVE:
            pace.toggle()
        elif name.upper() in {"UP", "DOWN"}:
            pace.shift(1 if name.upper() == "UP" else -1)
        elif isinstance(show, Playback):
            now = show.tick if self._goal is None else self._goal
            goals = {"LEFT": now - _JUMP, "RIGHT": now + _JUMP, "HOME": 0, "END": show.length - _JUMP}
            if name.upper() in goals:
                self.seek(goals[name.upper()])

    def seek(self, tick: int) -> None:
        """Back means from the start again, since only there can a game be rebuilt."""
        if isinstance(self._show, Playback):
            self._goal = max(0, min(tick, self._show.length))
            if self._goal < self._show.tick or self._show.finished:
                self._show.rewind()

    def _attach(self) -> None:
        old = self.kit
        self.session = Session(self.shell, self._show.game, slot=None)
        self.hud = Hud(self.session, self.key)
        self.session.listeners.append(self.hud.notice)
        self.kit = kit = Kit(self.session, self._draw_time_bar)
        if isinstance(old, Kit) and isinstance(old.stats.pinned, str):
            kit.stats.pinned = old.stats.pinned

    def _seek_on(self, playback: Playback, goal: int) -> None:
        until = perf_counter() + _SEEKS_PER_FRAME
        while playback.tick < goal - _LEAD_IN:
            playback.skip()
            if perf_counter() > until:
                return
        self._attach()
        self.session.hurry(playback.step, goal - playback.tick)
        self.shell.notices.clear()
        self._goal = None

    def _step(self) -> Iterable[Event]:
        show, shell = self._show, self.shell
        if (speech := show.game.speech) and speech.text:
            speaker = f"{shell.say.name(speech.speaker)}: " if speech.speaker else ""
            figures = {name: figure() for name, figure in figures_in_speech(show.game.campaign).items()}
            shell.notices.remark(speaker + shell.say(speech.text, **figures), CREAM)
        agreed = isinstance(show, Playback) and show.difference is None
        yield from show.step()
        if agreed and isinstance(show, Playback) and show.difference:
            self._pace.paused = True

    def _draw_time_bar(self, desk: Desk) -> None:
        show, say = self._show, desk.say
        command = Row(_spelt(show.last_command), FAINT)
        if isinstance(show, Attempt):
            draw_pace(
                desk,
                self._pace,
                show.tick,
                [Row(say("spectate/bot"), CREAM, [say.play_time(show.tick)]), command],
            )
            return
        time = [f"{say.play_time(show.tick)} / {say.play_time(show.length)}"]
        if self._goal is not None:
            verdict = Row(say("spectate/seeking"), CREAM, time)
        elif show.difference:
            verdict = Row(say("spectate/differs", tick=show.difference.tick), WORSE, time)
        else:
            verdict = Row(say("spectate/matches" if show.finished else "spectate/so_far"), BETTER, time)
        room = draw_pace(desk, self._pace, show.tick, [verdict, command], spare_lines=1)
        length = max(show.length, 1)
        flaw = show.difference.tick / length if show.difference else None
        draw_timeline(desk, room, show.tick / length, flaw, lambda share: self.seek(round(share * length)))
        if show.warnings:
            self.shell.notices.pin(
                say("spectate/warning", cause="; ".join(show.warnings))
                * (show.tick < _JUMP or bool(show.difference))
            )


def _spelt(command: Command | None) -> str:
    if command is None:
        return ""
    values = (getattr(command, each.name) for each in fields(command))
    told = (
        " ".join(f"{side:.1f}" for side in value) if isinstance(value, tuple) else str(value)
        for value in values
    )
    return " ".join([type(command).__name__, *told])
