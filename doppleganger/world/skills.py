"""Casting active skills. They take effect at once, even in the middle of a swing."""

from pymunk import Vec2d

from doppleganger.content.binds import Bind
from doppleganger.core.clock import ticks
from doppleganger.core.errors import Reason, RefusalError
from doppleganger.core.events import SkillCharged
from doppleganger.core.words import AttackKind
from doppleganger.world.bursts import paralyse, self_destruct, swap_blast, whirlwind
from doppleganger.world.ghost import raise_ghost, swap_with_ghost
from doppleganger.world.state import World

CHARGE_SOURCE = "charge/"
BOOST_SOURCE = "boost/"


def would_swap(world: World, skill: str) -> bool:
    """While the ghost stands, the key that raised it swaps the two instead."""
    return world.ghost is not None and world.rules.skills[skill].behaviour == "clone"


def mana_cost(world: World, skill: str) -> float:
    return world.captain.stat(Bind.SWAP_MANA) if would_swap(world, skill) else world.rules.skills[skill].mana


def cooldown(world: World, skill: str) -> int:
    swap = world.captain.stat(Bind.SWAP_COOLDOWN)
    return ticks(swap if would_swap(world, skill) else world.rules.skills[skill].cooldown)


def ticks_until_ready(world: World, skill: str) -> int:
    captain = world.captain
    ready_at = captain.swap_ready_at if would_swap(world, skill) else captain.cooldowns.get(skill, 0)
    return max(0, ready_at - world.tick)


def obstacle_to_casting(world: World, skill: str) -> Reason | None:
    captain, ghost = world.captain, world.ghost
    if skill in captain.charges:
        return Reason.ALREADY_CHARGED
    if ghost is None and world.rules.skills[skill].needs_ghost:
        return Reason.NO_GHOST
    if ticks_until_ready(world, skill):
        return Reason.COOLING_DOWN
    if ghost and would_swap(world, skill):
        if captain.at.get_distance(ghost.at) > captain.stat(Bind.SWAP_RANGE):
            return Reason.GHOST_TOO_FAR
        if not world.captain_grid.connects(captain.at, ghost.at):
            return Reason.GHOST_CUT_OFF
    return Reason.NO_MANA if captain.mana.current < mana_cost(world, skill) else None


def cast(world: World, key: int, at: Vec2d) -> None:
    captain, keys = world.captain, world.campaign.progress.skill_keys
    skill = keys[key] if 0 <= key < len(keys) else None
    if skill is None or skill not in world.rules.skills:
        raise RefusalError(Reason.NO_SKILL)
    if reason := obstacle_to_casting(world, skill):
        raise RefusalError(reason)
    captain.mana.spend(mana_cost(world, skill))
    ready_at = world.tick + cooldown(world, skill)
    if world.ghost and would_swap(world, skill):
        captain.swap_ready_at = ready_at
        swap_with_ghost(world, world.ghost)
        swap_blast(world, world.ghost)
    else:
        captain.cooldowns[skill] = ready_at
        _take_effect(world, skill, at)


def charges_for(world: World, kind: AttackKind) -> list[str]:
    """Those that this kind of attack spends."""
    return [skill for skill in world.captain.charges if kind in world.rules.skills[skill].spent_by]


def spend_charges(world: World, skills: list[str]) -> None:
    for skill in list(skills):
        world.captain.charges.remove(skill)
        world.captain.sheet.detach(CHARGE_SOURCE + skill)


def _take_effect(world: World, skill: str, at: Vec2d) -> None:
    kind, ghost = world.rules.skills[skill], world.ghost
    match kind.behaviour:
        case "clone":
            raise_ghost(world, at)
        case "charge":
            world.captain.charges.append(skill)
            _attach_effect(world, skill, CHARGE_SOURCE, None)
        case "boost":
            _attach_effect(world, skill, BOOST_SOURCE, kind.seconds)
        case "whirlwind":
            whirlwind(world)
        case "paralysis" if ghost:
            paralyse(world, ghost)
        case "self_destruct" if ghost:
            self_destruct(world, ghost)


def _attach_effect(world: World, skill: str, source: str, seconds: float | None) -> None:
    traits = world.rules.effect_traits(skill, world.campaign.progress.skills.get(skill, 1))
    world.captain.sheet.attach(source + skill, traits, name=world.rules.name(skill), seconds=seconds)
    world.emit(SkillCharged(skill))
