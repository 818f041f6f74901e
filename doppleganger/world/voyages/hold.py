"""The goal `hold`: waves come once she steps into a ring, which she or the ghost must hold for a time.

The time is in stages. Each pays and is kept by a checkpoint, and an elite leads the last.
"""

from doppleganger.campaign.voyage import Voyage
from doppleganger.content.voyages import TaskKind
from doppleganger.core.clock import ticks
from doppleganger.islets.brief import HOLD
from doppleganger.world.actors import Enemy
from doppleganger.world.state import World
from doppleganger.world.tasking import Report, TaskMark
from doppleganger.world.voyages.common import foes_within, pay_for, send_raiders, sites_of
from doppleganger.world.zone.curios.common import play_cue

STAGES = 3
_BREATHER = ticks(1.5)
_PAID_WAVES = 12
_MOST_RAIDERS = 10
"""No wave comes while more than this many of the earlier ones are left."""
_LEFT_BEYOND = 12.0
_WAVES_BETWEEN = 6.5, 8.5


class Hold:
    def __init__(self, world: World, voyage: Voyage, kind: TaskKind) -> None:
        self._voyage, self._kind, self._at = voyage, kind, sites_of(world, HOLD)[0]
        self._share = voyage.steps_done / STAGES
        self._next_wave_at: int | None = None
        """This is None until she steps in."""
        self._raiders: list[Enemy] = []
        self._waves, self._was_led = 0, False

    def tend(self, world: World) -> bool:
        if self._next_wave_at is None:
            if world.captain.at.get_distance(self._at) > self._kind.radius:
                return False
            self._next_wave_at = world.tick
        if world.captain.at.get_distance(self._at) <= _LEFT_BEYOND:
            self._keep_them_coming(world, self._next_wave_at)
        if self._is_held(world):
            foes = foes_within(world, self._at, self._kind.radius)
            self._share += world.formula("hold_pace", foes=foes) / max(ticks(self._kind.seconds), 1)
        if (stage := self._voyage.steps_done + 1) <= self._share * STAGES:
            self._voyage.steps_done = stage
            play_cue(world, self._at, sound="quest", look="shockwave")
            pay_for(world, f"stage{stage}", self._kind.drops, self._at)
        return self._voyage.steps_done >= STAGES

    def marks(self, world: World) -> list[TaskMark]:
        share = None if self._next_wave_at is None else self._share
        return [TaskMark("hold", self._at, self._kind.radius, share=share)]

    def report(self, world: World) -> Report:
        percent = int(self._share * 100)
        if self._next_wave_at is None:
            return Report("task/hold/go", share=self._share or None)
        if not self._is_held(world):
            return Report("task/hold/empty", percent, share=self._share, is_urgent=True)
        if foes_within(world, self._at, self._kind.radius):
            return Report("task/hold/slowed", percent, share=self._share)
        return Report("task/hold/holding", percent, share=self._share)

    def state(self) -> tuple[object, ...]:
        return self._share, self._next_wave_at, self._waves, self._was_led

    def _is_held(self, world: World) -> bool:
        pair = filter(None, (world.captain, world.ghost))
        return any(each.at.get_distance(self._at) <= self._kind.radius for each in pair)

    def _keep_them_coming(self, world: World, due: int) -> None:
        self._raiders = [raider for raider in self._raiders if raider.alive]
        if not self._raiders:
            self._next_wave_at = min(due, world.tick + _BREATHER)
        if world.tick >= due and len(self._raiders) <= _MOST_RAIDERS:
            led = self._voyage.steps_done == STAGES - 1 and not self._was_led
            self._waves, self._was_led = self._waves + 1, self._was_led or led
            self._next_wave_at = world.tick + ticks(self._kind.wave_seconds)
            play_cue(world, self._at, sound="bugle", says="task/hold/wave")
            subject = f"wave/{self._waves}"
            # Only the first waves pay, so that drawing the task out earns nothing.
            pays = self._waves <= _PAID_WAVES
            self._raiders += send_raiders(
                world, self._voyage, self._at, subject, _WAVES_BETWEEN, led=led, has_bounty=pays
            )
