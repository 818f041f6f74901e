"""A session plays a game in the window: real time becomes ticks, and events go to all who show them."""

import logging
from collections.abc import Callable, Iterable
from time import perf_counter

from doppleganger.campaign.story import CAPTAIN
from doppleganger.client.app.frame_meter import Part
from doppleganger.client.app.memory import settle_memory
from doppleganger.client.app.shell import Shell
from doppleganger.client.audio.sound_cues import sound_of, sound_of_find
from doppleganger.client.drawing.palette import BETTER, WORSE
from doppleganger.client.drawing.sprites import Sprite, has_sprite, sprite
from doppleganger.client.play.hit_freeze import FREEZE, HitFreeze
from doppleganger.client.scene.drops import Drop
from doppleganger.client.scene.scene import Scene
from doppleganger.client.ui.doll import captains_portrait, ghosts_portrait
from doppleganger.client.ui.moods import in_a_mood
from doppleganger.core.clock import TICK, ticks
from doppleganger.core.commands import Command
from doppleganger.core.elements import Affinity
from doppleganger.core.errors import InputError
from doppleganger.core.events import Event, Hit, RulesSwapped, SaveRequested, ZoneEntered
from doppleganger.core.words import Rarity
from doppleganger.game.game import Game
from doppleganger.game.witness import Reload
from doppleganger.saves import slots
from doppleganger.saves.checkpoints import Playthrough
from doppleganger.world.ghost import GHOST

_BETWEEN_FOOTSTEPS = ticks(0.28)
# Frames of exactly 1/60 s must give a tick each, whatever floating point makes of the sum.
_CLOCK_NOISE = 1e-9
# A speed that the machine cannot keep gives way to the frame rate.
_MOST_TICK_SECONDS_A_FRAME = 0.05
_DRESSED = {CAPTAIN: captains_portrait, GHOST: ghosts_portrait}
_UNIQUE_SHAKE, _UNIQUE_FREEZES = 4, 2
_log = logging.getLogger(__name__)
Tick = Callable[[], Iterable[Event]]


