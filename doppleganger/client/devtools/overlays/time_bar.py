"""The time bar shows the game's pace, with buttons to change it."""

from collections.abc import Callable, Sequence
from functools import partial

from doppleganger.client.app.debug_state import Pace
from doppleganger.client.devtools.overlays.widgets import OverlayGui, Row, below
from doppleganger.client.drawing.box import Box
from doppleganger.client.drawing.palette import GOLD, WHITE, WORSE

_WIDTH = 19
_ABOVE_THE_ICONS = 40
"""The HUD shows statuses and potions in this many pixels of the art, at the bottom."""


def draw_pace(
    gui: OverlayGui, pace: Pace, tick: int, rows: Sequence[Row] = (), spare_lines: float = 0
) -> Box:
    """Draw the pace, and return the room left under its buttons and rows."""
    say, window = gui.say, gui.glass.box
    width, height = _WIDTH * gui.line, gui.height_for(len(rows) + spare_lines)
    inside = gui.panel(
        Box(
            window.right - gui.padding - width,
            window.bottom - gui.on_window(_ABOVE_THE_ICONS) - height,
            width,
            height,
        )
    )
    x = gui.button("pause", say("kit/pause"), inside.x, inside.y, pace.toggle, lit=pace.paused)
    x = gui.button("step", say("kit/one_tick"), x, inside.y, pace.step)
    x = gui.button("slower", " − ", x + gui.padding, inside.y, partial(pace.shift, -1))
    speed = f"×{pace.speed:g}" if pace.speed >= 1 else f"×1/{1 / pace.speed:g}"
    gui.glass.text(speed, x + gui.line - gui.glass.width(speed) // 2, inside.y, GOLD)
    gui.button("faster", " + ", x + 2 * gui.line + gui.padding // 2, inside.y, partial(pace.shift, 1))
    gui.glass.text(say("kit/tick", tick=tick), inside.right, inside.y, right=True)
    inside = below(inside, gui.line + gui.padding // 2)
    gui.rows(rows, inside)
    return below(inside, len(rows) * gui.line)


def draw_timeline(
    gui: OverlayGui, box: Box, share: float, flaw: float | None, seek: Callable[[float], object]
) -> None:
    """Draw a replay's timeline, with a notch where the replay first differs."""
    bar = box.centred(box.width, gui.line // 2)
    gui.glass.fill(bar, WHITE.faded(0.2))
    gui.glass.fill(bar._replace(width=round(bar.width * share)), GOLD)
    if flaw is not None:
        gui.glass.fill(Box(box.x + round(box.width * flaw) - 1, box.y, 3, box.height), WORSE)
    gui.buttons["timeline"] = box, lambda: seek((gui.pointer.x - box.x) / box.width)
