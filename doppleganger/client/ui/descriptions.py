"""What is said about an item or a skill, as lines for a tooltip or a panel."""

from doppleganger.campaign.campaign import Campaign
from doppleganger.campaign.potions import stats_if_drunk
from doppleganger.client.drawing.palette import BETTER, CREAM, FAINT, GOLD, MANA, RARITY
from doppleganger.client.ui.comparison import if_equipped, if_removed, stat_changes
from doppleganger.client.ui.item_facts import facts_of, nature_of
from doppleganger.client.ui.wording import Line, Wording
from doppleganger.content.rules import Rules
from doppleganger.core.items import Item
from doppleganger.core.words import Slot
from doppleganger.game.describing import meal_texts, node_text, restoration_text, status_text


def item_heading(say: Wording, rules: Rules, item: Item) -> list[Line]:
    """Return the item's name, and then what sort of thing it is."""
    if gear := rules.gear.get(item.id):
        tier = say("card/tier", tier=rules.tier_of(item)) if rules.tier_of(item) else ""
        sorts = [
            (say(f"slot/{gear.slot}"), tier),
            (say(f"rarity/{item.rarity}"), gear.family and say(gear.family)),
        ]
        kinds = [" · ".join(filter(None, words)) for words in sorts]
    elif potion := rules.potions.get(item.id):
        kinds = [say("item/potion_lasts", seconds=say.figure(potion.seconds))]
    else:
        kinds = [say("item/token")] if item.id in rules.tokens else []
    return [Line(say.item_name(item), RARITY[item.rarity]), *(Line(kind, FAINT) for kind in kinds)]


def restoration(say: Wording, campaign: Campaign, item: str) -> Line | None:
    """Tell what a potion gives in all, if it fills a pool."""
    text = restoration_text(say, campaign, item)
    return Line(text, BETTER) if text else None


def item_effects(say: Wording, campaign: Campaign, item: Item) -> list[Line]:
    if restored := restoration(say, campaign, item.id):
        return [restored]
    return [fact.line for fact in facts_of(say, campaign, item)]


def item_lines(say: Wording, campaign: Campaign, item: Item) -> list[Line]:
    return item_heading(say, campaign.rules, item) + item_effects(say, campaign, item)


def if_drunk(say: Wording, campaign: Campaign, item: Item) -> list[Line]:
    """Tell what a potion would do to her stats. One that fills a pool does nothing to them."""
    if item.id not in campaign.rules.potions or campaign.rules.potions[item.id].restores:
        return []
    changes = stat_changes(say, campaign.sheet, stats_if_drunk(campaign, item.id))
    tagged = [Line(say.trait(trait)) for trait in campaign.rules.traits(item.id) if trait.tags]
    return led_by(say, "inventory/if_drunk", changes + tagged)


def comparison(say: Wording, campaign: Campaign, item: Item) -> list[Line]:
    """Tell what drinking an item would change, or equipping it in place of what is worn."""
    name = item_heading(say, campaign.rules, item)[0]
    if item.id not in campaign.rules.gear:
        drunk = if_drunk(say, campaign, item)
        return [name, *drunk] if drunk else item_lines(say, campaign, item)
    outcome = led_by(say, "inventory/if_equipped", if_equipped(say, campaign, item).lines(say))
    return [name, *(fact.line for fact in nature_of(say, campaign, item)), *outcome]


def removal(say: Wording, campaign: Campaign, slot: Slot) -> list[Line]:
    """Tell what taking off the gear in that slot would change."""
    item = campaign.progress.gear[slot]
    outcome = led_by(say, "inventory/if_removed", if_removed(say, campaign, slot).lines(say))
    name = item_heading(say, campaign.rules, item)[0]
    return [name, *(fact.line for fact in nature_of(say, campaign, item)), *outcome]


def led_by(say: Wording, title: str, outcome: list[Line]) -> list[Line]:
    return [Line(say(title if outcome else "inventory/no_change"), FAINT), *outcome]


def meal_lines(say: Wording, campaign: Campaign, meal: str) -> list[Line]:
    effects = (Line(text, BETTER) for text in meal_texts(say, campaign, meal))
    return [Line(say.name(meal), GOLD), *effects, Line(say("galley/lasts"), FAINT)]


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
