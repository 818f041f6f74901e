"""The captain's skill keys and sidestep, and keeping her loadout in step with her gear and skills."""

from pymunk import Vec2d

from doppleganger.campaign.story import CAPTAIN
from doppleganger.content.abilities.ability import GHOST_ONLY, SKILL
from doppleganger.core.errors import Reason, RefusalError
from doppleganger.world.abilities.formulas import holds
from doppleganger.world.abilities.interrupts import interrupt
from doppleganger.world.abilities.statuses import remove_statuses
from doppleganger.world.abilities.targeting import foe_near_the_aim, is_on_captains_side
from doppleganger.world.abilities.use import preview_context, use, why_unusable
from doppleganger.world.ghost import ghost_loadout
from doppleganger.world.loadout import GrantedAbility, loadout_from
from doppleganger.world.state import World


def ability_of(world: World, skill: str | None) -> GrantedAbility | None:
    """Return the ability that a skill's key would use: the first whose `If` holds, or else the first."""
    captain = world.captain
    own = [
        each
        for each in captain.loadout.abilities
        if each.granter == skill and GHOST_ONLY not in each.ability.tags
    ]
    if len(own) == 1:
        return own[0]
    possible = (
        each
        for each in own
        if holds(world, preview_context(world, captain, each, captain.at), each.ability.if_)
    )
    return next(possible, own[0]) if own else None


def cast(world: World, key: int, aim: Vec2d) -> None:
    captain, keys = world.captain, world.campaign.progress.skill_keys
    if (ability := ability_of(world, keys[key] if 0 <= key < len(keys) else None)) is None:
        raise RefusalError(Reason.NO_SKILL)
    if reason := why_unusable(world, captain, ability, aim):
        raise RefusalError(reason)
    if ability.ability.windup and _is_winding_up_a_skill(world):
        raise RefusalError(Reason.COOLING_DOWN)
    use(world, captain, ability, aim, foe_near_the_aim(world, captain, aim))


def sidestep(world: World, toward: Vec2d) -> None:
    """A sidestep cuts short whatever the captain was doing."""
    captain = world.captain
    if (ability := captain.loadout.sidestep) is None:
        raise RefusalError(Reason.NOT_POSSIBLE)
    if reason := why_unusable(world, captain, ability, toward):
        raise RefusalError(reason)
    interrupt(world, captain)
    use(world, captain, ability, toward)


def _is_winding_up_a_skill(world: World) -> bool:
    """Another wind-up would cancel it, so a key that is pressed again and again would never land."""
    casting = world.captain.casting
    return bool(casting and casting.granted and SKILL in casting.granted.tags and world.tick <= casting.lands)


def refresh_loadout(world: World) -> None:
    """When the captain loses a skill or a piece of gear, the statuses that came from it go too."""
    captain, progress = world.captain, world.campaign.progress
    of_the_voyage = progress.voyage.granters if progress.voyage else world.campaign.on_trial
    outfit = (
        *of_the_voyage,
        world.library,
        progress.archetype,
        progress.keystone,
        progress.meal,
        *progress.gear.values(),
        *progress.skills.items(),
    )
    if outfit == captain.outfit:
        return
    gear = (name for item in progress.gear.values() for name in world.rules.granters_in(item))
    granters = (
        CAPTAIN,
        progress.archetype,
        *gear,
        *filter(None, [progress.meal]),
        *progress.nodes,
        *of_the_voyage,
    )
    before = captain.loadout
    captain.outfit, captain.loadout = (
        outfit,
        loadout_from(world.rules, world.library, granters, progress.skills),
    )
    if world.ghost:
        world.ghost.loadout = ghost_loadout(world)
    lost = before.granters - captain.loadout.granters
    for actor in list(world.statuses) if lost else ():
        remove_statuses(
            world,
            actor,
            lambda each: each.context.granter in lost and is_on_captains_side(each.context.caster),
        )
