"""Drinking potions, and the two keys that hold them."""

from doppleganger.campaign.campaign import POTION_SOURCE, Campaign, feel
from doppleganger.content.binds import Bind, Pool
from doppleganger.core.errors import Reason, RefusalError
from doppleganger.core.events import Drank, RationsGiven


def drink(campaign: Campaign, potion: str) -> None:
    """A second drink adds its time. It is refused if the first will fill the pool by itself."""
    kind = campaign.rules.potions.get(potion)
    if kind is None or not campaign.drinks_of(potion):
        raise RefusalError(Reason.NO_POTION)
    if are_potions_forbidden(campaign):
        raise RefusalError(Reason.OMEN_FORBIDS)
    seconds_left = campaign.potions_at_work().get(potion, 0)
    if kind.restores:
        pool = Pool(campaign.sheet, kind.restores)
        if pool.share >= 1:
            raise RefusalError(Reason.MANA_FULL if kind.restores is Bind.MANA else Reason.HEALTH_FULL)
        if pool.current + amount_restored(campaign, potion) * seconds_left / kind.seconds >= pool.maximum:
            raise RefusalError(Reason.POTION_AT_WORK)
    if campaign.rations_of(potion):
        campaign.progress.rations -= 1
    else:
        campaign.bag.use_one(potion)
    feel(campaign.sheet, campaign.rules, potion, seconds_left + kind.seconds)
    campaign.emit(Drank(potion))


def are_potions_forbidden(campaign: Campaign) -> bool:
    return any(omen.no_potions for omen in campaign.omens)


def assign_potion(campaign: Campaign, key: int, potion: str) -> None:
    """A potion already on the other key trades places."""
    keys = campaign.progress.potion_keys
    if potion not in campaign.rules.potions or not 0 <= key < len(keys):
        raise RefusalError(Reason.NOT_POSSIBLE)
    if potion in keys:
        keys[keys.index(potion)] = keys[key]
    displaced, keys[key] = keys[key], potion
    if displaced and displaced not in keys and _is_only_lent(campaign, displaced):
        keys[key - 1] = displaced


def hand_out_rations(campaign: Campaign) -> None:
    """The crew make up her potions as she sails, and see that a key drinks them."""
    if (lent := campaign.rules.tuning.rations) is None:
        return
    progress, keys = campaign.progress, campaign.progress.potion_keys
    progress.rations = max(0, lent.count - campaign.bag.count(lent.id))
    if not progress.rations:
        return
    idle = [key for key, potion in enumerate(keys) if not (potion and campaign.bag.count(potion))]
    if lent.id not in keys and (idle or _is_only_lent(campaign, lent.id)):
        keys[idle[0] if idle else -1] = lent.id
    campaign.emit(RationsGiven(lent.id, progress.rations))


def _is_only_lent(campaign: Campaign, potion: str) -> bool:
    """Such a potion must stay on a key, since there is none in the bag to point at."""
    return bool(campaign.rations_of(potion)) and not campaign.bag.count(potion)


def stats_if_drunk(campaign: Campaign, potion: str) -> dict[str, float]:
    return campaign.sheet.preview(add={POTION_SOURCE + potion: campaign.rules.traits(potion)})


def amount_restored(campaign: Campaign, potion: str) -> float:
    """Return how much a potion that fills a pool restores in all."""
    rules, kind = campaign.rules, campaign.rules.potions[potion]
    regeneration = rules.pack.binds[Bind.MANA_REGEN if kind.restores is Bind.MANA else Bind.HEALTH_REGEN]
    without = campaign.sheet.preview(remove=[POTION_SOURCE + potion])[regeneration]
    return round(kind.seconds * (stats_if_drunk(campaign, potion)[regeneration] - without))
