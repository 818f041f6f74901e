"""The overlay of one sheet: each stat's base, sources and final value."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from doppleganger.client.devtools.overlays.widgets import OverlayGui, Row, below
from doppleganger.client.drawing.box import Box
from doppleganger.client.drawing.palette import BETTER, CLEAR, CREAM, FAINT, MANA, WORSE, Colour
from doppleganger.client.input.actions import FixedAction
from doppleganger.client.ui.wording import Wording
from doppleganger.world.ghost import GHOST
from stats import Explanation, Sheet

_FLASHES_FOR = 1.5


class StatPanel:
    def __init__(self) -> None:
        self.rows: list[Row] = []
        self._sheet: Sheet | None = None
        self._values: dict[str, float] = {}
        self._changed: dict[str, tuple[float, bool]] = {}
        """This holds when each stat last changed, and whether it rose."""
        self._totals: tuple[object, list[Explanation]] = None, []
        self._scrolled = 0

    def draw_sheet(
        self,
        gui: OverlayGui,
        room: Box,
        title: str,
        sheet: Sheet | str,
        draw_tabs: Callable[[Box], object],
        above: Sequence[Row] = (),
    ) -> None:
        """Draw a sheet under the rows `above`, or else the words that say why there is none."""
        say, width = gui.say, room.width - 2 * gui.padding
        self.rows = (
            [Row(sheet, FAINT)] if isinstance(sheet, str) else [*above, *self._rows(gui, sheet, width)]
        )
        fitting = min(len(self.rows), max((room.height - gui.height_for(2.4)) // gui.line, 1))
        self._scrolled = max(0, min(self._scrolled, len(self.rows) - fitting))
        box = room._replace(height=gui.height_for(fitting + 2.4))
        draw_tabs(inside := gui.panel(box, title, gui.ui.key_label(FixedAction.SHOW_STATS)))
        hint = say("kit/scroll", count=len(self.rows) - fitting - self._scrolled) * (len(self.rows) > fitting)
        heading = Row(hint, FAINT, (say("explain/base"), say("kit/final")))
        gui.rows([heading, *self.rows[self._scrolled :]], below(inside, round(gui.line * 1.3)), 4.2)
        gui.wheels.append((box, self._scroll))

    def _scroll(self, lines: int) -> None:
        self._scrolled += lines

    def _rows(self, gui: OverlayGui, sheet: Sheet, width: int) -> Iterator[Row]:
        say, now = gui.say, gui.ui.seconds
        values = {stat: sheet[stat] for stat in sheet.pack.stats}
        if sheet is not self._sheet:
            self._sheet, self._values, self._changed, self._scrolled = sheet, values, {}, 0
        for name, value in values.items():
            if value != (old := self._values.get(name, value)):
                self._changed[name] = now, value > old
        self._values = values
        left = {effect.source: effect.seconds_left for effect in sheet.timed()}
        for total in self._explained(sheet):
            stat, base, *sources = sheet.pack.stats[total.source], *total.children
            final = say.figure(total.value) + stat.unit
            final = f"{say.whole_points(sheet, stat.id)}/{final}" if stat.pool else final
            yield Row(say(stat.name), CREAM, (say.figure(base.value), final), self._glow(stat.id, now))
            told = [_source(say, step, left.get(step.source)) for step in sources if step.kind != "rounded"]
            formula = f"= {base.formula}".split() if base.children else []
            for line in gui.glass.wrapped(
                told or formula, width - gui.glass.width("    "), "  ·  " if told else " "
            ):
                yield Row(f"    {line}", MANA)

    def _explained(self, sheet: Sheet) -> list[Explanation]:
        """Explain each stat that is not plain 0, the hidden last. This is kept until the sheet changes."""
        if (state := sheet.frozen()) is not self._totals[0]:
            totals = (sheet.explain(stat) for stat in sheet.pack.stats)
            shown = [total for total in totals if total.value or total.children[1:]]
            self._totals = state, sorted(shown, key=partial(_unimportance, sheet))
        return self._totals[1]

    def _glow(self, stat: str, now: float) -> Colour:
        when, rose = self._changed.get(stat, (-_FLASHES_FOR, False))
        left = 1 - (now - when) / _FLASHES_FOR
        return (BETTER if rose else WORSE).faded(0.5 * left) if left > 0 else CLEAR


def _unimportance(sheet: Sheet, total: Explanation) -> tuple[bool, bool]:
    """An enemy has every stat that the captain has, and most are only the default."""
    base, *sources = total.children
    its_own = base.source != total.source or any(step.kind not in {"rounded", "limit"} for step in sources)
    hidden = sheet.pack.stats[total.source].hidden
    return (hidden, hidden and not its_own) if sheet.character in {None, GHOST} else (not its_own, hidden)


def _source(say: Wording, step: Explanation, seconds_left: float | None) -> str:
    if step.kind == "limit":
        return say("explain/limit")
    name = say(step.name) if step.name else say("explain/bonus") if step.kind == "bonus" else step.source
    time = "" if seconds_left is None else f" ({say.time_left(seconds_left, 1)})"
    notes = [say("explain/skipped")] * bool(step.skipped) + say.narrowing(step)
    return f"{say.amount(step)} {name}{time}" + f" ({', '.join(notes)})" * bool(notes)
