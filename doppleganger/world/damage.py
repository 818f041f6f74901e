"""What a hit does. The arithmetic is the rules pack's `formulas.json`."""

from pymunk import Vec2d

from doppleganger.content.binds import Bind
from doppleganger.core.clock import ticks
from doppleganger.core.events import Alerted, Died, Dodged, Hit
from doppleganger.world.actors import SUMMONED, Actor, Blow, Boss, Dummy, Enemy, Ghost, Keg
from doppleganger.world.marks import Hazard, Mark
from doppleganger.world.physics import Layer
from doppleganger.world.spoils import reward_kill
from doppleganger.world.state import World


def blow_of(attacker: Actor, damage: float, knockback: float, stagger: float = 0) -> Blow:
    critical_chance, critical_damage = (
        attacker.stat(Bind.CRITICAL_CHANCE),
        attacker.stat(Bind.CRITICAL_DAMAGE),
    )
    return Blow(attacker, damage, critical_chance, critical_damage, knockback, stagger)


def hit(world: World, blow: Blow, target: Actor, direction: Vec2d) -> None:
    if not target.alive:
        return
    if isinstance(target, Keg):
        _light_fuse(world, target)
        return
    if world.tick < target.untouchable_until or (isinstance(target, Boss) and not target.awake):
        world.emit(Dodged(target.id))
        return
    rolled = world.formula("damage_roll", damage=blow.damage)
    critical = world.dice.combat.random() * 100 < blow.critical_chance
    if critical:
        rolled = world.formula("critical_hit", damage=rolled, critical_damage=blow.critical_damage)
    damage = round(world.formula("damage_taken", damage=rolled, protection=target.stat(Bind.DEFENCE)))
    world.emit(Hit(blow.attacker.id, target.id, damage, critical))
    if isinstance(target, Dummy):
        return
    target.health.adjust(-damage)

    weight = target.stat(Bind.WEIGHT)
    if not isinstance(target, Ghost):
        target.shove += direction * world.formula("knocked_back", knockback=blow.knockback, weight=weight)
    if blow.stagger:
        stagger(world, target, ticks(world.formula("staggered", stagger=blow.stagger, weight=weight)))
    if isinstance(target, Enemy):
        wake_pack(world, target)
    if target.health.current <= 0:
        kill(world, target)


def stagger(world: World, target: Actor, duration: int) -> None:
    """It drops its attack, and does nothing for that many ticks."""
    target.staggered_until = max(target.staggered_until, world.tick + duration)
    target.swing = None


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
        if isinstance(actor, Boss):
            world.hazards = [hazard for hazard in world.hazards if hazard.blow.attacker is not actor]
            for follower in [enemy for enemy in world.enemies if enemy.pack == SUMMONED]:
                kill(world, follower)
        reward_kill(world, actor)
    elif isinstance(actor, Ghost):
        actor.sheet.close()
        world.ghost = None


def _light_fuse(world: World, keg: Keg) -> None:
    """Its blast spares nobody, other kegs included."""
    kill(world, keg)
    world.hazards.append(
        Hazard(
            mark=Mark("circle", keg.at, keg.stat(Bind.BLAST_RADIUS)),
            blow=blow_of(keg, keg.stat(Bind.BLAST_DAMAGE), keg.stat(Bind.BLAST_KNOCKBACK)),
            hurts=Layer.CAPTAIN | Layer.GHOST | Layer.ENEMY | Layer.KEG,
            began=world.tick,
            lands=world.tick + ticks(keg.stat(Bind.LOB_SECONDS)),
            look="keg_explosion",
        )
    )
