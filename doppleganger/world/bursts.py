"""Skills that strike all round a spot."""

from collections.abc import Iterator

from doppleganger.content.binds import Bind
from doppleganger.core.clock import ticks
from doppleganger.core.events import Burst
from doppleganger.world.actors import Actor, Blow, Ghost
from doppleganger.world.damage import blow_of, hit, kill, stagger
from doppleganger.world.state import World


def whirlwind(world: World) -> None:
    """With a pull, it drags enemies in instead of pushing them away."""
    for actor in filter(None, (world.captain, world.mirror)):
        pull = actor.stat(Bind.WHIRL_PULL)
        knockback = -pull if pull else actor.stat(Bind.KNOCKBACK)
        actor.swing = None
        blow = blow_of(world, actor, Bind.WHIRL_DAMAGE, knockback)
        _strike_round(world, blow, "whirlwind", actor.stat(Bind.WHIRL_RADIUS))


def paralyse(world: World, ghost: Ghost) -> None:
    captain = world.captain
    for centre in [ghost, captain] if captain.stat(Bind.STUN_TWICE) else [ghost]:
        _stun_round(world, centre, captain.stat(Bind.STUN_SECONDS))


def self_destruct(world: World, ghost: Ghost) -> None:
    captain = world.captain
    blow = blow_of(world, ghost, Bind.BLAST_DAMAGE, captain.stat(Bind.BLAST_KNOCKBACK), powered_by=captain)
    _strike_round(world, blow, "blast", captain.stat(Bind.BLAST_RADIUS))
    kill(world, ghost)
    if captain.stat(Bind.BLAST_RECALL):
        for skill, kind in world.rules.skills.items():
            if kind.behaviour == "clone":
                captain.cooldowns.pop(skill, None)


def swap_blast(world: World, ghost: Ghost) -> None:
    captain = world.captain
    if seconds := captain.stat(Bind.SWAP_STUN):
        _stun_round(world, ghost, seconds)
    if captain.stat(Bind.SWAP_DAMAGE):
        for end in (captain, ghost):
            blow = blow_of(world, end, Bind.SWAP_DAMAGE, captain.stat(Bind.KNOCKBACK), powered_by=captain)
            _strike_round(world, blow, "swap_blast", captain.stat(Bind.SWAP_RADIUS))


def _stun_round(world: World, centre: Actor, seconds: float) -> None:
    world.emit(Burst("paralysis", centre.id, centre.at))
    for enemy in _enemies_round(world, centre, world.captain.stat(Bind.STUN_RADIUS)):
        if world.tick >= enemy.untouchable_until:
            stunned = world.formula("stunned", seconds=seconds, weight=enemy.stat(Bind.WEIGHT))
            stagger(world, enemy, ticks(stunned))


def _strike_round(world: World, blow: Blow, look: str, radius: float) -> None:
    centre = blow.attacker
    world.emit(Burst(look, centre.id, centre.at))
    for enemy in _enemies_round(world, centre, radius):
        hit(world, blow, enemy, (enemy.at - centre.at).normalized())


def _enemies_round(world: World, centre: Actor, radius: float) -> Iterator[Actor]:
    near = [world.actors[each] for each in world.physics.bodies_near(centre.at, radius, centre.foes)]
    return (enemy for enemy in near if world.physics.in_plain_sight(centre.at, enemy.at))
