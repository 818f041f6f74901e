"""The frame meter measures where each frame's time goes."""

from collections import deque
from enum import StrEnum, auto
from time import perf_counter
from typing import NamedTuple

FRAMES_KEPT = 120


class Part(StrEnum):
    RULES = auto()
    PHYSICS = auto()
    DRAWING = auto()
    OVERLAYS = auto()
    WAITING = auto()
    """This part is all the rest: vsync, input and sound."""


class Frame(NamedTuple):
    seconds: dict[Part, float]
    ticks: int


class FrameMeter:
    """Time counts for the innermost part alone, so the time of the rules excludes physics."""

    def __init__(self, kept: int | None = FRAMES_KEPT) -> None:
        self.frames: deque[Frame] = deque(maxlen=kept)
        self.stopwatches = {part: _Stopwatch(self, part) for part in Part}
        self._open = [Part.WAITING]
        self._since = perf_counter()
        self._seconds, self._ticks = dict.fromkeys(Part, 0.0), 0

    def begin(self, part: Part) -> None:
        self._count()
        self._open.append(part)
        self._ticks += part is Part.PHYSICS

    def end(self) -> None:
        self._count()
        self._open.pop()

    def end_frame(self) -> None:
        self._count()
        self.frames.append(Frame(self._seconds, self._ticks))
        self._seconds, self._ticks = dict.fromkeys(Part, 0.0), 0

    def _count(self) -> None:
        before, self._since = self._since, perf_counter()
        self._seconds[self._open[-1]] += self._since - before


class _Stopwatch:
    def __init__(self, meter: FrameMeter, part: Part) -> None:
        self._meter, self._part = meter, part

    def __enter__(self) -> None:
        self._meter.begin(self._part)

    def __exit__(self, *_: object) -> None:
        self._meter.end()
