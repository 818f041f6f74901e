"""A spread lays an item's card beside the worn one's, with what she would lose and gain under them."""

from collections.abc import Callable
from typing import NamedTuple, Protocol

from doppleganger.campaign.campaign import Campaign
from doppleganger.campaign.gear import is_junk
from doppleganger.client.drawing.box import Box
from doppleganger.client.drawing.lettering import Face
from doppleganger.client.drawing.palette import BETTER, NIGHT, WORSE
from doppleganger.client.ui.cards import PADDING, Card
from doppleganger.client.ui.comparison import Comparison, if_equipped, if_removed
from doppleganger.client.ui.descriptions import led_by
from doppleganger.client.ui.flow import Flow, faces_to_try
from doppleganger.client.ui.widgets import Ui
from doppleganger.client.ui.wording import Wording
from doppleganger.core.items import Item
from doppleganger.core.words import Holder, Slot

CARD_WIDTH, _GAP = 199, 2
WIDTH = 2 * CARD_WIDTH + _GAP


class Pane(Protocol):
    @property
    def height(self) -> int: ...

    def draw(self, ui: Ui, box: Box) -> None: ...


class Note(NamedTuple):
    """A note is a flow in a card's frame."""

    flow: Flow

    @property
    def height(self) -> int:
        return self.flow.height + 8

    def draw(self, ui: Ui, box: Box) -> None:
        ui.frame("tooltip", box)
        self.flow.draw(ui, box.x + PADDING, box.y + 3)


class Spread(NamedTuple):
    panes: list[Pane]
    """These stand side by side, and are drawn equally tall."""
    footer: Note | None = None

    @property
    def height(self) -> int:
        return max(pane.height for pane in self.panes) + (self.footer.height + 1 if self.footer else 0)

    def draw(self, ui: Ui, room: Box, *, from_the_right: bool = False) -> None:
        """A spread that is taller than its room grows past both ends."""
        top = min(room.y, room.centre_y - self.height // 2)
        top = max(min(top, ui.canvas.box.bottom - self.height), 0)
        tallest = max(pane.height for pane in self.panes)
        width = len(self.panes) * (CARD_WIDTH + _GAP) - _GAP
        # What lies under the cards must not show between them.
        ui.canvas.fill(Box(room.right - width if from_the_right else room.x, top, width, self.height), NIGHT)
        for number, pane in enumerate(self.panes):
            along = number * (CARD_WIDTH + _GAP)
            x = room.right - CARD_WIDTH - along if from_the_right else room.x + along
            pane.draw(ui, Box(x, top, CARD_WIDTH, tallest))
        if self.footer:
            self.footer.draw(ui, Box(room.x, top + tallest + 1, room.width, self.footer.height))
        ui.being_read = room._replace(y=top, height=self.height)


def fitted(ui: Ui, height: int, lay_out: Callable[[Face], Spread]) -> Spread:
    """Return the spread in the largest face that fits, or else in the smallest."""
    for face in faces_to_try(ui):
        if (spread := lay_out(face)).height <= height:
            break
    return spread


def spread_of(say: Wording, campaign: Campaign, item: Item, holder: Holder | None, face: Face) -> Spread:
    """Compare worn gear with wearing none, and other gear with what is worn. A potion has one card."""
    kind = campaign.rules.gear.get(item.id)
    if isinstance(holder, Slot):
        card = Card(say, campaign, item, CARD_WIDTH, face, label="card/worn")
        return Spread(
            [card, _side_note(say, "inventory/if_removed", if_removed(say, campaign, holder), face)]
        )
    if kind is None:
        return Spread([Card(say, campaign, item, CARD_WIDTH, face)])
    outcome, worn = if_equipped(say, campaign, item), campaign.progress.gear.get(kind.slot)
    label = "card/junk" if holder is not None and is_junk(campaign, item) else ""
    card = Card(
        say, campaign, item, CARD_WIDTH, face, label=label, edges=dict.fromkeys(outcome.gained, BETTER)
    )
    if worn is None:
        return Spread([card, _side_note(say, "compare/slot_empty", outcome, face)])
    hers = Card(
        say, campaign, worn, CARD_WIDTH, face, label="card/worn", edges=dict.fromkeys(outcome.lost, WORSE)
    )
    return Spread([card, hers], _footer(say, outcome, face))


def _side_note(say: Wording, title: str, outcome: Comparison, face: Face) -> Note:
    flow = Flow(CARD_WIDTH - 2 * PADDING, face)
    flow.add_all(led_by(say, title, outcome.lines(say)))
    return Note(flow)


def _footer(say: Wording, outcome: Comparison, face: Face) -> Note:
    flow = Flow(WIDTH - 2 * PADDING, face)
    flow.add_all(outcome.named(say) or led_by(say, "inventory/if_equipped", outcome.changes)[:1])
    flow.height += 2
    flow.add_columns(outcome.changes, 2 * PADDING + _GAP)
    return Note(flow)
