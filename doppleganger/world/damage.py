"""What a hit does. The arithmetic is the rules pack's `formulas.json`."""

from pymunk import Vec2d

from doppleganger.content.binds import Bind
from doppleganger.core.clock import ticks
from doppleganger.core.elements import Affinity, Element, affinity
from doppleganger.core.events import Alerted, Died, Dodged, Hit, Reckoning
from doppleganger.core.words import AttackKind
from doppleganger.world.actors import SUMMONED, Actor, Blow, Boss, Captain, Dummy, Enemy, Ghost, Keg
from doppleganger.world.marks import Hazard, Mark
from doppleganger.world.physics.space import Layer
from doppleganger.world.state import World
from doppleganger.world.zone.loot import reward_kill


def blow_of(
    world: World,
    attacker: Actor,
    stat: Bind,
    knockback: float,
    stagger: float = 0,
    kind: AttackKind = AttackKind.MELEE,
    *,
    share: float = 1,
    powered_by: Actor | None = None,
) -> Blow:
    """Its damage is a share of a stat of the attacker's, or of whoever powers it.

    Hers and the ghost's have the element of her weapon of that kind.
    """
    damage = (powered_by or attacker).stat(stat) * share
    element, magic = None, False
    if isinstance(attacker, Enemy):
        element, magic = attacker.element, attacker.kind.magic
    elif isinstance(attacker, Captain | Ghost):
        element = world.campaign.weapon_element(kind)
    chance, critical_damage = attacker.stat(Bind.CRITICAL_CHANCE), attacker.stat(Bind.CRITICAL_DAMAGE)
    return Blow(
        attacker,
        damage,
        chance,
        critical_damage,
        knockback,
        stagger,
        element,
        magic,
        world.rules.pack.binds[stat],
        share,
    )


def hit(world: World, blow: Blow, target: Actor, direction: Vec2d) -> None:
    if not target.alive:
        return
    if isinstance(target, Keg):
        _light_fuse(world, target)
        return
    if world.tick < target.untouchable_until or (isinstance(target, Boss) and not target.awake):
        world.emit(Dodged(target.id))
        return
    outcome = _rolled(world, blow, target, direction)
    world.emit(outcome)
    if outcome.critical and blow.attacker is world.captain:
        _hasten_skills(world.captain)
    if not isinstance(target, Dummy):
        _wound(world, blow, target, outcome.damage, direction)


def _rolled(world: World, blow: Blow, target: Actor, direction: Vec2d) -> Hit:
    working: list[Reckoning] = []

    def apply(formula: str, **inputs: float) -> None:
        inputs["damage"] = working[-1].result if working else blow.damage
        working.append(Reckoning(formula, inputs, world.formula(formula, **inputs)))

    apply("damage_roll")
    if critical := world.dice.combat.random() * 100 < blow.critical_chance:
        apply("critical_hit", critical_damage=blow.critical_damage)
    if (met := affinity(blow.element, _elements_of(world, target))) is not Affinity.NEUTRAL:
        apply("elemental_hit", part=blow.attacker.stat(Bind.ELEMENTAL_PART), times=int(met))
    if shielded := isinstance(target, Boss) and target.blocks(direction, world.tick):
        apply("shielded")
    if (step := world.campaign.progress.difficulty.step) and not isinstance(target, Dummy):
        apply("difficulty_dealt" if isinstance(target, Enemy) else "difficulty_taken", difficulty=step)
    apply("damage_taken", protection=target.stat(Bind.MAGIC_RESISTANCE if blow.magic else Bind.DEFENCE))
    taken = round(working[-1].result)
    return Hit(
        blow.attacker.id,
        target.id,
        taken,
        critical,
        blow.element,
        met,
        shielded,
        magic=blow.magic,
        stat=blow.stat,
        share=blow.share,
        working=tuple(working),
    )


def _elements_of(world: World, target: Actor) -> list[Element]:
    if isinstance(target, Captain | Ghost):
        return world.campaign.armour_elements()
    return [target.element] if isinstance(target, Enemy) and target.element else []


def _wound(world: World, blow: Blow, target: Actor, damage: int, direction: Vec2d) -> None:
    if not (target is world.captain and world.campaign.invulnerable):
        target.health.adjust(-damage)
    weight = target.stat(Bind.WEIGHT)
    if isinstance(target, Ghost):
        _prick(world, target, blow.attacker)
    else:
        target.shove += direction * world.formula("knocked_back", knockback=blow.knockback, weight=weight)
    # Only a stun stops a boss.
    if blow.stagger and not isinstance(target, Boss):
        stagger(world, target, ticks(world.formula("staggered", stagger=blow.stagger, weight=weight)))
    if isinstance(target, Enemy):
        wake_pack(world, target)
    if target.health.current <= 0:
        kill(world, target)


def _prick(world: World, ghost: Ghost, attacker: Actor) -> None:
    if isinstance(attacker, Enemy) and world.captain.stat(Bind.GHOST_THORNS):
        thorns = blow_of(world, ghost, Bind.GHOST_THORNS, 0, powered_by=world.captain)
        hit(world, thorns, attacker, (attacker.at - ghost.at).normalized())


def _hasten_skills(captain: Captain) -> None:
    if haste := ticks(captain.stat(Bind.CRITICAL_HASTE)):
        captain.cooldowns = {skill: ready - haste for skill, ready in captain.cooldowns.items()}


def stagger(world: World, target: Actor, duration: int) -> None:
    """It drops its attack, and does nothing for that many ticks."""
    target.staggered_until = max(target.staggered_until, world.tick + duration)
    target.swing = None
    if isinstance(target, Boss):
        target.dash = target.follow_up = None
        # What it has thrown or called down still lands.
        world.hazards = [hazard for hazard in world.hazards if not hazard.needs(target, world.tick)]


def wake_pack(world: World, enemy: Enemy) -> None:
    for mate in world.enemies:
        if mate.pack == enemy.pack and not mate.awake:
            mate.awake = True
            world.stir(mate)
            world.emit(Alerted(mate.id))


def kill(world: World, actor: Actor) -> None:
    actor.died_at, actor.swing = world.tick, None
    world.physics.remove(actor.circle)
    world.emit(Died(actor.id))
    if isinstance(actor, Enemy):
        world.enemies.remove(actor)
        world.stirring = [enemy for enemy in world.stirring if enemy is not actor]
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
            blow=blow_of(world, keg, Bind.BLAST_DAMAGE, keg.stat(Bind.BLAST_KNOCKBACK)),
            hurts=Layer.CAPTAIN | Layer.GHOST | Layer.ENEMY | Layer.KEG,
            began=world.tick,
            lands=world.tick + ticks(keg.stat(Bind.LOB_SECONDS)),
            look="keg_explosion",
        )
    )
