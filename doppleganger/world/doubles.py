"""The sheet and loadout of the captain's double, both of which follow hers, and those of its ghost."""

from collections.abc import Iterator
from random import Random

from pymunk import Vec2d

from doppleganger.campaign.story import CAPTAIN
from doppleganger.content.abilities.ability import ATTACK, GHOST_ONLY, RING, SIDESTEP, SKILL
from doppleganger.content.binds import Bind, bound
from doppleganger.world.actors import SUMMONED, Double, Enemy, Shade
from doppleganger.world.loadout import GrantedAbility, Loadout, loadout_from, loadout_with
from doppleganger.world.monsters import boosts_of, spawn
from doppleganger.world.state import World
from stats import Sheet, Trait

_MIRRORED, _GHOST_STANDS, _SUMMONED = "mirrored", "mirrored/ghost", "mirrored/summon"


def follow_the_captain(world: World, double: Double) -> None:
    """The double changes when she does, and gains more of what she has with each phase."""
    mirrored = (world.captain.outfit, *world.campaign.progress.skill_keys, double.phase)
    if mirrored == double.mirrored:
        return
    traits = list(_her_traits(world, double))
    double.sheet.attach(_MIRRORED, traits, name=world.rules.name(double.kind_id))
    double.mirrored, double.power = mirrored, _power(world, double, traits)
    double.loadout = _her_loadout(world, double)
    if double.ghost:
        double.ghost.loadout = _ghosts_loadout(world, double)


def set_shade(world: World, double: Double, shade: Shade | None) -> None:
    """The double's sheet is told too, for the traits that count only while the ghost stands."""
    double.ghost, sheet = shade, double.sheet
    if shade:
        shade.loadout = _ghosts_loadout(world, double)
        sheet.attach(_GHOST_STANDS, [Trait(sheet.pack.binds[Bind.GHOST_STANDING], add=1)])
    else:
        sheet.detach(_GHOST_STANDS)


def spawn_for(world: World, double: Double, kind_id: str, near: Vec2d) -> Enemy:
    """Her summons have a share of her health, and that share of a boss's would be too much."""
    summon = spawn(world, kind_id, near, SUMMONED, owner=double)
    frail = Trait(world.rules.pack.binds[Bind.HEALTH], multiply=double.terms.summon_health / 100)
    summon.sheet.attach(_SUMMONED, [frail])
    return summon


def _her_traits(world: World, double: Double) -> Iterator[Trait]:
    rules, progress = world.rules, world.campaign.progress
    worn = (trait for item in progress.gear.values() for trait in rules.item_traits(item))
    learnt = (trait for node in (progress.archetype, *progress.nodes) for trait in rules.traits(node))
    own = rules.pack.entities[double.kind_id].stats
    return (trait for trait in (*worn, *learnt) if trait.stat not in own)


def _power(world: World, double: Double, traits: list[Trait]) -> float:
    """This is read from a bare sheet, so that a status or an omen that strengthens the double still does."""
    sheet = Sheet(world.rules.pack, double.kind_id, level=world.level, rng=Random(0))
    sheet.attach(_MIRRORED, traits)
    shot = bound(sheet, Bind.RANGED_DAMAGE) if bound(sheet, Bind.SHOT_RANGE) else 0
    return max(bound(sheet, Bind.MELEE_DAMAGE), shot, 1)


def _her_loadout(world: World, double: Double) -> Loadout:
    rules, progress, phase = world.rules, world.campaign.progress, double.phase + 1
    gear = [name for item in progress.gear.values() for name in rules.granters_in(item)]
    locked = {*gear, progress.keystone} if phase < double.terms.powers_from else set()
    own = (double.kind_id, *boosts_of(world, double.kind_id, None))
    granters = (*own, CAPTAIN, progress.archetype, *gear, *progress.nodes)
    whole = loadout_from(rules, world.library, granters, progress.skills)

    def is_kept(each: GrantedAbility) -> bool:
        if RING in each.tags and phase < double.terms.ring_from:
            return False
        if each.granter in own:
            # An enemy that names no ability is given the usual blow, and a double has hers.
            return each.id in rules.grants[each.granter].abilities
        if GHOST_ONLY in each.tags or each.tags.isdisjoint((ATTACK, SIDESTEP, SKILL)):
            return each.granter not in locked
        if SKILL in each.tags:
            return each.granter in progress.skill_keys
        return each is whole.sidestep or each in whole.basic_attacks.values()

    triggers = {
        moment: tuple(each for each in waiting if each.granter not in locked)
        for moment, waiting in whole.triggers.items()
    }
    return loadout_with(filter(is_kept, whole.abilities), triggers, whole.granters)


def _ghosts_loadout(world: World, double: Double) -> Loadout:
    own = world.loadout_of(double.terms.ghost)
    lent = (each for each in double.loadout.abilities if GHOST_ONLY in each.ability.tags)
    return loadout_with([*own.abilities, *lent], own.triggers, own.granters)
