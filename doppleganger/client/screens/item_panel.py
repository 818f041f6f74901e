"""What every panel of items does: choosing and pointing, the marks, the lock, and the cards."""

from collections.abc import Callable, Container
from functools import partial
from typing import NamedTuple

from doppleganger.campaign.gear import is_junk
from doppleganger.client.app.layer import Actions
from doppleganger.client.app.screen import Screen
from doppleganger.client.drawing.box import Box
from doppleganger.client.drawing.lettering import BODY
from doppleganger.client.drawing.palette import GOLD, NIGHT
from doppleganger.client.drawing.sprites import sprite
from doppleganger.client.input.actions import FixedAction
from doppleganger.client.play.session import Session
from doppleganger.client.ui import spread
from doppleganger.client.ui.hotspots import Action
from doppleganger.client.ui.item_widgets import PITCH, draw_badge, grid_place, item_slot
from doppleganger.client.ui.layout_cache import LayoutCache
from doppleganger.client.ui.name_tags import draw_rim
from doppleganger.client.ui.spread import Spread, fitted, spread_of
from doppleganger.client.ui.widgets import SLOT, Ui
from doppleganger.client.ui.wording import item_icon
from doppleganger.core.commands import Command, Lock, LookAt
from doppleganger.core.items import Item
from doppleganger.core.words import Holder, Slot

COLUMNS = 6
COLUMN_WIDTH = COLUMNS * PITCH - 3
BAG_HEIGHT = 4 * PITCH - 3
HEADING_HEIGHT = 15
_GAP = PITCH - SLOT
_MARK_AND_KEY = 29


class Spot(NamedTuple):
    """A spot is an item where the panel shows it. One in the shop or the stash has no holder."""

    item: Item
    box: Box
    holder: Holder | None


def place_in(corner: Box, place: int, row_pitch: int = PITCH) -> Box:
    return grid_place(corner, place, row_pitch, COLUMNS)


def open_panel(ui: Ui, title: str) -> tuple[Box, Box]:
    """Draw the panel, and return a column for slots at the left and the room for cards beside it."""
    inside = ui.panel(COLUMN_WIDTH + spread.WIDTH + 37, 348, ui.say(title))
    return inside._replace(width=COLUMN_WIDTH), inside._replace(
        x=inside.right - spread.WIDTH, width=spread.WIDTH
    )


class ItemPanel(Screen):
    def __init__(self, session: Session) -> None:
        super().__init__(session.shell)
        self.session, self.campaign = session, session.game.campaign
        self.chosen = ""
        """This is the name of a widget, as is `pointed`."""
        self.pointed = ""
        self.spots: dict[str, Spot] = {}
        self._spread: LayoutCache[Spread] = LayoutCache(self.campaign)

    def draw_panel(self, ui: Ui) -> None:
        raise NotImplementedError

    @property
    def looked_at(self) -> Spot | None:
        """While an item is dragged there are no cards, which would hide where it can go."""
        return (
            None
            if self.shell.ui.hotspots.dragged
            else self.spots.get(self.pointed) or self.spots.get(self.chosen)
        )

    def actions(self) -> Actions:
        actions: Actions = {FixedAction.BACK: self.close, FixedAction.PRIMARY: self.click_aside}
        if lock := self._lock_of(self.looked_at):
            actions[FixedAction.LOCK] = lock
        return actions

    def update(self, seconds: float) -> None:
        spot = self.spots.get(self.pointed)
        if (
            spot
            and isinstance(spot.holder, int)
            and (item := self.campaign.bag.places[spot.holder])
            and item.new
        ):
            self.session.submit(LookAt(spot.holder))

    def draw(self, ui: Ui) -> None:
        # The cards stay while the pointer crosses the gap to the next slot, or they would flicker.
        last = self.spots.get(self.pointed)
        if not (last and ui.hotspots.accepting and last.box.inset(-_GAP).holds(ui.hotspots.pointer)):
            self.pointed = ""
        self.spots = {}
        self.draw_panel(ui)

    def choose(self, name: str) -> None:
        self.chosen = "" if name == self.chosen else name

    def click_aside(self) -> None:
        self.chosen = ""

    def do(self, command: Command) -> None:
        """Carry out a command that moves items, after which another may lie in the chosen place."""
        self.session.submit(command)
        self.chosen = ""

    def draw_place(
        self,
        ui: Ui,
        name: str,
        box: Box,
        item: Item | None,
        holder: Holder | None = None,
        *,
        use: Action | None = None,
        drop: Callable[[str], object] | None = None,
    ) -> None:
        """Draw a slot. A right click does its `use`, and without a `drop` its item cannot be dragged."""
        if item is None:
            ui.slot(name, box, sprite(f"place/{holder}") if isinstance(holder, Slot) else None)
            ui.hotspots.allow_dragging(name, drop=drop)
            return
        self.spots[name], icon = Spot(item, box, holder), item_icon(self.campaign.rules, item.id)
        choose = partial(self.choose, name)
        if item_slot(ui, icon, name, box, item, choose, use, selected=name == self.chosen, drop=drop):
            self.pointed = name
        if drop is None:
            ui.hotspots.allow_dragging(name)
        if isinstance(holder, int) and is_junk(self.campaign, item):
            draw_badge(ui, "junk", box.x + 4, box.bottom - 5)

    def light_up(self, ui: Ui, places: Container[int]) -> None:
        """Pick out those places of the bag, and dim its other items."""
        for spot in self.spots.values():
            if isinstance(spot.holder, int) and spot.holder in places:
                ui.canvas.fill(spot.box, GOLD.faded(0.25))
                draw_rim(ui, spot.box.inset(-1), GOLD)
            elif isinstance(spot.holder, int):
                ui.canvas.fill(spot.box, NIGHT.faded(0.65))

    def spread_for(self, ui: Ui, spot: Spot, room: Box) -> Spread:
        lay_out = partial(spread_of, ui.say, self.campaign, spot.item, spot.holder)
        return self._spread.get(ui, (spot.item, spot.holder), partial(fitted, ui, room.height, lay_out))

    def draw_lock_button(self, ui: Ui, box: Box) -> None:
        """It locks the chosen piece of gear, or unlocks it."""
        spot = self.spots.get(self.chosen)
        if spot and (lock := self._lock_of(spot)):
            key = "inventory/unlock" if spot.item.locked else "inventory/lock"
            face = ui.plank(key, box, lock)
            x = face.centre_x - (BODY.width(ui.say(key)) + _MARK_AND_KEY) // 2
            width = ui.marked("lock", ui.say(key), x, face.centre_y - 7)
            ui.keycap(FixedAction.LOCK, x + width + 9, face.centre_y - 6)

    def _lock_of(self, spot: Spot | None) -> Action | None:
        if spot is None or spot.holder is None or spot.item.id not in self.campaign.rules.gear:
            return None
        return partial(self.session.submit, Lock(spot.holder, not spot.item.locked))
