"""When the bot uses a skill, and where it aims. It goes by each ability's hint, and knows none by name."""

from collections.abc import Iterator

from pymunk import Vec2d

from doppleganger.content.abilities.ability import ATTACK, GHOST_ONLY, RING, SIDESTEP, SKILL
from doppleganger.content.abilities.trigger import Moment
from doppleganger.content.binds import Bind
from doppleganger.core.clock import ticks
from doppleganger.core.commands import Cast, Command, Sidestep
from doppleganger.core.words import AttackKind
from doppleganger.playtest.builds import Build
from doppleganger.playtest.dodging import Dangers
from doppleganger.playtest.perception import Perception, by_chance
from doppleganger.world.abilities.effects.status import Cleanse
from doppleganger.world.abilities.hints import is_advised, option_of, options_of
from doppleganger.world.abilities.motion import is_dashing
from doppleganger.world.abilities.skills import ability_of
from doppleganger.world.abilities.statuses import statuses_of
from doppleganger.world.abilities.targeting import are_friends
from doppleganger.world.abilities.use import mana_cost, preview_context, why_unusable
from doppleganger.world.actors import Boss, Enemy, Option
from doppleganger.world.loadout import GrantedAbility
from doppleganger.world.pincer import is_blocking
from doppleganger.world.state import World

_BAIT_DISTANCE, _FIGHTING_DISTANCE = 2.9, 0.7
_ABOUT_TO_STRIKE = 1.5
_BACKS_OFF = (1.5,)
_SPELL = ticks(4)


def swap_away(world: World, build: Build, dangers: Dangers) -> list[Command]:
    """Use an escape that leads to the ghost, if one is ready and the ghost stands on safe ground."""
    if world.ghost and _thinks_of_the_ghost(world, build) and not dangers.at(world.ghost.at):
        for key, option in _usable(world):
            if (hint := option.granted.ability.hint).purpose == "escape" and hint.from_ == "ghost":
                return [Cast(key, world.captain.at)]
    return []


def swap_free(world: World, build: Build, dangers: Dangers) -> list[Command]:
    """Swap if that passes on a mark, or ends a status that a foe has given either, as a player is told."""
    captain = world.captain
    is_caught = any(
        trigger.on is Moment.SWAP and any(isinstance(effect, Cleanse) for effect in trigger.effects)
        for bearer in filter(None, (captain, world.ghost))
        for status in statuses_of(world, bearer).values()
        if not are_friends(status.context.caster, captain)
        for trigger in status.kind.triggers
    )
    return swap_away(world, build, dangers) if is_caught or dangers.is_followed else []


def leap_away(world: World, dangers: Dangers, way_out: Vec2d) -> list[Command]:
    """Sidestep that way if it ends on safe ground, or else use a skill that is an escape."""
    captain = world.captain
    if (sidestep := captain.loadout.sidestep) and not why_unusable(world, captain, sidestep, way_out):
        reach = option_of(world, captain, sidestep).reach
        if landing := dangers.way_out(way_out - captain.at, (reach,)):
            return [Sidestep(landing)]
    for key, option in _usable(world):
        if (hint := option.granted.ability.hint).purpose == "escape" and hint.from_ == "self":
            return [Cast(key, way_out)]
    return []


def raise_a_decoy(world: World, build: Build, spot: Vec2d) -> list[Command]:
    keys = (key for key, option in _usable(world) if option.granted.ability.hint.purpose == "decoy")
    key = next(keys, None) if _thinks_of_the_ghost(world, build) else None
    return [] if key is None else [Cast(key, spot)]


def guard_key(world: World) -> int | None:
    return next(
        (key for key, option in _usable(world) if option.granted.ability.hint.purpose == "guard"), None
    )


def cast_a_skill(world: World, perception: Perception, build: Build, target: Enemy) -> list[Command]:
    """What is underground draws no attack, though a decoy may bait it up."""
    seen = [enemy for enemy in perception.enemies if enemy.awake and world.tick >= enemy.untouchable_until]
    awake = [enemy for enemy in seen if not enemy.underground]
    for key, option in reversed(list(_usable(world))) if seen else ():
        is_withheld = option.granted.id in build.withholds and not _insists(build, option.granted)
        if (
            is_withheld
            or option.granted.ability.hint.purpose == "guard"
            or not _can_spare(world, build, option)
        ):
            continue
        if option.granted.ability.hint.purpose == "decoy":
            aim = _decoy_aim(world, perception, build, option, awake or seen)
        else:
            aim = None if target.underground else _attack_aim(world, build, option, awake, target)
        if aim is not None:
            return [Cast(key, aim)]
    return []


