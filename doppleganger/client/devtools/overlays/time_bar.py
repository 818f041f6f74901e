"""The corner that shows the game's pace, with buttons to change it."""

from collections.abc import Callable, Sequence
from functools import partial

from doppleganger.client.app.debug_state import Pace
from doppleganger.client.devtools.overlays.widgets import Desk, Row, below
from doppleganger.client.drawing.box import Box
from doppleganger.client.drawing.palette import GOLD, WHITE, WORSE

_WIDTH = 19


def draw_pace(desk: Desk, pace: Pace, tick: int, rows: Sequence[Row] = (), spare_lines: float = 0) -> Box:
    """Returns the room left under the buttons and rows."""
    say, window = desk.say, desk.glass.box
    width, height = _WIDTH * desk.line, desk.height_for(len(rows) + spare_lines)
    inside = desk.panel(
        Box(window.right - desk.padding - width, window.bottom - desk.padding - height, width, height)
    )
    x = desk.button("pause", say("kit/pause"), inside.x, inside.y, pace.toggle, lit=pace.paused)
    x = desk.button("step", say("kit/one_tick"), x, inside.y, pace.step)
    x = desk.button("slower", " − ", x + desk.padding, inside.y, partial(pace.shift, -1))
    speed = f"×{pace.speed:g}" if pace.speed >= 1 else f"×1/{1 / pace.speed:g}"
    desk.glass.text(speed, x + desk.line - desk.glass.width(speed) // 2, inside.y, GOLD)
    desk.button("faster", " + ", x + 2 * desk.line + desk.padding // 2, inside.y, partial(pace.shift, 1))
    desk.glass.text(say("kit/tick", tick=tick), inside.right, inside.y, right=True)
    inside = below(inside, desk.line + desk.padding // 2)
    desk.rows(rows, inside)
    return below(inside, len(rows) * desk.line)


def draw_timeline(
    desk: Desk, box: Box, share: float, flaw: float | None, seek: Callable[[float], object]
) -> None:
    """With a notch where the replay first differs."""
    bar = box.centred(box.width, desk.line // 2)
    desk.glass.fill(bar, WHITE.faded(0.2))
    desk.glass.fill(bar._replace(width=round(bar.width * share)), GOLD)
    if flaw is not None:
        desk.glass.fill(Box(box.x + round(box.width * flaw) - 1, box.y, 3, box.height), WORSE)
    desk.buttons["timeline"] = box, lambda: seek((desk.pointer.x - box.x) / box.width)