class Session:
    lead = CAPTAIN

    def __init__(self, shell: Shell, game: Game, playthrough: Playthrough | None) -> None:
        """A spectator has no playthrough, and neither commands nor saves."""
        self.shell, self.game, self.playthrough = shell, game, playthrough
        self.saved_on_visit: int | None = game.progress.visits
        self.scene = Scene(game.world, shell.ui)
        self.listeners: list[Callable[[Event], None]] = []
        self._owed = 0.0
        self._freeze = HitFreeze()
        self._silent = False
        shell.adopt(game.content)
        self._free_other_zones(thoroughly=True)

    def submit(self, *commands: Command | Reload) -> None:
        if self.playthrough:
            self._pass_on(lambda: self.game.submit(commands))

    def advance(self, seconds: float, commands: Callable[[], Iterable[Command]]) -> None:
        """Run the ticks that are due, asking for each one's commands. No tick runs while somebody speaks."""
        self.run(seconds, lambda: self.game.step(commands()), lambda: not self.game.speech)

    def run(self, seconds: float, tick: Tick, may_go_on: Callable[[], bool]) -> None:
        """Run the ticks that are due at the playtester's pace, while no panel is open."""
        pace, debug_state = self.shell.debug_state.pace, self.shell.debug_state
        seconds = pace.steps * TICK if pace.paused else seconds * pace.speed * (not debug_state.away)
        self._owed = seconds if pace.paused else self._owed + seconds
        steps, pace.steps, gives_up = pace.steps, 0, perf_counter() + _MOST_TICK_SECONDS_A_FRAME
        while self._owed >= TICK - _CLOCK_NOISE and len(self.shell.screens) == 1 and may_go_on():
            self._owed -= TICK
            self._run_one(tick)
            if (pace.paused and not steps) or (pace.speed > 1 and perf_counter() > gives_up):
                break
        self._owed = min(self._owed, TICK)
        still = pace.paused or self._owed <= -_CLOCK_NOISE or not may_go_on()
        with debug_state.timing(Part.DRAWING):
            self.scene.update(seconds, between_ticks=1 if still else self._owed / TICK)
        for drop in self.scene.drops.just_landed:
            self._land(drop)

    def hurry(self, tick: Tick, count: int) -> None:
        """Run that many ticks at once, with no sound."""
        self._silent = True
        for _ in range(count):
            self._run_one(tick)
            self.scene.update(TICK, between_ticks=1)
        self._silent, self._owed = False, 0

    def look_of(self, speaker: str) -> str:
        person = self.game.content.rules.people.get(speaker)
        return person.looks(aboard=self.game.aboard) if person else speaker

    def portrait_of(self, who: str, mood: str | None = None) -> tuple[Sprite, int, int] | None:
        """Return a speaker's picture, zoom and offset. An enemy with no portrait is shown by its figure."""
        rules, look = self.game.content.rules, self.look_of(who)
        if who in _DRESSED:
            return in_a_mood(_DRESSED[who](rules, self.game.campaign.progress.gear), look, mood), 2, 50
        if has_sprite(name := f"portrait/{look}"):
            return in_a_mood(sprite(name), look, mood), 2, 50
        enemy = rules.enemies.get(who)
        return (sprite(f"{enemy.look}/idle/se"), 3, 30) if enemy else None

    def play_zone_music(self) -> None:
        world = self.game.world
        boss = world.boss
        self.shell.audio.play_music(boss.plan.music if boss and boss.awake else world.zone.entry.music)

    def _run_one(self, tick: Tick) -> None:
        self.scene.figures.remember_positions()
        self.scene.effects.trail_dashes()
        self._freeze.pass_time(TICK)
        self.game.world.physics.stopwatch = self.shell.debug_state.timing(Part.PHYSICS)
        self._pass_on(tick)
        self._footstep()

    def _pass_on(self, happen: Tick) -> None:
        debug_state = self.shell.debug_state
        try:
            with debug_state.timing(Part.RULES):
                for event in happen():
                    with debug_state.timing(Part.DRAWING):
                        self._show(event)
                        for listener in self.listeners:
                            listener(event)
        except InputError as error:
            # A map that does not load leaves the captain where she is, with her progress.
            _log.warning("%s", error)
            self.shell.notices.remark(self.shell.say("refused/broken_map", detail=error), WORSE)

    def _show(self, event: Event) -> None:
        if isinstance(event, ZoneEntered):
            _log.info("Tick %s: the captain enters %s", self.game.progress.ticks, event.zone)
        if isinstance(event, ZoneEntered) and self.game.world is not self.scene.world:
            if self.scene.world.voyage:
                # An islet is never seen again, but it is not collected until she is aboard.
                self.scene.world.map.free_grids()
            self.scene = Scene(self.game.world, self.shell.ui)
            self.shell.fade_in()
            # The ship alone is quick enough to enter that there is time for it.
            self._free_other_zones(thoroughly=self.game.aboard)
        self.scene.notice(event)
        self._play(sound_of(event, self.scene.world))
        if isinstance(event, Hit) and event.affinity is Affinity.WEAK:
            self._play("weakness")
        if isinstance(event, Hit) and event.critical:
            self._hold_the_picture()
        elif isinstance(event, SaveRequested) and self.playthrough:
            self._save(event, self.playthrough)
        elif isinstance(event, RulesSwapped):
            self.shell.adopt(self.game.content)

    def _land(self, drop: Drop) -> None:
        self._play(sound_of_find(drop.item, self.scene.world))
        if drop.item.rarity is Rarity.UNIQUE:
            self.scene.camera.shake(_UNIQUE_SHAKE)
            self._hold_the_picture(_UNIQUE_FREEZES)

    def _hold_the_picture(self, freezes: int = 1) -> None:
        if self.shell.debug_state.pace.speed <= 1 and self._owed > -FREEZE:
            allowed = sum(self._freeze.take() for _ in range(freezes))
            self._owed = -FREEZE * allowed if allowed else self._owed

    def _free_other_zones(self, *, thoroughly: bool) -> None:
        self.game.content.islands.free_grids(but=self.game.world.zone)
        settle_memory(thoroughly=thoroughly)

    def _play(self, sound: str | None) -> None:
        if sound and not self._silent:
            self.shell.audio.play(sound)

    def _save(self, request: SaveRequested, playthrough: Playthrough) -> None:
        shell, progress = self.shell, self.game.campaign.snapshot()
        try:
            slots.save(slots.slot_file(shell.home, request.slot), request.name, progress)
        except OSError as error:
            shell.report_failed_save(error)
            shell.audio.play("refuse")
            return
        playthrough.slot, playthrough.name, self.saved_on_visit = request.slot, request.name, progress.visits
        shell.notices.remark(shell.say("save/done", name=request.name), BETTER)
        shell.audio.play("save")

    def _footstep(self) -> None:
        world = self.scene.world
        if world.tick % _BETWEEN_FOOTSTEPS == 0 and world.captain.stride.length:
            self._play("step")
            if not self.game.aboard:
                self.scene.effects.kick_up_dust()
