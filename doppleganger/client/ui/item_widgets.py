"""These widgets show an item in a slot or in full, for every panel that shows items."""

from collections.abc import Callable

from doppleganger.campaign.campaign import Campaign
from doppleganger.client.drawing.box import Box
from doppleganger.client.drawing.lettering import BODY
from doppleganger.client.drawing.palette import ELEMENT, FAINT, RARITY
from doppleganger.client.drawing.sprites import Sprite, sprite
from doppleganger.client.ui.descriptions import item_effects, item_heading
from doppleganger.client.ui.hotspots import Action
from doppleganger.client.ui.widgets import SLOT, Ui
from doppleganger.client.ui.wording import item_icon
from doppleganger.core.items import Item
from doppleganger.core.words import Rarity

COLUMNS = 8
PITCH = SLOT + 3
GRID_WIDTH = COLUMNS * PITCH - 3
_MOST_EFFECTS = 9


def grid_place(corner: Box, place: int, row_pitch: int = PITCH) -> Box:
    row, column = divmod(place, COLUMNS)
    return Box(corner.x + column * PITCH, corner.y + row * row_pitch, SLOT, SLOT)


def item_slot(
    ui: Ui,
    icon: Sprite,
    name: str,
    box: Box,
    item: Item,
    click: Action | None = None,
    right_click: Action | None = None,
    *,
    selected: bool = False,
    drop: Callable[[str], object] | None = None,
) -> bool:
    """Draw an item, which can be dragged if it can be clicked. Return whether the pointer is on it."""
    glow = None if item.rarity is Rarity.COMMON else RARITY[item.rarity]
    count = item.count if item.count > 1 else None
    backing = ELEMENT[item.element] if item.element else None
    hovered = ui.slot(
        name, box, icon, click, right_click, glow=glow, backing=backing, selected=selected, count=count
    )
    ui.hotspots.allow_dragging(name, icon if click else None, drop)
    if item.element:
        ui.canvas.draw(sprite(f"element/{item.element}"), box.right - 6, box.bottom - 6)
    return hovered


def item_details(ui: Ui, campaign: Campaign, box: Box, item: Item | None, hint: str) -> None:
    """Draw the item's name, effects and description, or the hint if there is no item."""
    ui.frame("inset", box)
    rules, inside = campaign.rules, box.inset(8)
    if item is None:
        ui.paragraph(ui.say(hint), inside.moved(0, inside.height // 2 - 14), FAINT, "centre")
        return
    item_slot(ui, item_icon(rules, item.id), "details", Box(inside.x, inside.y, SLOT, SLOT), item.counted(1))
    for number, line in enumerate(item_heading(ui.say, rules, item)):
        text = BODY.shortened(line.text, inside.width - SLOT - 6)
        ui.text(text, inside.x + SLOT + 6, inside.y + 2 + number * 13, line.colour)
    effects = [
        line._replace(text=text)
        for line in item_effects(ui.say, campaign, item)
        for text in BODY.wrapped(line.text, inside.width)
    ]
    for number, line in enumerate(effects[:_MOST_EFFECTS]):
        ui.text(
            line.text,
            inside.x,
            inside.y + 32 + number * BODY.line_height,
            line.colour,
        )
    about = ui.say.description(item.id)
    if len(effects) + len(lines := BODY.wrapped(about, inside.width)) < _MOST_EFFECTS:
        ui.paragraph(about, inside.moved(0, inside.height - len(lines) * BODY.line_height), FAINT)
