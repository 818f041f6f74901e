"""Rolling what enemies and chests give."""

from collections.abc import Container
from random import Random

from doppleganger.content.kinds import Drops
from doppleganger.content.rules import Rules
from doppleganger.core.items import AffixRoll, Item
from doppleganger.core.words import Rarity


def roll_items(rules: Rules, drops: Drops, tier: int, owned: Container[str], rng: Random) -> list[Item]:
    items = []
    if rng.random() * 100 < drops.gear_chance:
        [rarity] = rng.choices(list(drops.rarities), list(drops.rarities.values()))
        items.append(roll_gear(rules, tier, rarity, owned, rng))
    if rng.random() * 100 < drops.potion_chance:
        [potion] = rng.choices(list(rules.potions), [kind.frequency for kind in rules.potions.values()])
        items.append(Item(id=potion))
    return items


def roll_gear(rules: Rules, tier: int, rarity: Rarity, owned: Container[str], rng: Random) -> Item:
    """From the best tier that the content has, up to the one asked for. Kinds she lacks come first."""
    tier = max(kind.tier for kind in rules.gear.values() if kind.tier <= tier)
    kinds = [gear for gear, kind in rules.gear.items() if kind.tier == tier]
    gear = rng.choice([gear for gear in kinds if gear not in owned] or kinds)
    fitting = [affix for affix, kind in rules.affixes.items() if rules.gear[gear].slot in kind.slots]
    count = rng.randint(*sorted(rules.tuning.affixes.get(rarity, (0, 0))))
    rolls = []
    for affix in rng.sample(fitting, min(count, len(fitting))):
        kind = rules.affixes[affix]
        rolls.append(AffixRoll(id=affix, roll=round(rng.uniform(kind.low, kind.high), kind.decimals)))
    return Item(id=gear, rarity=rarity, affixes=tuple(rolls))
