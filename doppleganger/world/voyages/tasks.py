"""Setting out an islet's task, and seeing it through. Each goal has a module."""

from collections.abc import Callable

from doppleganger.campaign.visit import Visit
from doppleganger.campaign.voyage import Voyage
from doppleganger.content.voyages import TaskKind
from doppleganger.core.words import Goal
from doppleganger.islets.brief import SITES
from doppleganger.world.state import World
from doppleganger.world.tasking import Task, TaskMark
from doppleganger.world.voyages.beacon import raise_beacon, win_islet
from doppleganger.world.voyages.clear import Clear
from doppleganger.world.voyages.common import sites_of
from doppleganger.world.voyages.dig import Dig
from doppleganger.world.voyages.flood import is_omened, set_out_flood, tend_flood
from doppleganger.world.voyages.guardian import Guardian
from doppleganger.world.voyages.hold import Hold
from doppleganger.world.voyages.hunt import Hunt
from doppleganger.world.voyages.outrun import Outrun
from doppleganger.world.voyages.plates import Plates

_TASKS: dict[Goal, Callable[[World, Voyage, TaskKind], Task[World]]] = {
    Goal.CLEAR: Clear,
    Goal.HUNT: Hunt,
    Goal.DIG: Dig,
    Goal.HOLD: Hold,
    Goal.OUTRUN: Outrun,
    Goal.PLATES: Plates,
    Goal.GUARDIAN: Guardian,
}


def set_out_task(world: World, voyage: Voyage, visit: Visit | None) -> None:
    """This follows the filling of the islet, on landing or from a checkpoint."""
    if voyage.won:
        raise_beacon(world)
        return
    kind = world.rules.tasks[voyage.course.task]
    world.task = _TASKS[kind.goal](world, voyage, kind)
    if (outrun := kind.goal is Goal.OUTRUN) or is_omened(world):
        # A task that ends at one site keeps a little dry ground there.
        haven = next(
            (sites_of(world, site)[0] for site, count in SITES[kind.goal].items() if count == 1), None
        )
        set_out_flood(world, haven, visit.lull.flood if visit else None, outrun=outrun)


def tend_task(world: World, voyage: Voyage) -> None:
    """She cannot win as she lies dead, since a prize may heal."""
    if world.awaits_player or not world.captain.alive:
        return
    if world.flood:
        tend_flood(world, world.flood, outrun=goal_of(world) is Goal.OUTRUN)
    if world.task and world.task.tend(world):
        win_islet(world, voyage)


def goal_of(world: World) -> Goal | None:
    return world.rules.tasks[world.voyage.course.task].goal if world.voyage else None


def task_marks(world: World) -> list[TaskMark]:
    return world.task.marks(world) if world.task else []
