"""Rolling what enemies and chests give."""

from collections.abc import Container, Sequence
from random import Random

from doppleganger.campaign.campaign import Campaign
from doppleganger.content.binds import Bind, bound
from doppleganger.content.kinds import Drops
from doppleganger.content.rules import Rules
from doppleganger.core.elements import Element
from doppleganger.core.items import AffixRoll, Item
from doppleganger.core.words import ANY_UNIQUE, Rarity

_MOST_PIECES = 4


def named_item(rules: Rules, item: str, tide: int = 0, count: int = 1, tier: int = 0) -> Item:
    """Return an item with the middle of each of its rolls."""
    if (kind := rules.gear.get(item)) is None:
        return Item(id=item, count=count)
    tier = best_tier(rules, tier, tide) if kind.grows and (tier or tide) else 0
    grade = (tier or kind.tier) + tide
    affixes = (
        AffixRoll(id=affix, roll=at_grade(rules, affix, rules.affixes[affix].middle, grade))
        for affix in kind.affixes
    )
    return Item(
        id=item,
        count=count,
        rarity=Rarity.UNIQUE if kind.power else Rarity.COMMON,
        affixes=tuple(affixes),
        element=kind.element,
        tide=tide,
        tier=tier,
    )


def find(
    campaign: Campaign, name: str, tier: int, rng: Random, favourites: Sequence[str] = ()
) -> Item | None:
    """Roll the item of that name, or for `ANY_UNIQUE` one that the captain has not found yet."""
    rules, progress = campaign.rules, campaign.progress
    if (chosen := _pick_unique(campaign, tier, rng, favourites) if name == ANY_UNIQUE else name) is None:
        return None
    item = named_item(rules, chosen, progress.gear_tide, tier=tier)
    if item.rarity is Rarity.UNIQUE and chosen not in progress.uniques_found:
        progress.uniques_found.append(chosen)
    grade = rules.grade_of(item)
    return item.changed(
        affixes=tuple(draw(rules, affix.id, grade, rng) for affix in item.affixes),
        roll=draw(rules, chosen, grade, rng).roll if rules.roll_of(chosen) else None,
        new=chosen in rules.gear,
    )


def _pick_unique(campaign: Campaign, tier: int, rng: Random, favourites: Sequence[str]) -> str | None:
    rules, progress = campaign.rules, campaign.progress
    found = {*progress.uniques_found, *(item.id for item in progress.belongings)}
    tier, held = best_tier(rules, tier, progress.gear_tide), set(progress.nodes)
    pool = {
        gear: kind.weight * (1 if held.isdisjoint(kind.suits) else rules.tuning.suited_weight)
        for gear, kind in rules.gear.items()
        if kind.power and kind.weight and (kind.grows or kind.tier <= tier)
    }
    if len(pool.keys() & found) * 100 >= len(pool) * rules.tuning.repeats_after:
        found = set()
    liked = [gear for gear in favourites if gear not in found]
    if liked and (rng.random() * 100 < rules.tuning.favourite_chance or not pool):
        return rng.choices(liked, [pool.get(gear, 1) for gear in liked])[0]
    fresh = [gear for gear in pool if gear not in found]
    return rng.choices(fresh, [pool[gear] for gear in fresh])[0] if fresh else None


def roll_items(campaign: Campaign, drops: Drops, tier: int, rng: Random, depth: int = 0) -> list[Item]:
    """`depth` counts the zones of the island before this one."""
    rules, items = campaign.rules, []
    fortune = 1 + bound(campaign.sheet, Bind.FORTUNE) / 100
    # What takes a chance past 100% is the chance of one more piece.
    for _ in range(min(int(drops.gear_chance * fortune / 100 + rng.random()), _MOST_PIECES)):
        rarity = _roll_rarity(campaign, drops, rng)
        is_ahead, tide = rng.random() * 100 < drops.next_tier_chance * depth, campaign.progress.gear_tide
        its_tier, its_tide = next_grade(rules, tier, tide) if is_ahead else (tier, tide)
        gear = roll_gear(rules, its_tier, rarity, _for_filled_slots(campaign), rng, its_tide)
        items.append(gear.changed(new=True))
    if rng.random() * 100 < drops.unique_chance * fortune:
        items += filter(None, [find(campaign, ANY_UNIQUE, tier, rng)])
    if rng.random() * 100 < drops.potion_chance:
        [potion] = rng.choices(list(rules.potions), [kind.frequency for kind in rules.potions.values()])
        items.append(Item(id=potion))
    return items


