"""How the bot looks after its captain: potions in a fight, and gear and skills between fights."""

import math
from collections.abc import Mapping
from itertools import islice
from random import Random

from doppleganger.campaign.campaign import Campaign
from doppleganger.campaign.gear import stats_if_equipped
from doppleganger.campaign.potions import are_potions_forbidden
from doppleganger.campaign.shop import sale_price
from doppleganger.campaign.skill_tree import obstacle_to_unlocking
from doppleganger.content.binds import Bind, Pool
from doppleganger.content.rules import Rules
from doppleganger.core.commands import Command, Drink, Drop, Equip, Unlock
from doppleganger.core.items import Item
from doppleganger.playtest.builds import Build
from stats import Pack

_DRINKS_BELOW = {Bind.HEALTH: 0.5, Bind.MANA: 0.2}
_LARGE_BLOW = 10_000
_SHARE_OF_SPELLS = 0.3
_LONG_SHOT = 7
_KEPT_FREE = 3
_A_POWER_IS_WORTH, _A_SUITED_SKILL_IS_WORTH, _A_PERK_IS_WORTH = 1.04, 1.1, 1.02
_RING_SKILLS_A_SECOND = 2
_SHARE_IN_THE_PINCER = 0.4
_GHOSTS_SHARE = {True: 0.3, False: 0.1}
"""This is how much of the ghost's power counts, by whether the build has it fight."""


def potions(campaign: Campaign, *, boss_fight: bool) -> list[Command]:
    """Drink health whenever it is low, and keep the other potions for a boss."""
    if are_potions_forbidden(campaign):
        return []
    wanted: list[Command] = []
    at_work = campaign.potions_at_work()
    for potion, kind in campaign.rules.potions.items():
        if (boss_fight or kind.restores is Bind.HEALTH) and potion not in at_work:
            needed = (
                kind.restores is None
                or Pool(campaign.sheet, kind.restores).share < _DRINKS_BELOW[kind.restores]
            )
            if needed and campaign.drinks_of(potion):
                wanted.append(Drink(potion))
    return wanted


def improvement(campaign: Campaign, build: Build) -> list[Command]:
    """Unlock the build's next skill, or equip gear that the inventory's comparison shows to be better."""
    if not build.outfits:
        return []
    held = campaign.progress.nodes
    wanted = (node for node in build.unlocks if node in campaign.rules.nodes and node not in held)
    # A choice that a loaded save has made stands.
    node = next((node for node in wanted if not campaign.rival_of(node)), None)
    if node and obstacle_to_unlocking(campaign, node) is None:
        return [Unlock(node)]
    better = (
        place for place, item in enumerate(campaign.bag.places) if item and gain(campaign, build, item) > 0
    )
    return [Equip(place) for place in islice(better, 1)]


def make_room(campaign: Campaign) -> list[Command]:
    """Drop the cheapest gear once the bag is full, so that the next find is not left on the ground."""
    rules, places = campaign.rules, campaign.bag.places
    spare = [
        (sale_price(rules, item), place)
        for place, item in enumerate(places)
        if item and item.id in rules.gear and not (item.locked or rules.gear[item.id].power)
    ]
    return [Drop(min(spare)[1])] if spare and places.count(None) < _KEPT_FREE else []


def gain(campaign: Campaign, build: Build, item: Item) -> float:
    """Return how much stronger the captain would be in an item, as a share of her strength now."""
    rules = campaign.rules
    if (kind := rules.gear.get(item.id)) is None:
        return 0
    worn = campaign.progress.gear.get(kind.slot)
    unshown = _beyond_stats(rules, build, item) / (_beyond_stats(rules, build, worn) if worn else 1)
    trial = _strength(rules.pack, build, stats_if_equipped(campaign, item)) * unshown
    return trial / max(_strength(rules.pack, build, campaign.sheet.preview()), 1e-9) - 1


def _beyond_stats(rules: Rules, build: Build, item: Item) -> float:
    """Guess from an item's card what no stat shows. A power is worth more for each skill that it suits."""
    if (kind := rules.gear.get(item.id)) is None:
        return 1
    suited = sum(node in build.unlocks for node in kind.suits)
    own = _A_POWER_IS_WORTH * _A_SUITED_SKILL_IS_WORTH**suited if kind.power else 1
    # A weapon's perk is only another way of attacking, which is no better as such.
    perks = bool(kind.perk and kind.triggers)
    rolls = map(rules.rolled_trait, rules.rolls_of(item))
    narrowed = sum(bool(trait.tags or trait.condition) for trait in rolls)
    return own * _A_PERK_IS_WORTH ** (perks * 2 + narrowed)


def _strength(pack: Pack, build: Build, stats: Mapping[str, float]) -> float:
    def stat(bind: Bind) -> float:
        return max(stats[pack.binds[bind]], 0)

    protection = stat(Bind.DEFENCE) * (1 - _SHARE_OF_SPELLS) + stat(Bind.MAGIC_RESISTANCE) * _SHARE_OF_SPELLS
    taken = pack.formulas["damage_taken"].evaluate(
        {"damage": _LARGE_BLOW, "protection": protection}, Random(0)
    )
    shooting = stats["ranged_dps"] * min(stat(Bind.SHOT_RANGE) / _LONG_SHOT, 1)
    damage = stats["melee_dps"] * build.sword_share + shooting * (1 - build.sword_share)
    damage += stats["ring_power"] * _RING_SKILLS_A_SECOND * build.ghost_fights
    damage *= 1 + stat(Bind.PINCER_DAMAGE) / 100 * _SHARE_IN_THE_PINCER
    damage *= 1 + max(stats["ghost_power"], 0) / 100 * _GHOSTS_SHARE[build.ghost_fights]
    return damage * stat(Bind.HEALTH) / max(taken, 1) * math.sqrt(stat(Bind.MOVE_SPEED))
