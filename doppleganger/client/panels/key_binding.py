"""This panel binds keys to controls. Two controls on one key are shown in red until they are parted."""

from functools import partial

from doppleganger.client.app.layer import Actions
from doppleganger.client.app.screen import Screen
from doppleganger.client.app.shell import Shell
from doppleganger.client.drawing.box import Box
from doppleganger.client.drawing.lettering import BODY
from doppleganger.client.drawing.palette import CREAM, FAINT, GOLD, WORSE
from doppleganger.client.input.actions import CLICKS, FixedAction
from doppleganger.client.input.keys import BACKSPACE, ESCAPE
from doppleganger.client.panels.dialogs import LastWarning
from doppleganger.client.ui.hotspots import Action
from doppleganger.client.ui.widgets import BUTTON_HEIGHT, Ui
from doppleganger.saves.controls import RESERVED_KEYS, WASD_KEYS, Control

_ROWS, _PITCH = 9, 24
_KEY_WIDTH = 110
_WASD = {control.value: key for control, key in WASD_KEYS.items()}


class KeysScreen(Screen):
    ignores_double_click = True

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self.waiting: Control | None = None
        """The next key is bound to this control."""

    def actions(self) -> Actions:
        if self.waiting is None:
            return super().actions()
        return dict.fromkeys((FixedAction.BACK, *CLICKS), partial(self._wait_for, None))

    def capture_key(self, name: str) -> bool:
        if self.waiting is None or name in {ESCAPE, BACKSPACE}:
            return False
        if name in RESERVED_KEYS:
            self.shell.notices.remark(self.shell.say("options/reserved_key"), WORSE)
        else:
            self.shell.choose(keys=self.shell.settings.keys | {self.waiting.value: name})
            self._wait_for(None)
        return True

    def draw(self, ui: Ui) -> None:
        inside = ui.panel(600, 304, ui.say("options/keys"))
        width = inside.width // 2 - 8
        for number, control in enumerate(Control):
            column, row = divmod(number, _ROWS)
            self._draw_control(
                ui,
                control,
                Box(inside.x + column * (width + 16), inside.y + 2 + row * _PITCH, width, BUTTON_HEIGHT),
            )
        self._draw_advice(ui, inside.moved(0, _ROWS * _PITCH + 7))
        button = Box(inside.x, inside.bottom - BUTTON_HEIGHT, (inside.width - 12) // 3, BUTTON_HEIGHT)
        actions: dict[str, Action] = {
            "options/usual_keys": partial(self._replace_keys, {}, ui.settings.walk_by_keys),
            "options/wasd": partial(self._replace_keys, _WASD, True),
            "common/back": self.close,
        }
        for number, (label, action) in enumerate(actions.items()):
            ui.button(label, button.moved(number * (button.width + 6), 0), action)

    def _replace_keys(self, preset: dict[str, str], walk_by_keys: bool) -> None:
        """Keys that the player chose one by one are replaced only after a question."""
        shell = self.shell
        replace = partial(shell.choose, keys=preset, walk_by_keys=walk_by_keys)
        if shell.settings.keys in ({}, _WASD):
            replace()
        else:
            shell.push(LastWarning(shell, shell.say("options/replace_keys"), "options/replace", replace))

    def _draw_control(self, ui: Ui, control: Control, row: Box) -> None:
        sharing = ui.settings.controls_on(ui.settings.key_of(control))
        colour = FAINT if control not in sharing else WORSE if sharing[1:] else CREAM
        ui.text(ui.say(f"control/{control}"), row.x + 2, row.y + 4, colour)
        box = row._replace(x=row.right - _KEY_WIDTH, width=_KEY_WIDTH)
        face = ui.plank(f"control/{control}", box, partial(self._wait_for, control))
        waiting = control is self.waiting
        label = (
            "…"
            if waiting
            else BODY.shortened(ui.key_label(control), _KEY_WIDTH - 24) + " !" * (colour == WORSE)
        )
        ui.text(label, face.centre_x, face.y + 4, GOLD if waiting else CREAM, align="centre")

    def _draw_advice(self, ui: Ui, box: Box) -> None:
        shared = (ui.settings.controls_on(ui.settings.key_of(control)) for control in Control)
        if self.waiting:
            ui.paragraph(
                ui.say("options/press_key", control=ui.say(f"control/{self.waiting}")), box, GOLD, "centre"
            )
        elif conflict := next((controls for controls in shared if controls[1:]), None):
            first, second = (ui.say(f"control/{control}") for control in conflict[:2])
            text = ui.say("options/conflict", key=ui.key_label(conflict[0]), first=first, second=second)
            ui.paragraph(text, box, WORSE, "centre")
        else:
            ui.paragraph(ui.say("options/click_key"), box, FAINT, "centre")

    def _wait_for(self, control: Control | None) -> None:
        self.waiting = control
