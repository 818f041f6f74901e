"""How the captain's double fights. It goes by her abilities' hints, and takes them in turn."""

from pymunk import Vec2d

from doppleganger.content.abilities.ability import ATTACK, GHOST_ONLY, SIDESTEP, SKILL
from doppleganger.core.clock import ticks
from doppleganger.core.isometric import in_view
from doppleganger.world.abilities.hints import is_advised, option_of, options_of
from doppleganger.world.abilities.targeting import direction
from doppleganger.world.abilities.use import marks_the_ground, use, why_unusable
from doppleganger.world.actors import Actor, Double, Option
from doppleganger.world.ai.aiding import try_to_aid
from doppleganger.world.ai.footwork import approach, circle
from doppleganger.world.loadout import GrantedAbility
from doppleganger.world.physics.space import Layer
from doppleganger.world.state import World

_BEHIND_HER = 1.3
_CLOSE = 2.0
_CHASES_FOR_A_SKILL = ticks(1.2)
_STEPS_ASIDE = (75, -75, 180)


def is_a_preparation(granted: GrantedAbility) -> bool:
    """No rest follows an ability that only readies something, such as a charge, a guard or the ghost."""
    return not any(effect.nested() for effect in granted.ability.effects)


def duel(world: World, double: Double, target: Actor) -> None:
    if double in world.motions:
        return
    double.face(target.at)
    if not (in_view(double.at - world.captain.at) and world.physics.in_plain_sight(double.at, target.at)):
        approach(world, double, target)
        return
    is_rested = world.tick >= double.rests_until
    if is_rested and try_to_aid(world, double, target):
        return
    ready = _ready(world, double, target)
    wanted = next((each for each in ready if _is_aimed_from_itself(each)), None)
    if wanted and SKILL in wanted.granted.tags and world.tick < double.rests_until + _CHASES_FOR_A_SKILL:
        ready = [each for each in ready if ATTACK not in each.granted.tags]
    if is_rested and (choice := next((each for each in ready if _suits(world, double, each, target)), None)):
        _begin(world, double, choice, target)
    elif not _step_aside(world, double, target):
        _get_into_place(world, double, wanted.within if wanted else double.plan.stands_off, target)


def _is_aimed_from_itself(option: Option) -> bool:
    hint = option.granted.ability.hint
    return hint.purpose == "attack" and hint.from_ == "self" and not hint.before


def _ready(world: World, double: Double, target: Actor) -> list[Option]:
    """Whatever has waited longest comes first, so that it shows all that she has."""
    ready = (
        option
        for option in options_of(world, double).each
        if not double.ticks_until_ready(option.granted.id, world.tick)
        and option.granted.ability.tags.isdisjoint((GHOST_ONLY, SIDESTEP))
        and not why_unusable(world, double, option.granted, target.at)
        and is_advised(world, double, option, target, [world.captain])
    )
    return sorted(
        ready, key=lambda each: (double.ready_at.get(each.granted.id, 0), ATTACK in each.granted.tags)
    )


def _suits(world: World, double: Double, option: Option, target: Actor) -> bool:
    hint, ghost = option.granted.ability.hint, double.ghost
    if hint.purpose == "guard":
        return world.tick >= double.guards_at and _is_threatened(world, double)
    if hint.purpose == "escape":
        leads_to_her = hint.from_ == "ghost" and ghost and ghost.gap_to(target) < double.gap_to(target)
        return bool(leads_to_her) or _is_threatened(world, double)
    if hint.before:
        attacks = (each for each in double.loadout.basic_attacks.values() if hint.before & each.tags)
        return any(double.gap_to(target) <= option_of(world, double, each).within for each in attacks)
    centre = ghost if hint.from_ == "ghost" else double
    return centre is not None and option.beyond <= max(centre.gap_to(target), 0) <= option.within


def _begin(world: World, double: Double, option: Option, target: Actor) -> None:
    hint, aim = option.granted.ability.hint, target.at
    if hint.purpose == "decoy":
        aim += (direction(double.at, aim) or double.facing) * _BEHIND_HER
    elif hint.purpose == "escape":
        aim = _way_out(world, double) or aim
    use(world, double, option.granted, aim, target)


def _is_threatened(world: World, double: Double) -> bool:
    """It sees what a player would: her wind-up nearby, and her marks and shots."""
    captain = world.captain
    if captain.winding_up(world.tick) and captain.gap_to(double) < _CLOSE:
        return True
    coming = (each for each in world.shots if Layer.ENEMY in each.context.caster.foes)
    return any(shot.at.get_distance(double.at) < _CLOSE for shot in coming) or any(
        Layer.ENEMY in each.hurts and each.mark.touches(double.at, double.radius) for each in world.hazards
    )


def _step_aside(world: World, double: Double, target: Actor) -> bool:
    """A sidestep that harms nobody needs no wind-up."""
    step = double.loadout.sidestep
    if step is None or double.ticks_until_ready(step.id, world.tick) or not _is_threatened(world, double):
        return False
    if (aim := _way_out(world, double)) is None or why_unusable(world, double, step, aim):
        return False
    use(world, double, step, aim, target, instant=not marks_the_ground(step.ability))
    return True


def _way_out(world: World, double: Double) -> Vec2d | None:
    spots = (double.at + double.facing.rotated_degrees(turn) * _CLOSE for turn in _STEPS_ASIDE)
    return next((spot for spot in spots if world.captain_grid.is_clear(double.at, spot)), None)


def _get_into_place(world: World, double: Double, within: float, target: Actor) -> None:
    """It closes in for the attack that is next in turn, and otherwise circles her."""
    if double.gap_to(target) > within:
        approach(world, double, target)
    elif within > _CLOSE:
        circle(world, double, target, min(double.plan.stands_off, within))
