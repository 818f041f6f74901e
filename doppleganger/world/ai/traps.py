"""When the land's own dangers go off: lava vents, and ground that lies under a boss's guns."""

from pymunk import Vec2d

from doppleganger.core.clock import ticks
from doppleganger.core.isometric import in_view
from doppleganger.world.abilities.use import cooldown_of, preview_context, use
from doppleganger.world.actors import Trap
from doppleganger.world.loadout import GrantedAbility
from doppleganger.world.state import World

_LEADS_BY = 0.7
"""The gunners aim this many seconds ahead of the captain."""


def spring_traps(world: World) -> None:
    if vent := world.traps.get("vent"):
        for ability in vent.loadout.abilities:
            _spout(world, vent, ability)
    if (guns := world.traps.get("barrage")) and world.enemies:
        for ability in guns.loadout.abilities:
            _fire(world, guns, ability)


def _fire(world: World, guns: Trap, ability: GrantedAbility) -> None:
    captain, is_ready = world.captain, not guns.ticks_until_ready(ability.id, world.tick)
    if is_ready and any(area.holds(captain.at) for area in world.map.barrages):
        _go_off(world, guns, ability, captain.at + captain.stride * _LEADS_BY)


def _spout(world: World, vent: Trap, ability: GrantedAbility) -> None:
    """All vents keep the beat of the ability's cooldown, each after its own delay."""
    period = max(1, cooldown_of(world, preview_context(world, vent, ability, vent.at), ability.ability))
    for place in world.map.vents:
        if (world.tick - ticks(place.delay)) % period == 0 and in_view(place.at - world.captain.at):
            _go_off(world, vent, ability, place.at)


def _go_off(world: World, trap: Trap, ability: GrantedAbility, at: Vec2d) -> None:
    trap.at = at
    use(world, trap, ability, at, instant=True)
