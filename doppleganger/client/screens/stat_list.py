"""The captain's stats in two columns, each with its sources a hover away."""

import math
from collections.abc import Mapping

from doppleganger.client.drawing.box import Box
from doppleganger.client.drawing.palette import BETTER, CREAM, GOLD, WHITE, WORSE
from doppleganger.client.drawing.sprites import has_sprite
from doppleganger.client.ui.widgets import Ui
from stats import Sheet, Stat

ROW_HEIGHT = 14
_GLOWS_FOR = 1.5
_GUTTER = 6


class StatList:
    def __init__(self, sheet: Sheet) -> None:
        self._sheet = sheet
        self._shown = sheet.preview()
        self._changed: dict[str, tuple[float, bool]] = {}
        """When each last changed, and whether for the better."""

    def draw(self, ui: Ui, box: Box, trial: Mapping[str, float] | None) -> None:
        """With `trial`, the values that would change are shown in place of the present ones."""
        stats = [stat for group in self._sheet.pack.groups.values() for stat in group]
        rows, width = math.ceil(len(stats) / 2), (box.width - _GUTTER) // 2
        for number, stat in enumerate(stats):
            column, row = divmod(number, rows)
            line = Box(box.x + column * (width + _GUTTER), box.y + row * ROW_HEIGHT, width, ROW_HEIGHT)
            self._draw_glow(ui, stat.id, line)
            self._draw_stat(ui, stat, line, trial[stat.id] if trial else self._sheet[stat.id])

    def _draw_glow(self, ui: Ui, stat: str, line: Box) -> None:
        if (value := self._sheet[stat]) != self._shown[stat]:
            self._changed[stat] = (ui.seconds, value > self._shown[stat])
            self._shown[stat] = value
        if stat in self._changed:
            when, better = self._changed[stat]
            ui.canvas.fill(
                line, (BETTER if better else WORSE).faded(1 - (ui.seconds - when) / _GLOWS_FOR).faded(0.45)
            )

    def _draw_stat(self, ui: Ui, stat: Stat, line: Box, value: float) -> None:
        present = self._sheet[stat.id]
        if ui.hotspots.add(f"stat/{stat.id}", line):
            ui.canvas.fill(line, WHITE.faded(0.1))
            ui.tooltip = ui.say.explanation(self._sheet.explain(stat.id))
        mark = stat.id if has_sprite(f"mark/{stat.id}") else "skull"
        ui.marked(mark, ui.say(stat.short), line.x + 1, line.y + 1)
        arrow, colour = ("↑", BETTER) if value > present else ("↓", WORSE) if value < present else ("", GOLD)
        colour = colour if arrow or self._sheet.bonus(stat.id) else CREAM
        ui.text(arrow + ui.say.value(stat.id, value), line.right - 2, line.y + 1, colour, align="right")
