"""What an islet pays, and what the voyage is worth if she turns for home."""

from random import Random

from doppleganger.campaign.campaign import Campaign
from doppleganger.campaign.loot import find, next_grade, roll_gear
from doppleganger.campaign.voyage import Charter, Course, Voyage
from doppleganger.campaign.voyages.fittings import fitted
from doppleganger.content.binds import Bind, Pool
from doppleganger.content.rules import Rules
from doppleganger.core.words import ANY_UNIQUE


def reward_of(rules: Rules, charter: Charter) -> int:
    """Return the percentage that the omens add."""
    return sum(rules.omens[omen].reward for omen in charter.omens if omen in rules.omens)


def islet_plunder(rules: Rules, charter: Charter, course: Course | None = None) -> int:
    """Return what an islet adds, before the multiple. With no course, no prize is counted."""
    prize = rules.prizes[course.prize].plunder if course else 0
    return rules.whole("islet_plunder", danger=charter.danger, omens=reward_of(rules, charter), prize=prize)


def multiple(rules: Rules, islets_won: int) -> float:
    return rules.pack.formulas["plunder_multiple"].evaluate({"islets": islets_won}, Random(0))


def haul(rules: Rules, voyage: Voyage) -> int:
    """Return the plunder that is at stake."""
    return round(voyage.plunder * multiple(rules, voyage.islets_won) * _greed(rules, voyage))


def haul_after(rules: Rules, voyage: Voyage, course: Course) -> int:
    """Return what the haul would be once that course's islet is won."""
    plunder = voyage.plunder + islet_plunder(rules, voyage.charter, course)
    return round(plunder * multiple(rules, voyage.leg + 1) * _greed(rules, voyage))


def _greed(rules: Rules, voyage: Voyage) -> float:
    return 1 + sum(rules.whispers[each].plunder for each in voyage.whispers if each in rules.whispers) / 100


def pay_prize(campaign: Campaign, voyage: Voyage, rng: Random) -> None:
    rules, prize = campaign.rules, campaign.rules.prizes[voyage.course.prize]
    voyage.plunder += islet_plunder(rules, voyage.charter, voyage.course)
    tier, tide = next_grade(rules, voyage.tier, voyage.tide)
    for rarity in prize.gear:
        gear = roll_gear(rules, tier, rarity, [item.id for item in voyage.hold], rng, tide)
        voyage.hold.append(gear.changed(new=True))
    voyage.hold += filter(None, [find(campaign, ANY_UNIQUE, voyage.tier, rng) for _ in range(prize.uniques)])
    voyage.scrap += rules.whole("scrap_yield", scrap=prize.scrap, grade=voyage.tier + voyage.tide)
    health = Pool(campaign.sheet, Bind.HEALTH)
    heals = prize.heals + sum(kind.heals for kind in fitted(campaign).values())
    health.adjust(health.maximum * heals / 100)
    campaign.progress.rations += prize.rations
