"""Skills that strike all round a spot."""

from collections.abc import Iterator

from doppleganger.content.binds import Bind
from doppleganger.core.clock import ticks
from doppleganger.core.events import Burst
from doppleganger.world.actors import Actor, Ghost
from doppleganger.world.damage import blow_of, hit, kill, stagger
from doppleganger.world.state import World


def whirlwind(world: World) -> None:
    """With a pull, it drags enemies in instead of pushing them away."""
    for actor in filter(None, (world.captain, world.mirror)):
        pull = actor.stat(Bind.WHIRL_PULL)
        knockback = -pull if pull else actor.stat(Bind.KNOCKBACK)
        actor.swing = None
        _strike_round(
            world, actor, "whirlwind", actor.stat(Bind.WHIRL_RADIUS), actor.stat(Bind.WHIRL_DAMAGE), knockback
        )


def paralyse(world: World, ghost: Ghost) -> None:
    captain = world.captain
    for centre in [ghost, captain] if captain.stat(Bind.STUN_TWICE) else [ghost]:
        _stun_round(world, centre, captain.stat(Bind.STUN_SECONDS))


def self_destruct(world: World, ghost: Ghost) -> None:
    captain = world.captain
    radius, damage = captain.stat(Bind.BLAST_RADIUS), captain.stat(Bind.BLAST_DAMAGE)
    _strike_round(world, ghost, "blast", radius, damage, captain.stat(Bind.BLAST_KNOCKBACK))
    kill(world, ghost)
    if captain.stat(Bind.BLAST_RECALL):
        for skill, kind in world.rules.skills.items():
            if kind.behaviour == "clone":
                captain.cooldowns.pop(skill, None)


def swap_blast(world: World, ghost: Ghost) -> None:
    captain = world.captain
    if seconds := captain.stat(Bind.SWAP_STUN):
        _stun_round(world, ghost, seconds)
    if damage := captain.stat(Bind.SWAP_DAMAGE):
        for end in (captain, ghost):
            _strike_round(
                world, end, "swap_blast", captain.stat(Bind.SWAP_RADIUS), damage, captain.stat(Bind.KNOCKBACK)
            )


def _stun_round(world: World, centre: Actor, seconds: float) -> None:
    world.emit(Burst("paralysis", centre.id, centre.at))
    for enemy in _enemies_round(world, centre, world.captain.stat(Bind.STUN_RADIUS)):
        if world.tick >= enemy.untouchable_until:
            stunned = world.formula("stunned", seconds=seconds, weight=enemy.stat(Bind.WEIGHT))
            stagger(world, enemy, ticks(stunned))


def _strike_round(
    world: World, centre: Actor, look: str, radius: float, damage: float, knockback: float
) -> None:
    world.emit(Burst(look, centre.id, centre.at))
    blow = blow_of(world, centre, damage, knockback)
    for enemy in _enemies_round(world, centre, radius):
        hit(world, blow, enemy, (enemy.at - centre.at).normalized())


def _enemies_round(world: World, centre: Actor, radius: float) -> Iterator[Actor]:
    near = [world.actors[each] for each in world.physics.bodies_near(centre.at, radius, centre.foes)]
    return (enemy for enemy in near if world.physics.in_plain_sight(centre.at, enemy.at))
