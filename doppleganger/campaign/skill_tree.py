"""The hazaña tree: unlocking skills and their ranks, starting over, and the four keys that hold them."""

from doppleganger.campaign.campaign import SKILL_SOURCE, Campaign, first_skill_keys, learn
from doppleganger.core.errors import Reason, RefusalError
from doppleganger.core.words import CLONE_KEY, Branch


def next_cost(campaign: Campaign, skill: str) -> int | None:
    """Return the price of a skill or its next rank, or None once it has every rank."""
    kind, upgrades = campaign.rules.skills[skill], campaign.rules.upgrades
    costs = [kind.cost, *(upgrades[rank].cost for rank in kind.ranks)][
        campaign.progress.skills.get(skill, 0) :
    ]
    return costs[0] if costs else None


def obstacle_to_unlocking(campaign: Campaign, skill: str) -> Reason | None:
    kind, progress = campaign.rules.skills.get(skill), campaign.progress
    if kind is None or (cost := next_cost(campaign, skill)) is None:
        return Reason.NOT_POSSIBLE
    branch = campaign.rules.branch(kind.branch)
    if any(earlier not in progress.skills for earlier in branch[: branch.index(skill)]):
        return Reason.UNLOCK_IN_ORDER
    return Reason.NO_POINTS if progress.points < cost else None


def unlockable(campaign: Campaign) -> list[str]:
    """Return the skills on offer. The HUD asks at every frame, so the unaffordable are dropped first."""
    points = campaign.progress.points
    affordable = (skill for skill in campaign.rules.skills if (next_cost(campaign, skill) or 0) <= points)
    return [skill for skill in affordable if obstacle_to_unlocking(campaign, skill) is None]


def unlock(campaign: Campaign, skill: str) -> None:
    if reason := obstacle_to_unlocking(campaign, skill):
        raise RefusalError(reason)
    cost = next_cost(campaign, skill) or 0
    campaign.progress.points -= cost
    campaign.progress.points_spent += cost
    campaign.grant(skill)


def reset_price(campaign: Campaign) -> int:
    spent = campaign.progress.points_spent
    return campaign.rules.whole("reset_price", points_spent=spent) if spent else 0


def reset_tree(campaign: Campaign) -> None:
    """Give every point back for gold, and leave only the skills that came for free."""
    progress, first = campaign.progress, campaign.rules.tuning.start_skill
    if progress.gold < (price := reset_price(campaign)):
        return
    progress.gold -= price
    progress.points, progress.points_spent = progress.points + progress.points_spent, 0
    for skill in progress.skills:
        campaign.sheet.detach(SKILL_SOURCE + skill)
    progress.skills, progress.skill_keys = {first: 1}, first_skill_keys(campaign.rules)
    learn(campaign.sheet, campaign.rules, first, rank=1)
    campaign.grant_learnings()


def assign_skill(campaign: Campaign, key: int, skill: str) -> None:
    """The skill that was there takes the key that this one leaves, or a free one. R is never left empty."""
    kind, keys = campaign.rules.skills.get(skill), campaign.progress.skill_keys
    if not kind or not kind.active or skill not in campaign.progress.skills or not 0 <= key < len(keys):
        raise RefusalError(Reason.NOT_POSSIBLE)
    if key == CLONE_KEY and kind.branch is not Branch.CLONE:
        raise RefusalError(Reason.CLONE_BRANCH_ONLY)
    displaced, others = keys[key], keys[:CLONE_KEY]
    keys[key] = skill
    if skill in others:
        keys[others.index(skill)] = displaced
    elif displaced not in keys and None in keys[:CLONE_KEY]:
        keys[keys.index(None)] = displaced
