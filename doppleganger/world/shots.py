"""Bullets, pellets and coconuts. They are swept along their path, so nothing is too fast to hit."""

from dataclasses import replace

from pymunk import Vec2d

from doppleganger.content.binds import LARGEST_NUMBER, Bind
from doppleganger.core.clock import TICK, ticks
from doppleganger.core.events import ShotBounced, ShotEnded
from doppleganger.core.vectors import heading_of, vector
from doppleganger.core.words import AttackKind
from doppleganger.world.actors import Blow, Enemy
from doppleganger.world.damage import blow_of, hit
from doppleganger.world.marks import Hazard, Mark
from doppleganger.world.physics.space import Layer
from doppleganger.world.state import Shot, World

_WAVE_SPEED, _WAVE_RANGE = 10, 5
_FIRE_RADIUS, _FIRE_BURNS = 0.9, ticks(2)


def fire(world: World, blow: Blow) -> None:
    """The pellets fan out evenly."""
    shooter = blow.attacker
    pellets, spread = round(shooter.stat(Bind.PELLETS)), shooter.stat(Bind.SPREAD)
    reach, pierce, bounces = (shooter.stat(bind) for bind in (Bind.SHOT_RANGE, Bind.PIERCE, Bind.BOUNCES))
    for pellet in range(pellets):
        heading = shooter.facing.rotated_degrees(spread * ((pellet + 0.5) / pellets - 0.5))
        velocity = heading * shooter.stat(Bind.SHOT_SPEED)
        world.shots.append(
            Shot(
                blow, shooter.at, velocity, reach, round(pierce), round(bounces), shooter.missile, world.tick
            )
        )
    if shooter.stat(Bind.SHOT_BURNS):
        _set_alight(world, blow_of(world, shooter, Bind.SHOT_BURNS, 0, kind=AttackKind.SHOT), reach)


def throw_wave(world: World, blow: Blow) -> None:
    """Some swords send a share of each blow flying on, through all in its path."""
    striker = blow.attacker
    if share := striker.stat(Bind.BLOW_WAVE):
        wave = replace(
            blow, damage=blow.damage * share / 100, share=blow.share * share / 100, knockback=0, stagger=0
        )
        velocity = striker.facing * _WAVE_SPEED
        world.shots.append(
            Shot(wave, striker.at, velocity, _WAVE_RANGE, LARGEST_NUMBER, 0, "slug", world.tick)
        )


def _set_alight(world: World, blow: Blow, reach: float) -> None:
    """Under the first enemy in the line of fire."""
    shooter = blow.attacker
    end = shooter.at + shooter.facing * reach
    _, at = next(world.physics.sweep(shooter.at, end, Layer.ENEMY), (None, end))
    world.hazards.append(
        Hazard(
            mark=Mark("circle", at, _FIRE_RADIUS),
            blow=blow,
            hurts=Layer.ENEMY,
            began=world.tick,
            lands=world.tick,
            ends=world.tick + _FIRE_BURNS,
            look="fire_pool",
        )
    )


def lob(world: World, blow: Blow, at: Vec2d) -> None:
    """Over everything, to burst on the spot that it marks."""
    thrower = blow.attacker
    world.hazards.append(
        Hazard(
            mark=Mark("circle", at, thrower.stat(Bind.BLAST_RADIUS)),
            blow=blow,
            hurts=thrower.foes,
            began=world.tick,
            lands=world.tick + ticks(thrower.stat(Bind.LOB_SECONDS)),
            look=thrower.kind.blast if isinstance(thrower, Enemy) else "explosion",
            missile=thrower.missile,
            thrown_from=thrower.at,
        )
    )


def advance_shots(world: World) -> None:
    flying = []
    for shot in world.shots:
        if _fly(world, shot):
            flying.append(shot)
        else:
            world.emit(ShotEnded(shot.at, shot.missile))
    world.shots = flying


def _fly(world: World, shot: Shot) -> bool:
    x, y, speed = heading_of(*shot.velocity)
    length = min(speed * TICK, shot.range_left)
    end = vector((shot.at.x + x * length, shot.at.y + y * length))
    for met, where in list(world.physics.sweep(shot.at, end, shot.blow.attacker.foes)):
        if met in shot.struck:
            continue
        if met is not None:
            shot.struck.append(met)
            hit(world, shot.blow, world.actors[met], Vec2d(x, y))
        if met is None or not shot.pierce:
            shot.at = where
            return met is not None and _bounce(world, shot)
        shot.pierce -= 1
    shot.at = end
    shot.range_left -= length
    return shot.range_left > 0


def _bounce(world: World, shot: Shot) -> bool:
    """Toward the nearest enemy that it has not hit, or with `rebound` any but the last."""
    shooter = shot.blow.attacker
    if shooter.stat(Bind.REBOUND):
        del shot.struck[:-1]
    reach = shooter.stat(Bind.BOUNCE_RANGE)
    if not shot.bounces or (target := world.nearest_foe(shot.at, reach, but=shot.struck)) is None:
        return False
    shot.velocity = Vec2d(shot.velocity.length, 0).rotated((target.at - shot.at).angle)
    shot.bounces, shot.range_left = shot.bounces - 1, reach + target.radius
    world.emit(ShotBounced(shot.at))
    return True
