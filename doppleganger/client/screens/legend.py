"""A panel of items says how it is used and what its marks mean, in the room that no card takes."""

from doppleganger.client.drawing.box import Box
from doppleganger.client.drawing.lettering import BODY
from doppleganger.client.drawing.palette import FAINT
from doppleganger.client.input.actions import FixedAction
from doppleganger.client.ui.item_widgets import WAITING, draw_badge
from doppleganger.client.ui.widgets import Ui

_MARKS = {"new": "legend/new", "junk": "legend/junk", "lock": "legend/lock", WAITING: "legend/offer"}


def draw_legend(ui: Ui, box: Box) -> None:
    top = box.y
    for mark, key in _MARKS.items():
        draw_badge(ui, mark, box.x + 5, top + 6)
        text = ui.say(key, key_name=ui.key_label(FixedAction.LOCK))
        top = ui.paragraph(text, Box(box.x + 14, top, box.width - 14, BODY.line_height), FAINT) + 3
