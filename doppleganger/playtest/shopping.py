"""How the bot trades: it sells what it has outgrown, then buys potions and the best value in gear."""

from doppleganger.campaign.campaign import Campaign
from doppleganger.campaign.shop import asking_price, wares
from doppleganger.content.binds import Bind
from doppleganger.core.commands import Buy, Command, Sell
from doppleganger.core.words import Shelf, Slot
from doppleganger.playtest.builds import Build
from doppleganger.playtest.crafting import spare_gear
from doppleganger.playtest.outfitting import gain, improvement

_HEALTH_POTIONS = 10
_KEPT_PER_TIER = 100
"""This much gold is not spent on gear, so that the bot can still buy potions after a death."""
_WORTH_BUYING = 0.04


def next_trade(campaign: Campaign, build: Build, tier: int) -> list[Command]:
    """Return the next thing to equip, sell or buy, or nothing once the bot is done."""
    if better := improvement(campaign, build):
        return better
    rules, gold = campaign.rules, campaign.progress.gold
    if spare := spare_gear(campaign, build, tier):
        return [Sell(spare[0])]
    if None not in campaign.bag.places:
        return []
    for place, item in enumerate(wares(campaign, Shelf.POTIONS)):
        short = (
            rules.potions[item.id].restores is Bind.HEALTH and campaign.bag.count(item.id) < _HEALTH_POTIONS
        )
        if short and asking_price(rules, item, Shelf.POTIONS) <= gold:
            return [Buy(Shelf.POTIONS, place)]
    budget = gold - _KEPT_PER_TIER * (campaign.progress.stock_tier - 1)
    affordable = [
        (better / max(price, 1) ** 0.5, place)
        for better, price, place in _upgrades(campaign, build)
        if price <= budget
    ]
    return [Buy(Shelf.GEAR, max(affordable)[1])] if affordable else []


def wish_list_price(campaign: Campaign, build: Build) -> int:
    """Return the price of the best piece on sale for each slot, where it is worth buying."""
    best: dict[Slot, int] = {}
    for _, price, place in sorted(_upgrades(campaign, build)):
        best[campaign.rules.gear[wares(campaign, Shelf.GEAR)[place].id].slot] = price
    return sum(best.values())


def _upgrades(campaign: Campaign, build: Build) -> list[tuple[float, int, int]]:
    """Return the gain, price and place of each piece that is worth buying."""
    return [
        (better, asking_price(campaign.rules, item, Shelf.GEAR), place)
        for place, item in enumerate(wares(campaign, Shelf.GEAR))
        if (better := gain(campaign, build, item)) >= _WORTH_BUYING
    ]
