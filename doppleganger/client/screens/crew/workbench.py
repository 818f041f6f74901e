"""At a workbench, one of the crew works on a piece of gear that the captain wears or carries."""

from doppleganger.campaign.crew.prices import Price
from doppleganger.client.drawing.box import Box
from doppleganger.client.drawing.lettering import BODY
from doppleganger.client.drawing.palette import CREAM, FAINT
from doppleganger.client.play.session import Session
from doppleganger.client.screens.crew import host
from doppleganger.client.screens.item_panel import ItemPanel, Spot, open_panel, place_in
from doppleganger.client.ui.hotspots import Action
from doppleganger.client.ui.purse import draw_price
from doppleganger.client.ui.widgets import BUTTON_HEIGHT, SLOT, Ui
from doppleganger.core.items import Item
from doppleganger.core.words import Holder, Slot

JOB_PITCH = BUTTON_HEIGHT + 2
_HEADING_HEIGHT, _JOB_BUTTON = 13, 132


def widget_of(holder: Holder) -> str:
    return f"place/{holder}"


class Workbench(ItemPanel):
    title: str
    first_widget = widget_of(Slot.MELEE)

    def __init__(self, session: Session, person: str | None) -> None:
        super().__init__(session)
        self._host = host.Host(session, person)

    def draw_work(self, ui: Ui, room: Box, spot: Spot | None) -> None:
        """Draw what can be done with the chosen item, if there is one."""
        raise NotImplementedError

    def choose(self, name: str) -> None:
        self.chosen = name

    def click_aside(self) -> None:
        """A click that misses a button leaves the work on the bench."""

    def holders(self) -> list[tuple[Holder, Item | None]]:
        worn = self.campaign.progress.gear
        return [*((slot, worn.get(slot)) for slot in Slot), *enumerate(self.campaign.bag.places)]

    def draw_panel(self, ui: Ui) -> None:
        column, room = open_panel(ui, self.title)
        self._host.draw(ui, column)
        worn = column.moved(0, host.HEIGHT + _HEADING_HEIGHT)
        bag = worn.moved(0, SLOT + _HEADING_HEIGHT)
        ui.heading(ui.say("crew/worn"), worn.moved(0, -_HEADING_HEIGHT))
        ui.heading(ui.say("exchange/bag"), bag.moved(0, -_HEADING_HEIGHT))
        for holder, item in self.holders():
            box = (
                place_in(worn, list(Slot).index(holder))
                if isinstance(holder, Slot)
                else place_in(bag, holder)
            )
            self.draw_place(ui, widget_of(holder), box, item, holder)
        row = Box(column.x, column.bottom - BUTTON_HEIGHT, column.width, BUTTON_HEIGHT)
        ui.button("common/resume", row._replace(width=88), self.close)
        self.draw_lock_button(ui, row._replace(x=row.right - 105, width=105))
        # The arrows cross other items on their way to the work, whose buttons must stay to be reached.
        is_crossing = ui.hotspots.by_keys and self.chosen in self.spots
        if self.pointed != self.chosen and not is_crossing and (spot := self.spots.get(self.pointed)):
            ui.frame("inset", room)
            self.spread_for(ui, spot, room).draw(ui, room)
        else:
            ui.being_read = room
            self.draw_work(ui, room, self.spots.get(self.chosen))

    def draw_hint(self, ui: Ui, box: Box, text: str) -> None:
        ui.frame("inset", box)
        lines = ui.reading.wrapped(text, box.width - 80)
        top = box.centre_y - len(lines) * ui.reading.line_height // 2
        ui.paragraph("\n".join(lines), box._replace(y=top), FAINT, "centre", ui.reading)

    def draw_job(
        self, ui: Ui, row: Box, key: str, action: Action, price: Price, outcome: str, **values: object
    ) -> bool:
        """Draw a job's button, price and outcome. Return whether the pointer is on the button."""
        hovered = ui.button(key, row._replace(width=_JOB_BUTTON), action, BODY, **values)
        x = row.x + _JOB_BUTTON + 8
        x += draw_price(ui, self.campaign.progress, price, x, row.y + 4) + 8
        ui.text(outcome, x, row.y + 4, CREAM)
        return hovered

    def draw_idle_job(self, ui: Ui, row: Box, key: str, why: str, **values: object) -> None:
        """Draw a job that cannot be done, with the translation key of the reason."""
        ui.button(key, row._replace(width=_JOB_BUTTON), None, BODY, **values)
        ui.text(ui.say(why), row.x + _JOB_BUTTON + 8, row.y + 4, FAINT)
