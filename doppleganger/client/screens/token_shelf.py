"""The inventory's row of keys and other tokens, which can only be looked at."""

from doppleganger.campaign.campaign import Campaign
from doppleganger.client.drawing.box import Box
from doppleganger.client.drawing.palette import FAINT, GOLD
from doppleganger.client.ui.pager import Pager
from doppleganger.client.ui.widgets import SLOT, Ui
from doppleganger.client.ui.wording import Line, item_icon

_HEADING, _PITCH, _PER_PAGE = 20, SLOT + 3, 10
SHELF_HEIGHT = _HEADING + SLOT


class TokenShelf:
    def __init__(self, campaign: Campaign) -> None:
        self._campaign, self._pager = campaign, Pager("tokens", _PER_PAGE, "←→")

    @property
    def held(self) -> list[str]:
        """A save keeps the tokens of a mod that is gone, but they are not shown."""
        return [token for token in self._campaign.progress.tokens if token in self._campaign.rules.tokens]

    def draw(self, ui: Ui, box: Box) -> None:
        ui.text(ui.say("inventory/tokens"), box.x, box.y + 4, GOLD)
        for place, token in enumerate(self._pager.shown(self.held)):
            slot, count = (
                Box(box.x + place * _PITCH, box.y + _HEADING, SLOT, SLOT),
                self._campaign.carried(token),
            )
            icon = item_icon(self._campaign.rules, token)
            if ui.slot(f"token/{token}", slot, icon, count=count if count > 1 else None):
                ui.tooltip = [Line(ui.say.name(token), GOLD), Line(ui.say.description(token), FAINT)]
        self._pager.draw(ui, box._replace(height=_HEADING - 2))
