"""Spending plunder on the ship."""

from doppleganger.campaign.campaign import Campaign
from doppleganger.content.logbook import FittingKind
from doppleganger.core.errors import Reason, RefusalError
from doppleganger.core.events import FittingBought


def fitted(campaign: Campaign) -> dict[str, FittingKind]:
    """A save keeps the fittings of a mod that is gone, but they do nothing."""
    known = campaign.rules.fittings
    return {name: known[name] for name in campaign.progress.logbook.fittings if name in known}


def obstacle_to_fitting(campaign: Campaign, fitting: str, *, aboard: bool) -> Reason | None:
    kind, progress = campaign.rules.fittings.get(fitting), campaign.progress
    if (
        kind is None
        or fitting in progress.logbook.fittings
        or progress.logbook.best_danger < kind.from_danger
    ):
        return Reason.NOT_POSSIBLE
    if progress.plunder < kind.price:
        return Reason.NO_PLUNDER
    return None if aboard else Reason.ONLY_ABOARD


def buy_fitting(campaign: Campaign, fitting: str, *, aboard: bool) -> None:
    if reason := obstacle_to_fitting(campaign, fitting, aboard=aboard):
        raise RefusalError(reason)
    campaign.progress.plunder -= campaign.rules.fittings[fitting].price
    campaign.progress.logbook.fittings.append(fitting)
    campaign.emit(FittingBought(fitting))
