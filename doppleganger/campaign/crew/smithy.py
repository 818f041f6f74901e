"""The smith breaks gear down into scrap, and tempers a unique so that it keeps up with the islands."""

from collections.abc import Sequence

from doppleganger.campaign.campaign import Campaign
from doppleganger.campaign.crew.prices import Price, next_dice, pay
from doppleganger.campaign.gear import junk_places
from doppleganger.campaign.loot import best_tier, range_of
from doppleganger.content.binds import LARGEST_NUMBER
from doppleganger.content.rules import Rules
from doppleganger.core.errors import Reason, RefusalError
from doppleganger.core.events import BrokeDown, Tempered
from doppleganger.core.items import AffixRoll, Item
from doppleganger.core.words import Holder


def breaking_price(rules: Rules, items: Sequence[Item]) -> Price:
    return Price(sum(rules.whole("breaking_price", grade=max(rules.grade_of(item), 1)) for item in items))


def scrap_range(rules: Rules, items: Sequence[Item]) -> tuple[int, int]:
    """Return the least and the most scrap that these break into."""

    def end(which: int) -> int:
        return sum(
            rules.whole(
                "scrap_yield",
                scrap=sorted(rules.tuning.scrap.get(item.rarity, (0, 0)))[which],
                grade=max(rules.grade_of(item), 1),
            )
            for item in items
        )

    return end(0), end(1)


def break_down(campaign: Campaign, places: Sequence[int]) -> None:
    rules, progress = campaign.rules, campaign.progress
    items = [campaign.bag.unlocked_at(place) for place in places]
    if any(item.id not in rules.gear for item in items):
        raise RefusalError(Reason.NOT_POSSIBLE)
    pay(progress, breaking_price(rules, items))
    rng = next_dice(progress)
    scrap = sum(rng.randint(*sorted(scrap_range(rules, [campaign.bag.take(place)]))) for place in places)
    progress.scrap = min(progress.scrap + scrap, LARGEST_NUMBER)
    campaign.emit(BrokeDown(len(items), scrap))


def break_junk(campaign: Campaign) -> None:
    if not (places := junk_places(campaign)):
        raise RefusalError(Reason.NO_JUNK)
    break_down(campaign, places)


def tempered(campaign: Campaign, item: Item, charted_tier: int) -> Item | None:
    """Return a unique as the smith would make it, or None if she cannot better it."""
    rules, tide = campaign.rules, max(campaign.progress.highest_tide, item.tide)
    if (kind := rules.gear.get(item.id)) is None or not kind.power or item.offer:
        return None
    tier = max(best_tier(rules, charted_tier, tide), rules.tier_of(item)) if kind.grows else item.tier
    better = item.changed(tier=tier, tide=tide)
    old, new = rules.grade_of(item), rules.grade_of(better)
    if new <= old:
        return None
    return better.changed(affixes=tuple(_regraded(rules, affix, old, new) for affix in item.affixes))


def _regraded(rules: Rules, affix: AffixRoll, old: int, new: int) -> AffixRoll:
    """A roll keeps its place between the worst and the best."""
    if (kind := rules.affixes.get(affix.id)) is None:
        return affix
    (low, high), (new_low, new_high) = range_of(rules, affix.id, old), range_of(rules, affix.id, new)
    share = (affix.roll - low) / (high - low) if high != low else 0
    return AffixRoll(id=affix.id, roll=round(new_low + share * (new_high - new_low), kind.decimals))


def temper_price(rules: Rules, item: Item, better: Item) -> Price:
    inputs = {"grade": rules.grade_of(better), "gained": rules.grade_of(better) - rules.grade_of(item)}
    return Price(rules.whole("temper_price", None, **inputs), rules.whole("temper_scrap", None, **inputs))


def temper(campaign: Campaign, holder: Holder, charted_tier: int) -> None:
    item = campaign.item_in(holder)
    if (better := tempered(campaign, item, charted_tier)) is None:
        raise RefusalError(Reason.NOT_POSSIBLE)
    pay(campaign.progress, temper_price(campaign.rules, item, better))
    campaign.put(holder, better)
    campaign.emit(Tempered(better))
