"""Sailing again after the ending. Each tide remembers what was done at it, so no prize is won twice."""

from collections.abc import Collection

from doppleganger.campaign.campaign import Campaign
from doppleganger.campaign.progress import Progress, TideRecord
from doppleganger.core.errors import Reason, RefusalError
from doppleganger.core.events import TideFell, TideRose


def can_raise_tide(campaign: Campaign, bosses: Collection[str]) -> bool:
    """A new tide needs the story to be over, and the chests of all those bosses to be open at this one."""
    progress = campaign.progress
    is_won = progress.finished and set(bosses) <= set(progress.treasures)
    return is_won or progress.tide < progress.highest_tide


def raise_tide(campaign: Campaign, bosses: Collection[str]) -> None:
    """A new tide starts the islands over. The captain keeps her level, belongings, crew and Mapatata."""
    if not can_raise_tide(campaign, bosses):
        raise RefusalError(Reason.NOT_POSSIBLE)
    progress = campaign.progress
    _turn(progress, TideRecord(tide=progress.tide + 1))
    campaign.emit(TideRose(progress.tide))


def lower_tide(campaign: Campaign, bosses: Collection[str]) -> None:
    """Go back to the islands as they were left. An older save has no record of that, but had won there."""
    progress = campaign.progress
    if not progress.tide:
        raise RefusalError(Reason.NOT_POSSIBLE)
    won = TideRecord(
        tide=progress.tide - 1,
        cleared=progress.once_cleared,
        reached=progress.reached,
        bosses=list(bosses),
        treasures=list(bosses),
        caches=progress.caches,
    )
    _turn(progress, won)
    campaign.emit(TideFell(progress.tide))


def _turn(progress: Progress, unrecorded: TideRecord) -> None:
    """Put this tide's record away, and take up that of another, which is `unrecorded` if it has none."""
    records = {record.tide: record for record in progress.other_tides}
    taken = records.pop(unrecorded.tide, unrecorded)
    left = TideRecord(**{name: getattr(progress, name) for name in TideRecord.model_fields})
    progress.other_tides = [*records.values(), left]
    progress.once_cleared += [zone for zone in progress.cleared if zone not in progress.once_cleared]
    for name, value in taken:
        setattr(progress, name, value)
