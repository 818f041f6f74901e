"""Dialogs are small questions, asked over whatever panel is open."""

import unicodedata
from collections.abc import Callable

from doppleganger.client.app.layer import Actions
from doppleganger.client.app.screen import Screen
from doppleganger.client.app.shell import Shell
from doppleganger.client.drawing.box import Box
from doppleganger.client.drawing.lettering import BODY
from doppleganger.client.drawing.palette import GOLD, INK
from doppleganger.client.input.actions import FixedAction
from doppleganger.client.ui.hotspots import Action
from doppleganger.client.ui.widgets import BUTTON_HEIGHT, Ui

_WIDTH = 280
_PADDING = 16
_FIELD_HEIGHT = 20
_LONGEST_NAME = 24


class Question(Screen):
    hides_panels = False
    ignores_double_click = True
    extra_height = 0

    def __init__(self, shell: Shell, text: str, yes_label: str, on_yes: Action) -> None:
        super().__init__(shell)
        self._text, self._yes_label, self._on_yes = text, yes_label, on_yes

    @property
    def answerable(self) -> bool:
        return True

    def actions(self) -> Actions:
        return super().actions() | ({FixedAction.ACCEPT: self._agree} if self.answerable else {})

    def draw(self, ui: Ui) -> None:
        self._draw_sheet(ui)

    def _draw_sheet(self, ui: Ui) -> Box:
        """Draw the dialog, and return the room left between the text and the buttons."""
        text_height = len(ui.reading.wrapped(self._text, _WIDTH - 2 * _PADDING)) * ui.reading.line_height
        box = ui.canvas.box.centred(
            _WIDTH, text_height + self.extra_height + BUTTON_HEIGHT + 2 * _PADDING + 8
        )
        ui.frame("parchment", box)
        inside = box.inset(_PADDING)
        below = ui.paragraph(self._text, inside.moved(0, -2), INK, "centre", ui.reading)
        button = Box(inside.x, inside.bottom - BUTTON_HEIGHT, inside.width // 2 - 4, BUTTON_HEIGHT)
        ui.button(self._yes_label, button, self._agree if self.answerable else None)
        ui.button("common/cancel", button.moved(button.width + 8, 0), self.close)
        return Box(inside.x, below + 6, inside.width, self.extra_height)

    def _agree(self) -> None:
        self.close()
        self._on_yes()


class LastWarning(Question):
    """This question warns of what cannot be undone. The arrows start on Cancel."""

    first_widget = "common/cancel"


class NamePrompt(Question):
    takes_text = True
    is_menu = False
    extra_height = _FIELD_HEIGHT + 6

    def __init__(self, shell: Shell, text: str, on_name: Callable[[str], object]) -> None:
        super().__init__(shell, text, "save/save", lambda: on_name(self.name.strip()))
        self.name = ""

    @property
    def answerable(self) -> bool:
        return bool(self.name.strip())

    def typed(self, text: str) -> None:
        printable = "".join(filter(str.isprintable, text))
        self.name = unicodedata.normalize("NFC", self.name + printable)[:_LONGEST_NAME]

    def actions(self) -> Actions:
        return super().actions() | {FixedAction.ERASE: self._erase}

    def _erase(self) -> None:
        self.name = self.name[:-1]

    def draw(self, ui: Ui) -> None:
        field = self._draw_sheet(ui)._replace(height=_FIELD_HEIGHT)
        ui.frame("inset", field)
        width = ui.text(BODY.shortened(self.name, field.width - 14), field.x + 6, field.y + 3)
        if ui.seconds % 1 < 0.6:
            ui.canvas.fill(Box(field.x + 6 + width, field.y + 5, 1, 10), GOLD)
