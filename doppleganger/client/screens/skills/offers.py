"""What the captain can do with a node of the tree, at what price, and how that is worded."""

from typing import NamedTuple

from doppleganger.campaign.campaign import Campaign
from doppleganger.campaign.skill_tree import (
    Price,
    obstacle_to_giving_up,
    obstacle_to_unlocking,
    price_of,
    price_of_giving_up,
    skills_lacking,
)
from doppleganger.client.ui.wording import Wording
from doppleganger.content.rules import Rules
from doppleganger.core.commands import GiveUp, Unlock
from doppleganger.core.errors import Reason
from doppleganger.core.words import CLONE_KEY


class Offer(NamedTuple):
    node: str
    price: Price
    obstacle: Reason | None
    gives_up: bool = False
    replaces: str | None = None

    @property
    def command(self) -> GiveUp | Unlock:
        return GiveUp(self.node) if self.gives_up else Unlock(self.node)

    @property
    def label(self) -> str:
        """This is the label of the button that agrees to it."""
        return "tree/give_up" if self.gives_up else "tree/change" if self.replaces else "skills/yes"


def offer_for(campaign: Campaign, node: str, *, aboard: bool) -> Offer | None:
    """A skill that she has is for good, so it has no offer."""
    if node in campaign.progress.skills:
        return None
    if node in campaign.progress.nodes:
        obstacle = obstacle_to_giving_up(campaign, node, aboard=aboard)
        return Offer(node, price_of_giving_up(campaign, node), obstacle, gives_up=True)
    obstacle = obstacle_to_unlocking(campaign, node, aboard=aboard)
    return Offer(node, price_of(campaign, node), obstacle, replaces=campaign.rival_of(node))


def branch_of(rules: Rules, node: str) -> str:
    return (rules.keystones.get(node) or rules.skills[rules.skill_of(node)]).branch


def is_usable(campaign: Campaign, node: str) -> bool:
    """Return whether it is an active skill that she has."""
    kind = campaign.rules.skills.get(node)
    return kind is not None and kind.active and node in campaign.progress.skills


def lacks_key(campaign: Campaign, node: str) -> bool:
    return is_usable(campaign, node) and node not in campaign.progress.skill_keys


def why_not(say: Wording, campaign: Campaign, offer: Offer) -> str:
    rules, node = campaign.rules, offer.node
    match offer.obstacle:
        case None:
            return ""
        case Reason.NEEDS_MORE_SKILLS:
            count, branch = skills_lacking(campaign, node), say.name(rules.branches[branch_of(rules, node)])
            return say("tree/needs_one" if count == 1 else "tree/needs_more", count=count, branch=branch)
        case Reason.NEEDS_ITS_SKILL:
            return say("tree/needs_skill", skill=say.name(rules.skill_of(node)))
        case reason:
            return say(f"refused/{reason}")


def question(say: Wording, campaign: Campaign, offer: Offer) -> str:
    name, (points, gold) = say.name(offer.node), offer.price
    if offer.gives_up:
        sentences = [say("tree/ask_give_up", name=name)]
    elif offer.replaces:
        sentences = [say("tree/ask_change", old=say.name(offer.replaces), new=name)]
    else:
        skill = campaign.rules.skills.get(offer.node)
        keyless = skill is not None and skill.active and all(campaign.progress.skill_keys[:CLONE_KEY])
        return " ".join([say("skills/confirm", skill=name, cost=points), *[say("tree/keys_full")] * keyless])
    if points > 0:
        sentences.append(say("tree/costs_both", points=points, gold=gold))
    else:
        sentences.append(say("tree/costs_gold", gold=gold))
    if points < 0:
        sentences.append(say("tree/points_back", points=-points))
    return " ".join(sentences)
