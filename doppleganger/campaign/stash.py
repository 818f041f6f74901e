"""The sea chest aboard, whose items and gold are kept whatever happens ashore."""

from doppleganger.campaign.bag import Bag
from doppleganger.campaign.campaign import Campaign
from doppleganger.core.errors import Reason, RefusalError
from doppleganger.core.events import Stowed


def stow(campaign: Campaign, place: int, to: int | None = None) -> None:
    _move(campaign, campaign.bag, place, campaign.stash, to)


def fetch(campaign: Campaign, place: int, to: int | None = None) -> None:
    _move(campaign, campaign.stash, place, campaign.bag, to)


def stow_gold(campaign: Campaign, amount: int) -> None:
    """A negative amount takes gold out."""
    progress = campaign.progress
    if not -progress.stashed_gold <= amount <= progress.gold:
        raise RefusalError(Reason.NO_GOLD)
    progress.gold -= amount
    progress.stashed_gold += amount
    campaign.emit(Stowed())


def _move(campaign: Campaign, source: Bag, place: int, target: Bag, to: int | None) -> None:
    """Move as much of a stack as fits. If `to` is taken, the two items trade places."""
    item = source.at(place).changed(new=False)
    if to is not None and not target.has_room_at(to, item):
        source.places[place], target.places[to] = target.at(to).changed(new=False), item
    elif (rest := target.add(item, to)) == item:
        raise RefusalError(Reason.STASH_FULL if target is campaign.stash else Reason.BAG_FULL)
    else:
        source.places[place] = rest
    campaign.emit(Stowed())
