"""The frame graph shows the last frames' times, split into rules, physics and drawing, with counts."""

from collections.abc import Callable, Sequence

from doppleganger.client.app.frame_meter import FRAMES_KEPT, Frame, Part
from doppleganger.client.devtools.overlays.widgets import OverlayGui, Row, below
from doppleganger.client.drawing.box import Box
from doppleganger.client.drawing.palette import BETTER, FAINT, GOLD, MANA, WHITE, Colour
from doppleganger.client.input.actions import FixedAction
from doppleganger.core.clock import TICK

_COLOURS = {
    Part.RULES: GOLD,
    Part.PHYSICS: BETTER,
    Part.DRAWING: MANA,
    Part.OVERLAYS: Colour.of("d98cff"),
    Part.WAITING: FAINT,
}
_GRAPH_LINES = 3.5
_FIGURES_STAY = 0.25


class FrameGraph:
    def __init__(self) -> None:
        self.rows: list[Row] = []
        self._written_at = -_FIGURES_STAY

    def draw(
        self, gui: OverlayGui, room: Box, frames: Sequence[Frame], counts: Callable[[], dict[str, int]]
    ) -> int:
        """Draw the graph, and return the height that it took."""
        if frames and gui.ui.seconds >= self._written_at + _FIGURES_STAY:
            self._written_at = gui.ui.seconds
            self.rows = [
                *_times(gui, frames),
                *_counts(gui, frames, counts(), room.width - 2 * gui.padding),
            ]
        box = room._replace(height=gui.height_for(len(self.rows) + _GRAPH_LINES + 0.3))
        inside = gui.panel(box, gui.say("kit/frames"), gui.ui.key_label(FixedAction.SHOW_FRAMES))
        _draw_bars(gui, inside._replace(height=round(gui.line * _GRAPH_LINES)), frames)
        gui.rows(self.rows, below(inside, round(gui.line * (_GRAPH_LINES + 0.3))))
        return box.height


def _draw_bars(gui: OverlayGui, box: Box, frames: Sequence[Frame]) -> None:
    """The scale doubles until all but the worst few fit. A line marks each tick's length."""
    totals = sorted(sum(frame.seconds.values()) for frame in frames)
    most = 2 * TICK
    while totals and totals[len(totals) * 9 // 10] > most:
        most *= 2
    for number, frame in enumerate(frames, start=FRAMES_KEPT - len(frames)):
        left, right = (box.x + box.width * edge // FRAMES_KEPT for edge in (number, number + 1))
        floor, seconds = box.bottom, 0.0
        for part, colour in _COLOURS.items():
            seconds += frame.seconds[part]
            if (top := box.bottom - round(box.height * min(seconds / most, 1))) < floor:
                gui.glass.fill(
                    Box(left, top, right - left, floor - top),
                    colour.faded(0.3 if part is Part.WAITING else 1),
                )
                floor = top
    line = box.bottom - round(box.height * TICK / most)
    gui.glass.fill(Box(box.x, line, box.width, 1), WHITE.faded(0.8))
    gui.glass.text(f"{most * 1000:.0f} ms", box.x, box.y, WHITE)


def _times(gui: OverlayGui, frames: Sequence[Frame]) -> list[Row]:
    say = gui.say

    def figures(seconds: list[float]) -> list[str]:
        return [say.translator.number(1000 * each, 2) for each in (sum(seconds) / len(seconds), max(seconds))]

    rate = len(frames) / sum(sum(frame.seconds.values()) for frame in frames)
    return [
        Row(say("kit/rate", rate=round(rate)), WHITE, (say("kit/mean"), say("kit/worst"))),
        *(
            Row(say(f"kit/part/{part}"), colour, figures([frame.seconds[part] for frame in frames]))
            for part, colour in _COLOURS.items()
        ),
    ]


def _counts(gui: OverlayGui, frames: Sequence[Frame], in_play: dict[str, int], width: int) -> list[Row]:
    counts = {
        "ticks": gui.say.translator.number(sum(frame.ticks for frame in frames) / len(frames), 1),
        **in_play,
        "quads": gui.ui.canvas.quads_drawn,
    }
    pieces = (gui.say(f"kit/count/{name}", count=count) for name, count in counts.items())
    return [Row(line) for line in gui.glass.wrapped(pieces, width, " · ")]
