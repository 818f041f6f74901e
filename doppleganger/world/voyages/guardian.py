"""The goal `guardian`: a boss sleeps in its arena until she comes near or takes aim at it."""

from doppleganger.campaign.voyage import Voyage
from doppleganger.content.voyages import TaskKind
from doppleganger.islets.brief import GUARDIAN
from doppleganger.world.abilities.targeting import is_on_captains_side
from doppleganger.world.actors import Boss
from doppleganger.world.ai.bosses import wake_boss
from doppleganger.world.monsters import spawn
from doppleganger.world.state import World
from doppleganger.world.tasking import Report, TaskMark
from doppleganger.world.voyages.common import sites_of
from doppleganger.world.zone.spawning import free_pack_number

_WAKES_WITHIN, _FEELS_WITHIN = 5.5, 2.0


class Guardian:
    def __init__(self, world: World, voyage: Voyage, kind: TaskKind) -> None:
        if guardian := world.guardian:
            spawn(world, guardian.enemy, sites_of(world, GUARDIAN)[0], free_pack_number(world))

    def tend(self, world: World) -> bool:
        if (boss := world.boss) and not boss.awake and _is_disturbed(world, boss):
            wake_boss(world)
        return not world.bosses

    def marks(self, world: World) -> list[TaskMark]:
        return [TaskMark("face", boss.at) for boss in world.bosses if not boss.awake]

    def report(self, world: World) -> Report:
        return Report("task/guardian/find")

    def state(self) -> tuple[object, ...]:
        return ()


def _is_disturbed(world: World, boss: Boss) -> bool:
    """Nothing hits a sleeping boss, so it wakes to whatever of hers comes close."""
    captain = world.captain
    threats = [
        *(shot.at for shot in world.shots if is_on_captains_side(shot.context.caster)),
        *(hazard.mark.at for hazard in world.hazards if is_on_captains_side(hazard.context.caster)),
        *(each.at for each in (world.ghost, *world.allies) if each),
    ]
    return captain.gap_to(boss) < _WAKES_WITHIN or any(
        at.get_distance(boss.at) < boss.radius + _FEELS_WITHIN for at in threats
    )
