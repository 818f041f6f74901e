"""A game as the window plays it: real time becomes ticks, and events go to all who show them."""

import logging
from collections.abc import Callable, Iterable

from doppleganger.campaign.progress import Progress
from doppleganger.client.drawing.palette import BETTER, WORSE
from doppleganger.client.scene.scene import Scene
from doppleganger.client.shell import Shell
from doppleganger.client.sound_cues import sound_of
from doppleganger.core.clock import TICK, ticks
from doppleganger.core.commands import Command
from doppleganger.core.elements import Affinity
from doppleganger.core.errors import InputError
from doppleganger.core.events import Event, Hit, SaveRequested, ZoneEntered
from doppleganger.game.game import Game
from doppleganger.saves import slots

_CRITICAL_FREEZE = 0.06
_BETWEEN_FOOTSTEPS = ticks(0.28)
# Frames of exactly 1/60 s must give a tick each, whatever floating point makes of the sum.
_CLOCK_NOISE = 1e-9


class Session:
    def __init__(self, shell: Shell, game: Game, slot: int) -> None:
        self.shell, self.game = shell, game
        self.slot = slot
        """The one that the cabin door suggests."""
        self.saved_on_visit: int | None = game.progress.visits
        self.last_saved: Progress | None = None
        self.scene = Scene(game.world, shell.ui)
        self.listeners: list[Callable[[Event], None]] = []
        self._owed = 0.0

    def has_unsaved_progress(self) -> bool:
        """Time passing does not count."""
        passing = {"ticks", "difficulty", "potions_at_work"}
        saved = self.last_saved and self.last_saved.model_dump(exclude=passing)
        return self.game.progress.model_dump(exclude=passing) != saved

    def submit(self, *commands: Command) -> None:
        self._pass_on(lambda: self.game.submit(commands))

    def advance(self, seconds: float, commands: Callable[[], Iterable[Command]]) -> None:
        """Run the ticks that are due while this session is on top, asking for each one's commands."""
        self._owed += seconds
        while self._owed >= TICK - _CLOCK_NOISE and len(self.shell.screens) == 1 and not self.game.speech:
            self._owed -= TICK
            self.scene.figures.remember_positions()
            self._pass_on(lambda: self.game.step(commands()))
            self._footstep()
        self._owed = min(self._owed, TICK)
        self.scene.update(seconds, between_ticks=self._owed / TICK if self._owed > -_CLOCK_NOISE else 1)

    def _pass_on(self, happen: Callable[[], list[Event]]) -> None:
        try:
            events = happen()
        except InputError as error:
            # A map that does not load leaves her where she is, with her progress.
            logging.getLogger(__name__).warning("%s", error)
            self.shell.notices.remark(self.shell.say("refused/broken_map", detail=error), WORSE)
            return
        for event in events:
            self._show(event)
            for listener in self.listeners:
                listener(event)

    def _show(self, event: Event) -> None:
        if isinstance(event, ZoneEntered) and self.game.world is not self.scene.world:
            self.scene = Scene(self.game.world, self.shell.ui)
            self.shell.fade_in()
        self.scene.notice(event)
        if sound := sound_of(event, self.scene.world):
            self.shell.audio.play(sound)
        if isinstance(event, Hit) and event.affinity is Affinity.WEAK:
            self.shell.audio.play("weakness")
        if isinstance(event, Hit) and event.critical:
            self._owed = min(self._owed, -_CRITICAL_FREEZE)
        elif isinstance(event, SaveRequested):
            self._save(event)

    def _save(self, request: SaveRequested) -> None:
        shell, progress = self.shell, self.game.campaign.snapshot()
        try:
            slots.save(slots.slot_file(shell.home, request.slot), request.name, progress)
        except OSError as error:
            shell.notices.remark(shell.say("save/failed", folder=shell.home, cause=error.strerror), WORSE)
            shell.audio.play("refuse")
            return
        self.slot, self.saved_on_visit, self.last_saved = request.slot, progress.visits, progress
        shell.notices.remark(shell.say("save/done", name=request.name), BETTER)
        shell.audio.play("save")

    def _footstep(self) -> None:
        world = self.scene.world
        if world.tick % _BETWEEN_FOOTSTEPS == 0 and world.captain.stride.length:
            self.shell.audio.play("step")
            if not self.game.aboard:
                self.scene.effects.kick_up_dust()
