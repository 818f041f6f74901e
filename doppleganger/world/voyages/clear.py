"""The goal `clear`: every foe falls. The HUD already points to the nearest, and pins the last few.

While a chief lives, fresh packs are called against her. She may go straight for the chiefs, or beat them all.
"""

from doppleganger.campaign.voyage import Voyage
from doppleganger.content.voyages import TaskKind
from doppleganger.core.clock import ticks
from doppleganger.world.state import World
from doppleganger.world.tasking import Report, TaskMark
from doppleganger.world.voyages.common import Raid, chiefs_of, send_raiders
from doppleganger.world.zone.curios.common import play_cue


class Clear:
    def __init__(self, world: World, voyage: Voyage, kind: TaskKind) -> None:
        """`steps_done` counts the called packs that are beaten."""
        self._voyage, self._kind, self._raid, self._quiet = voyage, kind, Raid(), 0
        self._most = max(sum(len(pack.enemies) for pack in world.map.packs) + len(world.map.elites), 1)

    def tend(self, world: World) -> bool:
        self._voyage.steps_done += self._raid.is_just_beaten()
        self._quiet = 0 if self._raid.raiders else self._quiet + 1
        if self._quiet == ticks(self._kind.wave_seconds) and self.marks(world):
            here, subject = world.captain.at, f"call/{self._voyage.steps_done}"
            play_cue(world, here, sound="bugle", says="task/clear/called")
            self._raid.raiders = send_raiders(world, self._voyage, here, subject)
        return not world.enemies

    def marks(self, world: World) -> list[TaskMark]:
        can_call = self._voyage.steps_done < self._kind.waves
        return [TaskMark("chief", chief.at) for chief in chiefs_of(world)] if can_call else []

    def report(self, world: World) -> Report:
        left, chiefs = len(world.enemies), len(self.marks(world))
        text = "task/clear/chiefs" if chiefs else "task/clear/left"
        return Report(text, chiefs, left, max(1 - left / self._most, 0))

    def state(self) -> tuple[object, ...]:
        return self._quiet, self._raid.state()
