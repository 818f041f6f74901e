"""These widgets show an item in a slot, for every panel that shows items."""

from collections.abc import Callable

from doppleganger.client.drawing.box import Box
from doppleganger.client.drawing.palette import BETTER, FAINT, GOLD, MANA, NIGHT, RARITY, Colour
from doppleganger.client.drawing.sprites import Sprite, sprite
from doppleganger.client.ui.hotspots import Action
from doppleganger.client.ui.name_tags import draw_rim
from doppleganger.client.ui.widgets import SLOT, Ui
from doppleganger.core.items import Item
from doppleganger.core.words import Rarity

COLUMNS = 8
PITCH = SLOT + 3
GRID_WIDTH = COLUMNS * PITCH - 3
WAITING = "quest"
"""This mark is on an item whose new rolls wait to be chosen from."""
_BADGE = 11
_BADGE_COLOURS = {"new": BETTER, "junk": FAINT, "lock": GOLD, WAITING: MANA}


def grid_place(corner: Box, place: int, row_pitch: int = PITCH, columns: int = COLUMNS) -> Box:
    row, column = divmod(place, columns)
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
    count = item.count if item.count > 1 else None
    hovered = ui.slot(
        name,
        box,
        icon,
        click,
        right_click,
        glow=_glow(item),
        backing=_backing(item),
        selected=selected,
        count=count,
    )
    ui.hotspots.allow_dragging(name, icon if click else None, drop)
    _draw_marks(ui, item, box)
    return hovered


def item_picture(ui: Ui, icon: Sprite, box: Box, item: Item) -> None:
    """Draw an item in a slot that the pointer and the arrows pass over."""
    ui.slot_face(box, icon, glow=_glow(item), backing=_backing(item))
    _draw_marks(ui, item.changed(new=False), box)


def draw_badge(ui: Ui, mark: str, x: int, y: int) -> None:
    """Draw a mark on a plate of its own, without which it would be lost in the icon."""
    picture = sprite(f"mark/{mark}")
    plate = Box.around(x, y, _BADGE, _BADGE)._replace(height=max(_BADGE, picture.height))
    ui.canvas.fill(plate.inset(1), _BADGE_COLOURS[mark].under(NIGHT.faded(0.7)))
    draw_rim(ui, plate, _BADGE_COLOURS[mark])
    ui.canvas.draw(picture, x, plate.centre_y - picture.height // 2 + picture.anchor_y)


def _glow(item: Item) -> Colour | None:
    return None if item.rarity is Rarity.COMMON else RARITY[item.rarity]


def _backing(item: Item) -> Colour | None:
    return None if item.rarity is Rarity.COMMON else RARITY[item.rarity].faded(0.7)


def _draw_marks(ui: Ui, item: Item, box: Box) -> None:
    """Each mark has its own corner. The last is left for junk, which depends on more than the item."""
    if item.element:
        ui.canvas.draw(sprite(f"element/{item.element}"), box.right - 6, box.bottom - 6)
    if item.locked:
        draw_badge(ui, "lock", box.right - 5, box.y + 4)
    if item.offer or item.new:
        draw_badge(ui, WAITING if item.offer else "new", box.x + 4, box.y + 4)
