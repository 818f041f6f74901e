"""The logbook's deeds: how far she has come with each, and paying for those that are done."""

from random import Random

from doppleganger.campaign.campaign import Campaign
from doppleganger.campaign.story import Surroundings, stage_of
from doppleganger.campaign.voyages.passage import is_sea_open
from doppleganger.core.events import DeedsDone


def deed_counts(campaign: Campaign) -> dict[str, int]:
    """A deed that is written stays done, whatever its count is now."""
    stage, written = stage_of(campaign, Random(0), Surroundings()), campaign.progress.logbook.deeds
    return {
        deed: kind.goal if deed in written else int(max(0, min(stage.value_of(kind.count), kind.goal)))
        for deed, kind in campaign.rules.deeds.items()
    }


def write_deeds(campaign: Campaign) -> None:
    """Nothing is written before the sea opens, since plunder means nothing until then."""
    progress, deeds = campaign.progress, campaign.rules.deeds
    if not is_sea_open(progress):
        return
    reached = (deed for deed, count in deed_counts(campaign).items() if count == deeds[deed].goal)
    if done := tuple(deed for deed in reached if deed not in progress.logbook.deeds):
        progress.logbook.deeds += done
        progress.plunder += sum(deeds[deed].plunder for deed in done)
        campaign.emit(DeedsDone(done))
