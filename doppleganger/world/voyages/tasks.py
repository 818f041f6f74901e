"""Setting out an islet's task, and seeing it through."""

from doppleganger.campaign.voyage import Voyage
from doppleganger.core.words import Goal
from doppleganger.islets.brief import GUARDIAN
from doppleganger.maps.sites import sites_named
from doppleganger.world.ai.bosses import wake_boss
from doppleganger.world.monsters import spawn
from doppleganger.world.state import World
from doppleganger.world.voyages.beacon import raise_beacon, win_islet
from doppleganger.world.zone.spawning import free_pack_number

_GUARDIAN_WAKES_WITHIN = 5.5


def set_out_task(world: World, voyage: Voyage) -> None:
    """This follows the filling of the islet, on landing or from a checkpoint."""
    if voyage.won:
        raise_beacon(world)
    elif guardian := world.guardian:
        at = (*sites_named(world.map, GUARDIAN), world.map.start)[0]
        spawn(world, guardian.enemy, at, free_pack_number(world))


def tend_task(world: World, voyage: Voyage) -> None:
    goal = world.rules.tasks[voyage.course.task].goal
    if (boss := world.boss) and world.captain.gap_to(boss) < _GUARDIAN_WAKES_WITHIN:
        wake_boss(world)
    if not (voyage.won or (world.bosses if goal is Goal.GUARDIAN else world.enemies)):
        win_islet(world, voyage)
