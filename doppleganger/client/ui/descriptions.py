"""What is said about an item or a skill, as lines for a tooltip or a panel."""

from doppleganger.campaign.campaign import Campaign
from doppleganger.campaign.gear import stats_if_equipped
from doppleganger.client.drawing.palette import BETTER, FAINT, GOLD, MANA, RARITY
from doppleganger.client.ui.wording import Line, Wording
from doppleganger.content.rules import Rules
from doppleganger.core.items import Item
from doppleganger.core.words import Rarity


def item_heading(say: Wording, rules: Rules, item: Item) -> tuple[Line, Line]:
    if gear := rules.gear.get(item.id):
        kind = f"{say(f'slot/{gear.slot}')} · {say(f'rarity/{item.rarity}')}"
    elif potion := rules.potions.get(item.id):
        kind = say("item/potion_lasts", seconds=say.figure(potion.seconds))
    else:
        kind = ""
    return Line(say.item_name(item), RARITY[item.rarity]), Line(kind, FAINT)


def item_effects(say: Wording, rules: Rules, item: Item) -> list[Line]:
    own = [Line(say.trait(trait)) for trait in rules.traits(item.id)]
    return own + [Line(say.trait(trait), RARITY[Rarity.FINE]) for trait in rules.affix_traits(item)]


def item_lines(say: Wording, campaign: Campaign, item: Item) -> list[Line]:
    return [*item_heading(say, campaign.rules, item), *item_effects(say, campaign.rules, item)]


def comparison(say: Wording, campaign: Campaign, item: Item) -> list[Line]:
    """What equipping it would change, in place of what she wears."""
    sheet, trial = campaign.sheet, stats_if_equipped(campaign, item)
    changes = [say.change(stat, sheet[stat], value) for stat, value in trial.items() if value != sheet[stat]]
    title = Line(say("inventory/if_equipped" if changes else "inventory/no_change"), FAINT)
    return [item_heading(say, campaign.rules, item)[0], title, *changes]


def skill_lines(say: Wording, rules: Rules, skill: str) -> list[Line]:
    kind = rules.skills[skill]
    use = say("skills/active", mana=say.figure(kind.mana), seconds=say.figure(kind.cooldown))
    lines = [
        Line(say.name(skill), GOLD),
        Line(use, MANA) if kind.active else Line(say("skills/passive"), FAINT),
        Line(say.description(skill)),
    ]
    groups = {"skills/always": rules.traits(skill)}
    if kind.charge:
        groups["skills/charged"] = rules.traits(kind.charge.effect)
    for label, traits in groups.items():
        shown = [trait for trait in traits if not rules.pack.stats[trait.stat].hidden] or traits
        if shown:
            lines.append(Line(say(label, effects=", ".join(map(say.trait, shown))), BETTER))
    return lines
