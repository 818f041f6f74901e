"""What sleeping enemies hear: a fight, a chase, and the captain's steps."""

from math import dist

from doppleganger.content.binds import Bind
from doppleganger.core.clock import ticks
from doppleganger.world.actors import Boss
from doppleganger.world.monsters import is_within_earshot, wake_pack
from doppleganger.world.state import World

_BETWEEN_LISTENING = ticks(0.25)


def listen(world: World) -> None:
    """All noise comes from where the captain is, so a pack that it wakes passes nothing on."""
    if world.tick % _BETWEEN_LISTENING:
        return
    sleepers = [enemy for enemy in world.active_enemies if not (enemy.awake or isinstance(enemy, Boss))]
    if not sleepers or (sense := _sense_that_hears_her(world)) is None:
        return
    at = world.captain.at
    for enemy in sleepers:
        within = enemy.stat(sense)
        could_hear = enemy.alive and not enemy.awake and dist(enemy.at, at) <= within
        if could_hear and is_within_earshot(world, at, enemy.at, within):
            wake_pack(world, enemy, cries=False)


def _sense_that_hears_her(world: World) -> Bind | None:
    captain = world.captain
    if not captain.alive:
        return None
    if any(enemy.is_bursting(world.tick) for enemy in world.active_enemies):
        return Bind.HEARS_CHASE
    if captain.casting:
        return Bind.HEARS_FIGHT
    return None if captain.running_since is None else Bind.HEARS_STEPS
