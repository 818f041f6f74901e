"""The console's panel has a line to edit, with history and completion, under its transcript."""

import logging
from functools import partial
from itertools import takewhile

from doppleganger.client.app.layer import Actions
from doppleganger.client.app.screen import Screen
from doppleganger.client.devtools.overlays.widgets import OverlayGui, Row
from doppleganger.client.drawing.box import Box
from doppleganger.client.drawing.palette import CREAM, FAINT, GOLD, WHITE, WORSE
from doppleganger.client.input.actions import FixedAction
from doppleganger.client.play.session import Session
from doppleganger.client.ui.widgets import Ui
from doppleganger.core.commands import Console
from doppleganger.core.events import ConsoleReplied, Event, ScenarioFailed
from doppleganger.game.console.verbs import LONGEST_LINE, completions

_LINES_SHOWN, _LINES_KEPT = 11, 300
_WIDEST = 60
_COLOURS = {"typed": GOLD, "reply": CREAM, "error": WORSE}


class ConsoleScreen(Screen):
    takes_text = True
    is_menu = False
    first_widget = None
    dims = False

    def __init__(self, session: Session) -> None:
        super().__init__(session.shell)
        self._session, self._debug_state = session, session.shell.debug_state
        self.before = self.after = ""
        """These are the parts of the line on each side of the caret."""
        self._recalled, self._draft = len(self._debug_state.typed), ""
        self._scrolled = 0

    def update(self, seconds: float) -> None:
        self._session.scene.update(seconds, between_ticks=1)

    def draw(self, ui: Ui) -> None:
        """The overlays draw the console on the glass, so nothing goes on the canvas."""

    def typed(self, text: str) -> None:
        self.before = (self.before + "".join(filter(str.isprintable, text)))[: LONGEST_LINE - len(self.after)]

    def actions(self) -> Actions:
        before, after = self.before, self.after
        return super().actions() | {
            FixedAction.ACCEPT: self._enter,
            FixedAction.COMPLETE: self._complete,
            FixedAction.UP: partial(self._recall, -1),
            FixedAction.DOWN: partial(self._recall, 1),
            FixedAction.ERASE: partial(self._edit, before[:-1], after),
            FixedAction.ERASE_AHEAD: partial(self._edit, before, after[1:]),
            FixedAction.LEFT: partial(self._edit, before[:-1], before[-1:] + after),
            FixedAction.RIGHT: partial(self._edit, before + after[:1], after[1:]),
            FixedAction.TO_START: partial(self._edit, "", before + after),
            FixedAction.TO_END: partial(self._edit, before + after, ""),
        }

    def draw_on_glass(self, gui: OverlayGui) -> int:
        """Draw the console, and return the y of its top."""
        glass, prompt = gui.glass, "> "
        width = min(glass.box.width - 2 * gui.padding, _WIDEST * gui.line)
        room = width - 2 * gui.padding
        rows = [
            Row(line, _COLOURS[kind])
            for kind, text in self._debug_state.transcript[-_LINES_SHOWN - self._scrolled :][:_LINES_SHOWN]
            for line in glass.wrapped(text.split(" "), room)
        ][-_LINES_SHOWN:]
        height = gui.height_for(len(rows) + 1.3)
        box = Box(gui.padding, glass.box.bottom - gui.padding - height, width, height)
        inside = gui.panel(
            box, gui.say("console/title"), glass.shortened(gui.say("console/hint"), room * 5 // 6)
        )
        gui.rows(rows, inside)
        field, shown = Box(inside.x, inside.bottom - gui.line, inside.width, gui.line), self.before
        while glass.width(prompt + shown) > room - gui.line:
            shown = shown[1:]
        glass.fill(field.inset(-2), WHITE.faded(0.1))
        caret = field.x + glass.text(prompt + shown, field.x, field.y, WHITE)
        glass.text(glass.shortened(self.after, field.right - caret), caret, field.y, WHITE)
        glass.fill(
            Box(caret, field.y + 1, 1 + gui.line // 20, gui.line - 2),
            GOLD if gui.ui.seconds % 1 < 0.6 else FAINT,
        )
        gui.wheels.append((box, self._scroll))
        return box.y

    def _scroll(self, lines: int) -> None:
        self._scrolled = max(0, min(self._scrolled - lines, len(self._debug_state.transcript) - _LINES_SHOWN))

    def _edit(self, before: str, after: str) -> None:
        self.before, self.after = before, after

    def _recall(self, step: int) -> None:
        typed = self._debug_state.typed
        if self._recalled == len(typed):
            self._draft = self.before + self.after
        self._recalled = max(0, min(self._recalled + step, len(typed)))
        self.before, self.after = [*typed, self._draft][self._recalled], ""

    def _complete(self) -> None:
        """Complete the word as far as all candidates agree. If that adds nothing, list them."""
        head, space, begun = self.before.rpartition(" ")
        fitting = completions(self._session.game, head, begun)
        agreed = "".join(
            each[0] for each in takewhile(lambda each: len(set(each)) == 1, zip(*fitting, strict=False))
        )
        if len(fitting) == 1 or len(agreed) > len(begun):
            self.before = head + space + agreed + " " * (len(fitting) == 1)
        elif fitting:
            self._write("reply", "   ".join(fitting))

    def _enter(self) -> None:
        session, line = self._session, (self.before + self.after).strip()
        self.before = self.after = ""
        if not line:
            return
        if self._debug_state.typed[-1:] != [line]:
            self._debug_state.typed.append(line)
        self._recalled = len(self._debug_state.typed)
        self._write("typed", f"> {line}")
        session.listeners.append(self._hear)
        session.submit(Console(line, session.scene.camera.on_ground(self.shell.ui.hotspots.pointer)))
        session.listeners.remove(self._hear)
        if session.game.speech:
            self.close()

    def _hear(self, event: Event) -> None:
        if isinstance(event, ConsoleReplied):
            self._write("error" if event.failed else "reply", self.shell.say(event.line, **event.values))
        elif isinstance(event, ScenarioFailed):
            self._write("error", event.message)

    def _write(self, kind: str, text: str) -> None:
        logging.getLogger(__name__).info("%s", text)
        self._debug_state.transcript[:] = [*self._debug_state.transcript, (kind, text)][-_LINES_KEPT:]
        self._scrolled = 0
