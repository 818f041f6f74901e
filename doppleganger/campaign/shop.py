"""The merchant's trade. The shop has every potion, a stock of gear, and what was sold on this visit."""

from random import Random

from doppleganger.campaign.campaign import Campaign
from doppleganger.campaign.gear import junk_places
from doppleganger.campaign.loot import next_grade, roll_gear
from doppleganger.content.kinds import MOST_STOCKED
from doppleganger.content.rules import Rules
from doppleganger.core.errors import Reason, RefusalError
from doppleganger.core.events import Traded
from doppleganger.core.items import Item
from doppleganger.core.words import WEAPON_SLOTS, Rarity, Shelf


def restock(campaign: Campaign, tier: int) -> None:
    """A new tier or tide brings a new stock. Each zone cleared adds a few pieces, and the worst make room."""
    progress, rules = campaign.progress, campaign.rules
    tuning, grade, zones = rules.tuning, tier + progress.highest_tide, progress.zones_cleared
    if progress.stock_tier != grade:
        progress.stock, arrivals = [], tuning.shop_stock
    elif zones > progress.stock_zones:
        arrivals = tuning.shop_arrivals
    else:
        return
    progress.stock_tier, progress.stock_zones = grade, zones
    rng = Random(f"{progress.seed}/shop/{grade}/{zones}")
    tide = progress.highest_tide
    wanted = [(rarity, tier, tide) for rarity in arrivals]
    wanted += [(Rarity.RARE, *next_grade(rules, tier, tide))] * tuning.shop_showpieces
    for rarity, its_tier, its_tide in wanted:
        alike = [
            item.id for item in progress.stock if (item.rarity is Rarity.RARE) == (rarity is Rarity.RARE)
        ]
        progress.stock.append(roll_gear(rules, its_tier, rarity, alike, rng, its_tide))
    while len(progress.stock) > MOST_STOCKED:
        progress.stock.remove(min(progress.stock, key=lambda item: item.rarity.rank))


def wares(campaign: Campaign, shelf: Shelf) -> list[Item]:
    if shelf is Shelf.POTIONS:
        return [Item(id=potion) for potion in campaign.rules.potions]
    return campaign.progress.stock if shelf is Shelf.GEAR else campaign.progress.sold


def asking_price(rules: Rules, item: Item, shelf: Shelf) -> int:
    """Return the price of one. A sold item is bought back for what the shop paid."""
    if shelf is Shelf.SOLD:
        return sale_price(rules, item)
    kind = rules.gear.get(item.id) or rules.potions.get(item.id)
    tiers = rules.tier_of(item) if item.id in rules.gear and rules.gear[item.id].grows else 1
    price = kind.price * tiers if kind else 0
    return rules.whole("asking_price", price=price, affixes=len(item.affixes), tide=item.tide)


def sale_price(rules: Rules, item: Item) -> int:
    return rules.whole("sale_price", asking_price=asking_price(rules, item, Shelf.GEAR))


def is_last_weapon(campaign: Campaign, item: Item) -> bool:
    """Tell whether it is the only weapon of its slot that is worn, carried or stashed."""
    gear, progress = campaign.rules.gear, campaign.progress
    if (kind := gear.get(item.id)) is None or kind.slot not in WEAPON_SLOTS.values():
        return False
    owned = progress.belongings
    return sum(each.id in gear and gear[each.id].slot is kind.slot for each in owned) == 1


def buy(campaign: Campaign, shelf: Shelf, place: int, to: int | None = None) -> None:
    offered = wares(campaign, shelf)
    if not 0 <= place < len(offered) or offered[place].id not in campaign.rules.items:
        raise RefusalError(Reason.NOT_POSSIBLE)
    item = offered[place]
    price = asking_price(campaign.rules, item, shelf)
    if campaign.progress.gold < price:
        raise RefusalError(Reason.NO_GOLD)
    if campaign.bag.add(item.counted(1), to):
        raise RefusalError(Reason.BAG_FULL)
    campaign.progress.gold -= price
    offered[place : place + 1] = [item.counted(item.count - 1)] if item.count > 1 else []
    campaign.emit(Traded())


def sell(campaign: Campaign, place: int) -> None:
    """Sell one. An item that the game no longer knows has no price, and cannot be sold."""
    item, sold = campaign.bag.unlocked_at(place).changed(count=1, new=False), campaign.progress.sold
    if item.id not in campaign.rules.items:
        raise RefusalError(Reason.NOT_POSSIBLE)
    campaign.bag.take_one(place)
    campaign.progress.gold += sale_price(campaign.rules, item)
    pile = next((each for each in sold if each.id == item.id and item.id in campaign.rules.potions), None)
    if pile:
        sold.remove(pile)
    sold.insert(0, item.counted(pile.count + 1) if pile else item)
    campaign.emit(Traded())


def junk_price(campaign: Campaign) -> int:
    return sum(sale_price(campaign.rules, campaign.bag.at(place)) for place in junk_places(campaign))


def sell_junk(campaign: Campaign) -> None:
    if not (places := junk_places(campaign)):
        raise RefusalError(Reason.NO_JUNK)
    for place in places:
        sell(campaign, place)
