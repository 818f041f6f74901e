"""The sea chest aboard, whose items and gold are kept whatever happens ashore."""

from doppleganger.campaign.bag import Bag
from doppleganger.campaign.campaign import Campaign
from doppleganger.core.errors import Reason, RefusalError
from doppleganger.core.events import Stowed


def stow(campaign: Campaign, place: int) -> None:
    _move(campaign, campaign.bag, place, campaign.stash, Reason.STASH_FULL)


def fetch(campaign: Campaign, place: int) -> None:
    _move(campaign, campaign.stash, place, campaign.bag, Reason.BAG_FULL)


def stow_gold(campaign: Campaign, amount: int) -> None:
    """A negative amount takes gold out."""
    progress = campaign.progress
    if not -progress.stashed_gold <= amount <= progress.gold:
        raise RefusalError(Reason.NO_GOLD)
    progress.gold -= amount
    progress.stashed_gold += amount
    campaign.emit(Stowed())


def _move(campaign: Campaign, source: Bag, place: int, target: Bag, full: Reason) -> None:
    """Move as much of a stack as fits."""
    item = source.at(place)
    rest = target.add(item)
    if rest == item:
        raise RefusalError(full)
    source.places[place] = rest
    campaign.emit(Stowed())
