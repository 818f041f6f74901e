"""Rerolling one line of an item. The captain pays, sees the new rolls, and may keep the old one."""

from doppleganger.campaign.campaign import Campaign
from doppleganger.campaign.crew.prices import Price, next_dice, pay
from doppleganger.campaign.loot import affixes_for, draw
from doppleganger.content.rules import Rules
from doppleganger.core.errors import Reason, RefusalError
from doppleganger.core.events import GearChanged, Rerolled
from doppleganger.core.items import Item, RerollOffer
from doppleganger.core.words import Holder


def reroll_price(rules: Rules, item: Item) -> Price:
    inputs = {"grade": max(rules.grade_of(item), 1), "rerolls": item.rerolls}
    return Price(rules.whole("reroll_price", None, **inputs), rules.whole("reroll_scrap", None, **inputs))


def possible_results(rules: Rules, item: Item, line: str) -> list[str]:
    """Return the affixes that a line could become, each as likely as the next. A unique keeps its own."""
    lines = [each.id for each in rules.rolls_of(item)]
    if item.id not in rules.gear or line not in lines:
        return []
    if rules.gear[item.id].power or line == item.id:
        return [line]
    return [affix for affix in affixes_for(rules, item.id) if affix == line or affix not in lines]


def reroll(campaign: Campaign, holder: Holder, line: str) -> None:
    rules, item = campaign.rules, campaign.item_in(holder)
    if item.offer or not (possible := possible_results(rules, item, line)):
        raise RefusalError(Reason.NOT_POSSIBLE)
    pay(campaign.progress, reroll_price(rules, item))
    rng, count = next_dice(campaign.progress), rules.tuning.reroll_choices
    names = rng.sample(possible, count) if len(possible) >= count else rng.choices(possible, k=count)
    choices = tuple(draw(rules, name, rules.grade_of(item), rng) for name in names)
    offer = RerollOffer(replaces=line, choices=choices)
    campaign.put(holder, item.changed(offer=offer, rerolls=item.rerolls + 1))
    campaign.emit(Rerolled())


def with_choice(item: Item, choice: int | None) -> Item:
    """Return the item as it would be with one of the rolls on offer, or with none of them."""
    if (offer := item.offer) is None or choice not in {None, *range(len(offer.choices))}:
        raise RefusalError(Reason.NOT_POSSIBLE)
    if choice is None:
        return item.changed(offer=None)
    chosen = offer.choices[choice]
    if offer.replaces == item.id:
        return item.changed(offer=None, roll=chosen.roll)
    affixes = tuple(chosen if each.id == offer.replaces else each for each in item.affixes)
    return item.changed(offer=None, affixes=affixes)


def keep_roll(campaign: Campaign, holder: Holder, choice: int | None) -> None:
    campaign.put(holder, with_choice(campaign.item_in(holder), choice))
    campaign.emit(GearChanged())
