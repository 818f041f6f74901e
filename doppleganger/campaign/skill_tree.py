"""The hazaña tree: buying skills, forks and keystones, changing them, and starting over."""

from typing import NamedTuple

from doppleganger.campaign.campaign import SKILL_SOURCE, Campaign, first_skill_keys
from doppleganger.core.errors import Reason, RefusalError
from doppleganger.core.events import PointsRefunded


class Price(NamedTuple):
    points: int
    """This is negative if the captain gets more back than she pays."""
    gold: int


def skills_lacking(campaign: Campaign, node: str) -> int:
    """Return how many more skills of its branch the captain needs before a skill or a keystone opens."""
    rules = campaign.rules
    if keystone := rules.keystones.get(node):
        branch, needed = keystone.branch, keystone.needs
    elif skill := rules.skills.get(node):
        branch, needed = skill.branch, rules.step_of(node) - 1
    else:
        return 0
    held = sum(
        rules.skills[each].branch == branch for each in campaign.progress.skills if each in rules.skills
    )
    return max(0, needed - held)


def price_of(campaign: Campaign, node: str) -> Price:
    """A fork or a keystone that replaces another costs the difference in points, and some gold."""
    cost = campaign.rules.nodes[node].cost
    if rival := campaign.rival_of(node):
        back = price_of_giving_up(campaign, rival)
        return Price(cost + back.points, back.gold)
    return Price(cost, 0)


def price_of_giving_up(campaign: Campaign, choice: str) -> Price:
    """What came from the console, or from a mod that is gone, may have nothing to give back."""
    kind = campaign.rules.nodes.get(choice)
    cost = min(kind.cost if kind else 0, campaign.progress.points_spent)
    return Price(-cost, campaign.rules.whole("change_price", cost=cost))


def obstacle_to_unlocking(campaign: Campaign, node: str, *, aboard: bool = False) -> Reason | None:
    rules, progress = campaign.rules, campaign.progress
    if node not in rules.nodes or node in progress.nodes:
        return Reason.NOT_POSSIBLE
    if node in rules.forks and rules.forks[node].skill not in progress.skills:
        return Reason.NEEDS_ITS_SKILL
    if skills_lacking(campaign, node):
        return Reason.NEEDS_MORE_SKILLS
    if campaign.rival_of(node) and not aboard:
        return Reason.ONLY_ABOARD
    return _shortfall(campaign, price_of(campaign, node))


def obstacle_to_giving_up(campaign: Campaign, choice: str, *, aboard: bool) -> Reason | None:
    if choice not in campaign.progress.nodes or choice in campaign.progress.skills:
        return Reason.NOT_POSSIBLE
    return _shortfall(campaign, price_of_giving_up(campaign, choice)) if aboard else Reason.ONLY_ABOARD


def unlockable(campaign: Campaign) -> list[str]:
    """Return what is new and on offer. The HUD asks at every frame, so the unaffordable are dropped first."""
    points = campaign.progress.points
    affordable = (node for node, kind in campaign.rules.nodes.items() if kind.cost <= points)
    return [node for node in affordable if obstacle_to_unlocking(campaign, node) is None]


def unlock(campaign: Campaign, node: str, *, aboard: bool = False) -> None:
    if reason := obstacle_to_unlocking(campaign, node, aboard=aboard):
        raise RefusalError(reason)
    _pay(campaign, price_of(campaign, node))
    campaign.grant(node)


def give_up(campaign: Campaign, choice: str, *, aboard: bool) -> None:
    if reason := obstacle_to_giving_up(campaign, choice, aboard=aboard):
        raise RefusalError(reason)
    _pay(campaign, price_of_giving_up(campaign, choice))
    campaign.revoke(choice)


def trial_of(campaign: Campaign) -> Campaign:
    """Return a copy of the campaign that can be changed with no effect on the game."""
    return Campaign(campaign.rules, campaign.snapshot(), lambda _: None)


def trial_with(campaign: Campaign, node: str) -> Campaign:
    """Return a copy of the campaign in which the captain holds that node, to preview it."""
    trial = trial_of(campaign)
    trial.grant(node)
    return trial


def reset_price(campaign: Campaign) -> int:
    spent = campaign.progress.points_spent
    return campaign.rules.whole("reset_price", points_spent=spent) if spent else 0


def reset_tree(campaign: Campaign) -> None:
    """Give every point back for gold, and leave only the skills that came for free."""
    progress, first = campaign.progress, campaign.rules.tuning.start_skill
    if progress.gold < (price := reset_price(campaign)):
        return
    _pay(campaign, Price(-progress.points_spent, price))
    for node in progress.nodes:
        if node != first:
            campaign.sheet.detach(SKILL_SOURCE + node)
    progress.skills, progress.keystone = {first: None}, None
    progress.skill_keys = first_skill_keys(campaign.rules)
    campaign.grant_learnings()


def settle_refund(campaign: Campaign) -> None:
    """Give back what an earlier version's save had spent beyond today's price of all that it holds."""
    progress, nodes = campaign.progress, campaign.rules.nodes
    if progress.awaits_refund:
        progress.awaits_refund = False
        bought = (node for node in progress.nodes if node in nodes and node not in campaign.sheet.learned)
        if (refund := progress.points_spent - sum(nodes[node].cost for node in bought)) > 0:
            _pay(campaign, Price(-refund, 0))
            campaign.emit(PointsRefunded(refund))


def _shortfall(campaign: Campaign, price: Price) -> Reason | None:
    if campaign.progress.points < price.points:
        return Reason.NO_POINTS
    return Reason.NO_GOLD if campaign.progress.gold < price.gold else None


def _pay(campaign: Campaign, price: Price) -> None:
    progress = campaign.progress
    progress.points -= price.points
    progress.points_spent += price.points
    progress.gold -= price.gold
