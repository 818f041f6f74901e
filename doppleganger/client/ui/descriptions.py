"""What is said about an item or a skill, as lines for a tooltip or a panel."""

from collections.abc import Mapping

from doppleganger.campaign.campaign import Campaign
from doppleganger.campaign.gear import stats_if_equipped, stats_if_removed
from doppleganger.campaign.potions import amount_restored, stats_if_drunk
from doppleganger.client.drawing.palette import BETTER, ELEMENT, FAINT, GOLD, MANA, RARITY
from doppleganger.client.ui.wording import Line, Wording
from doppleganger.content.rules import Rules
from doppleganger.core.elements import BEATS, WEAK_TO
from doppleganger.core.items import Item
from doppleganger.core.words import WEAPON_SLOTS, Rarity, Slot
from stats import Trait


def item_heading(say: Wording, rules: Rules, item: Item) -> tuple[Line, Line]:
    if gear := rules.gear.get(item.id):
        kind = f"{say(f'slot/{gear.slot}')} · {say(f'rarity/{item.rarity}')}"
    elif potion := rules.potions.get(item.id):
        kind = say("item/potion_lasts", seconds=say.figure(potion.seconds))
    else:
        kind = ""
    return Line(say.item_name(item), RARITY[item.rarity]), Line(kind, FAINT)


def restoration(say: Wording, campaign: Campaign, item: str) -> Line | None:
    """What a potion gives in all, if it fills a pool."""
    rules, kind = campaign.rules, campaign.rules.potions.get(item)
    if kind is None or kind.restores is None:
        return None
    gain = say.trait(Trait(rules.pack.binds[kind.restores], add=amount_restored(campaign, item)))
    return Line(say("item/restores", gain=gain, seconds=say.figure(kind.seconds)), BETTER)


def item_effects(say: Wording, campaign: Campaign, item: Item) -> list[Line]:
    rules = campaign.rules
    if restored := restoration(say, campaign, item.id):
        return [restored]
    # A trait's formula has no amount of its own to show; the comparison has what it comes to.
    own = [
        Line(say.trait(trait)) for trait in rules.own_traits(item) if not _told_as_power(rules, trait.stat)
    ]
    affixes = [Line(say.trait(trait), RARITY[Rarity.FINE]) for trait in rules.affix_traits(item)]
    return own + affixes + _nature(say, rules, item)


def _told_as_power(rules: Rules, stat: str) -> bool:
    return rules.pack.stats[stat].group == "power"


def _nature(say: Wording, rules: Rules, item: Item) -> list[Line]:
    """What no stat shows: its element, and a unique's power."""
    if (kind := rules.gear.get(item.id)) is None:
        return []
    lines = [Line(say(kind.power), RARITY[Rarity.UNIQUE])] if kind.power else []
    if element := item.element:
        names = {"element": element, "beaten": BEATS[element], "beater": WEAK_TO[element]}
        text = say(
            "element/weapon" if kind.slot in WEAPON_SLOTS.values() else "element/armour",
            **{role: say(f"element/{name}") for role, name in names.items()},
        )
        lines.insert(0, Line(text, ELEMENT[element]))
    return lines


def item_lines(say: Wording, campaign: Campaign, item: Item) -> list[Line]:
    return [*item_heading(say, campaign.rules, item), *item_effects(say, campaign, item)]


def comparison(say: Wording, campaign: Campaign, item: Item) -> list[Line]:
    """What drinking it would change, or equipping it in place of what she wears."""
    if item.id in campaign.rules.potions and not campaign.rules.potions[item.id].restores:
        return _changes(say, campaign, item, "inventory/if_drunk", stats_if_drunk(campaign, item.id))
    if item.id not in campaign.rules.gear:
        return item_lines(say, campaign, item)
    return _changes(say, campaign, item, "inventory/if_equipped", stats_if_equipped(campaign, item))


def removal(say: Wording, campaign: Campaign, slot: Slot) -> list[Line]:
    """What taking off the gear in that slot would change."""
    item = campaign.progress.gear[slot]
    return _changes(say, campaign, item, "inventory/if_removed", stats_if_removed(campaign, slot))


def _changes(
    say: Wording, campaign: Campaign, item: Item, title: str, trial: Mapping[str, float]
) -> list[Line]:
    sheet = campaign.sheet
    # A hidden stat that only follows from others, such as a skill's damage, would be noise.
    shown = (
        stat.id
        for stat in sheet.pack.stats.values()
        if not (stat.hidden and (stat.formula or _told_as_power(campaign.rules, stat.id)))
    )
    changes = [say.change(stat, sheet[stat], trial[stat]) for stat in shown if trial[stat] != sheet[stat]]
    lead = Line(say(title if changes else "inventory/no_change"), FAINT)
    return [item_heading(say, campaign.rules, item)[0], lead, *changes, *_nature(say, campaign.rules, item)]


def skill_lines(say: Wording, campaign: Campaign, skill: str) -> list[Line]:
    """At the rank that she has, or at the first."""
    rules, rank = campaign.rules, campaign.progress.skills.get(skill, 1)
    kind = rules.skills[skill]
    use = say("skills/active", mana=say.figure(kind.mana), seconds=say.figure(kind.cooldown))
    lines = [
        Line(say.name(skill), GOLD),
        Line(use, MANA) if kind.active else Line(say("skills/passive"), FAINT),
        Line(say.description(skill)),
    ]
    cast = "skills/boosted" if kind.behaviour == "boost" else "skills/charged"
    for label, traits in {
        "skills/always": rules.traits(skill),
        cast: rules.effect_traits(skill, rank),
    }.items():
        shown = [
            trait for trait in traits if not rules.pack.stats[trait.stat].hidden or trait.stat in kind.shows
        ]
        if shown:
            effects = ", ".join(map(say.trait, shown))
            lines.append(Line(say(label, effects=effects, seconds=say.figure(kind.seconds)), BETTER))
    if kind.shows and not kind.effect:
        figures = (f"{say.stat_name(stat)}: {say.value(stat, campaign.sheet[stat])}" for stat in kind.shows)
        lines.append(Line(" · ".join(figures), BETTER))
    return lines
