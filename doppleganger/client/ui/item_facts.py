"""What a piece of gear does, fact by fact, and which of those facts no stat would show."""

import re
from typing import NamedTuple

from doppleganger.campaign.campaign import Campaign
from doppleganger.campaign.loot import range_of
from doppleganger.client.drawing.palette import ELEMENT, GHOST, RARITY
from doppleganger.client.ui.wording import Line, Wording
from doppleganger.content.rules import Rules
from doppleganger.core.elements import BEATS, WEAK_TO
from doppleganger.core.items import AffixRoll, Item
from doppleganger.core.words import WEAPON_SLOTS, Rarity
from doppleganger.game.describing import affix_text, base_text, power_text

_NUMBER = re.compile(r"(\d+(?:[.,]\d+)*)")
_AFFIX, _POWER = RARITY[Rarity.FINE], RARITY[Rarity.UNIQUE]


class Fact(NamedTuple):
    line: Line
    gauge: float | None = None
    """A roll lies this far from its worst to its best."""
    name: str = ""
    """A comparison calls the fact this when she would lose or gain it. A plain stat has no such name."""


def facts_of(say: Wording, campaign: Campaign, item: Item) -> list[Fact]:
    """List the item's own traits, its affixes, and then its nature."""
    rules = campaign.rules
    own = [
        Fact(Line(text := say.trait(trait)), name=text if trait.tags or trait.condition else "")
        for trait in rules.own_traits(item)
    ]
    affixes = [roll_fact(say, campaign, item, each) for each in item.affixes if each.id in rules.affixes]
    strength = [roll_fact(say, campaign, item, each) for each in rules.rolls_of(item) if each.id == item.id]
    return own + affixes + nature_of(say, campaign, item) + strength


def nature_of(say: Wording, campaign: Campaign, item: Item) -> list[Fact]:
    """List the item's element, the perk of its base, and its own perk or power."""
    if (kind := campaign.rules.gear.get(item.id)) is None:
        return []
    facts = []
    if element := item.element:
        roles = {"element": element, "beaten": BEATS[element], "beater": WEAK_TO[element]}
        names = {role: say(f"element/{name}") for role, name in roles.items()}
        text = say("element/weapon" if kind.slot in WEAPON_SLOTS.values() else "element/armour", **names)
        facts.append(
            Fact(Line(text, ELEMENT[element]), name=say("compare/element", element=names["element"]))
        )
    own = power_text(say, campaign, item)
    for perk in filter(None, (base_text(say, campaign, item), "" if kind.power else own)):
        facts.append(Fact(Line(perk, GHOST), name=perk.rstrip(".")))
    if kind.power:
        facts.append(Fact(Line(own, _POWER), name=say("compare/power", name=say.name(item.id))))
    return facts


def roll_fact(say: Wording, campaign: Campaign, item: Item, rolled: AffixRoll) -> Fact:
    """Tell a roll of an affix, or of the item's power, with its range on that item."""
    rules = campaign.rules
    worst, best = range_of(rules, rolled.id, rules.grade_of(item))
    gauge = min(max((rolled.roll - worst) / (best - worst), 0), 1) if best != worst else 1
    if rolled.id == item.id:
        least, own = (strength_of(roll, worst, best) for roll in (worst, rolled.roll))
        return Fact(Line(say("card/strength", percent=own), _POWER, f"{least}–100%"), gauge)
    text, span = affix_text(say, campaign, rolled), f"{say.figure(abs(worst))}–{say.figure(abs(best))}"
    return Fact(Line(text, _AFFIX, span), gauge, "" if _is_plain(rules, rolled.id) else text)


def strength_of(roll: float, worst: float, best: float) -> int:
    """Return a power's roll as a percentage of its best, since each power counts in a unit of its own."""
    part, whole = (roll, best) if abs(best) >= abs(worst) else (best, roll)
    return round(100 * abs(part / whole)) if whole else 100


def range_line(say: Wording, campaign: Campaign, item: Item, name: str) -> Line:
    """Tell all that an affix, or the item's power, could be on that item, as in "+1–3 melee damage"."""
    ends = range_of(campaign.rules, name, campaign.rules.grade_of(item))
    if name == item.id:
        return Line(_spanned(*(power_text(say, campaign, item.changed(roll=end)) for end in ends)), _POWER)
    return Line(_spanned(*(affix_text(say, campaign, AffixRoll(id=name, roll=end)) for end in ends)), _AFFIX)


def _is_plain(rules: Rules, affix: str) -> bool:
    kind = rules.affixes[affix]
    return bool(kind.stat) and not (kind.tags or kind.if_ or kind.perk)


def _spanned(worst: str, best: str) -> str:
    """Join two texts that differ only in their numbers."""
    ours, theirs = _NUMBER.split(worst), _NUMBER.split(best)
    if ours[::2] != theirs[::2]:
        return f"{worst} – {best}"
    return "".join(one if one == other else f"{one}–{other}" for one, other in zip(ours, theirs, strict=True))
