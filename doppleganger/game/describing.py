"""What is said about a skill, a status or a power, with its numbers from the data. It needs no window."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import groupby
from operator import attrgetter
from typing import NamedTuple

from doppleganger.campaign.campaign import Campaign, wear
from doppleganger.campaign.potions import amount_restored
from doppleganger.content.binds import Bind
from doppleganger.content.gear import ROLL
from doppleganger.content.phrasing import Phrasing
from doppleganger.content.rules import Rules, summed
from doppleganger.content.translations import placeholders_in
from doppleganger.core.items import AffixRoll, Item
from doppleganger.world.abilities.figures import Figures
from doppleganger.world.abilities.kinds import library_of
from stats import Sheet, Trait

_MOST_STATUSES_TOLD = 3
_UNLISTED = {"mana", "cooldown", "chance"}
"""These figures have no line under `figure/`, since they say when a thing happens and not what it does."""


class NodeText(NamedTuple):
    cost: str
    """This is empty for what is on no key, and for a fork that keeps its skill's abilities."""
    about: str
    effects: list[str]
    other_uses: list[str]


def filled(say: Phrasing, text: str, figures: Mapping[str, float]) -> str:
    """Fill `{damage}` and the like in a text."""
    return say(text, **{name: say.figure(_tidy(name, value)) for name, value in figures.items()})


def power_text(say: Phrasing, campaign: Campaign, item: Item) -> str:
    """Tell a unique's power, or the perk of other gear, with its numbers if the captain wore it."""
    rules, kind = campaign.rules, campaign.rules.gear[item.id]
    if not (text := kind.power or kind.perk):
        return ""
    sheet = Sheet.from_snapshot(rules.pack, campaign.sheet.snapshot())
    wear(sheet, rules, kind.slot, item)
    own = {ROLL: abs(rules.rolls_of(item)[0].roll)} if kind.roll else {}
    return filled(say, text, Figures(rules, sheet).of_grants(item.id) | own)


def base_text(say: Phrasing, campaign: Campaign, item: Item) -> str:
    """Tell the perk of the plain gear that an item is built on, such as how a pike strikes."""
    base = campaign.rules.base_of(item)
    return power_text(say, campaign, Item(id=base, tide=item.tide)) if base else ""


def affix_text(say: Phrasing, campaign: Campaign, rolled: AffixRoll) -> str:
    rules = campaign.rules
    if (kind := rules.affixes.get(rolled.id)) is None or kind.perk is None:
        trait = rules.rolled_trait(rolled)
        is_bare = trait.stat == rules.pack.binds[Bind.ROLL]
        return f"{say.name(rolled.id)}: {say.figure(rolled.roll)}" if is_bare else say.trait(trait)
    figures = Figures(rules, campaign.sheet).of_grants(rolled.id)
    return filled(say, kind.perk, figures | {ROLL: abs(rolled.roll)})


def meal_texts(say: Phrasing, campaign: Campaign, meal: str) -> list[str]:
    rules = campaign.rules
    perk = filled(say, rules.meals[meal].perk or "", Figures(rules, campaign.sheet).of_grants(meal))
    return [*map(say.trait, rules.traits(meal)), *filter(None, [perk])]


def status_text(say: Phrasing, campaign: Campaign, status: str) -> str:
    figures = Figures(campaign.rules, campaign.sheet).of_status(status)
    return filled(say, campaign.rules.pack.entities[status].description, figures)


def restoration_text(say: Phrasing, campaign: Campaign, item: str) -> str:
    """Tell what a potion gives in all, if it fills a pool."""
    rules, kind = campaign.rules, campaign.rules.potions.get(item)
    if kind is None or kind.restores is None:
        return ""
    gain = say.trait(Trait(rules.pack.binds[kind.restores], add=amount_restored(campaign, item)))
    return say("item/restores", gain=gain, seconds=say.figure(kind.seconds))


