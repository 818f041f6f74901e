"""Bullets, pellets and coconuts. They are swept along their path, so nothing is too fast to hit."""

from doppleganger.content.binds import Bind
from doppleganger.core.clock import TICK
from doppleganger.core.events import ShotEnded
from doppleganger.world.damage import hit
from doppleganger.world.state import Blow, Shot, World


def fire(world: World, blow: Blow) -> None:
    """The pellets fan out evenly."""
    shooter = blow.attacker
    pellets, spread = round(shooter.stat(Bind.PELLETS)), shooter.stat(Bind.SPREAD)
    reach, pierce = shooter.stat(Bind.SHOT_RANGE), round(shooter.stat(Bind.PIERCE))
    for pellet in range(pellets):
        heading = shooter.facing.rotated_degrees(spread * ((pellet + 0.5) / pellets - 0.5))
        world.shots.append(Shot(blow, shooter.at, heading * shooter.stat(Bind.SHOT_SPEED), reach, pierce))


def advance_shots(world: World) -> None:
    flying = []
    for shot in world.shots:
        if _fly(world, shot):
            flying.append(shot)
        else:
            world.emit(ShotEnded(shot.at, shot.blow.attacker.missile))
    world.shots = flying


def _fly(world: World, shot: Shot) -> bool:
    heading = shot.velocity.normalized()
    length = min(shot.velocity.length * TICK, shot.range_left)
    end = shot.at + heading * length
    for met, where in list(world.physics.sweep(shot.at, end, shot.blow.attacker.foes)):
        if met in shot.struck:
            continue
        if met is not None:
            shot.struck.append(met)
            hit(world, shot.blow, world.actors[met], heading)
        if met is None or len(shot.struck) > shot.pierce:
            shot.at = where
            return False
    shot.at = end
    shot.range_left -= length
    return shot.range_left > 0
