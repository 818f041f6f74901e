"""The dangers of the land itself: lava vents, and ground that lies under a boss's guns."""

from pymunk import Vec2d

from doppleganger.content.binds import Bind
from doppleganger.core.clock import ticks
from doppleganger.core.isometric import in_view
from doppleganger.world.actors import Trap
from doppleganger.world.damage import blow_of
from doppleganger.world.marks import FROM_AFAR, Hazard, Mark
from doppleganger.world.state import World

_LEADS_HER_BY = 0.7
"""The share of her walk, until a cannonball lands, that the gunners allow for."""


def spring_traps(world: World) -> None:
    captain = world.captain
    if vent := world.traps.get("vent"):
        period = _period(vent)
        for place in world.map.vents:
            if (world.tick - ticks(place.delay)) % period == 0 and in_view(place.at - captain.at):
                _mark(world, vent, place.at, "vent")
    cannon = world.traps.get("barrage")
    manned = cannon and world.tick >= cannon.ready and world.enemies
    if cannon and manned and any(area.holds(captain.at) for area in world.map.barrages):
        cannon.ready = world.tick + _period(cannon)
        ahead = captain.stride * cannon.stat(Bind.LOB_SECONDS) * _LEADS_HER_BY
        _mark(world, cannon, captain.at + ahead, "explosion", "cannonball")


def _period(trap: Trap) -> int:
    return max(1, ticks(1 / trap.stat(Bind.CADENCE)))


def _mark(world: World, trap: Trap, at: Vec2d, look: str, missile: str = "") -> None:
    world.hazards.append(
        Hazard(
            mark=Mark("circle", at, trap.stat(Bind.BLAST_RADIUS)),
            blow=blow_of(world, trap, Bind.BLAST_DAMAGE, trap.stat(Bind.BLAST_KNOCKBACK)),
            hurts=trap.foes,
            began=world.tick,
            lands=world.tick + ticks(trap.stat(Bind.LOB_SECONDS)),
            look=look,
            missile=missile,
            thrown_from=at + FROM_AFAR,
        )
    )
