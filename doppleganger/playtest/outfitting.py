"""How the bot looks after its captain: potions in a fight, and gear and skills between fights."""

import math
from collections.abc import Mapping

from doppleganger.campaign.campaign import Campaign
from doppleganger.campaign.gear import stats_if_equipped
from doppleganger.campaign.skill_tree import unlockable
from doppleganger.content.binds import Bind, Pool
from doppleganger.core.commands import Command, Drink, Equip, Unlock
from doppleganger.core.words import Branch

_DRINKS_BELOW = 0.4
_FAVOURITE_BRANCH = Branch.COMBAT


def potions(campaign: Campaign, *, hard_fight: bool) -> list[Command]:
    """Only what is on the potion keys, as a player's hands are busy."""
    wanted: list[Command] = []
    for potion in filter(None, campaign.progress.potion_keys):
        if campaign.bag.count(potion) and potion not in campaign.potions_at_work():
            pool = campaign.rules.potions[potion].restores
            if Pool(campaign.sheet, pool).share < _DRINKS_BELOW if pool else hard_fight:
                wanted.append(Drink(potion))
    return wanted


def improvement(campaign: Campaign) -> list[Command]:
    """One thing that makes her stronger, judged by the comparison that the inventory shows."""
    skills, unlocked = campaign.rules.skills, campaign.progress.skills
    favourites_known = all(skill in unlocked for skill in campaign.rules.branch(_FAVOURITE_BRANCH))
    for skill in unlockable(campaign):
        if favourites_known or skills[skill].branch is _FAVOURITE_BRANCH:
            return [Unlock(skill)]
    for place, item in enumerate(campaign.bag.places):
        is_gear = item and item.id in campaign.rules.gear
        if item and is_gear and _worth(stats_if_equipped(campaign, item)) > _worth(campaign.sheet.preview()):
            return [Equip(place)]
    return []


def _worth(stats: Mapping[str, float]) -> float:
    toughness = stats[Bind.HEALTH] * (100 + stats[Bind.DEFENCE])
    return (stats["melee_dps"] + stats["ranged_dps"] / 2) * toughness * math.sqrt(stats[Bind.MOVE_SPEED])
