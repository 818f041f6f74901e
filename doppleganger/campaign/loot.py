"""Rolling what enemies and chests give."""

from collections.abc import Container
from random import Random

from doppleganger.campaign.campaign import Campaign
from doppleganger.content.kinds import Drops
from doppleganger.content.rules import Rules
from doppleganger.core.elements import Element
from doppleganger.core.items import AffixRoll, Item
from doppleganger.core.words import Rarity


def named_item(rules: Rules, item: str, tide: int = 0, count: int = 1) -> Item:
    """Return an item as it is when nothing is rolled."""
    if (kind := rules.gear.get(item)) is None:
        return Item(id=item, count=count)
    rarity = Rarity.UNIQUE if kind.power else Rarity.COMMON
    return Item(id=item, count=count, rarity=rarity, element=kind.element, tide=tide)


def roll_items(campaign: Campaign, drops: Drops, tier: int, rng: Random) -> list[Item]:
    rules, items = campaign.rules, []
    if rng.random() * 100 < drops.gear_chance:
        [rarity] = rng.choices(list(drops.rarities), list(drops.rarities.values()))
        items.append(roll_gear(rules, tier, rarity, campaign.owned(), rng, campaign.progress.tide))
    if rng.random() * 100 < drops.potion_chance:
        [potion] = rng.choices(list(rules.potions), [kind.frequency for kind in rules.potions.values()])
        items.append(Item(id=potion))
    return items


def roll_gear(
    rules: Rules, tier: int, rarity: Rarity, owned: Container[str], rng: Random, tide: int = 0
) -> Item:
    """Roll gear of the best tier up to the one asked for, or of the best of all at a higher tide.

    Kinds that she lacks come first.
    """
    rollable = {gear: kind for gear, kind in rules.gear.items() if not kind.power}
    tier = max(kind.tier for kind in rollable.values() if tide or kind.tier <= tier)
    kinds = [gear for gear, kind in rollable.items() if kind.tier == tier]
    gear = rng.choice([gear for gear in kinds if gear not in owned] or kinds)
    fitting = [affix for affix, kind in rules.affixes.items() if rollable[gear].slot in kind.slots]
    count = rng.randint(*sorted(rules.tuning.affixes.get(rarity, (0, 0))))
    affixes = [
        _roll_affix(rules, affix, tier + tide, rng) for affix in rng.sample(fitting, min(count, len(fitting)))
    ]
    elemental = rarity is not Rarity.COMMON and rng.random() * 100 < rules.tuning.element_chance
    element = rollable[gear].element or (rng.choice(list(Element)) if elemental else None)
    return Item(id=gear, rarity=rarity, affixes=tuple(affixes), element=element, tide=tide)


def _roll_affix(rules: Rules, affix: str, grade: int, rng: Random) -> AffixRoll:
    kind = rules.affixes[affix]
    roll = rng.uniform(kind.low, kind.high)
    if kind.grows:
        roll = rules.pack.formulas["affix_roll"].evaluate({"roll": roll, "grade": grade}, rng)
    return AffixRoll(id=affix, roll=round(roll, kind.decimals))
