"""Which of the remarks and the banter are due."""

from collections.abc import Mapping
from random import Random

from doppleganger.campaign.campaign import Campaign
from doppleganger.campaign.story import MAKE_REMARK, Surroundings, stage_of
from doppleganger.content.small_talk import BanterKind, RemarkKind


def remark_due(campaign: Campaign, person: str) -> str | None:
    """Return what that person would say if the captain spoke to them aboard."""
    rules = campaign.rules
    scenario = rules.pack.scenarios[rules.people[person].scenario]
    if all(action != MAKE_REMARK for _, action, _ in scenario.actions()):
        return None
    theirs = {name: remark for name, remark in rules.remarks.items() if remark.who == person}
    return _first_due(campaign, theirs, Surroundings())


def banter_due(campaign: Campaign, zone: str) -> str | None:
    return _first_due(campaign, campaign.rules.banter, Surroundings(aboard=False, zone=zone))


def _first_due(
    campaign: Campaign, talk: Mapping[str, RemarkKind | BanterKind], here: Surroundings
) -> str | None:
    """The dice are its own, so that asking never changes a game, and the mark agrees with the talk."""
    progress = campaign.progress
    unheard = {name: each.when for name, each in talk.items() if name not in progress.heard}
    stage = stage_of(campaign, Random(progress.visits), here)
    return next((name for name, condition in unheard.items() if stage.holds(condition)), None)
