"""What the game's scenarios can do to a campaign, beside the stats engine's own `stat.*` actions."""

from collections.abc import Callable
from random import Random

from doppleganger.campaign.campaign import Campaign
from doppleganger.core.errors import unknown
from doppleganger.core.items import Item
from stats import Stage

CAPTAIN = "captain"
PROLOGUE = "prologue"
_MOST_GIVEN = 999
_MOST_GOLD = 10**9


def stage_of(campaign: Campaign, rng: Random, leave: Callable[[Item], object]) -> Stage:
    """`leave` takes what does not fit in the bag."""
    progress = campaign.progress

    def add_gold(value: int) -> None:
        progress.gold = max(0, min(progress.gold + value, _MOST_GOLD))

    def give_item(id: str, count: int = 1) -> None:  # noqa: A002 - the name that scenarios write
        if id not in campaign.rules.items:
            raise ValueError(unknown("item", id, campaign.rules.items))
        if not 1 <= count <= _MOST_GIVEN:
            raise ValueError(f"count must be from 1 to {_MOST_GIVEN}, not {count}")
        if rest := campaign.bag.add(Item(id=id, count=count)):
            leave(rest)

    def gain_experience(value: int, who: str = CAPTAIN) -> None:
        stage.sheets(who)
        campaign.gain_experience(value)

    stage = Stage(
        {CAPTAIN: campaign.sheet},
        rng=rng,
        actions={"gold.add": add_gold, "item.give": give_item, "stat.exp": gain_experience},
        conditions={"gold": lambda: progress.gold, "carries": campaign.bag.count},
    )
    return stage
