"""What the captain would lose and gain by changing a piece of gear."""

from collections.abc import Mapping
from typing import NamedTuple

from doppleganger.campaign.campaign import Campaign
from doppleganger.campaign.gear import stats_if_equipped, stats_if_removed
from doppleganger.client.drawing.palette import BETTER, WORSE
from doppleganger.client.ui.item_facts import facts_of, strength_of
from doppleganger.client.ui.wording import Line, Wording
from doppleganger.content.rules import Rules
from doppleganger.core.items import Item
from doppleganger.core.words import Slot
from stats import Sheet


class Comparison(NamedTuple):
    changes: list[Line]
    lost: list[str]
    """These are the names of the facts that no stat shows, as are those `gained`."""
    gained: list[str]

    def named(self, say: Wording) -> list[Line]:
        sides = ("compare/lose", self.lost, WORSE), ("compare/gain", self.gained, BETTER)
        return [Line(say(key, names=" · ".join(names)), colour) for key, names, colour in sides if names]

    def lines(self, say: Wording) -> list[Line]:
        return self.named(say) + self.changes


def if_equipped(say: Wording, campaign: Campaign, item: Item) -> Comparison:
    worn = campaign.progress.gear.get(campaign.rules.gear[item.id].slot)
    changes = stat_changes(say, campaign.sheet, stats_if_equipped(campaign, item))
    return _compared(say, campaign, worn, item, changes)


def if_removed(say: Wording, campaign: Campaign, slot: Slot) -> Comparison:
    changes = stat_changes(say, campaign.sheet, stats_if_removed(campaign, slot))
    return _compared(say, campaign, campaign.progress.gear[slot], None, changes)


def if_reworked(say: Wording, campaign: Campaign, old: Item, new: Item) -> Comparison:
    """Compare two states of one item, each as if she wore it."""
    before, after = (stats_if_equipped(campaign, item) for item in (old, new))
    return _compared(say, campaign, old, new, stat_changes(say, campaign.sheet, after, before))


def stat_changes(
    say: Wording, sheet: Sheet, trial: Mapping[str, float], before: Mapping[str, float] | None = None
) -> list[Line]:
    """List the stats that differ from those `before`, which by default are the sheet's own."""
    # A hidden stat that only follows from others would be noise.
    shown = (stat.id for stat in sheet.pack.stats.values() if not (stat.hidden and stat.formula))
    old = before or sheet
    return [say.change(stat, old[stat], trial[stat]) for stat in shown if trial[stat] != old[stat]]


def _compared(
    say: Wording, campaign: Campaign, old: Item | None, new: Item | None, changes: list[Line]
) -> Comparison:
    """A card ends with what matters most, which is named first here."""
    had, has = (
        [fact.name for fact in reversed(facts_of(say, campaign, item)) if fact.name] if item else []
        for item in (old, new)
    )
    if old and new and old.id == new.id:
        changes = _strength_change(say, campaign.rules, old, new) + changes
    return Comparison(
        changes, [name for name in had if name not in has], [name for name in has if name not in had]
    )


def _strength_change(say: Wording, rules: Rules, old: Item, new: Item) -> list[Line]:
    """Two finds of one unique have the same power, but not as strongly."""
    if (kind := rules.roll_of(old.id)) is None:
        return []
    before, after = (strength_of(rules.rolls_of(item)[0].roll, kind.low, kind.high) for item in (old, new))
    colour, figures = BETTER if after > before else WORSE, f"{before}% → {after}%"
    return [Line(say("compare/strength"), colour, figures)] * (before != after)
