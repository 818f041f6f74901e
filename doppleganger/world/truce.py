"""The truce that a speech brings: nothing is left in the air to land on a player who has been reading."""

from doppleganger.world.actors import Actor, Boss, Enemy, Trap
from doppleganger.world.damage import stagger
from doppleganger.world.state import World


def call_truce(world: World) -> None:
    world.shots = [shot for shot in world.shots if not _is_hostile(shot.blow.attacker)]
    world.hazards = [hazard for hazard in world.hazards if not _is_hostile(hazard.blow.attacker)]
    for enemy in world.stirring:
        roaring = isinstance(enemy, Boss) and world.tick < enemy.untouchable_until
        if enemy.swing and not roaring:
            stagger(world, enemy, 0)


def _is_hostile(actor: Actor) -> bool:
    return isinstance(actor, Enemy | Trap)
