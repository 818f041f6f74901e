"""The four keys that hold the captain's skills."""

from doppleganger.campaign.campaign import Campaign
from doppleganger.core.errors import Reason, RefusalError
from doppleganger.core.words import CLONE_KEY


def assign_skill(campaign: Campaign, key: int, skill: str) -> None:
    """The skill that was there takes the key that this one leaves, or a free one. R is never left empty."""
    rules, keys = campaign.rules, campaign.progress.skill_keys
    kind = rules.skills.get(skill)
    if not kind or not kind.active or skill not in campaign.progress.skills or not 0 <= key < len(keys):
        raise RefusalError(Reason.NOT_POSSIBLE)
    if key == CLONE_KEY and not rules.branch_entities[rules.branches[kind.branch]].ghost_key:
        raise RefusalError(Reason.CLONE_BRANCH_ONLY)
    displaced, others = keys[key], keys[:CLONE_KEY]
    keys[key] = skill
    if skill in others:
        keys[others.index(skill)] = displaced
    elif displaced not in keys and None in keys[:CLONE_KEY]:
        keys[keys.index(None)] = displaced
