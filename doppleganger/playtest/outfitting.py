"""How the bot looks after its captain: potions in a fight, and gear and skills between fights."""

import math
from collections.abc import Mapping
from random import Random

from doppleganger.campaign.campaign import Campaign
from doppleganger.campaign.gear import stats_if_equipped
from doppleganger.campaign.skill_tree import unlockable
from doppleganger.content.binds import Bind, Pool
from doppleganger.core.commands import Command, Drink, Equip, Unlock
from doppleganger.core.words import Branch
from stats import Pack

_DRINKS_BELOW = 0.4
_LARGE_BLOW = 10_000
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
        if favourites_known or (skills[skill].branch is _FAVOURITE_BRANCH and skill not in unlocked):
            return [Unlock(skill)]
    pack = campaign.rules.pack
    for place, item in enumerate(campaign.bag.places):
        if item and item.id in campaign.rules.gear:
            trial, present = stats_if_equipped(campaign, item), campaign.sheet.preview()
            if _worth(pack, trial) > _worth(pack, present):
                return [Equip(place)]
    return []


def _worth(pack: Pack, stats: Mapping[str, float]) -> float:
    health, defence, speed = (
        stats[pack.binds[bind]] for bind in (Bind.HEALTH, Bind.DEFENCE, Bind.MOVE_SPEED)
    )
    taken = pack.formulas["damage_taken"].evaluate({"damage": _LARGE_BLOW, "protection": defence}, Random(0))
    return (stats["melee_dps"] + stats["ranged_dps"] / 2) * health / max(taken, 1) * math.sqrt(max(speed, 0))
