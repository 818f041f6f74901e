"""What the bot asks of the crew: tempering, scrap, rerolls and a meal. It goes by what their panels show."""

from collections.abc import Iterator
from typing import NamedTuple

from doppleganger.campaign.campaign import Campaign
from doppleganger.campaign.crew.galley import meal_price
from doppleganger.campaign.crew.prices import Price, why_unaffordable
from doppleganger.campaign.crew.rerolling import reroll_price, with_choice
from doppleganger.campaign.crew.smithy import breaking_price, temper_price, tempered
from doppleganger.core.commands import BreakDown, Command, Eat, KeepRoll, Reroll, Temper
from doppleganger.core.items import Item
from doppleganger.core.words import Holder, Rarity
from doppleganger.playtest.builds import Build
from doppleganger.playtest.outfitting import gain, improvement

_WORTH_TEMPERING = 0.04
_REROLLS_OF_AN_ITEM = 2
_SCRAP_KEPT_PER_TIER = 12


class Job(NamedTuple):
    price: Price
    command: Command
    holder: Holder | None = None


def temperings(campaign: Campaign, build: Build, tier: int) -> list[Job]:
    """Return the unique most worth tempering for each slot, the best first."""
    rules, found = campaign.rules, []
    held: list[tuple[Holder, Item | None]] = [
        *campaign.progress.gear.items(),
        *enumerate(campaign.bag.places),
    ]
    for holder, item in held:
        if item and (better := tempered(campaign, item, tier)):
            job = Job(temper_price(rules, item, better), Temper(holder), holder)
            found.append((gain(campaign, build, better), rules.gear[item.id].slot, job))
    best = {
        slot: job for worth, slot, job in sorted(found, key=lambda each: each[0]) if worth >= _WORTH_TEMPERING
    }
    return list(reversed(best.values()))


def rerolls(campaign: Campaign, build: Build) -> Iterator[Job]:
    """Yield a reroll of the affix that adds least, for each rare that she wears."""
    rules = campaign.rules
    for slot, item in campaign.progress.gear.items():
        known = [affix for affix in item.affixes if affix.id in rules.affixes]
        if (
            item.rarity is Rarity.RARE
            and known
            and item.id in rules.gear
            and item.rerolls < _REROLLS_OF_AN_ITEM
        ):
            without = {
                affix.id: gain(
                    campaign, build, item.changed(affixes=tuple(other for other in known if other != affix))
                )
                for affix in known
            }
            yield Job(reroll_price(rules, item), Reroll(slot, max(without, key=without.__getitem__)))


def meals(campaign: Campaign, tier: int) -> list[Job]:
    """She eats her way round the menu, so that every meal is tried."""
    menu, progress = list(campaign.rules.meals), campaign.progress
    if progress.meal or not menu:
        return []
    meal = menu[(progress.seed + len(progress.cleared)) % len(menu)]
    return [Job(meal_price(campaign, meal, tier), Eat(meal))]


def crew_bill(campaign: Campaign, build: Build, tier: int) -> int:
    """Return the gold for a meal, and for one of each other job that she wants and has the scrap for."""
    bill, scrap = 0, campaign.progress.scrap
    for job in (*meals(campaign, tier), *temperings(campaign, build, tier), *rerolls(campaign, build)):
        if job.price.scrap <= scrap:
            bill, scrap = bill + job.price.gold, scrap - job.price.scrap
    return bill


def wants_scrap(campaign: Campaign, build: Build, tier: int) -> bool:
    needed = sum(job.price.scrap for job in temperings(campaign, build, tier))
    return campaign.progress.scrap < max(needed, _SCRAP_KEPT_PER_TIER * tier)


def spare_gear(campaign: Campaign, build: Build, tier: int) -> list[int]:
    """Return the places of the gear that she has no use for, the rarest first."""
    kept = {job.holder for job in temperings(campaign, build, tier)}
    spare = (
        (-item.rarity.rank, place)
        for place, item in enumerate(campaign.bag.places)
        if item and item.id in campaign.rules.gear and not item.locked and place not in kept
    )
    return [place for _, place in sorted(spare)]


def at_the_smithy(campaign: Campaign, build: Build, tier: int) -> list[Command]:
    if better := improvement(campaign, build):
        return better
    spare = spare_gear(campaign, build, tier) if wants_scrap(campaign, build, tier) else []
    breakings = [
        Job(breaking_price(campaign.rules, [campaign.bag.at(place)]), BreakDown(place)) for place in spare
    ]
    return _first_affordable(campaign, [*temperings(campaign, build, tier), *breakings])


def at_the_rerolls(campaign: Campaign, build: Build, _tier: int) -> list[Command]:
    for slot, item in campaign.progress.gear.items():
        if item.offer:
            choices = (None, *range(len(item.offer.choices)))
            return [
                KeepRoll(slot, max(choices, key=lambda each: gain(campaign, build, with_choice(item, each))))
            ]
    return _first_affordable(campaign, list(rerolls(campaign, build)))


def at_the_galley(campaign: Campaign, _build: Build, tier: int) -> list[Command]:
    return _first_affordable(campaign, meals(campaign, tier))


def _first_affordable(campaign: Campaign, jobs: list[Job]) -> list[Command]:
    return [job.command for job in jobs if why_unaffordable(campaign.progress, job.price) is None][:1]
