"""A stat list shows each stat's sources on hover. A row glows when its value changes."""

from collections.abc import Mapping

from doppleganger.client.drawing.box import Box
from doppleganger.client.drawing.lettering import BODY
from doppleganger.client.drawing.palette import BETTER, CREAM, GOLD, WHITE, WORSE
from doppleganger.client.drawing.sprites import has_sprite
from doppleganger.client.ui.widgets import Ui
from stats import Sheet, Stat

ROW_HEIGHT = 14
_GLOWS_FOR = 1.5
_GUTTER = 6
_MARK_WIDTH = 14
_PER_SECOND = {"melee_dps": "melee_damage", "ranged_dps": "ranged_damage"}
"""Each of these stats borrows the icon of another."""


class StatList:
    def __init__(self, sheet: Sheet) -> None:
        self._sheet = sheet
        self._shown = sheet.preview()
        self._changed: dict[str, tuple[float, bool]] = {}
        """This holds when each stat last changed, and whether for the better."""

    def draw_summary(self, ui: Ui, box: Box, trial: Mapping[str, float] | None) -> None:
        """Draw the first stats in two columns. Those that `trial` would change show their new value."""
        stats = [stat for group in self._sheet.pack.groups.values() for stat in group]
        rows, width = box.height // ROW_HEIGHT, (box.width - _GUTTER) // 2
        for number, stat in enumerate(stats[: 2 * rows]):
            column, row = divmod(number, rows)
            line = Box(box.x + column * (width + _GUTTER), box.y + row * ROW_HEIGHT, width, ROW_HEIGHT)
            present = self._sheet[stat.id]
            value = trial[stat.id] if trial else present
            arrow, colour = (
                ("↑", BETTER) if value > present else ("↓", WORSE) if value < present else ("", CREAM)
            )
            self._draw_backing(ui, stat, line)
            figure = arrow + ui.say.value(stat.id, value) + "/s" * (stat.id in _PER_SECOND)
            taken = ui.text(figure, line.right - 2, line.y + 1, colour, align="right")
            self._draw_name(ui, stat, line, taken)

    def draw_in_full(self, ui: Ui, stat: Stat, line: Box) -> None:
        """Draw a stat's value and then the part that comes from bonuses.

        A pool shows as current / maximum.
        """
        sheet, bonus = self._sheet, self._sheet.bonus(stat.id)
        value = ui.say.value(stat.id, sheet[stat.id])
        if stat.pool:
            value = f"{ui.say.whole_points(sheet, stat.id)}/{value}"
        self._draw_backing(ui, stat, line)
        taken = 0
        if bonus:
            colour = ui.say.verdict(stat.id, bonus)
            taken = ui.text(
                f" ({ui.say.figure(bonus, signed=True)})", line.right - 2, line.y + 1, colour, align="right"
            )
        taken += ui.text(value, line.right - 2 - taken, line.y + 1, align="right")
        self._draw_name(ui, stat, line, taken)

    def _draw_backing(self, ui: Ui, stat: Stat, line: Box) -> None:
        if (value := self._sheet[stat.id]) != self._shown[stat.id]:
            self._changed[stat.id] = (ui.seconds, value > self._shown[stat.id])
            self._shown[stat.id] = value
        if stat.id in self._changed:
            when, better = self._changed[stat.id]
            glow = (BETTER if better else WORSE).faded(1 - (ui.seconds - when) / _GLOWS_FOR)
            ui.canvas.fill(line, glow.faded(0.45))
        if ui.hotspots.add(f"stat/{stat.id}", line):
            ui.canvas.fill(line, WHITE.faded(0.1))
            ui.tooltip = ui.say.explanation(self._sheet.explain(stat.id))

    def _draw_name(self, ui: Ui, stat: Stat, line: Box, taken: int) -> None:
        name = BODY.shortened(ui.say(stat.short), line.width - taken - _MARK_WIDTH - 5)
        if has_sprite(f"mark/{(mark := _PER_SECOND.get(stat.id, stat.id))}"):
            ui.marked(mark, name, line.x + 1, line.y + 1)
        else:
            ui.text("•", line.x + 6, line.y + 1, GOLD, align="centre")
            ui.text(name, line.x + 1 + _MARK_WIDTH, line.y + 1)
