"""What is said about an item or a skill, as lines for a tooltip or a panel."""

from collections.abc import Mapping

from doppleganger.campaign.campaign import Campaign
from doppleganger.campaign.gear import stats_if_equipped, stats_if_removed
from doppleganger.campaign.potions import stats_if_drunk
from doppleganger.client.drawing.palette import BETTER, CREAM, ELEMENT, FAINT, GOLD, MANA, RARITY
from doppleganger.client.ui.wording import Line, Wording
from doppleganger.content.rules import Rules
from doppleganger.core.elements import BEATS, WEAK_TO
from doppleganger.core.items import Item
from doppleganger.core.words import WEAPON_SLOTS, Rarity, Slot
from doppleganger.game.describing import node_text, power_text, restoration_text, status_text
from stats import Sheet


def item_heading(say: Wording, rules: Rules, item: Item) -> tuple[Line, Line]:
    if gear := rules.gear.get(item.id):
        kind = f"{say(f'slot/{gear.slot}')} · {say(f'rarity/{item.rarity}')}"
    elif potion := rules.potions.get(item.id):
        kind = say("item/potion_lasts", seconds=say.figure(potion.seconds))
    else:
        kind = ""
    return Line(say.item_name(item), RARITY[item.rarity]), Line(kind, FAINT)


def restoration(say: Wording, campaign: Campaign, item: str) -> Line | None:
    """Tell what a potion gives in all, if it fills a pool."""
    text = restoration_text(say, campaign, item)
    return Line(text, BETTER) if text else None


def item_effects(say: Wording, campaign: Campaign, item: Item) -> list[Line]:
    rules = campaign.rules
    if restored := restoration(say, campaign, item.id):
        return [restored]
    # A trait's formula has no amount of its own to show; the comparison has what it comes to.
    own = [Line(say.trait(trait)) for trait in rules.own_traits(item)]
    affixes = [Line(say.trait(trait), RARITY[Rarity.FINE]) for trait in rules.affix_traits(item)]
    return own + affixes + _nature(say, campaign, item)


def _nature(say: Wording, campaign: Campaign, item: Item) -> list[Line]:
    """Return what no stat shows: the item's element, and a unique's power."""
    if (kind := campaign.rules.gear.get(item.id)) is None:
        return []
    lines = [Line(power_text(say, campaign, item), RARITY[Rarity.UNIQUE])] if kind.power else []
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
    """Tell what drinking an item would change, or equipping it in place of what is worn."""
    if item.id in campaign.rules.potions and not campaign.rules.potions[item.id].restores:
        return _changes(say, campaign, item, "inventory/if_drunk", stats_if_drunk(campaign, item.id))
    if item.id not in campaign.rules.gear:
        return item_lines(say, campaign, item)
    return _changes(say, campaign, item, "inventory/if_equipped", stats_if_equipped(campaign, item))


def removal(say: Wording, campaign: Campaign, slot: Slot) -> list[Line]:
    """Tell what taking off the gear in that slot would change."""
    item = campaign.progress.gear[slot]
    return _changes(say, campaign, item, "inventory/if_removed", stats_if_removed(campaign, slot))


def stat_changes(say: Wording, sheet: Sheet, trial: Mapping[str, float]) -> list[Line]:
    # A hidden stat that only follows from others would be noise.
    shown = (stat.id for stat in sheet.pack.stats.values() if not (stat.hidden and stat.formula))
    return [say.change(stat, sheet[stat], trial[stat]) for stat in shown if trial[stat] != sheet[stat]]


def _changes(
    say: Wording, campaign: Campaign, item: Item, title: str, trial: Mapping[str, float]
) -> list[Line]:
    changes = stat_changes(say, campaign.sheet, trial)
    # A trait with tags changes no plain value, so it is told as it stands.
    changes += [Line(say.trait(trait)) for trait in campaign.rules.item_traits(item) if trait.tags]
    lead = Line(say(title if changes else "inventory/no_change"), FAINT)
    return [item_heading(say, campaign.rules, item)[0], lead, *changes, *_nature(say, campaign, item)]


def skill_lines(say: Wording, campaign: Campaign, node: str) -> list[Line]:
    """Describe a skill with its fork, or a fork or a keystone by itself."""
    rules, text = campaign.rules, node_text(say, campaign, node)
    nature = "fork" if node in rules.forks else "keystone" if node in rules.keystones else "passive"
    lines = [
        Line(say.name(node), GOLD),
        Line(text.cost, MANA) if text.cost else Line(say(f"skills/{nature}"), FAINT),
        *([Line(text.about)] if text.about else []),
        *(Line(effect, CREAM if node in rules.keystones else BETTER) for effect in text.effects),
        *(Line(use, MANA) for use in text.other_uses),
    ]
    if (fork := campaign.progress.skills.get(node)) and fork in rules.forks:
        about = node_text(say, campaign, fork).about
        lines.append(Line(say("skills/gives", status=say.name(fork), effects=about), GOLD))
    return lines


def status_lines(say: Wording, campaign: Campaign, status: str) -> list[Line]:
    about = status_text(say, campaign, status)
    return [
        Line(say.name(status), GOLD),
        *[Line(about)] * bool(about),
        *(Line(say.trait(trait), FAINT) for trait in campaign.rules.traits(status)),
    ]