def get_in_range(world: World, build: Build, dangers: Dangers, target: Enemy) -> Vec2d | None:
    """Return where to walk, if only the distance keeps her from an ability that she insists on."""
    captain, gap = world.captain, max(world.captain.gap_to(target), 0)
    for option in () if target.underground else options_of(world, captain).each:
        ability, hint = option.granted, option.granted.ability.hint
        is_aimed_by_her = hint.from_ == "self" and hint.purpose not in {"decoy", "guard"} and not hint.before
        is_special = ability.tags.isdisjoint({ATTACK, GHOST_ONLY, SIDESTEP})
        if not (is_aimed_by_her and is_special and _insists(build, ability)):
            continue
        if why_unusable(world, captain, ability, target.at) is None and _can_spare(world, build, option):
            if gap >= option.within:
                return target.at
            if gap < option.beyond:
                return dangers.way_out(captain.at - target.at, _BACKS_OFF)
    return None


def _usable(world: World) -> Iterator[tuple[int, Option]]:
    """There is none while a skill winds up or carries her, since another would cut it short."""
    captain, casting = world.captain, world.captain.casting
    is_winding_up = (
        casting and casting.granted and SKILL in casting.granted.tags and captain.winding_up(world.tick)
    )
    if is_winding_up or is_dashing(world, captain):
        return
    for key, skill in enumerate(world.campaign.progress.skill_keys):
        ability = ability_of(world, skill)
        # Most are cooling down, which is quicker to tell.
        is_ready = ability and not captain.ticks_until_ready(ability.id, world.tick)
        if ability and is_ready and why_unusable(world, captain, ability, captain.at) is None:
            yield key, next(option for option in options_of(world, captain).each if option.granted is ability)


def _insists(build: Build, ability: GrantedAbility) -> bool:
    return ability.granter in build.insists_on or ability.id in build.insists_on


def _can_spare(world: World, build: Build, option: Option) -> bool:
    """She keeps back the mana for what she insists on.

    Of those abilities, the one that has been ready for longest has the first claim.
    """
    captain, ability = world.captain, option.granted
    if not build.insists_on or RING in ability.tags:
        return True
    claims = [each for each in captain.loadout.abilities if each is not ability and _insists(build, each)]
    if _insists(build, ability):
        ready_at = captain.ready_at.get(ability.id, 0)
        claims = [each for each in claims if captain.ready_at.get(each.id, 0) < ready_at]
    costs = captain.stat(Bind.MANA_RESERVE) + sum(
        mana_cost(world, preview_context(world, captain, each, captain.at), each.ability)
        for each in (ability, *claims)
        if RING not in each.tags
    )
    # Claims that add up to more than she can hold would otherwise stop every skill.
    return captain.mana.current >= min(costs, captain.mana.maximum)


def _thinks_of_the_ghost(world: World, build: Build) -> bool:
    """A forgetful player has the ghost in mind for some spells of a fight, and not for others."""
    return by_chance(build.remembers_ghost, world.campaign.progress.seed, world.tick // _SPELL)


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
    """A decoy goes behind a boss, a shield or the nearest. That closes the pincer and turns it round."""
    captain = world.captain
    is_wanted = _thinks_of_the_ghost(world, build) and is_advised(world, captain, option, awake[0], awake)
    if not (is_wanted or _insists(build, option.granted)):
        return None
    shields = (each for each in awake if is_blocking(world, each) and captain.gap_to(each) < _BAIT_DISTANCE)
    foe = next((enemy for enemy in awake if isinstance(enemy, Boss)), next(shields, awake[0]))
    is_bait = isinstance(foe, Boss) and not build.ghost_fights
    beyond = _BAIT_DISTANCE if is_bait else foe.radius + _FIGHTING_DISTANCE
    spot = foe.at + (foe.at - captain.at).normalized() * beyond
    if not isinstance(foe, Boss) and captain.at.get_distance(spot) > option.reach:
        return None
    return spot if perception.on_screen(spot) else foe.at
