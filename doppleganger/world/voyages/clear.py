"""The goal `clear`: every foe falls. The HUD already points to the nearest, and pins the last few."""

from doppleganger.campaign.voyage import Voyage
from doppleganger.content.voyages import TaskKind
from doppleganger.world.state import World
from doppleganger.world.tasking import Report, TaskMark


class Clear:
    def __init__(self, world: World, voyage: Voyage, kind: TaskKind) -> None:
        self._most = max(sum(len(pack.enemies) for pack in world.map.packs) + len(world.map.elites), 1)

    def tend(self, world: World) -> bool:
        return not world.enemies

    def marks(self, world: World) -> list[TaskMark]:
        return []

    def report(self, world: World) -> Report:
        left = len(world.enemies)
        return Report("task/clear/left", needed=left, share=max(1 - left / self._most, 0))

    def state(self) -> tuple[object, ...]:
        return ()
