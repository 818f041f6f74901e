"""Sailing again after the ending."""

from collections.abc import Iterable

from doppleganger.campaign.campaign import Campaign
from doppleganger.core.errors import Reason, RefusalError
from doppleganger.core.events import TideRose


def can_raise_tide(campaign: Campaign, bosses: Iterable[str]) -> bool:
    """Once the story is over, and she has the treasures of all those bosses at this tide."""
    return campaign.progress.finished and set(bosses) <= set(campaign.progress.treasures)


def raise_tide(campaign: Campaign, bosses: Iterable[str]) -> None:
    """The islands start over. She keeps all that she is and owns, her crew and the whole Mapatata."""
    if not can_raise_tide(campaign, bosses):
        raise RefusalError(Reason.NOT_POSSIBLE)
    progress = campaign.progress
    progress.tide += 1
    progress.once_cleared += [zone for zone in progress.cleared if zone not in progress.once_cleared]
    for deeds in (progress.cleared, progress.reached, progress.bosses, progress.treasures, progress.caches):
        deeds.clear()
    campaign.emit(TideRose(progress.tide))
