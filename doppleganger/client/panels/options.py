"""This panel holds the options. Each takes effect at once, and is remembered."""

from functools import partial

from doppleganger.client.app.screen import Screen
from doppleganger.client.drawing.box import Box
from doppleganger.client.drawing.palette import BETTER, CREAM, FAINT, GOLD
from doppleganger.client.panels.key_binding import KeysScreen
from doppleganger.client.ui.hotspots import Action
from doppleganger.client.ui.widgets import BUTTON_HEIGHT, Ui
from doppleganger.client.ui.wording import Line
from doppleganger.core.words import Difficulty
from doppleganger.saves.settings import LOUDEST, AnimationSpeed

_PITCH = 25
_CONTROL_WIDTH = 110
_COLUMNS = (
    {
        "sound": ("music_volume", "effects_volume", "muted"),
        "picture": ("full_screen", "vsync", "shake", "flashes", "animation_speed"),
    },
    {
        "play": ("difficulty", "walk_by_keys", "lessons"),
        "words": ("language", "large_text", "damage_numbers", "enemy_health_bars"),
    },
)
_EXPLAINED = {"difficulty", "vsync", "large_text", "walk_by_keys", "flashes", "animation_speed"}


class OptionsScreen(Screen):
    def draw(self, ui: Ui) -> None:
        inside = ui.panel(600, 316, ui.say("options/title"))
        width = inside.width // 2 - 8
        for number, groups in enumerate(_COLUMNS):
            row = Box(inside.x + number * (width + 16), inside.y + 2, width, BUTTON_HEIGHT)
            for group, options in groups.items():
                ui.heading(ui.say(f"options/group/{group}"), row)
                row = row.moved(0, 17)
                for option in options:
                    self._draw_option(ui, option, row)
                    row = row.moved(0, _PITCH)
                row = row.moved(0, 6)
        button = Box(inside.centre_x - 154, inside.bottom - BUTTON_HEIGHT, 150, BUTTON_HEIGHT)
        ui.button("options/keys", button, lambda: self.shell.push(KeysScreen(self.shell)))
        ui.button("common/back", button.moved(158, 0), self.close)

    def _draw_option(self, ui: Ui, option: str, row: Box) -> None:
        shell, value = self.shell, getattr(self.shell.settings, option)
        ui.text(ui.say(f"options/{option}"), row.x + 2, row.y + 4)
        box = row._replace(x=row.right - _CONTROL_WIDTH, width=_CONTROL_WIDTH)
        if option == "language":
            _draw_choice(ui, option, box, "options/this_language", shell.switch_language)
        elif isinstance(value, Difficulty | AnimationSpeed):
            family, choices = "difficulty" if isinstance(value, Difficulty) else "pace", list(type(value))
            following = choices[(choices.index(value) + 1) % len(choices)]
            _draw_choice(ui, option, box, f"{family}/{value}", partial(shell.choose, **{option: following}))
        elif isinstance(value, bool):
            _draw_choice(
                ui, option, box, "options/on" if value else "options/off", partial(shell.toggle, option)
            )
        else:
            self._draw_volume(ui, option, box, value)

    def _draw_volume(self, ui: Ui, option: str, box: Box, volume: int) -> None:
        for sign, step, x in (("-", -1, box.x), ("+", 1, box.right - box.height)):
            turn = (
                partial(self.shell.choose, **{option: volume + step})
                if 0 <= volume + step <= LOUDEST
                else None
            )
            face = ui.plank(f"options/{option}{sign}", box._replace(x=x, width=box.height), turn)
            ui.text(sign, face.centre_x, face.y + 4, CREAM if turn else FAINT, align="centre")
        bar = box.centred(box.width - 2 * box.height - 4, 8)
        ui.bar(bar, volume / LOUDEST, GOLD)
        pointed = round((ui.hotspots.pointer.x - bar.x) / bar.width * LOUDEST)
        if not ui.hotspots.by_keys:
            ui.hotspots.add(
                f"options/{option}",
                box.centred(bar.width, box.height),
                partial(self.shell.choose, **{option: max(0, min(pointed, LOUDEST))}),
            )


def _draw_choice(ui: Ui, option: str, box: Box, label: str, change: Action) -> None:
    face = ui.plank(f"options/{option}", box, change)
    ui.text(
        ui.say(label), face.centre_x, face.y + 4, BETTER if label == "options/on" else CREAM, align="centre"
    )
    if option in _EXPLAINED and ui.hotspots.add(f"options/{option}", box, change):
        ui.tooltip = [Line(ui.say(f"options/{option}/about"))]