def node_text(say: Phrasing, campaign: Campaign, node: str) -> NodeText:
    """Describe a skill, a fork or a keystone with the captain's numbers. A skill has those of its fork."""
    rules, figures = campaign.rules, Figures(campaign.rules, campaign.sheet)
    skill = rules.skill_of(node)
    fork = campaign.progress.skills.get(node)
    abilities = rules.skill_abilities(node, fork) if node in rules.skills else rules.nodes[node].abilities
    each = [figures.of_ability(ability, skill) for ability in abilities]
    costs = [{"mana": say.figure(own["mana"]), "seconds": say.figure(own["cooldown"])} for own in each]
    about, granted = rules.pack.entities[node].description, figures.of_grants(node)
    effects = []
    if always := _told(say, rules, rules.traits(node), hidden_too=not abilities):
        effects.append(say("skills/always", effects=always) if abilities else always)
    # A text that quotes its numbers has no need of a list of them.
    if not placeholders_in(say(about)):
        elements = (say(f"element/{name}") for name in figures.elements_of(abilities[:1], node))
        numbers = listed(say, each[0] if each else granted)
        effects += [" · ".join([*elements, numbers])] if numbers else []
    given = figures.statuses_given(abilities[:1], node)
    effects += filter(None, (_status_line(say, campaign, status, node, len(given)) for status in given))
    others = zip(abilities[1:], costs[1:], strict=True)
    return NodeText(
        say("skills/active", **costs[0]) if costs and skill in rules.skills else "",
        filled(say, about, granted),
        effects,
        [say("skills/also", name=say.name(ability), **cost) for ability, cost in others],
    )


def _status_line(say: Phrasing, campaign: Campaign, status: str, node: str, given: int) -> str:
    """An element's status tells what sets it off, unless there are too many to tell."""
    rules = campaign.rules
    kind = library_of(rules).statuses[status]
    if kind.element:
        told = status_text(say, campaign, status) * (given <= _MOST_STATUSES_TOLD)
    else:
        # A fork strengthens a status through traits that are tagged with it.
        fork = campaign.progress.skills.get(node) or ""
        traits = (*rules.traits(status), *(trait for trait in rules.traits(fork) if trait.tags == (status,)))
        told = _told(
            say,
            rules,
            summed([replace(each, tags=()) if each.tags == (status,) else each for each in traits]),
        )
    is_shown = told and not kind.stuns
    return say("skills/gives", status=_label_of(say, rules, status, node), effects=told) if is_shown else ""


def listed(say: Phrasing, figures: Mapping[str, float]) -> str:
    """List figures by name. One of a thing goes without saying, and so does none."""
    told = (
        (name, value)
        for name, value in figures.items()
        if value > (name == "count")
        and name not in _UNLISTED
        and name.isalpha()
        and not (name == "seconds" and say.endless(value))
    )
    return " · ".join(say(f"figure/{name}", value=say.figure(_tidy(name, value))) for name, value in told)


def _label_of(say: Phrasing, rules: Rules, status: str, skill: str) -> str:
    """A status that is named like its skill is told by when it counts."""
    if say.name(status) != say.name(skill):
        return say.name(status)
    return say("skills/charged" if library_of(rules).statuses[status].spent_by else "skills/meanwhile")


def _tidy(figure: str, value: float) -> float:
    return round(value) if figure.startswith(("damage", "healing", "drain")) else value


def _told(say: Phrasing, rules: Rules, traits: Sequence[Trait], *, hidden_too: bool = False) -> str:
    """The hidden stats are left out if there is anything else to tell."""
    shown = [trait for trait in traits if hidden_too or trait.tags or not rules.pack.stats[trait.stat].hidden]
    groups = (
        (f"{say.tags(tags)}: " if tags else "")
        + ", ".join(say.trait(replace(each, tags=())) for each in alike)
        for tags, alike in groupby(shown or traits, attrgetter("tags"))
    )
    return "; ".join(groups)
