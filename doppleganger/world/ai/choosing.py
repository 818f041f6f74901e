"""How a monster picks its target, and one of its abilities by their hints."""

from math import dist

from doppleganger.content.binds import Bind
from doppleganger.core.clock import ticks
from doppleganger.core.isometric import in_view
from doppleganger.core.words import AttackKind
from doppleganger.world.abilities.hints import is_advised, options_of, priority_of
from doppleganger.world.abilities.use import use
from doppleganger.world.actors import Actor, Boss, Enemy, Monster, Option
from doppleganger.world.state import World


def target_of(world: World, enemy: Enemy, lure: float | None = None) -> Actor:
    """The ghost draws an enemy from as far as its `lure`, and a nearer ally draws any but a boss."""
    ghost = world.ghost
    target: Actor = world.captain
    if enemy.stat(Bind.IGNORES_GHOST):
        return target
    if ghost and enemy.kind.hunts_ghost and dist(enemy.at, ghost.at) <= enemy.stat(Bind.PURSUIT):
        return ghost
    if world.tick < enemy.provoked_until:
        return target
    if (defence := world.questing.defence) and defence.ward.alive and enemy in defence.raiders:
        target = defence.ward
    if enemy.kind.tactics == "marksman":
        # The ghost is for standing in a marksman's way.
        ghost = None
    if ghost and not (isinstance(enemy, Boss) and enemy.phase >= enemy.plan.fooled_for):
        lure = world.captain.stat(Bind.GHOST_LURE) if lure is None else lure
        target = ghost if dist(enemy.at, ghost.at) <= lure else target
    if world.allies and not isinstance(enemy, Boss):
        return min((target, *world.allies), key=lambda each: dist(enemy.at, each.at))
    return target


def usable_on(world: World, monster: Monster, target: Actor, *, at_full_reach: bool = False) -> list[Option]:
    """Return the abilities that are ready, and whose hints suit the target."""
    gap, tick, ready_at = max(monster.gap_to(target), 0), world.tick, monster.ready_at
    return [
        option
        for option in options_of(world, monster).each
        if tick >= ready_at.get(option.granted.id, 0)
        and option.beyond <= gap <= (option.reach if at_full_reach else option.within)
        and is_advised(world, monster, option, target)
    ]


def has_ability_ready(world: World, monster: Monster) -> bool:
    ready_at = monster.ready_at
    return any(world.tick >= ready_at.get(each.id, 0) for each in monster.loadout.abilities)


def best_of(world: World, monster: Monster, options: list[Option], target: Actor) -> Option:
    if len(options) == 1:
        return options[0]
    priorities = [priority_of(world, monster, option, target) for option in options]
    best = [
        option for option, priority in zip(options, priorities, strict=True) if priority == max(priorities)
    ]
    return world.dice.combat.choice(best)


def try_to_attack(world: World, monster: Monster, target: Actor, *, at_full_reach: bool = False) -> bool:
    """No attack starts off the screen, and common enemies take turns with their blows."""
    options = usable_on(world, monster, target, at_full_reach=at_full_reach)
    takes_turns = isinstance(monster, Enemy) and not monster.strong
    if takes_turns and world.tick < target.next_blow_at:
        options = [option for option in options if AttackKind.MELEE not in option.granted.tags]
    if not options or not in_view(monster.at - world.captain.at):
        return False
    attack = best_of(world, monster, options, target).granted
    if takes_turns and AttackKind.MELEE in attack.tags:
        target.next_blow_at = world.tick + ticks(monster.stat(Bind.TURN_SECONDS))
    use(world, monster, attack, target.at, target)
    return True
