"""Sailing again after the ending."""

from collections.abc import Iterable

from doppleganger.campaign.campaign import Campaign
from doppleganger.core.errors import Reason, RefusalError
from doppleganger.core.events import TideRose


def can_raise_tide(campaign: Campaign, bosses: Iterable[str]) -> bool:
    """Tell whether the story is over, and the chests of all those bosses are open at this tide."""
    return campaign.progress.finished and set(bosses) <= set(campaign.progress.treasures)


def raise_tide(campaign: Campaign, bosses: Iterable[str]) -> None:
    """Start the islands over. The captain keeps her level, her belongings, her crew and the Mapatata."""
    if not can_raise_tide(campaign, bosses):
        raise RefusalError(Reason.NOT_POSSIBLE)
    progress = campaign.progress
    progress.tide += 1
    progress.once_cleared += [zone for zone in progress.cleared if zone not in progress.once_cleared]
    for deeds in (progress.cleared, progress.reached, progress.bosses, progress.treasures, progress.caches):
        deeds.clear()
    campaign.emit(TideRose(progress.tide))
