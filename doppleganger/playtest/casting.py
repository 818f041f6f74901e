"""When the bot uses a skill, and where it aims. It goes by each ability's hint, and knows none by name."""

from collections.abc import Iterator

from pymunk import Vec2d

from doppleganger.content.abilities.ability import ATTACK, GHOST_ONLY, SKILL
from doppleganger.content.binds import Bind
from doppleganger.core.commands import Cast, Command
from doppleganger.core.words import AttackKind
from doppleganger.playtest.builds import Build
from doppleganger.playtest.dodging import Dangers
from doppleganger.playtest.perception import Perception
from doppleganger.world.abilities.hints import is_advised, options_of
from doppleganger.world.abilities.skills import ability_of
from doppleganger.world.abilities.use import mana_cost, preview_context, why_unusable
from doppleganger.world.actors import Boss, Enemy, Option
from doppleganger.world.loadout import GrantedAbility
from doppleganger.world.state import World

_BAIT_DISTANCE, _FIGHTING_DISTANCE = 2.9, 0.7
_ABOUT_TO_STRIKE = 1.5
_BACKS_OFF = (1.5,)


def escape(world: World, dangers: Dangers, way_out: Vec2d | None) -> list[Command]:
    """Uses an escape that leads to safe ground, if the captain has one ready."""
    for key, option in _usable(world):
        hint = option.granted.ability.hint
        goal = (world.ghost and world.ghost.at) if hint.from_ == "ghost" else way_out
        if hint.purpose == "escape" and goal and not dangers.at(goal):
            return [Cast(key, world.captain.at if hint.from_ == "ghost" else goal)]
    return []


def cast_a_skill(world: World, perception: Perception, build: Build, target: Enemy) -> list[Command]:
    awake = [enemy for enemy in perception.enemies if enemy.awake and world.tick >= enemy.untouchable_until]
    for key, option in reversed(list(_usable(world))) if awake else ():
        is_withheld = option.granted.id in build.withholds and not _insists(build, option.granted)
        if is_withheld or not _can_spare(world, build, option):
            continue
        if option.granted.ability.hint.purpose == "decoy":
            aim = _decoy_aim(world, perception, build, option, awake)
        else:
            aim = _attack_aim(world, build, option, awake, target)
        if aim is not None:
            return [Cast(key, aim)]
    return []


def get_in_range(world: World, build: Build, dangers: Dangers, target: Enemy) -> Vec2d | None:
    """Return where to walk, if only the distance keeps her from an ability that she insists on."""
    captain, gap = world.captain, max(world.captain.gap_to(target), 0)
    for option in options_of(world, captain).each:
        ability, hint = option.granted, option.granted.ability.hint
        is_aimed_by_her = hint.from_ == "self" and hint.purpose != "decoy" and not hint.before
        is_special = ability.tags.isdisjoint({ATTACK, GHOST_ONLY})
        if not (is_aimed_by_her and is_special and _insists(build, ability)):
            continue
        if why_unusable(world, captain, ability, target.at) is None and _can_spare(world, build, option):
            if gap >= option.within:
                return target.at
            if gap < option.beyond:
                return dangers.way_out(captain.at - target.at, _BACKS_OFF)
    return None


def _usable(world: World) -> Iterator[tuple[int, Option]]:
    """There is none while a skill winds up, since another would cut it short."""
    captain, casting = world.captain, world.captain.casting
    if casting and casting.granted and SKILL in casting.granted.tags and captain.winding_up(world.tick):
        return
    for key, skill in enumerate(world.campaign.progress.skill_keys):
        if (ability := ability_of(world, skill)) and why_unusable(
            world, captain, ability, captain.at
        ) is None:
            yield key, next(option for option in options_of(world, captain).each if option.granted is ability)


def _insists(build: Build, ability: GrantedAbility) -> bool:
    return ability.granter in build.insists_on or ability.id in build.insists_on


def _can_spare(world: World, build: Build, option: Option) -> bool:
    """She keeps back the mana for her decoy if she is careful, and for what she insists on.

    Of the abilities that she insists on, the one that has been ready for longest has the first claim.
    """
    captain, ability = world.captain, option.granted
    claims = [each for each in captain.loadout.abilities if each is not ability and _insists(build, each)]
    if _insists(build, ability):
        ready_at = captain.ready_at.get(ability.id, 0)
        claims = [each for each in claims if captain.ready_at.get(each.id, 0) < ready_at]
    elif build.careful and ability.ability.hint.purpose != "decoy":
        decoys = (each for each in captain.loadout.abilities if each.ability.hint.purpose == "decoy")
        claims += [each for each in decoys if not _insists(build, each)]
    costs = sum(
        mana_cost(world, preview_context(world, captain, each, captain.at), each.ability)
        for each in (ability, *claims)
    )
    # Claims that add up to more than she can hold would otherwise stop every skill.
    return captain.mana.current >= (min(costs, captain.mana.maximum) if build.insists_on else costs)


def _attack_aim(
    world: World, build: Build, option: Option, awake: list[Enemy], target: Enemy
) -> Vec2d | None:
    captain, hint = world.captain, option.granted.ability.hint
    insists = _insists(build, option.granted)
    if hint.purpose == "escape" and not insists:
        return None
    if hint.before:
        shooting = build.keeps_distance or AttackKind.MELEE not in hint.before
        near = [target] * (
            captain.gap_to(target) < (captain.stat(Bind.SHOT_RANGE) if shooting else _ABOUT_TO_STRIKE)
        )
    elif centre := world.ghost if hint.from_ == "ghost" else captain:
        near = [enemy for enemy in awake if option.beyond <= max(centre.gap_to(enemy), 0) < option.within]
    else:
        return None
    return near[0].at if near and (insists or is_advised(world, captain, option, near[0], near)) else None


def _decoy_aim(
    world: World, perception: Perception, build: Build, option: Option, awake: list[Enemy]
) -> Vec2d | None:
    """A decoy goes among a pack, or on the far side of a boss so that it turns its back on the captain."""
    captain = world.captain
    is_wanted = build.ghost_fights or is_advised(world, captain, option, awake[0], awake)
    if not ((build.careful and is_wanted) or _insists(build, option.granted)):
        return None
    if boss := next((enemy for enemy in awake if isinstance(enemy, Boss)), None):
        beyond = boss.radius + _FIGHTING_DISTANCE if build.ghost_fights else _BAIT_DISTANCE
        spot = boss.at + (boss.at - captain.at).normalized() * beyond
    else:
        spot = sum((enemy.at for enemy in awake), Vec2d.zero()) / len(awake)
    return spot if perception.on_screen(spot) else awake[0].at
