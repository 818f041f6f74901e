"""The hazaña tree: unlocking skills, and the four keys that hold them."""

from doppleganger.campaign.campaign import Campaign
from doppleganger.core.errors import Reason, RefusalError
from doppleganger.core.words import CLONE_KEY, Branch


def obstacle_to_unlocking(campaign: Campaign, skill: str) -> Reason | None:
    kind, progress = campaign.rules.skills.get(skill), campaign.progress
    if kind is None or skill in progress.skills:
        return Reason.NOT_POSSIBLE
    branch = campaign.rules.branch(kind.branch)
    if any(earlier not in progress.skills for earlier in branch[: branch.index(skill)]):
        return Reason.UNLOCK_IN_ORDER
    return Reason.NO_POINTS if progress.points < kind.cost else None


def unlockable(campaign: Campaign) -> list[str]:
    return [skill for skill in campaign.rules.skills if obstacle_to_unlocking(campaign, skill) is None]


def unlock(campaign: Campaign, skill: str) -> None:
    if reason := obstacle_to_unlocking(campaign, skill):
        raise RefusalError(reason)
    campaign.progress.points -= campaign.rules.skills[skill].cost
    campaign.grant(skill)


def assign_skill(campaign: Campaign, key: int, skill: str) -> None:
    """A skill already on another key trades places, or is on both where the other could not take its key."""
    kind, keys = campaign.rules.skills.get(skill), campaign.progress.skill_keys
    if not kind or not kind.active or skill not in campaign.progress.skills or not 0 <= key < len(keys):
        raise RefusalError(Reason.NOT_POSSIBLE)
    if key == CLONE_KEY and kind.branch is not Branch.CLONE:
        raise RefusalError(Reason.CLONE_BRANCH_ONLY)
    if key != CLONE_KEY and skill in keys[:CLONE_KEY]:
        keys[keys.index(skill)] = keys[key]
    keys[key] = skill
