"""Rows of what a voyage has gathered: her whispers and omens, and the items in the hold."""

from collections.abc import Sequence
from functools import partial

from doppleganger.campaign.campaign import Campaign
from doppleganger.client.drawing.box import Box
from doppleganger.client.drawing.lettering import BODY
from doppleganger.client.drawing.palette import FAINT, GHOST, NIGHT, RARITY
from doppleganger.client.ui.item_widgets import item_slot
from doppleganger.client.ui.layout_cache import LayoutCache
from doppleganger.client.ui.spread import WIDTH, Spread, fitted, spread_of
from doppleganger.client.ui.voyage_wording import granter_icon, granter_lines, known_granters
from doppleganger.client.ui.widgets import SLOT, Ui
from doppleganger.client.ui.wording import item_icon
from doppleganger.core.items import Item

_PITCH, _LIST_PITCH = SLOT + 1, 24


def places_in(room: Box, count: int) -> list[Box]:
    """Return a slot's box for each of so many, in rows. Short of room, they lie over one another."""
    columns = max(room.width // _PITCH, -(-count // max(room.height // _PITCH, 1)))
    pitch = min(_PITCH, (room.width - SLOT) // max(columns - 1, 1))
    return [
        Box(room.x + number % columns * pitch, room.y + number // columns * _PITCH, SLOT, SLOT)
        for number in range(count)
    ]


def draw_granters(ui: Ui, campaign: Campaign, granters: Sequence[str], room: Box) -> None:
    known = known_granters(campaign.rules, granters)
    for granter, box in zip(known, places_in(room, len(known)), strict=True):
        if ui.slot(f"granter/{granter}", box, granter_icon(campaign.rules, granter)):
            ui.tooltip = granter_lines(ui.say, campaign, granter)


def list_granters(ui: Ui, campaign: Campaign, granters: Sequence[str], room: Box) -> None:
    """Name each beside its icon, in as many columns as it takes."""
    known, rows = known_granters(campaign.rules, granters), room.height // _LIST_PITCH
    width = room.width // max(-(-len(known) // rows), 1)
    for number, granter in enumerate(known):
        box = Box(room.x + number // rows * width, room.y + number % rows * _LIST_PITCH, width, _LIST_PITCH)
        ui.canvas.draw(granter_icon(campaign.rules, granter), box.x + _LIST_PITCH // 2, box.centre_y)
        name = BODY.shortened(ui.say.name(granter), width - _LIST_PITCH - 2)
        ui.text(name, box.x + _LIST_PITCH + 2, box.centre_y - 7, GHOST)
        if ui.hotspots.add(f"granter/{granter}", box):
            ui.tooltip = granter_lines(ui.say, campaign, granter)


class Hold:
    """The item that is pointed at is compared with what she wears."""

    def __init__(self, campaign: Campaign) -> None:
        self._campaign = campaign
        self._spread = LayoutCache[Spread](campaign)
        self._looked_at: Item | None = None

    def draw(self, ui: Ui, items: Sequence[Item], room: Box, *, sunk: bool = False) -> int:
        """Items are named if there is a row for each. Return the y below them."""
        self._looked_at, named = None, 1 < room.height // _PITCH >= len(items)
        places = places_in(room._replace(width=_PITCH) if named else room, len(items))
        for number, (item, box) in enumerate(zip(items, places, strict=True)):
            icon = item_icon(self._campaign.rules, item.id)
            if item_slot(ui, icon, f"hold/{number}", box, item.changed(new=False)):
                self._looked_at = item
            if sunk:
                ui.canvas.fill(box, NIGHT.faded(0.55))
            if named:
                rows = BODY.wrapped(ui.say.item_name(item), room.width - _PITCH - 4)[:2]
                beside = Box(box.right + 4, box.centre_y - 1 - 6 * len(rows), room.width, SLOT)
                ui.paragraph("\n".join(rows), beside, FAINT if sunk else RARITY[item.rarity])
        return places[-1].bottom if places else room.y

    def draw_card(self, ui: Ui, room: Box) -> None:
        """This is called last, since the card lies over the panel."""
        if item := self._looked_at:
            lay_out = partial(spread_of, ui.say, self._campaign, item, None)
            spread = self._spread.get(ui, item, partial(fitted, ui, room.height, lay_out))
            spread.draw(ui, room._replace(width=WIDTH))
