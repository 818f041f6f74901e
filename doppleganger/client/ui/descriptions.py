"""What is said about an item or a skill, as lines for a tooltip or a panel."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from doppleganger.campaign.campaign import Campaign
from doppleganger.campaign.gear import stats_if_equipped, stats_if_removed
from doppleganger.campaign.potions import amount_restored, stats_if_drunk
from doppleganger.client.drawing.palette import BETTER, ELEMENT, FAINT, GOLD, MANA, RARITY
from doppleganger.client.ui.wording import Line, Wording
from doppleganger.content.rules import Rules
from doppleganger.core.elements import BEATS, WEAK_TO
from doppleganger.core.items import Item
from doppleganger.core.words import WEAPON_SLOTS, Rarity, Slot
from doppleganger.world.abilities.figures import Figures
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
    own = [Line(say.trait(trait)) for trait in rules.own_traits(item)]
    affixes = [Line(say.trait(trait), RARITY[Rarity.FINE]) for trait in rules.affix_traits(item)]
    return own + affixes + _nature(say, campaign, item)


def _nature(say: Wording, campaign: Campaign, item: Item) -> list[Line]:
    """Returns what no stat shows: the item's element, and a unique's power."""
    if (kind := campaign.rules.gear.get(item.id)) is None:
        return []
    lines = [Line(quoting(say, campaign, kind.power, item.id), RARITY[Rarity.UNIQUE])] if kind.power else []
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
    shown = (stat.id for stat in sheet.pack.stats.values() if not (stat.hidden and stat.formula))
    changes = [say.change(stat, sheet[stat], trial[stat]) for stat in shown if trial[stat] != sheet[stat]]
    # A trait with tags changes no plain value, so it is told as it stands.
    changes += [Line(say.trait(trait), BETTER) for trait in campaign.rules.item_traits(item) if trait.tags]
    lead = Line(say(title if changes else "inventory/no_change"), FAINT)
    return [item_heading(say, campaign.rules, item)[0], lead, *changes, *_nature(say, campaign, item)]


def quoting(say: Wording, campaign: Campaign, text: str, owner: str, skill: str | None = None) -> str:
    """Fills `{damage}` and the like in a text with the numbers of an entity's abilities and triggers."""
    figures = Figures(campaign.rules, campaign.sheet).of_grants(owner, skill)
    return say(text, **{name: say.figure(_tidy(name, value)) for name, value in figures.items()})


def _tidy(figure: str, value: float) -> float:
    return round(value) if figure in {"damage", "healing"} else value


def rank_text(say: Wording, campaign: Campaign, skill: str, upgrade: str) -> str:
    return quoting(say, campaign, campaign.rules.pack.entities[upgrade].description, upgrade, skill)


def skill_lines(say: Wording, campaign: Campaign, skill: str) -> list[Line]:
    """Describes a skill at the rank that the captain has, or at the first."""
    rules, rank = campaign.rules, campaign.progress.skills.get(skill, 1)
    figures, abilities = Figures(rules, campaign.sheet), rules.skill_abilities(skill, rank)
    each = [figures.of_ability(ability, skill) for ability in abilities]
    costs = [
        {"mana": say.figure(own.pop("mana")), "seconds": say.figure(own.pop("cooldown"))} for own in each
    ]
    lines = [
        Line(say.name(skill), GOLD),
        Line(say("skills/active", **costs[0]), MANA) if costs else Line(say("skills/passive"), FAINT),
        Line(quoting(say, campaign, rules.pack.entities[skill].description, skill)),
    ]
    if always := _told(say, rules, rules.traits(skill), hidden_too=not abilities):
        lines.append(Line(say("skills/always", effects=always), BETTER))
    if each and (listed := _listed(say, each[0])):
        lines.append(Line(listed, BETTER))
    for status in figures.statuses_given(abilities[0]) if abilities else ():
        # A later rank strengthens a status through traits that are tagged with it.
        gained = [
            replace(trait, tags=()) for trait in rules.skill_traits(skill, rank) if trait.tags == (status,)
        ]
        if effects := _told(say, rules, _summed([*rules.traits(status), *gained])):
            is_own = say.name(status) == say.name(skill)
            lines.append(
                Line(
                    effects if is_own else say("skills/gives", status=say.name(status), effects=effects),
                    BETTER,
                )
            )
    others = zip(abilities[1:], costs[1:], strict=True)
    return lines + [
        Line(say("skills/also", name=say.name(ability), **cost), MANA) for ability, cost in others
    ]


def status_lines(say: Wording, rules: Rules, status: str) -> list[Line]:
    about = rules.pack.entities[status].description
    return [
        Line(say.name(status), GOLD),
        *[Line(say(about))] * bool(about),
        *(Line(say.trait(trait), FAINT) for trait in rules.traits(status)),
    ]


def _listed(say: Wording, figures: Mapping[str, float]) -> str:
    """One of a thing goes without saying, and so does none."""
    told = ((name, value) for name, value in figures.items() if value > (name == "count"))
    return " · ".join(say(f"figure/{name}", value=say.figure(_tidy(name, value))) for name, value in told)


def _told(say: Wording, rules: Rules, traits: Sequence[Trait], *, hidden_too: bool = False) -> str:
    """The hidden stats are left out if there is anything else to tell."""
    shown = [trait for trait in traits if hidden_too or trait.tags or not rules.pack.stats[trait.stat].hidden]
    return ", ".join(map(say.trait, shown or traits))


def _summed(traits: Sequence[Trait]) -> list[Trait]:
    """Joins the traits that differ only in what they add."""
    sums: dict[Trait, Trait] = {}
    for trait in traits:
        so_far = sums.get(kind := replace(trait, add=0, percent=0), kind)
        sums[kind] = replace(so_far, add=so_far.add + trait.add, percent=so_far.percent + trait.percent)
    return list(sums.values())
