"""The latest gear to reach the bag is listed above its button, each piece with its icon."""

from dataclasses import dataclass

from doppleganger.client.drawing.box import Box
from doppleganger.client.drawing.palette import NIGHT, RARITY, WHITE
from doppleganger.client.ui.name_tags import draw_name_tag, draw_rim, name_tag_size
from doppleganger.client.ui.widgets import Ui
from doppleganger.client.ui.wording import item_icon
from doppleganger.content.rules import Rules
from doppleganger.core.items import Item

_STAYS, _LONGER_A_RARITY, _FADES = 2.5, 1.0, 0.4
_MOST_SHOWN = 3
_ROW = 27


@dataclass(slots=True, eq=False)
class _Find:
    item: Item
    seconds_left: float


class Finds:
    def __init__(self) -> None:
        self.shown: list[_Find] = []

    def add(self, item: Item) -> None:
        """When there are too many, the plainest gives way."""
        self.shown.append(_Find(item, _STAYS + _LONGER_A_RARITY * item.rarity.rank))
        if len(self.shown) > _MOST_SHOWN:
            self.shown.remove(min(self.shown, key=lambda find: find.item.rarity.rank))

    def update(self, seconds: float) -> None:
        for find in self.shown:
            find.seconds_left -= seconds
        self.shown = [find for find in self.shown if find.seconds_left > 0]

    def draw(self, ui: Ui, rules: Rules, x: int, bottom: int) -> int:
        """Return the y above the list."""
        for find in reversed(self.shown):
            bottom -= _ROW + 1
            slot, opacity = Box(x, bottom, _ROW, _ROW), min(find.seconds_left / _FADES, 1)
            ui.canvas.fill(slot, NIGHT.faded(0.85 * opacity))
            draw_rim(ui, slot, RARITY[find.item.rarity].faded(opacity))
            ui.canvas.draw(item_icon(rules, find.item.id), slot.centre_x, slot.centre_y, WHITE.faded(opacity))
            width, height = name_tag_size(ui, find.item)
            draw_name_tag(ui, find.item, Box(slot.right, slot.centre_y - height // 2, width, height), opacity)
        return bottom
