"""A layout is kept from frame to frame, since working out the numbers of a power is slow."""

from collections.abc import Callable
from typing import Generic, TypeVar

from doppleganger.campaign.campaign import Campaign
from doppleganger.client.ui.widgets import Ui

_T = TypeVar("_T")


class LayoutCache(Generic[_T]):
    def __init__(self, campaign: Campaign) -> None:
        self._campaign = campaign
        self._kept: tuple[object, _T] | None = None

    def get(self, ui: Ui, subject: object, lay_out: Callable[[], _T]) -> _T:
        """Lay the subject out anew if it has changed, or the captain, the rules or the lettering has."""
        campaign, sheet = self._campaign, self._campaign.sheet
        captain = (
            dict(campaign.progress.gear),
            campaign.progress.nodes,
            [sheet[stat] for stat in sheet.pack.stats],
        )
        key = subject, captain, campaign.rules, ui.say.translator.language, ui.reading
        if self._kept is None or self._kept[0] != key:
            self._kept = key, lay_out()
        return self._kept[1]
