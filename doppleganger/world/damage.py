"""What a hit does. The arithmetic is the rules pack's `formulas.json`."""

from pymunk import Vec2d

from doppleganger.content.binds import Bind
from doppleganger.core.clock import ticks
from doppleganger.core.events import Alerted, Died, Dodged, Hit
from doppleganger.world.actors import Actor, Enemy, Ghost
from doppleganger.world.spoils import reward_kill
from doppleganger.world.state import Blow, World


def hit(world: World, blow: Blow, target: Actor, direction: Vec2d) -> None:
    if world.tick < target.untouchable_until:
        world.emit(Dodged(target.id))
        return
    rolled = world.formula("damage_roll", damage=blow.damage)
    critical = world.dice.combat.random() * 100 < blow.critical_chance
    if critical:
        rolled = world.formula("critical_hit", damage=rolled, critical_damage=blow.critical_damage)
    damage = round(world.formula("damage_taken", damage=rolled, protection=target.stat(Bind.DEFENCE)))
    target.health.adjust(-damage)
    world.emit(Hit(blow.attacker.id, target.id, damage, critical))

    weight = target.stat(Bind.WEIGHT)
    if not isinstance(target, Ghost):
        target.shove += direction * world.formula("knocked_back", knockback=blow.knockback, weight=weight)
    if blow.stagger:
        target.staggered_until = world.tick + ticks(
            world.formula("staggered", stagger=blow.stagger, weight=weight)
        )
        target.swing = None
    if isinstance(target, Enemy):
        wake_pack(world, target)
    if target.health.current <= 0:
        kill(world, target)


def wake_pack(world: World, enemy: Enemy) -> None:
    for mate in world.enemies:
        if mate.pack == enemy.pack and not mate.awake:
            mate.awake = True
            world.emit(Alerted(mate.id))


def kill(world: World, actor: Actor) -> None:
    actor.died_at, actor.swing = world.tick, None
    world.physics.remove(actor.circle)
    world.emit(Died(actor.id))
    if isinstance(actor, Enemy):
        world.enemies.remove(actor)
        reward_kill(world, actor)
    elif isinstance(actor, Ghost):
        actor.sheet.close()
        world.ghost = None
