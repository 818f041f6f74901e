"""A voyage's code is shown to be copied, and asked for to be typed or pasted."""

from collections.abc import Callable
from functools import partial

from doppleganger.campaign.voyage import Charter
from doppleganger.campaign.voyages.codes import LONGEST_CODE, CodeError, charter_of, code_of
from doppleganger.client.app.layer import Actions
from doppleganger.client.app.shell import Shell
from doppleganger.client.drawing.box import Box
from doppleganger.client.drawing.lettering import BODY
from doppleganger.client.drawing.palette import BETTER, CREAM, FAINT, GOLD, GREEN_INK, PALE_INK, RED_INK
from doppleganger.client.input.actions import FixedAction
from doppleganger.client.panels.dialogs import Question
from doppleganger.client.ui.widgets import BUTTON_HEIGHT, Ui
from doppleganger.client.ui.wording import Line

_SMALL_BUTTON = 48


def draw_code(ui: Ui, shell: Shell, charter: Charter, row: Box) -> None:
    code, field = code_of(shell.content.rules, charter), row._replace(width=row.width - _SMALL_BUTTON - 2)
    ui.frame("inset", field)
    ui.text(BODY.shortened(code, field.width - 10), field.centre_x, field.centre_y - 7, GOLD, align="centre")
    if ui.button(
        "code/copy", Box(field.right + 2, row.y, _SMALL_BUTTON, row.height), partial(_copy, shell, code)
    ):
        ui.tooltip = [Line(code, GOLD), Line(ui.say("code/about"), CREAM)]


def _copy(shell: Shell, code: str) -> None:
    shell.clipboard.set_clipboard_text(code)
    shell.notices.remark(shell.say("code/copied", code=code), BETTER)


class CodePrompt(Question):
    takes_text = True
    extra_height = BUTTON_HEIGHT + 2 * BODY.line_height + 6

    def __init__(self, shell: Shell, on_charter: Callable[[Charter], object]) -> None:
        super().__init__(shell, shell.say("code/ask"), "code/use", lambda: on_charter(self._charter()))
        self.code = ""

    @property
    def answerable(self) -> bool:
        return self._verdict().colour is GREEN_INK

    def typed(self, text: str) -> None:
        self.code = (self.code + "".join(filter(str.isprintable, text[:LONGEST_CODE])).upper()).lstrip()
        self.code = self.code[:LONGEST_CODE]
        # Enter must now use the code, and not the button that the arrows were left on.
        self.shell.ui.hotspots.by_keys = False

    def actions(self) -> Actions:
        return super().actions() | {FixedAction.ERASE: self._erase}

    def draw(self, ui: Ui) -> None:
        room = self._draw_sheet(ui)
        field = room._replace(width=room.width - _SMALL_BUTTON - 2, height=BUTTON_HEIGHT)
        ui.frame("inset", field)
        shown = self.code
        while BODY.width(shown) > field.width - 14:
            shown = shown[1:]
        width = ui.text(shown, field.x + 6, field.y + 4)
        if ui.seconds % 1 < 0.6:
            ui.canvas.fill(Box(field.x + 6 + width, field.y + 6, 1, 10), GOLD)
        ui.button("code/paste", field._replace(x=field.right + 2, width=_SMALL_BUTTON), self._paste)
        verdict = self._verdict()
        ui.paragraph(verdict.text, room.moved(0, BUTTON_HEIGHT + 2), verdict.colour, "centre")

    def _charter(self) -> Charter:
        return charter_of(self.shell.content.rules, self.code)

    def _verdict(self) -> Line:
        say = self.shell.say
        try:
            charter = self._charter()
        except CodeError as error:
            return Line(say(error.text, **error.values), RED_INK if self.code else PALE_INK)
        return Line(say("code/reads", danger=charter.danger, omens=len(charter.omens)), GREEN_INK)

    def _erase(self) -> None:
        self.code = self.code[:-1]

    def _paste(self) -> None:
        if pasted := self.shell.clipboard.get_clipboard_text().strip():
            self.code = ""
            self.typed(pasted)
        else:
            self.shell.notices.remark(self.shell.say("code/nothing_to_paste"), FAINT)