def _roll_rarity(campaign: Campaign, drops: Drops, rng: Random) -> Rarity:
    """Until the captain has found a rare, whatever is sure to give gear gives one."""
    [rarity] = rng.choices(list(drops.rarities), list(drops.rarities.values()))
    if drops.gear_chance >= 100 and Rarity.RARE in drops.rarities and not campaign.progress.has_found_a_rare:
        rarity = Rarity.RARE
    campaign.progress.has_found_a_rare |= rarity is Rarity.RARE
    return rarity


def _for_filled_slots(campaign: Campaign) -> set[str]:
    gear = campaign.rules.gear
    filled = {gear[item.id].slot for item in campaign.progress.belongings if item.id in gear}
    return {name for name, kind in gear.items() if kind.slot in filled}


def best_tier(rules: Rules, tier: int, tide: int) -> int:
    """Return the best tier of gear up to the one asked for, or the best of all at a higher tide."""
    plain = (kind.tier for kind in rules.gear.values() if not (kind.power or kind.grows) and kind.weight)
    return max((each for each in plain if tide or each <= tier), default=0)


def next_grade(rules: Rules, tier: int, tide: int) -> tuple[int, int]:
    """Return the tier and tide of gear that is one step better: the next tier, or else the next tide."""
    is_last = best_tier(rules, tier + 1, tide) == best_tier(rules, tier, tide)
    return (tier, tide + 1) if is_last else (tier + 1, tide)


def roll_gear(
    rules: Rules, tier: int, rarity: Rarity, avoided: Container[str], rng: Random, tide: int = 0
) -> Item:
    """Roll gear that is no unique. It is of an avoided kind only if there is no other."""
    tier = best_tier(rules, tier, tide)
    kinds = [
        gear
        for gear, kind in rules.gear.items()
        if not kind.power and kind.weight and (kind.grows or kind.tier == tier)
    ]
    kinds = [gear for gear in kinds if gear not in avoided] or kinds
    [gear] = rng.choices(kinds, [rules.gear[gear].weight for gear in kinds])
    kind, fitting = rules.gear[gear], affixes_for(rules, gear)
    count = min(rng.randint(*sorted(rules.tuning.affixes.get(rarity, (0, 0)))), len(fitting))
    affixes = tuple(draw(rules, affix, tier + tide, rng) for affix in rng.sample(fitting, count))
    elemental = rarity is not Rarity.COMMON and rng.random() * 100 < rules.tuning.element_chance
    element = kind.element or (rng.choice(list(Element)) if elemental else None)
    return Item(id=gear, rarity=rarity, affixes=affixes, element=element, tide=tide, tier=tier * kind.grows)


def affixes_for(rules: Rules, gear: str) -> list[str]:
    return [affix for affix, kind in rules.affixes.items() if rules.gear[gear].slot in kind.slots]


def range_of(rules: Rules, name: str, grade: int) -> tuple[float, float]:
    """Return the worst and the best roll of an affix or a power, on gear of that grade."""
    kind = rules.roll_of(name)
    return (
        (at_grade(rules, name, kind.low, grade), at_grade(rules, name, kind.high, grade)) if kind else (0, 0)
    )


def draw(rules: Rules, name: str, grade: int, rng: Random) -> AffixRoll:
    kind = rules.roll_of(name)
    roll = rng.uniform(*range_of(rules, name, grade))
    return AffixRoll(id=name, roll=round(roll, kind.decimals if kind else 0))


def at_grade(rules: Rules, name: str, roll: float, grade: int) -> float:
    """Raise the roll of an affix that grows. A power's stays as it is."""
    if (kind := rules.affixes.get(name)) and kind.grows:
        grown = rules.pack.formulas["affix_roll"].evaluate({"roll": roll, "grade": grade}, Random(0))
        return round(grown, kind.decimals)
    return roll
