"""A preview tells a node with the numbers that the captain would have with it."""

from typing import NamedTuple

from doppleganger.campaign.campaign import Campaign
from doppleganger.campaign.skill_tree import trial_of, trial_with
from doppleganger.client.ui.comparison import stat_changes
from doppleganger.client.ui.wording import Line, Wording
from doppleganger.game.describing import NodeText, node_text


class Preview(NamedTuple):
    text: NodeText
    changes: list[Line]
    """These are the stats that taking the node would change, or giving it up if she has it."""


class Previews:
    """Each preview takes a copy of the campaign, so it is kept until her build or the language changes."""

    def __init__(self, say: Wording, campaign: Campaign) -> None:
        self._say, self._campaign = say, campaign
        self._known: dict[tuple[str, str], Preview] = {}
        self._made_for: object = None
        self._present = campaign

    def of(self, node: str) -> Preview:
        campaign = self._campaign
        if (build := (campaign.sheet, campaign.progress.nodes)) != self._made_for:
            # A trial has none of her passing statuses, so it is compared with a copy that has none either.
            self._made_for, self._known, self._present = build, {}, trial_of(campaign)
        if (key := (node, self._say.translator.language)) not in self._known:
            self._known[key] = self._preview(node)
        return self._known[key]

    def _preview(self, node: str) -> Preview:
        say, present = self._say, self._present
        if node in present.progress.skills:
            return Preview(node_text(say, present, node), [])
        if node in present.progress.nodes:
            with_it, trial = present, trial_of(present)
            trial.revoke(node)
        else:
            with_it = trial = trial_with(present, node)
        text = node_text(say, with_it, node)
        if fork := present.rules.forks.get(node):
            # A fork may change its skill's mana or cooldown through a trait alone.
            text = text._replace(cost=node_text(say, with_it, fork.skill).cost)
            # What its skill changes is told with the skill.
            present = present if fork.skill in present.progress.skills else trial_with(present, fork.skill)
        return Preview(text, stat_changes(say, present.sheet, trial.sheet.preview()))
